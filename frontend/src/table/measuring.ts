// The ruler and sight tools. The server's reading is the verdict; ours stands in until it comes.
import { batch, computed, effect, signal } from "@preact/signals";
import { past, seq, status } from "../net/game";
import { Inquiry } from "../net/inquiry";
import type { Overlay, Preview, Probe } from "../net/messages";
import { centre, distance, type Point } from "../scene/geometry";
import { find, lengthLabel } from "../scene/scene";
import { tool } from "./mode";

export type End = Probe["start"];

export const probe = signal<Probe | null>(null);
const reading = signal<Preview | null>(null);
const current = signal(false);

export const measuring = computed(() => tool.value === "ruler" || tool.value === "sight");

/** The server measures only the game as it stands. Elsewhere the ruler gives plain distances. */
export const judged = computed(() => !past.value && status.value === "playing");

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
    if (!judged.value && tool.value === "sight") tool.value = null;
  });
  effect(() => {
    const asked = probe.value;
    seq.value;
    current.value = false;
    if (!judged.value || !asked || !complete(asked)) readings.cancel();
    else readings.ask((id) => ({ type: "measure", id, probe: asked }));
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

export const measured = computed<Overlay[]>(() => shown.value.overlays ?? []);
export const verdict = computed(() =>
  current.value || !judged.value
    ? (shown.value.problems?.[0]?.text ?? shown.value.label ?? "")
    : "",
);
