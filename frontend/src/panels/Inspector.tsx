// The card of whatever was tapped or, failing that, of the unit that is acting.
import { computed } from "@preact/signals";
import { sideOf } from "../net/game";
import type { Card, Piece, Tag } from "../net/messages";
import { reacting, selected } from "../prompts/draft";
import { ghosts } from "../prompts/shaping";
import { least } from "../scene/geometry";
import { find, groups, members, scene } from "../scene/scene";
import { inspected } from "../table/mode";
import { groupOf } from "../table/picking";
import { Stats } from "./Stats";
import { Rule } from "./text";

const placedCard = computed(() => ghosts.value[0]?.card);

let last: string | undefined;

export const subject = computed(() => {
  const candidates = [
    inspected.value,
    reacting.value,
    groups.value.find((group) => group.active)?.id,
    find("area", selected.value?.entities?.[0]) ? undefined : selected.value?.entities?.[0],
    groups.value.find(
      ({ id, cards }) => !members.value.has(id) && cards.includes(placedCard.value ?? ""),
    )?.id,
    find("group", last)?.count === 0 ? undefined : last,
    groups.value.find((group) => sideOf(group.seat) === "ours" && group.count)?.id,
    groups.value[0]?.id,
  ];
  last = candidates.find((id) => id && id in scene.value);
  return last;
});

/** The card that most of a group's models have. */
export function usualCard(group: string): string | undefined {
  const own = members.value.get(group) ?? [];
  const cards = find("group", group)?.cards.toReversed() ?? [];
  return least(cards, (card) => -own.filter((piece) => piece.card === card).length);
}

export function Emblem({ card, owner }: { card: Card | undefined; owner: number }) {
  return (
    <svg class={`emblem ${sideOf(owner)}`} viewBox="-62 -62 124 124" aria-hidden="true">
      <circle class="base" r="57" />
      <path class="art" d={card?.art} transform="scale(.92)" />
    </svg>
  );
}

export function Inspector() {
  const id = subject.value;
  const feature = find("area", id) ?? find("marker", id);
  if (!feature) return <UnitCard id={id} />;
  return (
    <section class="card" aria-label="Details">
      <h2>{feature.label}</h2>
      <p>
        {"note" in feature && feature.note} <Rule id={feature.rule} />
      </p>
    </section>
  );
}

/** What a piece has left, as a row of boxes for its health and another for its ring. */
function Gauges({ piece }: { piece: Piece }) {
  const { health, full_health, ring = "", ring_up = 0, ring_full = 0 } = piece;
  if (full_health < 2 && !ring_full) return null;
  const gauge = (name: string, left: number, full: number) => (
    <div class={`gauge ${name}`} style={{ flexGrow: full }}>
      {Array.from({ length: full }, (_, index) => (
        <i class={index < left ? "" : "lost"} />
      ))}
      <small>
        {left}/{full} {name}
      </small>
    </div>
  );
  return (
    <div class="gauges">
      {gauge("left", health, full_health)}
      {ring_full > 0 && gauge(ring, ring_up, ring_full)}
    </div>
  );
}

function UnitCard({ id }: { id: string | undefined }) {
  const groupId = groupOf(id) ?? "";
  const own = members.value.get(groupId) ?? [];
  const piece = find("piece", id) ?? (own.length === 1 ? own[0] : undefined);
  const group = find("group", groupId);
  const cardId = piece?.card ?? usualCard(groupId);
  const card = find("card", cardId);
  if (!group || !card) return null;
  const states: Tag[] = [
    ...(group.spent ? [{ label: "✓ has acted", rule: "" }] : []),
    ...group.marks,
    ...(piece?.marks ?? []),
  ];
  const others = group.cards.filter((other) => other !== cardId);
  return (
    <section class={`card ${sideOf(group.seat)}`} aria-label="Unit card">
      <header>
        <Emblem card={card} owner={group.seat} />
        <span>
          <h2 class="name">
            {group.name} {group.count > 1 && `×${group.count}`}
          </h2>
          <small>
            {card.title}
            {card.cost > 0 && ` · ${card.cost} points${group.count > 1 ? " each" : ""}`}
          </small>
        </span>
        {others.map((other) => {
          const bearer = own.find((model) => model.card === other);
          const turn = () => {
            inspected.value = bearer?.id;
          };
          return (
            bearer && (
              <button
                key={other}
                type="button"
                aria-label={find("card", other)?.title}
                title={find("card", other)?.title}
                onClick={turn}
              >
                <Emblem card={find("card", other)} owner={group.seat} />
              </button>
            )
          );
        })}
      </header>
      {piece && !group.token && <Gauges piece={piece} />}
      <Stats card={card} />
      <dl class="rows">
        {card.weapons.map(({ label, value, rule }) => (
          <div key={label + value}>
            <dt>
              <Rule id={rule}>{label}</Rule>
            </dt>
            <dd>
              {value.split(" · ").map((part) => (
                <span key={part}>{part}</span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <ul class="tags">
        {[...states, ...(piece?.notes ?? []), ...card.tags].map((tag) => (
          <li key={tag.label} class={states.includes(tag) ? "state" : ""}>
            <Rule id={tag.rule}>{tag.label}</Rule>
          </li>
        ))}
      </ul>
      {card.note && <p>{card.note}</p>}
    </section>
  );
}
