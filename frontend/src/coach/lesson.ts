// A guided game's notes: the server says which fit, and this browser keeps which have been read.
import { batch, computed, effect, signal } from "@preact/signals";
import { pending } from "../net/commands";
import { boot, fromFile, past, result, seq } from "../net/game";
import type { Coaching } from "../net/messages";
import { remembered } from "../net/remembered";
import { link } from "../net/socket";

const RETRY_MS = 2000;

export const learning = boot.sync.kind === "lesson" && boot.sync.seat !== null && !fromFile;
export const coaching = signal<Coaching | null>(null);
export const hidden = signal(false);
export const coached = computed(() => learning && !hidden.value && !result.value);

// One entry for each system, so that old lessons leave nothing behind.
const kept = remembered(`lesson.${boot.sync.system}`, { game: "", read: [] as string[] });
export const read = computed(() => (kept.value.game === boot.sync.id ? kept.value.read : []));

/** The first fitting note that is unread or, failing that, has a reminder. */
export const current = computed(() => {
  const { cues = [], notes = [] } = coaching.value ?? {};
  const fitting = cues.flatMap((cue) => {
    const note = notes.find(({ id }) => id === cue.id);
    return note ? [{ ...note, ...cue, fresh: !read.value.includes(cue.id) }] : [];
  });
  return fitting.find(({ fresh }) => fresh) ?? fitting.find(({ reminder }) => reminder);
});

export const upToDate = computed(() => coaching.value?.seq === seq.value);

/** The note whose controls and units are marked. */
export const pointing = computed(() =>
  coached.value && upToDate.value && !past.value ? current.value : undefined,
);

function markRead(id: string | undefined) {
  if (id && !read.value.includes(id))
    kept.value = { game: boot.sync.id, read: [...read.value, id] };
}

/** Only a note that explains has a Next. One that says what to do is left by answering. */
export function nextNote() {
  if (!current.value?.option) markRead(current.value?.id);
}

export function followLesson(root: HTMLElement) {
  if (!learning) return;
  effect(() => {
    root.classList.toggle("coached", coached.value);
    root.dataset.control = pointing.value?.control ?? "";
  });
  let answeredAt: string | undefined;
  effect(() => {
    if (pending.value?.type === "answer") answeredAt = pointing.peek()?.id;
  });
  const attempts = signal(0);
  effect(() => {
    seq.value;
    link.value;
    attempts.value;
    let wanted = true;
    const again = () => setTimeout(() => wanted && attempts.value++, RETRY_MS);
    fetchCoaching().then((latest) => {
      if (!wanted) return;
      // Together, so that the old prompt's next note does not flash by.
      batch(() => {
        if (latest.seq !== coaching.value?.seq) markRead(answeredAt);
        coaching.value = latest;
      });
    }, again);
    return () => {
      wanted = false;
    };
  });
}

async function fetchCoaching(): Promise<Coaching> {
  const response = await fetch(`/api/lessons/${boot.sync.id}/`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
