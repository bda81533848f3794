// Moving about in the timeline. Nothing that the server sends moves a viewer who has rewound.
import { batch, computed, signal } from "@preact/signals";
import { past, seat, seq, status } from "../net/game";
import { rest } from "../prompts/draft";
import { animate, stopAnimating } from "../scene/motion";
import { scene } from "../scene/scene";
import { beatsBetween, length, type Step, sceneAt, stepAt, steps, whole } from "./timeline";

const SPEEDS = [0.5, 1, 2, 4, 8];
const LINE_MS = 1100;
const SILENT_MS = 250;

const opensTurn = (step: Step) => step.beats.some((beat) => beat.heading);

export const STRIDES = {
  Beat: (step: Step) => step.told,
  Activation: (step: Step) => step.activates || opensTurn(step),
  Turn: opensTurn,
};
export type Stride = keyof typeof STRIDES;

const query = new URLSearchParams(location.search);

export const stride = signal<Stride>("Beat");
export const speed = signal(1);
export const playing = signal(false);
/** Until the viewer has reached the end, nothing says what is to come, or how much. */
export const veiled = signal(query.get("spoilers") === "no");
/** Whether the address asks for a moment, which cannot be shown before the log has come. */
export const opensInThePast = veiled.value || query.has("at");

const furthest = signal(0);
const leftAt = signal(0);

export const rewound = computed(() => !!past.value);
export const place = computed(() => past.value?.step ?? length.value - 1);
/** The last step that the viewer may know of. */
export const horizon = computed(() => (veiled.value ? furthest.value : length.value - 1));
export const missed = computed(() =>
  rewound.value && !veiled.value ? seq.value - leftAt.value : 0,
);
/** Whether the bar holds the replay's controls, and not a player's. */
export const reviewing = computed(
  () => rewound.value || seat.value === null || status.value === "finished",
);

let timer: number | undefined;

export function goToLinkedMoment() {
  const linked = stepAt(query.get("at") ?? "") ?? (veiled.value ? 0 : undefined);
  // A link to the latest moment stays there, though the game goes on.
  if (linked !== undefined) show(linked);
}

function show(step: number) {
  batch(() => {
    if (!past.value) leftAt.value = whole.value;
    past.value = { step, scene: sceneAt(step) };
    furthest.value = Math.max(furthest.value, step);
  });
}

function go(step: number, animated: boolean) {
  if (!steps.length) return;
  const last = steps.length - 1;
  batch(() => {
    stopAnimating();
    const beats = animated ? beatsBetween(place.value, step) : [];
    animate(scene.value, beats, playing.value ? speed.value : 1);
    if (step < last) show(Math.max(0, step));
    else arrive();
  });
}

function arrive() {
  pause();
  // The button that led here gives way to the one that answers.
  if (past.value) rest();
  past.value = null;
  veiled.value = false;
}

export function seek(step: number) {
  pause();
  go(step, false);
}

export function goLive() {
  batch(() => {
    stopAnimating();
    arrive();
  });
}

export function stepBy(way: number, by = stride.value) {
  let step = place.value + way;
  for (let at = steps[step]; at && !STRIDES[by](at); at = steps[step]) step += way;
  pause();
  go(step, way > 0 && by !== "Turn");
}

export function play(from = rewound.value ? place.value : 0) {
  seek(from);
  if (!rewound.value) return;
  playing.value = true;
  timer = setTimeout(advance, SILENT_MS);
}

function advance() {
  const next = place.value + 1;
  go(next, true);
  const dwell = steps[next]?.told ? LINE_MS : SILENT_MS;
  if (playing.value) timer = setTimeout(advance, dwell / speed.value);
}

function pause() {
  clearTimeout(timer);
  playing.value = false;
}

export const togglePlaying = () => (playing.value ? pause() : play());

/** Past the fastest comes the slowest, if `round`. */
export function changeSpeed(way: number, round = false) {
  const next = SPEEDS[SPEEDS.indexOf(speed.value) + way];
  speed.value = next ?? (round ? Math.min(...SPEEDS) : speed.value);
}
