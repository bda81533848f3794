// Keeps the action in view. The view moves rarely, and never under a finger.
import { computed, effect, untracked } from "@preact/signals";
import { learning } from "../coach/lesson";
import { moment, prompt } from "../net/game";
import { idsOf, options, preview, selected } from "../prompts/draft";
import { anchor, fans, ghosts, subjectsOf } from "../prompts/shaping";
import {
  around,
  type Box,
  bounds,
  boxOf,
  grow,
  height,
  middle,
  overlap,
  union,
  width,
} from "../scene/geometry";
import {
  groups,
  inSpace,
  isToken,
  markers,
  members,
  pieces,
  piecesOf,
  standing,
  unit,
} from "../scene/scene";
import {
  cramped,
  following,
  framing,
  glideTo,
  LEGIBLE_PX,
  legible,
  sense,
  size,
  table,
  view,
  visible,
} from "./camera";
import { touching } from "./mode";

// The radius of the smallest base, past which the view zooms no further by itself.
const AMPLE_PX = 15;
const AMPLE_HULL_PX = 19;
const LESSON_SHRINK = 0.6;
const WORTH_ZOOMING = 1.3;

/** The options that the preview on show is of, which a drag leaves as they are. */
const previewed = computed(() => preview.value && idsOf(preview.value.value ?? []).join());

const fanBoxes = () => fans.value.map(({ points, radius = 0 }) => grow(bounds(points), radius));

/** The acting unit and what its selected option concerns or, with none acting, all the options. */
function subject(): Box | undefined {
  const active = groups.value.filter((group) => group.active).map(({ id }) => id);
  const concerned = active.length && selected.value ? [selected.value] : options.value;
  const ids = concerned.flatMap((option) => [...(option.entities ?? []), ...subjectsOf(option)]);
  const boxes = [...ghosts.value, ...piecesOf([...active, ...ids])].map(boxOf);
  boxes.push(...fanBoxes());
  // In space, whatever a volley would hit is seldom among the option's entities.
  const lines = preview.value?.overlays?.filter(({ look }) => look === "fire") ?? [];
  if (inSpace.value) boxes.push(...lines.map(({ points }) => bounds(points)));
  if (anchor.value) boxes.push(around(anchor.value, unit.value));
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

/** The whole table or, if that would make specks of the ghosts, where they may go. */
function arrival() {
  const whole = framing(table.value);
  const specks = ghosts.value.some(({ radius }) => radius * whole.scale < legible.value / 2);
  const needed = specks && fanBoxes().length ? clipped(union(fanBoxes())) : table.value;
  return { needed, best: framing(needed) };
}

/** What should be seen, and the view that shows it best. */
function action() {
  const arriving = groups.value.some(({ id, count }) => count && !members.value.has(id));
  const lasting = pieces.value.filter((piece) => !isToken(piece));
  if (arriving || !lasting.length) return arrival();
  const smallest = Math.min(...lasting.map((piece) => piece.radius));
  const ample = inSpace.value ? AMPLE_HULL_PX : AMPLE_PX;
  const stride = Math.max(unit.value, 2 * smallest);
  const frame = (box: Box, room: number, least: number) => ({
    needed: clipped(grow(box, least * stride)),
    best: framing(clipped(grow(box, room * stride)), ample / smallest),
  });
  const focus = subject();
  const bodies = [...lasting, ...markers.value, ...ghosts.value].map(boxOf);
  const all = frame(union(focus ? [...bodies, focus] : bodies), 3.5, 1.5);
  // A fleet's guns reach far, so a wide window keeps it all in view for longer.
  const least = cramped.value ? legible.value : LEGIBLE_PX;
  // A newcomer who is told to close with the enemy has to see it.
  if (all.best.scale * smallest >= least * (learning ? LESSON_SHRINK : 1) || !focus) return all;
  const close = inSpace.value ? frame(focus, 3, 1) : frame(focus, 10, 4);
  return close.best.scale > all.best.scale ? close : all;
}

const shownShare = (box: Box) => overlap(box, visible()) / (width(box) * height(box));

let framedIn: string | undefined;
let framedAt = "";

function reframe() {
  if (touching.value || (prompt.value && previewed.value === null)) return;
  if (following.value) {
    const { needed, best } = action();
    // A new turn is a natural pause, so it takes less to move the view then.
    const worth = standing.value?.phase === framedIn ? WORTH_ZOOMING : 1.05;
    // Nor does it close in on a mere change of option: the player may be about to tap again.
    const closer = moment.value !== framedAt && best.scale > view.value.scale * worth;
    [framedIn, framedAt] = [standing.value?.phase, moment.value];
    if (shownShare(needed) < 0.999 || closer) glideTo(best);
    return;
  }
  const focus = prompt.value && subject();
  if (focus && !shownShare(focus)) glideTo({ at: middle(focus), scale: view.value.scale });
}

/** Frame the action or, if it is framed already, the whole table. */
export function fit() {
  const whole = framing(table.value);
  const widen = following.value && view.value.scale > whole.scale * 1.02;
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
    moment.value;
    previewed.value;
    untracked(reframe);
  });
}
