// Finds room on the plane for labels and the handle, so that they hide no model and no other label.
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { sideOf } from "../net/game";
import type { Overlay } from "../net/messages";
import { options, preview } from "../prompts/draft";
import {
  adjustable,
  aimOrigin,
  anchor,
  fans,
  ghosts,
  isRigid,
  steered,
  swinging,
} from "../prompts/shaping";
import {
  around,
  type Box,
  bearing,
  between,
  bounds,
  centre,
  type Disc,
  distance,
  grow,
  height,
  holds,
  least,
  mean,
  middle,
  overlap,
  type Point,
  toward,
  union,
  width,
} from "../scene/geometry";
import { groups, inSpace, type Listed, markers, members, pieces, unit } from "../scene/scene";
import {
  cramped,
  legible,
  onScreen,
  planeBox,
  rested,
  scale,
  sense,
  table,
  toPlane,
} from "./camera";
import { measured } from "./measuring";
import { held } from "./mode";

export const HANDLE_PX = 22;
export const LINE_PX = 13;
const MOST_HIDDEN_PX2 = 160;
const MOST_LETTERS = 24;
// A hull and its ring reach this far past the base.
const OVERHANG = 1.5;

export interface Label {
  id: string;
  text: string;
  note: string;
  look: string;
  box: Box;
  /** Where its subject is, if it had to stand off. */
  tether?: Point;
}

const ruler = document.createElement("canvas").getContext("2d");
const widths = signal(new Map<string, number>());
document.fonts.addEventListener("loadingdone", () => {
  widths.value = new Map();
});

export function textWidth(text: string, px: number): number {
  const key = `${px} ${text}`;
  let known = widths.value.get(key);
  if (known === undefined && ruler) {
    ruler.font = `600 ${px}px ${getComputedStyle(document.body).fontFamily}`;
    known = ruler.measureText(text).width;
    widths.value.set(key, known);
  }
  return known ?? 0;
}

function sizeOf(text: string, note = ""): Point {
  const across = Math.max(textWidth(text, 11.5), textWidth(note, 10.5));
  return [across / 2 + 8, note ? 10 + LINE_PX / 2 : 10];
}

const edge = computed(() =>
  grow(bounds([toPlane([0, 0]), toPlane([table.value.right, table.value.bottom])]), 12),
);

/** The spot that hides least, the earlier the better. */
function roomiest(spots: Point[], [across, down]: Point, taken: Box[], room: Box): Box {
  const boxes = spots.map((spot) => around(spot, across, down));
  const reach = union(boxes);
  const near = taken.filter((other) => overlap(other, reach));
  const cost = (box: Box) =>
    near.reduce((sum, other) => sum + overlap(box, other), 0) +
    (width(box) * height(box) - overlap(box, room)) +
    boxes.indexOf(box) * 2;
  return least(boxes, cost) as Box;
}

function beside(box: Box, [across, down]: Point, gaps: number[], sideways = false): Point[] {
  const [x, y] = middle(box);
  return gaps.flatMap((gap) => {
    const [left, right] = [box.left - across - gap, box.right + across + gap];
    const [above, below] = [box.top - down - gap, box.bottom + down + gap];
    const upright: Point[] = [
      [x, below],
      [x, above],
    ];
    const level: Point[] = [
      [right, y],
      [left, y],
    ];
    const askew = [below, above].flatMap((row): Point[] => [
      [x + across, row],
      [x - across, row],
    ]);
    return sideways ? [...level, ...upright, ...askew] : [...upright, ...level, ...askew];
  });
}

const bodyBox = (disc: Disc) =>
  planeBox(inSpace.value ? { ...disc, radius: disc.radius * OVERHANG } : disc);

const pieceBoxes = computed(() => {
  // A larger marker, such as a dome over a unit, has room for a label inside it.
  const tokens = markers.value.filter(({ radius }) => radius <= unit.value);
  return [...pieces.value.map(bodyBox), ...tokens.map(planeBox)].map((box) => grow(box, 2));
});

