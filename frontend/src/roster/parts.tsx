// Small pieces that the builder's panels share.
import type { Breach, Card, Entry } from "../net/messages";
import { Stats } from "../panels/Stats";
import { bench, roster, setTerms } from "./draft";

/** Whether an entry is bought by the handful, and not usually one at a time. */
export function squad(entry: Entry) {
  return entry.most > 1 && entry.usual !== 1;
}

export function Emblem({ card }: { card: Card | undefined }) {
  return (
    <svg class="emblem" viewBox="-62 -62 124 124" aria-hidden="true">
      <circle r="59" />
      <path d={card?.art} transform="scale(.9)" />
    </svg>
  );
}

export function RuleLink({ id, label, look }: { id: string; label?: string; look?: string }) {
  return (
    <a class={look ?? "rule-id"} href={`/rules/${bench.system}/#${id}`} target="rules">
      {label ?? id}
    </a>
  );
}

export function Profile({ card }: { card: Card }) {
  return (
    <div class="profile">
      <h4>
        {card.title} {card.note && <span class="badge">{card.note}</span>}
      </h4>
      <Stats card={card} />
      {card.weapons.map(({ label, value }) => (
        <p key={label + value}>
          <b>{label}</b> {value}
        </p>
      ))}
      <p class="tags">
        {card.tags.map(({ label, rule }) => (
          <RuleLink key={label} id={rule} label={label} look="tag" />
        ))}
      </p>
    </div>
  );
}

export function Broken({ breach, waived }: { breach: Breach; waived?: boolean }) {
  const { mode, waive } = roster.value;
  const negotiable =
    mode === "friendly" && breach.waivable && bench.catalogue.waivable.includes(breach.rule);
  const others = waive.filter((rule) => rule !== breach.rule);
  return (
    <li class={waived ? "breach waived" : "breach"}>
      <span>
        {waived && <b>Waived. </b>}
        {breach.text} <RuleLink id={breach.rule} />
      </span>
      {negotiable && (
        <button
          type="button"
          class="button"
          onClick={() => setTerms({ waive: waived ? others : [...others, breach.rule] })}
        >
          {waived ? "Restore" : "Waive"}
        </button>
      )}
    </li>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least, onChange }: StepperProps) {
  return (
    <span class="stepper">
      <button
        type="button"
        aria-label={`Fewer ${label}`}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <output aria-label={label}>{value}</output>
      <button type="button" aria-label={`More ${label}`} onClick={() => onChange(value + 1)}>
        +
      </button>
    </span>
  );
}
