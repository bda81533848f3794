// The game so far as a list of steps, and the scene after any of them. It needs only stored beats.
import { signal } from "@preact/signals";
import type { Beat, LogRow } from "../net/messages";
import { fold, type Scene } from "../scene/scene";

const CHECKPOINT_EVERY = 64;

/** A public beat, with the private ones that follow it. Everyone's steps have the same address. */
export interface Step {
  seq: number;
  /** Which of its row's public beats it is. */
  beat: number;
  beats: Beat[];
  told: boolean;
  /** Whether a unit starts to act. */
  activates: boolean;
}

export interface Turn {
  at: number;
  title: string;
}

/** Both only ever grow. Read `length` or `whole` to hear of it. */
export const steps: Step[] = [];
export const turns: Turn[] = [];
export const length = signal(0);
/** The last row of the unbroken run from the first. */
export const whole = signal(0);

const checkpoints: Scene[] = [];
const early = new Map<number, Beat[]>();

export const isTold = (beat: Beat) => !!(beat.text || beat.rolls);

/** Rows may come in any order, and more than once. */
export function record(rows: LogRow[]) {
  let seq = whole.peek();
  for (const row of rows) if (row.seq > seq) early.set(row.seq, row.beats);
  for (let beats = early.get(seq + 1); beats; beats = early.get(seq + 1)) {
    early.delete(++seq);
    append(seq, beats);
  }
  while (checkpoints.length * CHECKPOINT_EVERY < steps.length) {
    checkpoints.push(sceneAt(checkpoints.length * CHECKPOINT_EVERY));
  }
  length.value = steps.length;
  whole.value = seq;
}

function append(seq: number, beats: Beat[]) {
  let number = -1;
  let step: Step | undefined;
  for (const beat of beats) {
    const open = (beat.audience ?? null) === null;
    if (open) number++;
    if (open || !step) {
      step = { seq, beat: number, beats: [], told: false, activates: false };
      steps.push(step);
    }
    step.beats.push(beat);
    step.told ||= isTold(beat);
    step.activates ||= Object.values(beat.patch ?? {}).some((fields) => fields?.active);
    if (beat.heading) turns.push({ at: steps.length - 1, title: beat.text ?? "" });
  }
}

/** The last such step up to an index, or −1. */
export const lastStep = (upTo: number, wanted: (step: Step) => unknown) =>
  steps.findLastIndex((step, index) => index <= upTo && wanted(step));

/** The beats that lead from one step's scene to a later one's. */
export const beatsBetween = (from: number, to: number) =>
  steps.slice(from + 1, to + 1).flatMap((step) => step.beats);

export function sceneAt(index: number): Scene {
  const nearest = Math.min(Math.floor(index / CHECKPOINT_EVERY), checkpoints.length - 1);
  const beats = beatsBetween(nearest < 0 ? -1 : nearest * CHECKPOINT_EVERY, index);
  return fold(checkpoints[nearest] ?? {}, ...beats);
}

/** `SEQ` after a row's last step, and `SEQ.BEAT` within it. */
export function addressOf(index: number): string {
  const { seq = 1, beat = 0 } = steps[index] ?? {};
  return steps[index + 1]?.seq === seq ? `${seq}.${Math.max(0, beat)}` : `${seq}`;
}

/** The last step that is no later than an address, if it is one. */
export function stepAt(address: string): number | undefined {
  const [, row, number] = /^(\d+)(?:\.(\d+))?$/.exec(address.trim()) ?? [];
  if (!row) return undefined;
  const [seq, beat] = [Number(row), Number(number ?? Infinity)];
  const reached = (step: Step) => step.seq < seq || (step.seq === seq && step.beat <= beat);
  return Math.max(0, steps.findLastIndex(reached));
}
