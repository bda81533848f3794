// Who won and why, and what next.
import { effect, signal } from "@preact/signals";
import { offerRematch } from "../net/commands";
import { boot, nameOf, rematch, result, seat, sideOf, viewpoint } from "../net/game";
import { Narration, Rule } from "./text";

const dismissed = signal(false);

/** Players go to a rematch that is agreed while they look on, not to one agreed long ago. */
export function followRematch() {
  effect(() => {
    const game = rematch.value?.game;
    if (game && seat.value !== null && !boot.sync.rematch?.game) location.assign(`/games/${game}/`);
  });
}

function headline(winner: number | null): string {
  if (winner === null) return "A draw";
  if (seat.value === null) return `${nameOf(winner)} wins`;
  return winner === seat.value ? "Victory" : "Defeat";
}

export function End() {
  const ended = result.value;
  if (!ended || dismissed.value) return null;
  const address = `${location.origin}/games/${boot.sync.id}/`;
  const dismiss = () => {
    dismissed.value = true;
  };
  return (
    <section class={`end ${sideOf(ended.winner)}`} aria-label="Result">
      <h2>{headline(ended.winner)}</h2>
      <div class="tally">
        {[viewpoint.value, 1 - viewpoint.value].map((owner) => (
          <div key={owner} class={sideOf(owner)}>
            <b>{ended.score[owner]}</b>
            <bdi class="name">{nameOf(owner)}</bdi>
          </div>
        ))}
      </div>
      <p>
        <Narration text={ended.text} /> <Rule id={ended.rule} />
      </p>
      <div class="actions">
        <button type="button" class="button" onClick={dismiss}>
          See the table
        </button>
        <RematchButton />
      </div>
      <small>
        This game stays at <a href={address}>{address}</a>
      </small>
    </section>
  );
}

export function EndActions() {
  return (
    <div class="actions">
      <a class="button" href="/">
        New game
      </a>
      {dismissed.value && <RematchButton />}
    </div>
  );
}

function RematchButton() {
  const offer = rematch.value;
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
