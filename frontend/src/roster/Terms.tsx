// The force's name, limit, mode and scenario.
import { useSignal } from "@preact/signals";
import { bench, review, roster, setTerms } from "./draft";

const MODES = [
  ["tournament", "Tournament"],
  ["friendly", "Friendly"],
] as const;

function Limit() {
  // What is being typed need not be a limit yet.
  const typed = useSignal<string | null>(null);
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
        onInput={({ currentTarget: field }) => {
          typed.value = field.value;
          if (field.validity.valid) setTerms({ points: field.valueAsNumber }, "points");
        }}
        onChange={({ currentTarget: field }) => {
          // Left as typed, a limit that is too high is refused by the server, with its reason.
          if (field.value && !field.validity.valid) setTerms({ points: field.valueAsNumber });
        }}
        onBlur={() => {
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
            <option value="">Any</option>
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
