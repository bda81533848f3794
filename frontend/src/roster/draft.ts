// The force being built. Edits show at once; the server's review of them follows.
import { computed, signal } from "@preact/signals";
import type { Entry, Roster, Row, Workbench } from "../net/messages";
import { check, Failure } from "./calls";

export const RETRY_MS = 2000;

export const bench: Workbench = JSON.parse(document.getElementById("bench")?.textContent ?? "");

/** `keys` follow rows as they move, so that a late review is still matched to the right ones. */
interface Draft {
  roster: Roster;
  keys: number[];
}

const opening = bench.checked.review.roster;
let nextKey = opening.unit.length;

export const draft = signal<Draft>({ roster: opening, keys: opening.unit.map((_, key) => key) });
export const roster = computed(() => draft.value.roster);
export const judged = signal({ draft: draft.value, checked: bench.checked });
export const review = computed(() => judged.value.checked.review);
export const settled = computed(() => judged.value.draft === draft.value);
export const trouble = signal("");
export const past = signal<Draft[]>([]);

let judging = false;

async function judge() {
  if (judging) return;
  judging = true;
  let outage = "";
  while (!settled.value) {
    const asked = draft.value;
    try {
      judged.value = { draft: asked, checked: await check(asked.roster) };
      if (trouble.value === outage) trouble.value = "";
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (failure.passing) {
        outage = `${failure.message} Your changes are kept here while we try again.`;
        trouble.value = outage;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      } else if (asked === draft.value) {
        trouble.value = failure.message;
        draft.value = judged.value.draft;
      }
    }
  }
  judging = false;
}

let typing: string | undefined;

/** A run of edits to one `field`, such as the letters of a name, is undone together. */
function edit(next: Draft, field?: string) {
  if (!field || field !== typing) past.value = [...past.value, draft.value];
  typing = field;
  if (!judging) trouble.value = "";
  draft.value = next;
  judge();
}

export function undo() {
  const last = past.value.at(-1);
  if (!last) return;
  past.value = past.value.slice(0, -1);
  typing = undefined;
  draft.value = last;
  judge();
}

export function setTerms(terms: Partial<Roster>, field?: string) {
  edit({ ...draft.value, roster: { ...roster.value, ...terms } }, field);
}

function splice(index: number, remove: number, ...rows: Row[]) {
  const keys = rows.map(() => nextKey++);
  edit({
    roster: { ...roster.value, unit: roster.value.unit.toSpliced(index, remove, ...rows) },
    keys: draft.value.keys.toSpliced(index, remove, ...keys),
  });
  return keys[0];
}

export function entryOf(row: Row) {
  return bench.catalogue.entries.find((entry) => entry.name === row.type);
}

/** Adds a legal unit of the usual size after the others of its slot, and gives its key. */
export function addUnit(entry: Entry) {
  const { slots } = bench.catalogue;
  const before = roster.value.unit.findLastIndex(
    (row) => slots.indexOf(entryOf(row)?.slot ?? "") <= slots.indexOf(entry.slot),
  );
  const options = entry.groups.flatMap(({ name, least }) =>
    entry.choices.filter((choice) => choice.group === name).slice(0, least),
  );
  const models = entry.usual || entry.least;
  const row = { type: entry.name, models, options: options.map((o) => o.name) };
  return splice(before + 1, 0, row);
}

export function copyUnit(index: number, row: Row) {
  splice(index + 1, 0, { ...row, leads: false });
}

export function removeUnit(index: number) {
  splice(index, 1);
}

export function changeUnit(index: number, change: Partial<Row>, field?: string) {
  const unit = roster.value.unit.map((row, at) => (at === index ? { ...row, ...change } : row));
  setTerms({ unit }, field);
}

export function nameLeader(index: number | null) {
  setTerms({ unit: roster.value.unit.map((row, at) => ({ ...row, leads: at === index })) });
}
