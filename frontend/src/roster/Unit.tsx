// One row of the roster, with its size, options, problems and bill.
import { useState } from "preact/hooks";
import type { Choice, ChoiceGroup, Entry, Row, RowReview } from "../net/messages";
import { bench, changeUnit, copyUnit, entryOf, judged, nameLeader, removeUnit } from "./draft";
import { Broken, Emblem, Profile, Stepper, squad } from "./parts";

interface RowProps {
  index: number;
  row: Row;
}

function price(choice: Choice, entry: Entry) {
  if (choice.cost === 0) return "free";
  const amount = choice.cost > 0 ? `+${choice.cost}` : `−${-choice.cost}`;
  return choice.each && squad(entry) ? `${amount} a model` : amount;
}

function Option({ index, row, entry, choice }: RowProps & { entry: Entry; choice: Choice }) {
  const options = row.options ?? [];
  const count = options.filter((name) => name === choice.name).length;
  const group = entry.groups.find(({ name }) => name === choice.group);
  const lone = group?.most === 1;
  const rivals = entry.choices.filter((c) => c === choice || (lone && c.group === choice.group));
  const take = (times: number) => {
    const others = options.filter((name) => !rivals.some((rival) => rival.name === name));
    changeUnit(index, { options: [...others, ...Array(times).fill(choice.name)] });
  };
  const words = (
    <span>
      <b>{choice.name}</b> <span class="extra">{price(choice, entry)}</span>
      <small>{choice.note}</small>
    </span>
  );
  if (choice.limit > 1 || count > 1) {
    return (
      <div class={count ? "option taken" : "option"}>
        {words}
        <Stepper label={choice.name} value={count} least={0} onChange={take} />
      </div>
    );
  }
  return (
    <label class={count || choice.included ? "option taken" : "option"}>
      <input
        type={lone && group.least === 1 ? "radio" : "checkbox"}
        name={`${index} ${choice.group}`}
        checked={count > 0 || choice.included}
        disabled={choice.included}
        onChange={() => take(count ? 0 : 1)}
      />
      {words}
    </label>
  );
}

function Group({ group, ...props }: RowProps & { entry: Entry; group?: ChoiceGroup }) {
  const choices = props.entry.choices.filter((choice) => choice.group === (group?.name ?? ""));
  if (!choices.length) return null;
  return (
    <fieldset class="options">
      {group && !(group.rare && choices.length === 1) && (
        <legend>
          {group.name}: {group.least === group.most ? "pick" : "up to"} {group.most}
        </legend>
      )}
      {choices.map((choice) => (
        <Option key={choice.name} {...props} choice={choice} />
      ))}
    </fieldset>
  );
}

/** The groups that most rows leave alone, folded under the names of whatever they hold. */
function Folded(props: RowProps & { entry: Entry }) {
  const [open, setOpen] = useState(false);
  const groups = props.entry.groups.filter((group) => group.rare);
  const taken = props.entry.choices.filter(
    ({ name, group }) => groups.some((g) => g.name === group) && props.row.options?.includes(name),
  );
  if (!groups.length) return null;
  return (
    <details class="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class={taken.length ? "taken" : ""}>
        {(taken.length ? taken : groups).map(({ name }) => name).join(" · ")}
      </summary>
      {open && groups.map((group) => <Group key={group.name} {...props} group={group} />)}
    </details>
  );
}

function Options({ index, row, entry }: RowProps & { entry: Entry }) {
  const options = row.options ?? [];
  const strays = options.filter((name) => !entry.choices.some((choice) => choice.name === name));
  return (
    <>
      {[undefined, ...entry.groups.filter((group) => !group.rare)].map((group) => (
        <Group key={group?.name ?? ""} index={index} row={row} entry={entry} group={group} />
      ))}
      <Folded index={index} row={row} entry={entry} />
      {strays.length > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => changeUnit(index, { options: options.filter((o) => !strays.includes(o)) })}
        >
          Drop {strays.join(", ")}
        </button>
      )}
    </>
  );
}

function Bill({ costed }: { costed: RowReview }) {
  return (
    <details>
      <summary>Stats and costs</summary>
      {costed.cards.map((card) => (
        <Profile key={`${card.title} ${card.cost}`} card={card} />
      ))}
      <table class="bill">
        <tbody>
          {costed.charges.map(({ label, count, each, source }) => (
            <tr key={label}>
              <th scope="row">
                {label} <small>{source}</small>
              </th>
              <td>
                {count} × {each}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Leadership({ index, row, costed }: RowProps & { costed: RowReview }) {
  const title = `force ${bench.catalogue.leader}`;
  if (row.leads && !costed.leads) {
    return (
      <button type="button" class="button lead" onClick={() => nameLeader(null)}>
        Stand down as {title}
      </button>
    );
  }
  if (costed.leads || !costed.may_lead) return null;
  return (
    <button type="button" class="button lead" onClick={() => nameLeader(index)}>
      ☆ Make {title}
    </button>
  );
}

export function Unit({ id, index, row }: RowProps & { id: number }) {
  const entry = entryOf(row);
  if (!entry) return null;
  const { draft, checked } = judged.value;
  const place = draft.keys.indexOf(id);
  const costed = checked.review.rows[place];
  const faults = checked.review.breaches.filter((breach) => breach.rows.includes(place));
  // A problem that several units share is spelled out on the last of them.
  const breaches = faults.filter((breach) => breach.rows.at(-1) === place);
  const name = costed?.name ?? entry.name;
  const models = row.models ?? 1;
  return (
    <article id={`unit-${id}`} class={faults.length ? "unit faulty" : "unit"} aria-label={name}>
      <header>
        <Emblem card={entry.cards[0]} />
        <div>
          <h3>
            {name}{" "}
            {costed?.leads && <span class="badge leads">★ Force {bench.catalogue.leader}</span>}
          </h3>
          <small>
            {entry.slot}
            {squad(entry) && ` · ${entry.least} to ${entry.most} at ${entry.cost} each`}
          </small>
        </div>
        {(entry.most > 1 || models > 1) && (
          <Stepper
            label="models"
            value={models}
            least={1}
            onChange={(count) => changeUnit(index, { models: count })}
          />
        )}
        <span class="price">{costed?.cost}</span>
      </header>
      <Options index={index} row={row} entry={entry} />
      {costed && <Leadership index={index} row={row} costed={costed} />}
      {(entry.squadrons || row.squadron) && (
        <label class="squadron">
          Squadron
          <input
            value={row.squadron ?? ""}
            maxLength={20}
            onInput={(e) =>
              changeUnit(index, { squadron: e.currentTarget.value }, `squadron ${id}`)
            }
          />
          <small>Rows with the same label form one.</small>
        </label>
      )}
      {breaches.length > 0 && (
        <ul class="breaches">
          {breaches.map((breach) => (
            <Broken key={breach.text} breach={breach} />
          ))}
        </ul>
      )}
      <footer>
        {costed && <Bill costed={costed} />}
        <div class="tools">
          <button type="button" class="quiet" onClick={() => copyUnit(index, row)}>
            Duplicate
          </button>
          <button type="button" class="quiet" onClick={() => removeUnit(index)}>
            Remove
          </button>
        </div>
      </footer>
    </article>
  );
}
