// Who won and why, and what next.
import { effect, signal } from "@preact/signals";
import { learning } from "../coach/lesson";
import { Onward } from "../coach/Onward";
import { offerRematch } from "../net/commands";
import {
  aborted,
  boot,
  bothSeats,
  embedded,
  fromFile,
  nameOf,
  rematch,
  result,
  seat,
  sideOf,
  unrated,
} from "../net/game";
import { play, rewound } from "../replay/playback";
import { opening } from "./dialogs";
import { Icon, IconButton } from "./Icon";
import { Luck } from "./Luck";
import { OriginLink } from "./Origin";
import { PostButton } from "./PostButton";
import { CopyButton, ExportButton, link, reportLink, sharing } from "./Share";
import { Narration, Rule } from "./text";

const shown = signal(true);

/** Players go to a rematch that is agreed while they look on, not to one agreed long ago. */
export function followRematch() {
  effect(() => {
    const game = rematch.value?.game;
    if (game && seat.value !== null && !boot.sync.rematch?.game) location.assign(`/games/${game}/`);
  });
}

function headline(winner: number | null): string {
  if (aborted.value) return "Aborted";
  if (winner === null) return "A draw";
  if (seat.value === null) return `${nameOf(winner)} wins`;
  return winner === seat.value ? "Victory" : "Defeat";
}

export function End() {
  const ended = result.value;
  if (!ended || !shown.value || rewound.value) return null;
  const dismiss = () => {
    shown.value = false;
  };
  return (
    <section class={`end ${sideOf(ended.winner)}`} aria-label="Result">
      <IconButton bare icon="close" label="See the table" act={dismiss} />
      <h2>{headline(ended.winner)}</h2>
      <div class="tally">
        {bothSeats.value.map((owner) => (
          <div key={owner} class={sideOf(owner)}>
            <b>{ended.score[owner]}</b>
            <bdi class="name">{nameOf(owner)}</bdi>
          </div>
        ))}
      </div>
      <p>
        <Narration text={ended.text} /> <Rule id={ended.rule} />
        {unrated && <small>{unrated}</small>}
      </p>
      {learning ? <Onward /> : <Afterwards />}
    </section>
  );
}

function Afterwards() {
  return (
    <>
      {!embedded && !aborted.value && <Luck />}
      <div class="actions">
        <button type="button" class="button" onClick={() => play()}>
          <Icon name="play" />
          Watch the replay
        </button>
        <RematchButton />
      </div>
      {!embedded && (
        <div class="actions lesser">
          <a class="button" href={reportLink}>
            Battle report
          </a>
          <ExportButton />
          <CopyButton text={link} label="Copy link" />
          <button type="button" class="button" onClick={opening(sharing)}>
            {fromFile ? "Share" : "Embed"}
          </button>
        </div>
      )}
    </>
  );
}

export function EndActions() {
  if (shown.value) return null;
  const offered = rematch.value && !rematch.value.game && seat.value === 1 - rematch.value.seat;
  return (
    <button type="button" class={offered ? "button primary" : "button"} onClick={opening(shown)}>
      {offered ? "Rematch?" : "Result"}
    </button>
  );
}

function RematchButton() {
  const offer = rematch.value;
  if (embedded) return null;
  const { kind, system } = boot.sync;
  if (kind === "exhibition" && !fromFile)
    return <PostButton primary to="/watch/computer/" fields={{ system }} label="Watch another" />;
  if (kind !== "friendly" && kind !== "computer") return <OriginLink look="button primary" />;
  if (offer?.game) {
    return (
      <a class="button primary" href={`/games/${offer.game}/`}>
        Go to the rematch
      </a>
    );
  }
  if (seat.value === null) return null;
  const mine = offer?.seat === seat.value;
  const offered = mine ? "Rematch offered" : "Accept the rematch";
  return (
    <button type="button" class="button primary" disabled={mine} onClick={offerRematch}>
      {offer ? offered : "Rematch, swap sides"}
    </button>
  );
}
