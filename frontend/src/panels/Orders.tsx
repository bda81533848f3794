// Standing orders for reactions. The server follows them; this only sets and shows them.
import { signal } from "@preact/signals";
import { giveOrder } from "../net/commands";
import { orders, seat, status } from "../net/game";
import type { StandingOrder } from "../net/messages";
import { groups } from "../scene/scene";
import { CloseButton, Dialog, opening } from "./dialogs";
import { Icon } from "./Icon";

type Policy = StandingOrder["policy"];

const POLICIES: Record<Policy, string> = {
  inherit: "As the force",
  ask: "Ask me",
  always: "Always",
  never: "Never",
  above: "Above…",
};

const open = signal(false);

export function OrdersButton() {
  if (seat.value === null || status.value !== "playing") return null;
  const [first, ...more] = orders.value;
  const state = first && (more.length || first.group ? `${orders.value.length} on` : brief(first));
  return (
    <button
      type="button"
      class={first ? "button standing on" : "button standing"}
      onClick={opening(open)}
    >
      {!state && <Icon name="orders" />}
      Orders
      {state && <small>{state}</small>}
    </button>
  );
}

function brief({ policy, threshold }: StandingOrder) {
  return policy === "above" ? `over ${threshold}` : policy;
}

export function OrdersDialog() {
  if (!open.value || status.value !== "playing") return null;
  const ordered = (id: string) => orders.value.some((order) => order.group === id);
  const own = groups.value.filter(
    (it) => it.seat === seat.value && !it.token && (it.count || ordered(it.id)),
  );
  return (
    <Dialog open={open} title="Standing orders">
      <p>
        These answer your reactions at once. “Above” reacts only when more damage than that is at
        stake. Your opponent cannot read them.
      </p>
      <div class="orders">
        <Row group="" name="Whole force" />
        {own.map(({ id, name }) => (
          <Row key={id} group={id} name={name} />
        ))}
      </div>
      <div class="actions">
        <CloseButton />
      </div>
    </Dialog>
  );
}

function Row({ group, name }: { group: string; name: string }) {
  const given = orders.value.find((order) => order.group === group);
  const policy = group ? "inherit" : "ask";
  const order: StandingOrder = given ?? { group, policy, threshold: 1, this_turn: false };
  const change = (fields: Partial<StandingOrder>) => giveOrder({ ...order, ...fields });
  return (
    <fieldset aria-label={name}>
      <b>{name}</b>
      <select
        aria-label="React"
        value={order.policy}
        onChange={({ currentTarget }) => change({ policy: currentTarget.value as Policy })}
      >
        {Object.entries(POLICIES)
          .filter(([value]) => group || value !== "inherit")
          .map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
      </select>
      {order.policy === "above" && (
        <input
          type="number"
          aria-label="Expected damage"
          min={0}
          max={100}
          step="any"
          value={order.threshold}
          onChange={({ currentTarget }) => change({ threshold: Number(currentTarget.value) })}
        />
      )}
      {given && (
        <label>
          <input
            type="checkbox"
            checked={order.this_turn}
            onChange={({ currentTarget }) => change({ this_turn: currentTarget.checked })}
          />
          This turn only
        </label>
      )}
    </fieldset>
  );
}
