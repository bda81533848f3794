// Turns gestures into loose drafts, for options that move, place or aim.
import { computed, signal } from "@preact/signals";
import type { Draft, Ghost, Option } from "../net/messages";
import { bearing, centre, distance, least, mean, type Point, toward } from "../scene/geometry";
import { find, isToken, onBoard, piecesOf, unit } from "../scene/scene";
import { byHand, exact, isDraft, options, preview, propose, selected, sketch } from "./draft";

/** The piece id of a lone point, such as a template's centre. */
const POINT = "point";
// A drag a little past a move's reach means "as far as it goes", not the next pace up.
const SLACK = 1.3;

/** The one ghost that the arrow keys move, if they do not move them all. */
export const nudged = signal<string | undefined>(undefined);

const reachOf = ({ input }: Option) => (input?.kind === "move" ? (input.reach ?? 0) : 0);

export const subjectsOf = (option: Option | undefined) =>
  option?.input && "pieces" in option.input ? option.input.pieces : [];

function isSteerable(option: Option): boolean {
  const kind = option.input?.kind;
  return !option.disabled && (kind === "place" || kind === "aim" || reachOf(option) > 0);
}

/** The option that a drag or a tap on open ground shapes. */
export const steered = computed(() => {
  if (selected.value && isSteerable(selected.value)) return selected.value;
  return options.value.find((option) => isSteerable(option) && reachOf(option));
});

export const ghosts = computed<Ghost[]>(() =>
  (preview.value?.ghosts ?? []).filter((ghost) => ghost.id !== POINT),
);

/** Where the move, placement or aim on show could end. */
export const fans = computed(
  () => preview.value?.overlays?.filter(({ look }) => look === "fan") ?? [],
);

/** The ghosts that may be adjusted one by one. */
export const adjustable = computed(() =>
  exact.value ? ghosts.value.filter(({ id }) => subjectsOf(selected.value).includes(id)) : [],
);

/** Whether the rules, and not the player, settle the pieces' facing and formation. */
export const isRigid = (option: Option | undefined) =>
  !!option?.input && "rigid" in option.input && !!option.input.rigid;

export const canLineUp = computed(
  () => subjectsOf(steered.value).length > 1 && !isRigid(steered.value),
);
export const canFace = computed(() => adjustable.value.length > 0 && !isRigid(selected.value));

/** The steered ghost, if it has a turn left to make, or has made one that could be made later. */
export const swinging = computed(() => {
  const turned = ({ id, facing, path }: Ghost) => path && facing !== find("piece", id)?.facing;
  const steers = (ghost: Ghost) =>
    ghost.swing || (turned(ghost) && !isToken(find("piece", ghost.id)));
  return isRigid(selected.value) ? adjustable.value.find(steers) : undefined;
});

export const aimOrigin = computed(() => {
  const input = steered.value?.input;
  return input?.kind === "aim" ? find("piece", input.origin) : undefined;
});

/** The point that `to` stands for, as the server last drew it. */
export const anchor = computed<Point | undefined>(() => {
  const option = steered.value;
  if (!option || option !== selected.value || !preview.value) return undefined;
  if (aimOrigin.value) {
    const origin = centre(aimOrigin.value);
    // Just past the template, so that the handle hides nothing that it touches.
    const shapes = preview.value.overlays?.filter(({ kind }) => kind === "shape") ?? [];
    const lengths = shapes.flatMap(({ points }) => points.map((at) => distance(origin, at)));
    const length = Math.max(aimOrigin.value.radius, ...lengths) + 1.5 * unit.value;
    return toward(origin, exact.value?.angle ?? 0, length);
  }
  const own = ghosts.value.filter(({ id }) => subjectsOf(option).includes(id));
  if (own.length) return mean(own.map(centre));
  return exact.value?.spots?.[POINT] ?? startOf(option);
});

export function startOf(option: Option | undefined): Point | undefined {
  const standing = piecesOf(subjectsOf(option));
  return standing.length ? mean(standing.map(centre)) : undefined;
}

/** Of the options that move the same pieces, the shortest that gets there. */
function paceFor(goal: Point): Option | undefined {
  const option = steered.value;
  const start = startOf(option);
  if (!option || !start || !reachOf(option)) return option;
  if (byHand.value && option === selected.value) return option;
  byHand.value = false;
  const paces = options.value.filter(
    (other) =>
      isSteerable(other) &&
      reachOf(other) &&
      (other === option || (!other.rolls && !other.entities)) &&
      subjectsOf(other).join() === subjectsOf(option).join(),
  );
  const enough = paces.filter((pace) => reachOf(pace) * SLACK >= distance(start, goal));
  return least(enough, reachOf) ?? least(paces, (pace) => -reachOf(pace));
}

export function steer(to: Point) {
  const option = paceFor(onBoard(to));
  const origin = aimOrigin.value && centre(aimOrigin.value);
  // An aim past the edge is drawn in toward its origin, since clamping it would bend it.
  const goal =
    origin && distance(to, onBoard(to)) > 1
      ? toward(origin, bearing(origin, to), aimOrigin.value?.radius ?? 0)
      : to;
  if (option) propose({ option: option.id, to: onBoard(goal) });
}

export function lineUp(from: Point, to: Point) {
  const option = paceFor(mean([from, to]));
  if (option) propose({ option: option.id, line: [onBoard(from), onBoard(to)] });
}

export function nudge(base: Draft, piece: string, to: Point) {
  propose({ ...base, nudge: [piece, onBoard(to)] });
}

export function face(base: Draft, point: Point) {
  // Not clamped to the table, which would bend the direction near an edge.
  propose({ ...base, face: [Math.round(point[0]), Math.round(point[1])] });
}

/** The loose draft that still awaits its preview, or the last one. */
export const loose = computed(() => (isDraft(sketch.value) ? sketch.value : undefined));
