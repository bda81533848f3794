// The art of things in space, worked out from their outlines and lit from the sun.
import {
  bearing,
  between,
  bounds,
  distance,
  edges,
  height,
  middle,
  type Point,
  polygon,
  polyline,
  toward,
  width,
} from "../scene/geometry";
import { type Patch, rough, scatter, type Texture } from "./textures";

const CM = 1000;

/** The gradients that the style sheet fills with, and the offsets of their stops. */
export const GLOWS: Record<string, number[]> = {
  haze: [0, 0.45, 1],
  blush: [0, 0.45, 1],
  tear: [0, 0.4, 1],
  night: [0.3, 0.62, 0.8],
  air: [0.84, 0.97, 1],
  pull: [0.2, 0.6, 1],
  sunlight: [0, 0.3, 1],
};

function ellipse([x, y]: Point, across: number, down = across): string {
  const [rx, ry] = [Math.round(across), Math.round(down)];
  const half = `a${rx} ${ry} 0 1 0`;
  return `M${Math.round(x) - rx} ${Math.round(y)}${half} ${2 * rx} 0${half} ${-2 * rx} 0Z`;
}

const dots = (points: Point[]) => points.map((at) => polyline([at, at])).join("");
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

function measure({ outline }: Patch) {
  const box = bounds(outline);
  const centre = middle(box);
  const hole = Math.min(...outline.map((point) => distance(point, centre)));
  return { box, centre, hole, across: width(box) / 2, down: height(box) / 2 };
}

function cloud(patch: Patch): Texture {
  const { centre, across, down } = measure(patch);
  const size = Math.min(across, down);
  const puffs = times(
    Math.min(36, 9 + Math.round((3 * Math.max(across, down)) / size)),
    (index) => {
      const radius = size * (0.5 + patch.random() * 0.5);
      const [x, y] = [across, down].map((half) => (half - radius * 0.7) * (2 * patch.random() - 1));
      const at: Point = [centre[0] + (x ?? 0), centre[1] + (y ?? 0)];
      return [index % 3 ? "puff" : "puff warm", ellipse(at, radius)] as Texture[0];
    },
  );
  return [...puffs, ["motes", dots(scatter(patch, 1.3 * CM))]];
}

/** Each rock is dark, with the faces that look to the sun drawn over it. */
function boulders(patch: Patch, sun: number, spots: Point[], size: number): Texture {
  const rocks = spots.map((at) => {
    const radius = size * (0.25 + 0.75 * patch.random() ** 2);
    return { at, radius, rim: rough(patch, at, radius, 8) };
  });
  const facing = (least: number) =>
    rocks.flatMap(({ at, radius, rim }) =>
      edges(rim)
        .filter(
          ([a, b]) => Math.cos(((bearing(at, between(a, b, 0.5)) - sun) * Math.PI) / 180) > least,
        )
        .map(([a, b]) => polygon([a, b, toward(at, sun, radius * 0.15)])),
    );
  const pits = rocks.filter(({ radius }) => radius > size * 0.6);
  return [
    ["rock", rocks.map(({ rim }) => polygon(rim)).join("")],
    ["rock dim", facing(-0.35).join("")],
    ["rock lit", facing(0.5).join("")],
    [
      "pits",
      pits
        .map(({ at, radius }) => ellipse(toward(at, sun + 60, radius * 0.35), radius * 0.16))
        .join(""),
    ],
  ];
}

function asteroids(patch: Patch, sun: number): Texture {
  const { centre, across, down } = measure(patch);
  const inner = patch.outline.map(
    ([x, y]): Point => [
      centre[0] + (x - centre[0]) * (1 - (0.7 * CM) / across),
      centre[1] + (y - centre[1]) * (1 - (0.7 * CM) / down),
    ],
  );
  return [
    ["motes", dots(scatter(patch, 0.9 * CM))],
    ...boulders(patch, sun, scatter({ ...patch, outline: inner }, 1.75 * CM), 1.2 * CM),
  ];
}

function ring(patch: Patch, sun: number, rocky: boolean): Texture {
  const { centre, hole, across } = measure(patch);
  const out = () => hole + (across - hole) * (0.1 + 0.8 * patch.random());
  const specks = (count: number) => times(count, () => toward(centre, patch.random() * 360, out()));
  const count = Math.min(600, Math.round((across * (across - hole)) / (0.35 * CM * CM)));
  return [
    ...times(9, (index): Texture[0] => [`lane-${index % 3}`, ellipse(centre, out())]),
    ["motes", dots(specks(500))],
    ...(rocky ? boulders(patch, sun, specks(count), Math.min(CM, (across - hole) / 2)) : []),
    ["verge", ellipse(centre, hole + 40) + ellipse(centre, across - 60)],
  ];
}

