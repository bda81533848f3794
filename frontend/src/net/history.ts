// The battle log's rows: from updates as they come, and from the API for any that were missed.
import { signal } from "@preact/signals";
import { api, seq } from "./game";
import type { Beat } from "./messages";

export interface Row {
  seq: number;
  beats: Beat[];
}

export const rows = signal<Row[]>([]);

let wholeTo = 0;
let fetching = false;

export function record(...fresh: Row[]) {
  const known = new Map([...fresh, ...rows.value].map((row) => [row.seq, row]));
  while (known.has(wholeTo + 1)) wholeTo++;
  rows.value = [...known.values()].sort((a, b) => a.seq - b.seq);
}

export async function fillGaps() {
  if (fetching) return;
  fetching = true;
  try {
    while (wholeTo < seq.value) {
      const before = wholeTo;
      const response = await fetch(api(`log/?since=${wholeTo}`));
      if (response.ok) record(...(await response.json()).results);
      if (wholeTo === before) break;
    }
  } catch {
    // Offline. The next sync or heartbeat tries again.
  } finally {
    fetching = false;
  }
}
