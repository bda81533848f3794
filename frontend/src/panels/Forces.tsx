import { bothSeats, nameOf, sideOf } from "../net/game";
import { board, find, groups, type Listed, members } from "../scene/scene";
import { inspected } from "../table/mode";
import { groupOf } from "../table/picking";
import { Emblem, usualCard } from "./Inspector";

export function Forces() {
  return (
    <div class="forces">
      {bothSeats.value.map((owner) => (
        <section key={owner} class={sideOf(owner)}>
          <h3>
            <bdi class="name">{nameOf(owner)}</bdi> <bdi>{board.value?.forces[owner]}</bdi>
          </h3>
          {groups.value
            .filter((group) => group.seat === owner && !group.token)
            .map((group) => (
              <Unit key={group.id} group={group} />
            ))}
        </section>
      ))}
    </div>
  );
}

function Unit({ group }: { group: Listed<"group"> }) {
  const [first, second] = members.value.get(group.id) ?? [];
  const lone = second ? undefined : first;
  const hurt = lone?.health && lone.health < lone.full_health;
  const absence = group.count ? "not on the table" : "lost";
  const states = first
    ? [
        group.spent && "✓ has acted",
        hurt && `${lone.health} of ${lone.full_health} left`,
        ...[...group.marks, ...(lone?.marks ?? [])].map((mark) => mark.label),
      ]
    : [absence];
  const inspect = () => {
    inspected.value = group.id;
  };
  return (
    <button
      type="button"
      class={group.count ? "" : "lost"}
      aria-pressed={groupOf(inspected.value) === group.id}
      onClick={inspect}
    >
      <Emblem card={find("card", usualCard(group.id))} owner={group.seat} />
      <span>
        <b>
          {group.name} {group.count > 1 && `×${group.count}`}
        </b>
        <small>{states.filter(Boolean).join(" · ")}</small>
      </span>
      {group.cost}
    </button>
  );
}
