// The ruler and sight tools. The server's reading is the verdict; ours stands in until it comes.
import { batch, computed, effect, signal } from "@preact/signals";
import { fromFile, past, seq } from "../net/game";
import { Inquiry } from "../net/inquiry";
import type { Overlay, Preview, Probe } from "../net/messages";
import { sceneAt, stepAt, steps } from "../replay/timeline";
import { centre, distance, type Point } from "../scene/geometry";
import { find, lengthLabel, pieces } from "../scene/scene";
import { tool } from "./mode";

export type End = Probe["start"];

export const probe = signal<Probe | null>(null);
const reading = signal<Preview | null>(null);
const current = signal(false);

export const measuring = computed(() => tool.value === "ruler" || tool.value === "sight");

/** The row at which the server has the pieces where they are shown. It keeps none in between. */
const row = computed(() => {
  if (fromFile) return undefined;
  const shown = past.value && steps[past.value.step]?.seq;
  if (!shown) return seq.value;
  return [shown, shown - 1].find((candidate) => {
    const then = sceneAt(stepAt(`${candidate}`) ?? 0);
    return pieces.value.every(({ id, x, y }) => {
      const piece = then[id];
      return piece?.kind === "piece" && piece.x === x && piece.y === y;
    });
  });
});

const readings = new Inquiry((reply, latest) =>
  batch(() => {
    reading.value = reply;
    current.value = latest;
  }),
);

/** A ruler with one end waits for the other. */
const complete = ({ end }: Probe) => !!end || tool.value === "sight";

export function followProbes() {
  effect(() => {
    tool.value;
    probe.value = null;
  });
  effect(() => {
    const asked = probe.value;
    const at = asked && complete(asked) && row.value;
    current.value = false;
    if (at) readings.ask((id) => ({ type: "measure", id, probe: asked, seq: at }));
    else readings.cancel();
  });
}

export function tapEnd(end: End) {
  const before = probe.value;
  probe.value = before && !complete(before) ? { start: before.start, end } : { start: end };
}

function locate(end: End | null | undefined): { at: Point; radius: number } | undefined {
  if (typeof end !== "string") return end ? { at: end, radius: 0 } : undefined;
  const piece = find("piece", end);
  return piece && { at: centre(piece), radius: piece.radius };
}

const standIn = computed<Preview>(() => {
  const [start, end] = [locate(probe.value?.start), locate(probe.value?.end)];
  if (!start) return {};
  if (!end) return { overlays: [{ kind: "ring", points: [start.at], radius: start.radius + 400 }] };
  const label = lengthLabel(distance(start.at, end.at) - start.radius - end.radius);
  return { label, overlays: [{ kind: "line", points: [start.at, end.at], label }] };
});

const shown = computed(() => (current.value && reading.value) || standIn.value);

// Where the server declines, the plain distance still shows.
export const measured = computed<Overlay[]>(
  () => shown.value.overlays ?? standIn.value.overlays ?? [],
);

export const verdict = computed(() => {
  if (current.value) return shown.value.problems?.[0]?.text ?? shown.value.label ?? "";
  if (!probe.value || row.value) return "";
  return tool.value === "sight"
    ? "Sight cannot be judged between two moves. Step on, or back."
    : (standIn.value.label ?? "");
});