// Labels stay put during a drag, and make way once it ends.
function atRest<T>(live: ReadonlySignal<T[]>) {
  let resting: T[] = [];
  return computed(() => {
    if (!held.value && (live.value.length || resting.length)) resting = live.value;
    return resting;
  });
}

const restingGhosts = atRest(ghosts);
// A label in the fan would take the taps that are meant to steer.
const restingFans = atRest(
  computed(() => fans.value.filter(({ kind, tone }) => kind === "shape" && tone === "good")),
);

function caption(group: Listed<"group">, own: Listed<"piece">[]): string {
  const [only] = own.length === 1 ? own : [];
  const counted = only && only.full_health > 1 && only.health && !group.token;
  const health = counted ? ` ${only.health}/${only.full_health}` : "";
  // A hull has no pips, so a squadron's label tells of its damage.
  const hurt =
    inSpace.value && own.some((piece) => piece.health && piece.health < piece.full_health);
  const each = hurt ? ` (${own.map((piece) => piece.health).join(", ")})` : "";
  return `${group.spent ? "✓ " : ""}${group.name}${only ? health : ` ×${own.length}${each}`}`;
}

/** A hull has no room for a dot, so its own marks join its group's. */
function remarks(group: Listed<"group">, own: Listed<"piece">[]): string {
  const shown = group.marks.map(({ label }) => label);
  const borne = inSpace.value ? own.flatMap((piece) => piece.marks) : [];
  let more = 0;
  for (const label of new Set(borne.map((mark) => mark.label))) {
    if (shown.length && [...shown, label].join(" · ").length > MOST_LETTERS) more++;
    else shown.push(label);
  }
  return [...shown, ...(more ? [`+${more}`] : [])].join(" · ");
}

export const groupLabels = computed(() => {
  const taken = [...pieceBoxes.value, ...restingGhosts.value.map(bodyBox)];
  const shunned = restingFans.value
    .map(({ points }) => bounds(points.map(toPlane)))
    .filter((fan) => width(fan) < width(edge.value) / 4);
  const listed = options.value.flatMap(({ entities = [], disabled }) => (disabled ? [] : entities));
  const rank = (group: Listed<"group">) =>
    group.active ? 0 : listed.includes(group.id) ? 1 : group.token ? 3 : 2;
  return groups.value
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((group): Label[] => {
      const own = members.value.get(group.id);
      if (!own) return [];
      const text = caption(group, own);
      // A phone has no room for a whole fleet's labels, so only the acting unit's is in full.
      const brief = inSpace.value && cramped.value && !group.active;
      const note = brief ? "" : remarks(group, own);
      const half = sizeOf(text, note);
      const boxes = own.map(bodyBox);
      const room = holds(rested.value, middle(union(boxes))) ? rested.value : edge.value;
      const box = roomiest(
        beside(union(boxes), half, brief ? [5] : [5, 26, 48]),
        half,
        [...taken, ...shunned],
        room,
      );
      // From far off, labels would bury the models. Zooming in brings them back.
      const tiny = own.every(({ radius }) => radius * scale.value < legible.value * 0.6);
      const hidden = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      if (rank(group) > 0 && hidden > MOST_HIDDEN_PX2) return [];
      if (rank(group) > (inSpace.value ? 0 : 1) && tiny) return [];
      taken.push(grow(box, 2));
      const apart = (other: Box) => distance(middle(other), middle(box));
      const nearest = least(boxes, apart) as Box;
      const touches = (other: Box) => overlap(grow(box, 12), other);
      // Hulls crowd together, where a label could be taken for a neighbour's.
      const doubtful = inSpace.value && pieceBoxes.value.filter(touches).length > own.length;
      const rim = toward(
        middle(nearest),
        bearing(middle(nearest), middle(box)),
        width(nearest) / 3,
      );
      const tether = boxes.some(touches) && !doubtful ? undefined : rim;
      const look = `${sideOf(group.seat)}${group.spent ? " spent" : ""}${group.active ? " active" : ""}`;
      return [{ id: group.id, text, note, look, box, tether }];
    });
});

