// The one place that says what to do now, or who is awaited.
import { paused } from "../net/clocks";
import { pending, undo } from "../net/commands";
import { canUndo, prompt, seq } from "../net/game";
import type { Prompt } from "../net/messages";
import { Die, Icon } from "../panels/Icon";
import { Narration, Rule } from "../panels/text";
import { reviewing, rewound } from "../replay/playback";
import { Transport } from "../replay/Transport";
import { Awaited, thenTable } from "./Awaited";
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
      class={`bar ${asked ? "asking" : ""} ${reviewing.value ? "reviewing" : ""} ${rewound.value ? "rewound" : ""}`}
      aria-label="What to do now"
      aria-busy={busy}
      data-seq={seq.value}
    >
      {reviewing.value ? <Transport /> : <Controls asked={asked} />}
    </section>
  );
}

function Controls({ asked }: { asked: Prompt | null }) {
  return (
    <>
      {asked ? <Question asked={asked} /> : <Awaited />}
      {canUndo.value && !paused.value && (
        <button type="button" class="button undo" onClick={thenTable(undo)}>
          <Icon name="undo" />
          Undo
        </button>
      )}
      {asked && <Options />}
      {asked && <MainButton />}
    </>
  );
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
