// The game as the server last told it, which only net/ writes, and the moment of it on show.
import { computed, signal } from "@preact/signals";
import type { Scene } from "../scene/scene";
import type { Boot, Fairness, Heartbeat, Prompt, Rematch, Result, Sync, Waiting } from "./messages";

/** An opened export brings its luck, in place of a call to the API. */
interface Extras {
  luck?: { seats: { summary: string }[] };
}

export const boot: Boot & Extras = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** In another site's frame: compact, and never seated. */
export const embedded = boot.mode === "embed";
/** An opened export, which brings its whole log and has no socket and no API. */
export const fromFile = boot.mode === "file";

/** One seat is a person's, and the other a bot's. */
export const againstComputer = ["computer", "lesson"].includes(boot.sync.kind);
/** What marks a game that a bot plays in. */
export const unrated = againstComputer
  ? "Unrated · against the computer"
  : boot.sync.kind === "exhibition" && "Unrated";

export const seq = signal(-1);
export const status = signal(boot.sync.status);
export const seat = signal(boot.sync.seat);
export const players = signal(boot.sync.players);
export const liveScene = signal<Scene>({});
export const asked = signal<Prompt | null>(null);
export const waiting = signal<Waiting | null>(null);
export const canUndo = signal(false);
export const result = signal<Result | null>(null);
export const fairness = signal<Fairness>(boot.sync.dice);
export const rematch = signal<Rematch | null>(null);
export const orders = signal<Sync["orders"]>([]);
export const offers = signal<Sync["offers"]>([]);
export const canAbort = signal(false);
/** When the game may be claimed, by this browser's clock. */
export const claimAt = signal(Infinity);
export const aborted = signal(false);
export const profiles = signal(boot.sync.profiles);
export const presence = signal<Heartbeat | null>(null);

/** Set by replay/playback.ts while the viewer looks at an earlier step. */
export const past = signal<{ step: number; scene: Scene } | null>(null);
/** The past asks nothing, so nothing can be answered from there. */
export const prompt = computed(() => (past.value ? null : asked.value));
/** Changes whenever the table on show does. */
export const moment = computed(() => (past.value ? `step ${past.value.step}` : `row ${seq.value}`));

/** A spectator looks over the shoulder of seat 0. */
export const viewpoint = computed(() => seat.value ?? 0);

export const bothSeats = computed(() => [viewpoint.value, 1 - viewpoint.value] as const);

export function sideOf(owner: number | null | undefined): "ours" | "theirs" | "neutral" {
  if (owner === null || owner === undefined) return "neutral";
  return owner === viewpoint.value ? "ours" : "theirs";
}

export const nameOf = (owner: number) => players.value[owner] ?? "Open seat";
/** The query that has the server treat even a player as a spectator. */
export const onlooker = embedded ? "watch=1" : "";
export const address = fromFile ? location.pathname : `/games/${boot.sync.id}/`;
export const api = (path: string) => `/api/games/${boot.sync.id}/${path}`;
export const ruleUrl = (rule: string) => `/rules/${boot.sync.system}/#${encodeURIComponent(rule)}`;