/** The knob that turns a ghost where it stands, just ahead of it on the plane. */
export const knob = computed(() => {
  const ghost = swinging.value;
  if (!ghost || held.value?.bases.length) return undefined;
  const angle = ghost.facing + (sense.value < 0 ? 180 : 0);
  const ahead = width(bodyBox(ghost)) / 2 + HANDLE_PX;
  return { at: toward(toPlane(centre(ghost)), angle, ahead), angle };
});

const crowd = computed(() => [
  ...pieceBoxes.value,
  ...(knob.value ? [around(knob.value.at, HANDLE_PX * 0.7)] : []),
  ...ghosts.value.map(bodyBox),
  ...groupLabels.value.map((label) => label.box),
]);

/** Where the handle stands on the plane. */
export const handle = computed<Point | undefined>(() => {
  if (held.value) return held.value.handle && toPlane(held.value.handle);
  // A lone ship is its own handle, and so is its fan.
  if (!anchor.value || (isRigid(steered.value) && steered.value?.input?.kind === "move"))
    return undefined;
  const half: Point = [HANDLE_PX, HANDLE_PX];
  if (aimOrigin.value) return toPlane(anchor.value);
  const subject = adjustable.value.length
    ? union(adjustable.value.map(bodyBox))
    : around(toPlane(anchor.value), 1.5 * unit.value * scale.value);
  const spots = beside(subject, half, [6, 30], true);
  return middle(roomiest(spots, half, crowd.value, untracked(onScreen)));
});

function spotsOn({ kind, points, radius = 0 }: Overlay, half: Point): Point[] {
  const on = points.map(toPlane);
  const [first = [0, 0], last = first] = [on[0], on.at(-1)];
  if (kind === "ring") {
    const angles = [270, 240, 300, 210, 330, 180, 0, 150, 30, 90];
    const outside = beside(around(first, radius * scale.value), half, [14, 36]);
    return [...angles.map((angle) => toward(first, angle, radius * scale.value)), ...outside];
  }
  const along =
    kind === "line" ? [0.5, 0.35, 0.65].map((t) => between(first, last, t)) : [mean(on)];
  return [...along, ...beside(around(mean(on), 8), half, [6, 28])];
}

export const overlays = computed(() => [...(preview.value?.overlays ?? []), ...measured.value]);

export const overlayLabels = computed(() => {
  const taken = [...crowd.value];
  const labels: Label[] = [];
  const put = (text: string, look: string, spots: (half: Point) => Point[]) => {
    const half = sizeOf(text);
    const box = roomiest(spots(half), half, taken, untracked(onScreen));
    taken.push(grow(box, 2));
    labels.push({ id: `${labels.length}`, text, note: "", look, box });
  };
  const grip = handle.value && around(handle.value, HANDLE_PX);
  const named = adjustable.value.length ? adjustable.value : ghosts.value;
  const subject = grip ?? (named.length ? union(named.map(bodyBox)) : undefined);
  if (grip) taken.push(grip);
  if (subject && preview.value?.label) {
    // Above first: a finger hides whatever is below the handle.
    const look = preview.value.problems?.length ? "bad" : "ours";
    put(preview.value.label, `reading ${look}`, (half) => [
      [middle(subject)[0], subject.top - half[1] - 6],
      ...beside(subject, half, [6, 30], true),
    ]);
  }
  for (const overlay of overlays.value) {
    if (!overlay.label) continue;
    put(overlay.label, `reading ${overlay.tone ?? "plain"}`, (half) => spotsOn(overlay, half));
  }
  return labels;
});
