// What the pointer is doing, and what the player is looking at. None of it reaches the opponent.
import { signal } from "@preact/signals";

import type { Disc, Point } from "../scene/geometry";

export type Tool = "ruler" | "sight" | "line" | "face";

export const tool = signal<Tool | null>(null);
export const touching = signal(false);
/** The piece, group, area or marker whose card shows. */
export const inspected = signal<string | undefined>(undefined);
export const helpOpen = signal(false);

/** What a drag holds, drawn under the pointer at once while the server's verdict follows. */
export interface Held {
  bases: Disc[];
  shift: Point;
  line?: [Point, Point];
  handle?: Point;
}

export const held = signal<Held | null>(null);

export function toggleTool(name: Tool) {
  tool.value = tool.value === name ? null : name;
}

export function focusTable() {
  document.querySelector<HTMLElement>(".surface")?.focus({ preventScroll: true });
}
