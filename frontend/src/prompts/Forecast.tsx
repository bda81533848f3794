// What floats over the table while a player decides: the odds, and steppers for shares.
import { computed, signal } from "@preact/signals";
import type { Odds, Preview, Share } from "../net/messages";
import { Icon } from "../panels/Icon";
import { Narration, Rule } from "../panels/text";
import {
  around,
  type Box,
  centre,
  grow,
  least,
  middle,
  overlap,
  plus,
  width,
} from "../scene/geometry";
import { pieces, piecesOf } from "../scene/scene";
import { cramped, size, slide, toScreen } from "../table/camera";
import { groupLabels } from "../table/labelling";
import { held } from "../table/mode";
import { preview, selected } from "./draft";
import { lettered, letters } from "./letters";
import { ghosts } from "./shaping";
import { countOf, shares, shift } from "./sharing";

const MOST_BARS = 9;
const PANEL_PX = 276;
const TOOLS_PX = 58;

/** The one table of odds that is open, or −1. On a small screen all start folded. */
const unfolded = signal<number | undefined>(undefined);
const opened = computed(() => {
  const wanted = unfolded.value ?? (cramped.value ? -1 : 0);
  return Math.min(wanted, listed.value.length - 1);
});

/** A whole fleet's volleys would bury the table, so the later ones wait behind a button. */
const allShownFor = signal<Preview | null>(null);
const listed = computed(() => {
  const odds = preview.value?.odds ?? [];
  return allShownFor.value === preview.value
    ? odds
    : odds.slice(0, cramped.value ? (odds.length > 2 ? 1 : 2) : 4);
});

/** Roughly the height that styles/floating.css gives it. */
function heightNow(): number {
  const odds = listed.value.map(({ steps }, index) =>
    index === opened.value ? 135 + 26 * steps.length : 52,
  );
  const steppers = shares.value.map(({ slots }) => 40 + 48 * slots.length);
  return [...odds, ...steppers].reduce((sum, each) => sum + each, 10);
}

let lastPlace = "top right";

/** The place where it hides least. It stays put during a drag. */
const place = computed(() => {
  if (held.value) return lastPlace;
  const [across, down] = size.value;
  const tall = heightNow();
  const xs = { right: across - PANEL_PX / 2, left: TOOLS_PX + PANEL_PX / 2 };
  const ys = { top: tall / 2, bottom: down - tall / 2, middle: down / 2 };
  const boxes: Record<string, Box> = {};
  for (const [column, x] of Object.entries(xs)) {
    for (const [row, y] of Object.entries(ys))
      boxes[`${row} ${column}`] = around([x, y], PANEL_PX / 2, tall / 2);
  }
  const spot = (at: { x: number; y: number }) => around(toScreen(centre(at)), 14);
  const vital = [
    ...ghosts.value,
    ...piecesOf([...(selected.value?.entities ?? []), ...letters.value.keys()]),
  ].map((at) => grow(spot(at), 40));
  const labels = groupLabels.value.map(({ box }) =>
    around(plus(middle(box), slide.value), width(box) / 2, 5),
  );
  const subjects = [...pieces.value.map(spot), ...labels, ...vital];
  const hidden = (name: string) =>
    subjects.reduce(
      (sum, box) => sum + overlap(box, boxes[name] as Box),
      name === lastPlace ? 0 : 700,
    );
  lastPlace = least(Object.keys(boxes), hidden) ?? lastPlace;
  return lastPlace;
});

export function Forecast() {
  const odds = preview.value?.odds ?? [];
  const more = odds.length - listed.value.length;
  const showAll = () => {
    allShownFor.value = preview.value;
  };
  if (!odds.length && !shares.value.length) return null;
  return (
    <aside class={`forecast ${place.value}`} aria-label="Before you commit">
      {shares.value.map((share) => (
        <Steppers key={share.id} share={share} />
      ))}
      {listed.value.map((each, index) => (
        <Chances key={each.title} odds={each} index={index} />
      ))}
      {more > 0 && (
        <button type="button" class="button" onClick={showAll}>
          {more} more
        </button>
      )}
    </aside>
  );
}

function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 - 1e-9 && chance > 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** At most `MOST_BARS` columns: long tails are gathered into the first and the last. */
function columns(distribution: number[]): { label: string; chance: number }[] {
  const sum = (from: number, to?: number) =>
    distribution.slice(from, to).reduce((a, b) => a + b, 0);
  let [low, high] = [0, distribution.length - 1];
  while (high - low >= MOST_BARS || (high > 4 && sum(high) < 0.005)) {
    if (high - low >= MOST_BARS && sum(0, low + 1) < sum(high)) low++;
    else high--;
  }
  return distribution.slice(low, high + 1).map((chance, index) => {
    const count = low + index;
    if (count === high && high < distribution.length - 1)
      return { label: `${count}+`, chance: sum(count) };
    if (count === low && low > 0) return { label: `≤${count}`, chance: sum(0, count + 1) };
    return { label: `${count}`, chance };
  });
}

function Chances({ odds, index }: { odds: Odds; index: number }) {
  const open = index === opened.value;
  const bars = columns(odds.distribution);
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const fold = () => {
    unfolded.value = open ? -1 : index;
  };
  return (
    <section class="odds">
      <button type="button" aria-expanded={open} onClick={fold}>
        <span>
          <b>
            <Narration text={odds.title} />
          </b>
          <small>
            <em>
              {odds.expected.toFixed(odds.expected < 0.995 ? 2 : 1)} {odds.noun}
            </em>{" "}
            expected · {percent(1 - (odds.distribution[0] ?? 0))} for 1+
          </small>
        </span>
        <Icon name="up" />
      </button>
      {open && (
        <>
          <ol class="chart">
            {bars.map(({ label, chance }) => (
              <li key={label}>
                <small>{percent(chance)}</small>
                <i style={{ height: `${1 + (30 * chance) / tallest}px` }} />
                {label}
              </li>
            ))}
          </ol>
          <p>{odds.detail}</p>
          <dl class="rows">
            {odds.steps.map(({ label, value, rule }) => (
              <div key={label}>
                <dt>
                  <Rule id={rule}>{label}</Rule>
                </dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}

function Steppers({ share }: { share: Share }) {
  return (
    <fieldset class="share">
      <legend>{lettered(share.label, share.id)}</legend>
      {share.slots.map((slot) => {
        const [id, label] = [slot.id, lettered(slot.label, slot.id)];
        const count = countOf(share, id);
        const stepper = (by: 1 | -1, spent: boolean) => (
          <button
            type="button"
            class="button"
            aria-label={`${by > 0 ? "More" : "Fewer"}: ${label}`}
            aria-disabled={spent}
            onClick={() => shift(share, id, by)}
          >
            {by > 0 ? "+" : "−"}
          </button>
        );
        return (
          <div key={id}>
            <span>{label}</span>
            {stepper(-1, count === 0)}
            <output>{count}</output>
            {stepper(1, count === share.total)}
          </div>
        );
      })}
    </fieldset>
  );
}
