// The clocks as the server last read them, counted down here between its frames.
import { computed, effect, signal } from "@preact/signals";
import type { Clocks } from "./messages";

const TICK_MS = 100;
// A frame that was slow on its way must not make a clock twitch.
const JITTER_MS = 400;

const reading = signal<(Clocks & { at: number }) | null>(null);
const now = signal(0);

export const paused = computed(() => !!reading.value?.paused);
export const running = computed(() => (paused.value ? null : (reading.value?.running ?? null)));

const elapsed = () => (running.value === null ? 0 : now.value - (reading.value?.at ?? 0));

/** Milliseconds left for the reaction that is awaited, if one is. */
export function reactionLeft(): number | undefined {
  const limit = reading.value?.reaction ?? undefined;
  return limit === undefined ? undefined : Math.max(0, limit - elapsed());
}

export function bankLeft(seat: number): number | undefined {
  const bank = reading.value?.banks[seat];
  if (bank === undefined || running.value !== seat || reactionLeft() !== undefined) return bank;
  return Math.max(0, bank - elapsed());
}

export function setClocks(clocks: Clocks | null | undefined) {
  now.value = performance.now();
  reading.value = clocks ? { ...clocks, at: now.value } : null;
}

/** From a heartbeat, when nothing has happened but the passing of time. */
export function correctClocks(clocks: Clocks | null | undefined) {
  if (!clocks) return;
  now.value = performance.now();
  const seat = clocks.running ?? 0;
  const ours = reactionLeft() ?? bankLeft(seat) ?? Infinity;
  const drift = Math.abs(ours - (clocks.reaction ?? clocks.banks[seat] ?? 0));
  if (drift > JITTER_MS || clocks.running !== running.value) setClocks(clocks);
}

export function runClocks() {
  effect(() => {
    if (running.value === null) return;
    const ticking = setInterval(() => {
      now.value = performance.now();
    }, TICK_MS);
    return () => clearInterval(ticking);
  });
}

/** Rounded down, so that it never shows time that is not there. */
export function timeLabel(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size)) as [
    number,
    number,
    number,
  ];
  const padded = (count: number) => `${count % 60}`.padStart(2, "0");
  if (days) return `${days}d ${hours % 24}h`;
  if (hours) return `${hours}:${padded(minutes)}:${padded(seconds)}`;
  const tenths = seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${padded(seconds)}${tenths}`;
}
