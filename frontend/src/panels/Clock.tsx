import { computed, effect, useComputed } from "@preact/signals";
import { bankLeft, paused, reactionLeft, running, timeLabel } from "../net/clocks";
import { boot, nameOf, seat } from "../net/game";
import { chime } from "./alerts";
import { Icon } from "./Icon";

const REACTION_LOW_MS = 10_000;

const { kind, bank = 0 } = boot.sync.clock ?? {};
/** A tenth of the bank, up to a minute of a live one or a day of one by correspondence. */
const BANK_LOW_MS = 1000 * Math.min(bank / 10, kind === "live" ? 60 : 86_400);

const reacting = (owner: number) => (running.value === owner ? reactionLeft() : undefined);

function isLow(owner: number): boolean {
  const reaction = reacting(owner);
  if (reaction !== undefined) return reaction < REACTION_LOW_MS;
  return (bankLeft(owner) ?? Infinity) < BANK_LOW_MS;
}

/** One warning as a player's own time runs low, and not another for each move made on it. */
export function warnOfLowTime() {
  const low = computed(() => seat.value !== null && isLow(seat.value));
  effect(() => {
    if (low.value) chime([880, 659, 440]);
  });
}

/** Its parts are signals, so a tick changes one text node at most. */
export function Clock({ owner }: { owner: number }) {
  const time = useComputed(() => timeLabel(reacting(owner) ?? bankLeft(owner) ?? 0));
  const bankMeanwhile = useComputed(() =>
    reacting(owner) === undefined ? "" : timeLabel(bankLeft(owner) ?? 0),
  );
  const look = useComputed(
    () => `clock ${running.value === owner ? "running" : ""} ${isLow(owner) ? "low" : ""}`,
  );
  return (
    <div class={look} role="timer" aria-label={`${nameOf(owner)}’s clock`}>
      <b>
        {paused.value && <Icon name="pause" />}
        {time}
      </b>
      {bankMeanwhile.value && (
        <small title={`Then ${bankMeanwhile.value} in the bank`}>to react</small>
      )}
    </div>
  );
}
