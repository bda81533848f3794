// The panel that shows one note at a time, and the list of them all.
import { signal } from "@preact/signals";
import { prompt } from "../net/game";
import type { Note } from "../net/messages";
import { CloseButton, Dialog, opening } from "../panels/dialogs";
import { IconButton } from "../panels/Icon";
import { Rule } from "../panels/text";
import { thenTable } from "../prompts/Awaited";
import { coached, coaching, current, hidden, nextNote, read, upToDate } from "./lesson";

export const notesOpen = signal(false);

export function toggleCoach() {
  hidden.value = !hidden.value;
}

export function Coach() {
  if (!coached.value) return null;
  const note = current.value;
  const total = coaching.value?.notes.length ?? 1;
  const met = read.value.length + Number(!!note?.fresh);
  return (
    <section
      class={`coach ${note?.fresh ? "fresh" : ""}`}
      aria-label="Coach"
      aria-busy={!upToDate.value}
      data-note={note?.id}
    >
      <progress value={met} max={total} aria-label="Notes met" />
      <div class="said" key={note?.id} aria-live="polite">
        {note ? <Said note={note} text={note.fresh ? note.text : note.reminder} /> : <Idle />}
      </div>
      <button type="button" class="all" onClick={opening(notesOpen)}>
        {coaching.value ? `${met} of ${total} notes` : "Notes"}
      </button>
      {note && !note.option && (
        <button
          type="button"
          class="button next"
          aria-keyshortcuts="C"
          onClick={thenTable(nextNote)}
        >
          Next
        </button>
      )}
      <IconButton bare icon="close" label="Hide the coach" act={thenTable(toggleCoach)} />
    </section>
  );
}

function Said({ note, text }: { note: Note; text: string }) {
  return (
    <>
      <h2>{note.title}</h2>
      <p>
        {text} <Rule id={note.rule} />
      </p>
    </>
  );
}

function Idle() {
  if (!coaching.value) return null;
  // Until the notes catch up, nobody knows whether one fits the new prompt.
  const asked = prompt.value && upToDate.value;
  return (
    <>
      <h2>{asked ? "Your call" : "Watch the enemy"}</h2>
      <p>
        {asked
          ? "The bright button holds the usual answer. Suggest shows what the computer would do."
          : "The computer plays by the same rules and dice. The battle log tells what it does."}
      </p>
    </>
  );
}

export function AllNotes() {
  if (!notesOpen.value) return null;
  return (
    <Dialog open={notesOpen} title="The coach’s notes">
      <p>Each comes up when it matters, so one game seldom meets them all.</p>
      <ol class="notes">
        {coaching.value?.notes
          .toSorted((a, b) => orderOf(a) - orderOf(b))
          .map((note) => (
            <li key={note.id}>
              <details class={read.value.includes(note.id) ? "read" : ""}>
                <summary>{note.title}</summary>
                <p>
                  {note.text} <Rule id={note.rule} />
                </p>
              </details>
            </li>
          ))}
      </ol>
      <div class="actions">
        <CloseButton />
      </div>
    </Dialog>
  );
}

/** As they were met, and then the rest. */
const orderOf = ({ id }: Note) => [...read.value, id].indexOf(id);
