// Keeps the action in view. The view moves rarely, and never under a finger.
import { computed, effect, untracked } from "@preact/signals";
import { prompt, seq } from "../net/game";
import { options, preview } from "../prompts/draft";
import { ghosts, subjectsOf } from "../prompts/shaping";
import { type Box, boxOf, grow, height, middle, overlap, union, width } from "../scene/geometry";
import { groups, markers, members, pieces, piecesOf, standing, unit } from "../scene/scene";
import { following, framing, glideTo, scale, sense, size, table, visible } from "./camera";
import { touching } from "./mode";

// Radii of the smallest base: below the first it is hard to pick, and the second is ample.
const LEGIBLE_PX = 6;
const AMPLE_PX = 15;
const WORTH_ZOOMING = 1.3;

const previewed = computed(() => preview.value !== null);

/** What the prompt is about, with room to move. */
function subject(): Box | undefined {
  const boxes = ghosts.value.map(boxOf);
  for (const option of options.value) {
    if (option.disabled) continue;
    const { input, entities = [] } = option;
    const ids = [
      ...entities,
      ...subjectsOf(option),
      ...(input?.kind === "aim" ? [input.origin] : []),
    ];
    boxes.push(...piecesOf(ids).map(boxOf));
  }
  const active = groups.value.filter((group) => group.active).map(({ id }) => id);
  boxes.push(...piecesOf(active).map(boxOf));
  return boxes.length ? union(boxes) : undefined;
}

function clipped(box: Box): Box {
  const { right, bottom } = table.value;
  return {
    left: Math.max(0, box.left),
    top: Math.max(0, box.top),
    right: Math.min(right, box.right),
    bottom: Math.min(bottom, box.bottom),
  };
}

/** What should be seen, and the view that shows it best. */
function action() {
  const arriving = groups.value.some(({ id, count }) => count && !members.value.has(id));
  if (arriving || !pieces.value.length) return { needed: table.value, best: framing(table.value) };
  const smallest = Math.min(...pieces.value.map((piece) => piece.radius));
  const frame = (box: Box, room: number) => ({
    needed: clipped(grow(box, 1.5 * unit.value)),
    best: framing(clipped(grow(box, room * unit.value)), AMPLE_PX / smallest),
  });
  const all = frame(union([...pieces.value, ...markers.value, ...ghosts.value].map(boxOf)), 3.5);
  const focus = subject();
  if (all.best.scale * smallest >= LEGIBLE_PX || !focus) return all;
  const close = frame(focus, 10);
  return close.best.scale > all.best.scale ? close : all;
}

const shownShare = (box: Box) => overlap(box, visible()) / (width(box) * height(box));

let framedIn: string | undefined;

function reframe() {
  if (touching.value || (prompt.value && !previewed.value)) return;
  if (following.value) {
    const { needed, best } = action();
    // A new turn is a natural pause, so it takes less to move the view then.
    const worth = standing.value?.phase === framedIn ? WORTH_ZOOMING : 1.05;
    framedIn = standing.value?.phase;
    if (shownShare(needed) < 0.999 || best.scale > scale.value * worth) glideTo(best);
    return;
  }
  const focus = prompt.value && subject();
  if (focus && !shownShare(focus)) glideTo({ at: middle(focus), scale: scale.value });
}

/** Frame the action or, if it is framed already, the whole table. */
export function fit() {
  const whole = framing(table.value);
  const widen = following.value && scale.value > whole.scale * 1.02;
  following.value = !widen;
  glideTo(widen ? whole : action().best);
}

export function followAction() {
  effect(() => {
    size.value;
    sense.value;
    untracked(() => following.value && glideTo(action().best, true));
  });
  effect(() => {
    seq.value;
    previewed.value;
    untracked(reframe);
  });
}
