// Saves the force whenever it changes.
import { computed, effect, signal } from "@preact/signals";
import type { Roster, Saved } from "../net/messages";
import { create, Failure, replace } from "./calls";
import { bench, judged, RETRY_MS, roster } from "./draft";

const PAUSE_MS = 300;

export const saved = signal(bench.saved);
export const notice = signal("");

const kept = signal(roster.value);
export const unsaved = computed(() => kept.value !== roster.value);

let queue: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function store(next: Roster): Promise<Saved> {
  if (!saved.value) return create(next, bench);
  try {
    return await replace(saved.value, next, bench);
  } catch (failure) {
    if (!(failure instanceof Failure) || ![404, 409].includes(failure.status)) throw failure;
    const copy = await create(next, bench);
    notice.value = "This force was changed or deleted elsewhere, so yours is now a separate copy.";
    return copy;
  }
}

async function attempt() {
  const next = roster.value;
  if (saved.value && next === kept.value) return saved.value;
  try {
    if (notice.value.startsWith("Not saved")) notice.value = "";
    saved.value = await store(next);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    notice.value = `Not saved. ${failure.message}`;
    if (failure.passing) timer = setTimeout(save, RETRY_MS);
    return null;
  }
  kept.value = next;
  const query = bench.lobby ? `?${new URLSearchParams({ lobby: bench.lobby })}` : "";
  history.replaceState(null, "", `/forces/${saved.value.id}/${query}`);
  return saved.value;
}

/** Saves go one at a time, so that each carries the revision that the last one made. */
export function save() {
  clearTimeout(timer);
  const done = queue.then(attempt);
  queue = done;
  return done;
}

export function keepSaving() {
  effect(() => {
    if (judged.value.draft.roster === kept.value) return;
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  document.addEventListener("visibilitychange", () => unsaved.value && save());
  addEventListener("beforeunload", (event) => {
    if (!unsaved.value) return;
    save();
    event.preventDefault();
  });
  // Following a link waits for the save, which spares the player the browser's warning.
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || link.target || link.download || !unsaved.value) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await save();
    location.assign(link.href);
  });
}
