// What the players settle between themselves: pauses, draws, aborting and claiming.
import { computed, effect, untracked } from "@preact/signals";
import { paused } from "../net/clocks";
import { request, tell } from "../net/commands";
import {
  againstComputer,
  boot,
  canAbort,
  claimAt,
  nameOf,
  offers,
  presence,
  seat,
  status,
  viewpoint,
} from "../net/game";
import type { OpenOffer } from "../net/messages";
import { opening, resigning } from "./dialogs";

type Kind = OpenOffer["kind"];

const WHAT: Record<Kind, string> = { draw: "a draw", pause: "a pause", resume: "to resume" };

let withdrawn: Kind | undefined;

const agree = (kind: Kind, agree: boolean) => () => {
  withdrawn = agree ? undefined : kind;
  request({ type: "offer", kind, agree });
};
const isOpen = (kind: Kind) => offers.value.some((offer) => offer.kind === kind);
const opponent = () => <bdi class="name theirs">{nameOf(1 - viewpoint.value)}</bdi>;

const claimable = computed(() => {
  presence.value; // Each heartbeat is a fresh look at the time.
  return Date.now() >= claimAt.value;
});

/** An offer that is declined or lapses does not just vanish. An accepted one has its own row first. */
export function followOffers() {
  let before: Kind[] = [];
  effect(() => {
    const own = offers.value.filter((offer) => offer.seat === seat.value).map(({ kind }) => kind);
    untracked(() => {
      const unmet = (kind: Kind) => kind === "draw" || paused.value === (kind === "resume");
      const gone = before.find((kind) => !own.includes(kind) && kind !== withdrawn && unmet(kind));
      if (gone && status.value === "playing")
        tell(`You offered ${WHAT[gone]}. It was not taken up.`);
    });
    before = own;
  });
}

export function OfferButton({ kind, primary }: { kind: Kind; primary?: boolean }) {
  return (
    <button
      type="submit"
      class={primary ? "button primary" : "button"}
      disabled={isOpen(kind)}
      onClick={agree(kind, true)}
    >
      Offer {WHAT[kind]}
    </button>
  );
}

export function OfferButtons() {
  return (
    <div class="choices">
      {boot.sync.clock && <OfferButton kind={paused.value ? "resume" : "pause"} />}
      {!againstComputer && <OfferButton kind="draw" />}
      {canAbort.value && (
        <button type="submit" class="button" onClick={() => request({ type: "abort" })}>
          Abort, with no result
        </button>
      )}
      <button type="submit" class="button danger" onClick={opening(resigning)}>
        Resign…
      </button>
    </div>
  );
}

export function OfferBanners() {
  if (status.value !== "playing") return null;
  return (
    <>
      {offers.value.map(({ kind, seat: from }) => {
        const mine = from === seat.value;
        return (
          <p key={kind} class={mine ? "offer" : "offer incoming"}>
            <span>
              {mine ? "You have offered" : <>{opponent()} offers</>} {WHAT[kind]}.
            </span>
            <button type="button" class="button" onClick={agree(kind, false)}>
              {mine ? "Withdraw" : "Decline"}
            </button>
            {!mine && (
              <button type="button" class="button primary" onClick={agree(kind, true)}>
                Accept
              </button>
            )}
          </p>
        );
      })}
      {claimable.value && (
        <p class="offer incoming">
          <span>{opponent()} seems to have abandoned this game.</span>
          <button type="button" class="button primary" onClick={() => request({ type: "claim" })}>
            Claim the win
          </button>
        </p>
      )}
    </>
  );
}
