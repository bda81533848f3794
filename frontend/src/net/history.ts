// Fetches the rows that the timeline lacks: those before this page opened, and any that it missed.
import { record, whole } from "../replay/timeline";
import { api, onlooker, seq } from "./game";
import type { LogRow } from "./messages";

let fetching = false;

export async function fillGaps() {
  if (fetching) return;
  fetching = true;
  const rows: LogRow[] = [];
  try {
    for (let since = whole.value; since < seq.value; ) {
      const response = await fetch(api(`log/?since=${since}&${onlooker}`));
      const page: LogRow[] = response.ok ? (await response.json()).results : [];
      rows.push(...page);
      since = page.at(-1)?.seq ?? Infinity;
    }
  } catch {
    // Offline. The next sync or heartbeat tries again.
  } finally {
    fetching = false;
  }
  record(rows);
}
