// The game as the server last told it. Only net/session.ts writes these.
import { computed, signal } from "@preact/signals";
import type { Fairness, Heartbeat, Prompt, Rematch, Result, Sync, Waiting } from "./messages";

export const boot: { sync: Sync; csrf: string } = JSON.parse(
  document.getElementById("boot")?.textContent ?? "",
);

export const seq = signal(-1);
export const status = signal(boot.sync.status);
export const seat = signal(boot.sync.seat);
export const players = signal(boot.sync.players);
export const prompt = signal<Prompt | null>(null);
export const waiting = signal<Waiting | null>(null);
export const canUndo = signal(false);
export const result = signal<Result | null>(null);
export const fairness = signal<Fairness>(boot.sync.dice);
export const rematch = signal<Rematch | null>(null);
export const orders = signal<Sync["orders"]>([]);
export const presence = signal<Heartbeat | null>(null);

/** A spectator looks over the shoulder of seat 0. */
export const viewpoint = computed(() => seat.value ?? 0);

export function sideOf(owner: number | null | undefined): "ours" | "theirs" | "neutral" {
  if (owner === null || owner === undefined) return "neutral";
  return owner === viewpoint.value ? "ours" : "theirs";
}

export const nameOf = (owner: number) => players.value[owner] ?? "Open seat";
export const api = (path: string) => `/api/games/${boot.sync.id}/${path}`;
export const ruleUrl = (rule: string) => `/rules/${boot.sync.system}/#${encodeURIComponent(rule)}`;
