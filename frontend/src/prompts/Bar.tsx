// The one place that says what to do now, or who is awaited.
import { pointing } from "../coach/lesson";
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
  several,
} from "./draft";
import { labelOf } from "./letters";
import { Options } from "./Options";
import { anchor, ghosts } from "./shaping";
import { canSuggest, suggest, suggested, thinking } from "./suggesting";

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
      <div class="aids">
        {canSuggest.value && <SuggestButton />}
        {canUndo.value && !paused.value && (
          <button type="button" class="button undo" onClick={thenTable(undo)}>
            <Icon name="undo" />
            Undo
          </button>
        )}
      </div>
      {asked && <Options />}
      {asked && <MainButton />}
    </>
  );
}

function SuggestButton() {
  return (
    <button
      type="button"
      class="button suggest"
      aria-label="Suggest a move"
      title="Suggest a move (H)"
      aria-keyshortcuts="H"
      aria-busy={thinking.value}
      onClick={thenTable(suggest)}
    >
      <Icon name="suggest" />
      Suggest
    </button>
  );
}

function Question({ asked }: { asked: Prompt }) {
  const [problem] = problems.value;
  // With ghosts or a handle, the label stands beside them on the table.
  const label = !ghosts.value.length && !anchor.value && preview.value?.label;
  const kind = selected.value?.input?.kind;
  const hint = (kind && kind !== asked.kind && HINTS[kind]) || asked.hint;
  const detail = label || (suggested.value ? "" : hint);
  return (
    <div class="saying">
      <h1>
        <Narration text={asked.title} />
      </h1>
      <p class={problem ? "problem" : "hint"}>
        {suggested.value && <b class="suggested">Suggested: confirm it, or change it. </b>}
        <Narration text={problem?.text ?? detail} />{" "}
        <Rule id={problem ? problem.rule : selected.value?.rule || asked.rule} />
      </p>
    </div>
  );
}

function MainButton() {
  const chosen = options.value.filter(({ id }) => picked.value.includes(id));
  const rolls = chosen.some((option) => option.rolls);
  const meant =
    pointing.value?.option && (several.value || pointing.value.option === selected.value?.id);
  return (
    <button
      type="button"
      class={`button primary main ${meant ? "pointed" : ""}`}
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