function rift(patch: Patch): Texture {
  const { centre, across, down } = measure(patch);
  const [along, length, girth] = across > down ? [0, across, down] : [90, down, across];
  const spine = times(15, (index) =>
    toward(
      toward(centre, along, length * (index / 7 - 1) * 0.96),
      along + 90,
      girth * (patch.random() - 0.5) * 0.4,
    ),
  );
  const gash = (share: number) => {
    const lip = (side: number) =>
      spine.map((at, index) =>
        toward(
          at,
          along + side,
          girth * share * Math.sin((index * Math.PI) / 14) * (0.6 + patch.random() * 0.4),
        ),
      );
    return polygon([...lip(90), ...lip(-90).reverse()]);
  };
  const forks = spine.slice(1, -1).map((from, index) => {
    const way = along + (index % 2 ? 90 : -90);
    const steps = times(4, (step) =>
      toward(from, way + (patch.random() - 0.5) * 70, (girth * (step + 1)) / 4.2),
    );
    return polyline([from, ...steps]);
  });
  return [
    ["aura", ellipse(centre, across * 1.25, down * 1.25)],
    ["forks", forks.join("")],
    ["lips", gash(0.62)],
    ["maw", gash(0.38)],
    ["seam", polyline(spine)],
  ];
}

function world(patch: Patch, sun: number, banded: boolean): Texture {
  const { centre, across: radius } = measure(patch);
  const { random } = patch;
  const tilt = 12 + random() * 20;
  const band = (index: number): Texture[0] => {
    const offset = radius * (index / 8 - 1 + random() * 0.05);
    const edge = (by: number) =>
      times(25, (step) => {
        const along = step / 12 - 1;
        const sag =
          radius * (0.12 * (1 - along * along) + 0.012 * Math.sin(step * 0.9 + index * 2));
        return toward(toward(centre, tilt, along * radius), tilt + 90, offset + by + sag);
      });
    return [
      `band-${index % 3}`,
      polygon([...edge(0), ...edge(radius * (0.04 + random() * 0.08)).reverse()]),
    ];
  };
  const somewhere = () => toward(centre, random() * 360, radius * 0.9 * Math.sqrt(random()));
  const craters = times(12, () => ellipse(somewhere(), radius * (0.06 + random() ** 2 * 0.18)));
  const storm = ellipse(toward(centre, sun + 40, radius * 0.45), radius * 0.13, radius * 0.08);
  const face: Texture = banded
    ? [...times(16, band), ["storm", storm]]
    : [["craters", craters.join("")]];
  return [
    ...face,
    ["air", ellipse(centre, radius)],
    ["night", ellipse(toward(centre, sun, radius * 0.6), radius * 1.9)],
  ];
}

function well(patch: Patch): Texture {
  const { centre, across } = measure(patch);
  const count = Math.round(across / (1.6 * CM));
  const arrows = times(count, (index) => {
    const angle = (360 * index) / count;
    const tip = toward(centre, angle, across - 1.3 * CM);
    return polyline([toward(tip, angle - 40, 0.7 * CM), tip, toward(tip, angle + 40, 0.7 * CM)]);
  });
  return [["arrows", arrows.join("")]];
}

function sunward(patch: Patch): Texture {
  const { across, down } = measure(patch);
  const [from, to] = patch.outline as [Point, Point];
  const at = between(from, to, 0.5);
  const depth = 2 * Math.min(across, down);
  const lens = (long: number, short: number) =>
    across > down ? ellipse(at, long, short) : ellipse(at, short, long);
  const length = Math.max(across, down);
  return [
    ["corona", lens(length * 1.3, depth)],
    ["corona", lens(length * 0.45, depth)],
    ["limb", lens(depth * 1.7, depth * 0.26)],
    ["rim", polyline([from, to])],
  ];
}

function sign(patch: Patch, blades: number, spread: number): Texture {
  const { centre, across } = measure(patch);
  const rays = times(blades, (index) => {
    const angle = (360 * index) / blades - 90;
    const [inner, outer] = [across * 0.3, across * 0.8];
    const arm = (length: number, by: number) => toward(centre, angle + by, length);
    const tip =
      blades > 3 ? [arm(outer, 0)] : [-1, -0.5, 0, 0.5, 1].map((n) => arm(outer, n * spread));
    return polygon([arm(inner, -spread), ...tip, arm(inner, spread)]);
  });
  return [["emblem", rays.join("") + ellipse(centre, across * 0.2)]];
}

const PAINTERS: Record<string, (patch: Patch, sun: number) => Texture> = {
  cloud,
  asteroids,
  rift,
  well,
  "cloud-ring": (patch, sun) => ring(patch, sun, false),
  "asteroids-ring": (patch, sun) => ring(patch, sun, true),
  planet: (patch, sun) => world(patch, sun, true),
  moon: (patch, sun) => world(patch, sun, false),
  sun: sunward,
  flare: (patch) => sign(patch, 10, 17),
  radiation: (patch) => sign(patch, 3, 30),
};

/** `sun` is the bearing of the light. */
export const celestial = (look: string, sun: number) => (patch: Patch) =>
  PAINTERS[look]?.(patch, sun) ?? [];
