// The units on offer: a column on a wide screen, and a sheet on a phone.
import { signal } from "@preact/signals";
import type { Entry, Tally } from "../net/messages";
import { addUnit, bench, review } from "./draft";
import { Emblem, Profile, squad } from "./parts";

export const browsing = signal(false);
const comparing = signal(false);

export function allowance({ used, least, most }: Tally) {
  if (used < least) return `${used}, needs ${least}`;
  return most === null ? `${used}` : `${used} of ${most}`;
}

export function breaks({ used, least, most }: Tally) {
  return used < least || (most !== null && used > most);
}

function add(entry: Entry) {
  const key = addUnit(entry);
  browsing.value = false;
  setTimeout(() => document.getElementById(`unit-${key}`)?.scrollIntoView({ block: "center" }));
}

function Offer({ entry }: { entry: Entry }) {
  return (
    <button type="button" class="offer" onClick={() => add(entry)}>
      <Emblem card={entry.cards[0]} />
      <span>
        <b>
          <span class="unseen">Add </span>
          {entry.name}
        </b>
        <small>{entry.note}</small>
      </span>
      <span class="price">
        {entry.cost}
        {squad(entry) && <small>each</small>}
      </span>
    </button>
  );
}

export function Catalogue() {
  const { slots, entries } = bench.catalogue;
  const close = () => {
    browsing.value = false;
  };
  return (
    <section class={browsing.value ? "catalogue open" : "catalogue"} aria-label="Units to add">
      <header>
        <h2>Add a unit</h2>
        <label class="quiet">
          <input
            type="checkbox"
            checked={comparing.value}
            onChange={() => {
              comparing.value = !comparing.value;
            }}
          />
          Stats
        </label>
        <button type="button" class="button" onClick={close}>
          Close
        </button>
      </header>
      {slots.map((slot) => {
        const tally = review.value.tallies.find((each) => each.slot === slot);
        const offered = entries.filter((entry) => entry.slot === slot);
        return (
          offered.length > 0 && (
            <div key={slot}>
              <h3>
                {slot} {tally && <span class={breaks(tally) ? "bad" : ""}>{allowance(tally)}</span>}
              </h3>
              {offered.map((entry) => (
                <div key={entry.name}>
                  <Offer entry={entry} />
                  {comparing.value && entry.cards[0] && <Profile card={entry.cards[0]} />}
                </div>
              ))}
            </div>
          )
        );
      })}
    </section>
  );
}
