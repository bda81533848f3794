// The one place that says what to do now, or who is awaited.
import { pending, undo } from "../net/commands";
import { canUndo, nameOf, prompt, result, seat, seq, sideOf, waiting } from "../net/game";
import type { Prompt } from "../net/messages";
import { EndActions } from "../panels/End";
import { Die, Icon } from "../panels/Icon";
import { Narration, Rule } from "../panels/text";
import { focusTable } from "../table/mode";
import {
  armed,
  commit,
  options,
  picked,
  preview,
  problems,
  ready,
  selected,
  settled,
} from "./draft";
import { labelOf } from "./letters";
import { Options } from "./Options";
import { anchor, ghosts } from "./shaping";

/** For an option that is handled otherwise than the prompt's own hint says. */
const HINTS = {
  move: "Drag a ghost to adjust it.",
  place: "Tap the spot, or drag the handle.",
  aim: "Tap where it should point, or drag it.",
  allocate: "Tap a target to give it one more.",
};

export function Bar() {
  const asked = prompt.value;
  const busy = !!pending.value || (!!asked && !settled.value);
  return (
    <section
      class={`bar ${asked ? "asking" : ""} ${seat.value === null ? "watching" : ""}`}
      aria-label="What to do now"
      aria-busy={busy}
      data-seq={seq.value}
    >
      {asked ? <Question asked={asked} /> : <Awaited />}
      {canUndo.value && (
        <button type="button" class="button undo" onClick={thenTable(undo)}>
          <Icon name="undo" />
          Undo
        </button>
      )}
      {asked && <Options />}
      {asked && <MainButton />}
      {result.value && <EndActions />}
    </section>
  );
}

/** The button may be gone by the next prompt, and the keys should not go with it. */
function thenTable(act: () => void) {
  return () => {
    act();
    focusTable();
  };
}

function Question({ asked }: { asked: Prompt }) {
  const [problem] = problems.value;
  // With ghosts or a handle, the label stands beside them on the table.
  const label = !ghosts.value.length && !anchor.value && preview.value?.label;
  const kind = selected.value?.input?.kind;
  const detail = label || (kind && kind !== asked.kind && HINTS[kind]) || asked.hint;
  return (
    <div class="saying">
      <h1>
        <Narration text={asked.title} />
      </h1>
      <p class={problem ? "problem" : "hint"}>
        <Narration text={problem?.text ?? detail} />{" "}
        <Rule id={problem ? problem.rule : selected.value?.rule || asked.rule} />
      </p>
    </div>
  );
}

function Awaited() {
  const [awaited, ended] = [waiting.value, result.value];
  return (
    <div class="saying idle">
      <h1>
        {ended && <Narration text={ended.text} />}
        {awaited && (
          <>
            Waiting for <bdi class={`name ${sideOf(awaited.seat)}`}>{nameOf(awaited.seat)}</bdi>{" "}
            {awaited.text}
          </>
        )}
      </h1>
      {!ended && (
        <p class="hint">
          {seat.value === null ? "You are watching. " : ""}Tap a unit for its card. Measuring is
          private.
        </p>
      )}
    </div>
  );
}

function MainButton() {
  const chosen = options.value.filter(({ id }) => picked.value.includes(id));
  const rolls = chosen.some((option) => option.rolls);
  return (
    <button
      type="button"
      class="button primary main"
      disabled={!ready.value}
      aria-disabled={!armed.value || !!pending.value}
      aria-keyshortcuts="Enter"
      onClick={thenTable(commit)}
    >
      {rolls && <Die />}
      <span>
        <b>{selected.value ? labelOf(selected.value) : `These ${chosen.length}`}</b>
        <small>
          {rolls ? "Rolls dice" : "Confirm"}
          <kbd> · Enter</kbd>
        </small>
      </span>
    </button>
  );
}
