// Terrain art, worked out from an outline. The same outline always gets the same art.
import type { Area } from "../net/messages";
import {
  between,
  bounds,
  distance,
  edges,
  encloses,
  height,
  mean,
  minus,
  type Point,
  plus,
  polygon,
  polyline,
  times,
  toward,
  width,
} from "../scene/geometry";

/** Layers of path data, bottom first. The style sheet paints each by its name. */
export type Texture = [name: string, path: string][];

export interface Patch {
  outline: Point[];
  random: () => number;
  /** Shifts a point away from the light, which is at the top left of the screen. */
  shade: (point: Point, length: number) => Point;
}

const MM = 100;
const MOST_CELLS = 400;

export function seeded(seed: number): () => number {
  let state = (Math.abs(seed) % 2147483646) + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Points inside the outline, on a jittered grid. */
export function scatter({ outline, random }: Patch, spacing: number): Point[] {
  const box = bounds(outline);
  const step = Math.max(spacing, Math.sqrt((width(box) * height(box)) / MOST_CELLS));
  const points: Point[] = [];
  for (let y = box.top; y < box.bottom; y += step) {
    for (let x = box.left; x < box.right; x += step) {
      const point: Point = [x + random() * step * 0.8, y + random() * step * 0.8];
      if (encloses(outline, point)) points.push(point);
    }
  }
  return points;
}

export function rough({ random }: Patch, at: Point, radius: number, corners: number): Point[] {
  const turn = random() * 360;
  return Array.from({ length: corners }, (_, index) =>
    toward(at, turn + (360 * (index + random() * 0.5)) / corners, radius * (0.7 + random() * 0.3)),
  );
}

const scalloped = (ring: Point[]) =>
  `M${ring[0]?.map(Math.round)}${edges(ring)
    .map(([from, to]) => {
      const radius = Math.round(distance(from, to) * 0.56);
      return `A${radius} ${radius} 0 0 1 ${to.map(Math.round)}`;
    })
    .join("")}Z`;

const shrunk = (ring: Point[], share: number, to = mean(ring)) =>
  ring.map((point) => between(to, point, share));

/** Moves each edge inward by the same length. */
function inset(ring: Point[], length: number): Point[] {
  const mid = mean(ring);
  const normals = edges(ring).map(([from, to]): Point => {
    const [x, y] = times(minus(to, from), 1 / (distance(from, to) || 1));
    const [dx, dy] = minus(mid, from);
    return x * dy - y * dx > 0 ? [-y, x] : [y, -x];
  });
  return ring.map((point, index) => {
    const [a = [0, 0], b = a] = [normals.at(index - 1), normals[index]];
    return plus(point, times(plus(a, b), length / Math.max(0.3, 1 + a[0] * b[0] + a[1] * b[1])));
  });
}

const all = <T>(items: T[], draw: (item: T) => string) => items.map(draw).join("");

function jungle(patch: Patch): Texture {
  const { random, shade } = patch;
  const tier = (name: string, spacing: number, size: number): Texture => {
    const crowns = scatter(patch, spacing).map((at) =>
      rough(patch, at, size * (0.8 + random() * 0.5), 8),
    );
    const lit = (crown: Point[]) => shrunk(crown, 0.55, shade(mean(crown), -size * 0.45));
    return [
      ["shadow", all(crowns, (crown) => scalloped(crown.map((point) => shade(point, 3 * MM))))],
      [name, all(crowns, scalloped)],
      [`${name} lit`, all(crowns, (crown) => scalloped(lit(crown)))],
    ];
  };
  const blooms = all(scatter(patch, 30 * MM), (at) => polyline([at, at]));
  return [...tier("low", 23 * MM, 13 * MM), ...tier("high", 40 * MM, 16 * MM), ["blooms", blooms]];
}

function broken(patch: Patch): Texture {
  const { random, shade } = patch;
  const rocks = scatter(patch, 21 * MM).map((at) =>
    rough(patch, at, (3 + random() ** 2 * 9) * MM, 5),
  );
  const cracks = scatter(patch, 42 * MM).map((at) => rough(patch, at, 20 * MM, 7).slice(0, 4));
  return [
    ["cracks", all(cracks, polyline)],
    ["grit", all(scatter(patch, 11 * MM), (at) => polyline([at, at]))],
    ["shadow", all(rocks, (rock) => polygon(rock.map((point) => shade(point, 1.6 * MM))))],
    ["rock", all(rocks, polygon)],
    ["rock lit", all(rocks, (rock) => polygon(shrunk(rock, 0.6, shade(mean(rock), -3 * MM))))],
  ];
}

function ripples(patch: Patch, spacing: number, length: number, rise: number): string {
  return all(scatter(patch, spacing), ([x, y]) => {
    const half = Math.round(length * (0.6 + patch.random() * 0.6));
    return `M${Math.round(x - half)} ${Math.round(y)}q${half / 2} ${-rise} ${half} 0t${half} 0`;
  });
}

const sand = (patch: Patch): Texture => [
  ["dunes", ripples(patch, 24 * MM, 20 * MM, 7 * MM)],
  ["grit", all(scatter(patch, 10 * MM), (at) => polyline([at, at]))],
];

const water = (patch: Patch): Texture => [
  ...[0.86, 0.68, 0.45].map((share): Texture[0] => [
    "depth",
    polygon(shrunk(patch.outline, share)),
  ]),
  ["waves", ripples(patch, 24 * MM, 7 * MM, 3 * MM)],
];

/** The sloping faces between two rings, split by whether they face the light. */
function facets({ shade }: Patch, outer: Point[], inner: Point[]): Texture {
  const mid = mean(outer);
  const faces = edges(outer.map((point, index) => [point, inner[index] as Point] as const)).map(
    ([[a, innerA], [b, innerB]]) => [a, b, innerB, innerA],
  );
  const lit = (face: Point[]) => distance(shade(mean(face), MM), mid) < distance(mean(face), mid);
  return [
    [
      "face",
      all(
        faces.filter((face) => !lit(face)),
        polygon,
      ),
    ],
    ["face lit", all(faces.filter(lit), polygon)],
  ];
}

function building(patch: Patch): Texture {
  const roof = inset(patch.outline, 6 * MM);
  const deck = inset(patch.outline, 13 * MM);
  const mid = mean(roof);
  const corner = deck[Math.floor(patch.random() * deck.length)] ?? mid;
  const hatch = shrunk(deck, 0.42, between(mid, corner, 0.6));
  const vent = between(mid, corner, -0.5);
  return [
    ...facets(patch, patch.outline, roof),
    ["deck", polygon(deck)],
    ["seams", all(edges(deck), ([a, b]) => polyline([between(a, b, 0.5), mid]))],
    ["shadow", polygon(hatch.map((point) => patch.shade(point, 2.5 * MM)))],
    ["hatch", polygon(hatch)],
    ["vent", polyline([vent, vent])],
    ["lamps", all(inset(patch.outline, 9.5 * MM), (at) => polyline([at, at]))],
  ];
}

function spire(patch: Patch): Texture {
  const peak = patch.shade(mean(patch.outline), -3 * MM);
  const [ledge, shoulder, tip] = [0.66, 0.52, 0.12].map((share) =>
    shrunk(patch.outline, share, peak),
  ) as [Point[], Point[], Point[]];
  return [
    ...facets(patch, patch.outline, ledge),
    ...facets(patch, shoulder, tip),
    ["tip", polygon(tip)],
  ];
}

function barrier(patch: Patch): Texture {
  const sides = edges(patch.outline).sort((a, b) => distance(...b) - distance(...a));
  const [from, to] = sides[0] as [Point, Point];
  const across = times(minus(mean(patch.outline), between(from, to, 0.5)), 2);
  const blocks = Math.min(MOST_CELLS, Math.round(distance(from, to) / (16 * MM)));
  const joints = Array.from({ length: blocks }, (_, index) => between(from, to, index / blocks));
  return [
    ...facets(
      patch,
      patch.outline,
      inset(patch.outline, Math.min(3 * MM, Math.hypot(...across) / 4)),
    ),
    ["seams", all(joints, (at) => polyline([at, plus(at, across)]))],
  ];
}

/** Each look's painter, and the length of the shadow that it casts. */
const LOOKS: Record<string, [paint: (patch: Patch) => Texture, shadow: number]> = {
  jungle: [jungle, 5 * MM],
  broken: [broken, 0],
  sand: [sand, 0],
  water: [water, 0],
  obstacle: [barrier, 2 * MM],
  wall: [barrier, 5 * MM],
  building: [building, 9 * MM],
  spire: [spire, 9 * MM],
};

export function paint(
  { outline, look }: Area,
  sense: number,
  otherwise: (patch: Patch) => Texture,
): { shadow: string; layers: Texture } {
  const [painter, length] = LOOKS[look] ?? [otherwise, 0];
  const shade: Patch["shade"] = (point, by) => plus(point, [by * sense * 0.8, by * sense]);
  const random = seeded(outline.reduce((sum, [x, y]) => sum + x * 31 + y, 0));
  const cast = outline.map((point) => shade(point, length));
  return { shadow: length ? polygon(cast) : "", layers: painter({ outline, random, shade }) };
}
