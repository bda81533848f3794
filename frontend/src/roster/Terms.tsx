// The force's name, limit, mode and scenario.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { bench, review, roster, setTerms, trouble } from "./draft";

const MODES = [
  ["tournament", "Tournament"],
  ["friendly", "Friendly"],
] as const;

function Limit() {
  // What is being typed need not be a limit yet.
  const typed = useSignal<string | null>(null);
  const before = useRef(roster.value.points);
  return (
    <label>
      Points limit
      <input
        type="number"
        inputMode="numeric"
        list="limits"
        min={1}
        max={bench.most_points}
        required
        value={typed.value ?? roster.value.points}
        onFocus={() => {
          before.current = roster.value.points;
        }}
        onInput={({ currentTarget: field }) => {
          typed.value = field.value;
          // Typing 9000 passes through 900, which must not be the limit that is left behind.
          setTerms(
            { points: field.validity.valid ? field.valueAsNumber : before.current },
            "points",
          );
        }}
        onBlur={({ currentTarget: field }) => {
          if (!field.validity.valid)
            trouble.value = `A limit is a whole number from 1 to ${bench.most_points.toLocaleString("en")}.`;
          typed.value = null;
        }}
      />
      <datalist id="limits">
        {bench.limits.map((limit) => (
          <option key={limit} value={limit} />
        ))}
      </datalist>
    </label>
  );
}

export function Terms() {
  const { name, mode, scenario } = roster.value;
  const { scenarios } = bench.catalogue;
  return (
    <header class="terms">
      <div class="naming">
        <h1>{review.value.title}</h1>
        <input
          aria-label="Force name"
          placeholder="Name your force"
          maxLength={60}
          value={name}
          onInput={(event) => setTerms({ name: event.currentTarget.value }, "name")}
        />
      </div>
      <Limit />
      {scenarios.length > 0 && (
        <label>
          Scenario
          <select value={scenario} onChange={(e) => setTerms({ scenario: e.currentTarget.value })}>
            <option value="">Not set</option>
            {scenarios.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </select>
        </label>
      )}
      <fieldset class="modes" aria-label="Mode">
        {MODES.map(([id, label]) => (
          <label key={id}>
            <input
              type="radio"
              name="mode"
              checked={mode === id}
              onChange={() => setTerms({ mode: id, waive: [] })}
            />
            {label}
          </label>
        ))}
      </fieldset>
    </header>
  );
}
