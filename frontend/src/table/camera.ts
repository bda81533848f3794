// Three spaces: the board's; the plane's, which is the board in pixels, turned to face the player;
// and the screen's, which is the plane slid under the table's window.
import { batch, computed, signal } from "@preact/signals";
import { viewpoint } from "../net/game";
import {
  around,
  type Box,
  between,
  bounds,
  centre,
  clamp,
  type Disc,
  height,
  middle,
  minus,
  type Point,
  plus,
  times,
  width,
} from "../scene/geometry";
import { mayAnimate } from "../scene/motion";
import { board, inSpace, standing, unit } from "../scene/scene";

const GLIDE_MS = 320;
const CLOSEST_PX_PER_UNIT = 110;
const MARGIN_PX = 14;
const MOST_STRETCH = 1.5;
const CRAMPED_PX = 520;
const REDRAW_MS = 120;

/** A base with a smaller radius than this is hard to make out. A hull has finer lines. */
export const LEGIBLE_PX = 6;
export const legible = computed(() => LEGIBLE_PX * (inSpace.value ? 1.5 : 1));

export interface View {
  at: Point;
  scale: number;
}

export const size = signal<Point>([0, 0]);
export const cramped = computed(() => Math.min(...size.value) <= CRAMPED_PX);
export const view = signal<View>({ at: [0, 0], scale: 0.001 });
/** True until the player pans or zooms; until then the view keeps the action in frame. */
export const following = signal(true);

/** The scale that the plane is drawn at. During a zoom it lags, and the plane is stretched. */
export const scale = signal(view.value.scale);
export const stretch = computed(() => view.value.scale / scale.value);
/** 1 if the table is seen as stored, −1 if turned round. */
export const sense = computed(() =>
  (standing.value?.near_seat ?? 0) === viewpoint.value ? 1 : -1,
);
export const table = computed<Box>(() => ({
  left: 0,
  top: 0,
  right: board.value?.width ?? 1,
  bottom: board.value?.height ?? 1,
}));
const origin = computed<Point>(() =>
  sense.value > 0 ? [0, 0] : [table.value.right * scale.value, table.value.bottom * scale.value],
);
export const slide = computed<Point>(() => {
  const [x, y] = minus(times(size.value, 0.5), times(toPlane(view.value.at), stretch.value));
  return [Math.round(x), Math.round(y)];
});
export const boardTransform = computed(
  () => `translate(${origin.value.join(" ")}) scale(${scale.value * sense.value})`,
);

export const toPlane = (point: Point) =>
  plus(origin.value, times(point, scale.value * sense.value));
export const toScreen = (point: Point) => plus(times(toPlane(point), stretch.value), slide.value);
export const underScreen = (screen: Point) => times(minus(screen, slide.value), 1 / stretch.value);
export const toBoard = (screen: Point) =>
  times(minus(underScreen(screen), origin.value), sense.value / scale.value);
export const onScreen = () => bounds([underScreen([0, 0]), underScreen(size.value)]);
/** The part of the plane that the window showed when it was last drawn. */
export const rested = signal(around([0, 0], 0));
export const planeBox = (disc: Disc) => around(toPlane(centre(disc)), disc.radius * scale.value);

/** The part of the board's space that the window shows. */
export function visible(): Box {
  const [across, down] = times(size.value, 0.5 / view.value.scale);
  return around(view.value.at, across, down);
}

export function framing(box: Box, largest = Infinity): View {
  const [across, down] = size.value.map((length) => Math.max(1, length - 2 * MARGIN_PX)) as Point;
  const fitted = Math.min(across / width(box), down / height(box), largest);
  const [x, y] = middle(box);
  // No more of the surround shows than has to.
  const keep = (at: number, window: number, length: number) => {
    const half = window / fitted / 2;
    return 2 * half >= length ? length / 2 : clamp(at, half, length - half);
  };
  const { right, bottom } = table.value;
  return { at: [keep(x, across, right), keep(y, down, bottom)], scale: fitted };
}

let frame = 0;
let redraw: number | undefined;

function look(next: View, atRest: boolean) {
  const sharpen = () =>
    batch(() => {
      scale.value = next.scale;
      rested.value = onScreen();
    });
  clearTimeout(redraw);
  batch(() => {
    view.value = next;
    if (atRest || Math.max(stretch.value, 1 / stretch.value) > MOST_STRETCH) sharpen();
    else redraw = setTimeout(sharpen, REDRAW_MS);
  });
}

export function halt() {
  cancelAnimationFrame(frame);
}

export function glideTo(goal: View, atOnce = false) {
  halt();
  if (atOnce || !mayAnimate()) {
    look(goal, true);
    return;
  }
  const [from, started] = [view.value, performance.now()];
  const advance = () => {
    const share = Math.min(1, (performance.now() - started) / GLIDE_MS);
    const eased = share * share * (3 - 2 * share);
    const zoom = from.scale + (goal.scale - from.scale) * eased;
    look({ at: between(from.at, goal.at, eased), scale: zoom }, share === 1);
    if (share < 1) frame = requestAnimationFrame(advance);
  };
  advance();
}

/** Zoom by `factor`, and carry what lay under the screen point `from` to `to`. */
export function carry(from: Point, to: Point, factor = 1) {
  halt();
  const { at, scale: before } = view.value;
  const widest = framing(table.value).scale * 0.8;
  const after =
    factor === 1 ? before : clamp(before * factor, widest, CLOSEST_PX_PER_UNIT / unit.value);
  const offset = (point: Point, zoom: number) =>
    times(minus(point, times(size.value, 0.5)), sense.value / zoom);
  const [x, y] = minus(plus(at, offset(from, before)), offset(to, after));
  following.value = false;
  look(
    { at: [clamp(x, 0, table.value.right), clamp(y, 0, table.value.bottom)], scale: after },
    false,
  );
}

export function zoom(factor: number) {
  const mid = times(size.value, 0.5);
  carry(mid, mid, factor);
}
