"""Damage control, and the fires that outlast it (F-END-1, F-END-2)."""

from collections import Counter
from functools import partial

from rules.fleet.blasts import in_contact
from rules.fleet.condition import hits_left
from rules.fleet.damage.hull import lose_hits
from rules.fleet.damage.tables import tables_of
from rules.fleet.dice import successes
from rules.fleet.lengths import halve
from rules.fleet.state import Play, Ship, State, note
from rules.fleet.words import counted, listed, named
from rules.kernel.prompts import Option, Refusal, Share, Slot
from rules.kernel.questions import Choice, Question
from rules.kernel.sharing import Counts, Sharer

_URGENT = ("fire", "cysts", "guns", "sails", "steering", "synapse", "thrusters")


def _repairable(state: State, ship: Ship) -> list[str]:
    """The most urgent first."""
    tables = tables_of(state, ship)
    effects = [effect for effect in ship.criticals if not tables.carried(effect).permanent]
    return sorted(effects, key=lambda effect: (*_URGENT, effect).index(effect))


def mend_next(table: Play) -> bool:
    state = table.state
    for ship in [*state.side(state.seat), *state.side(1 - state.seat)]:
        if ship.criticals and "mended" not in ship.done and (faults := _repairable(state, ship)):
            note([ship], "mended")
            _mend(table, ship, faults)
            return True
    return False


def _mend(table: Play, ship: Ship, faults: list[str]) -> None:
    state = table.state
    traits = state.traits(ship)
    dice = halve(hits_left(state, ship), in_contact(state, ship) > 0) + traits.repair_dice
    need, text = traits.repairs_on, f"repairs on {traits.repairs_on}{'+' * (traits.repairs_on < 6)}"
    count = successes(table.roll("repair", dice, 6, need, text, "F-END-1", favours=ship.seat), need)
    mended = Counter(faults[:count])
    if 0 < count < len(faults) and len(set(faults)) > 1:
        reply = table.ask(ship.seat, "repair", partial(_question, state, ship, faults, count))
        mended = Counter((reply.draft.counts or {})["repairs"])
    ship.criticals = tuple((Counter(ship.criticals) - mended).elements())
    tables = tables_of(state, ship)
    names = [tables.carried(effect).name.lower() for effect in sorted(mended.elements())]
    text = (
        f"repairs {counted(len(names), 'critical hit')}: {listed(names)}"
        if names
        else "repairs nothing"
    )
    table.tell(f"{named(ship)} {text}.", "F-END-1", ship.seat)


def _question(state: State, ship: Ship, faults: list[str], count: int) -> Question:
    tables, suffered = tables_of(state, ship), Counter(faults)

    def verify(counts: Counts) -> None:
        for effect, wanted in counts["repairs"].items():
            if wanted > suffered[effect]:
                name = tables.carried(effect).name
                raise Refusal("F-CRT-5", f"{name}: it has only {suffered[effect]} to repair.")

    slots = [Slot(effect, f"{tables.carried(effect).name} ×{n}") for effect, n in suffered.items()]
    share = Share("repairs", "Repairs", count, tuple(slots))
    tool = Sharer((share,), {"repairs": dict(Counter(faults[:count]))}, "F-END-1", verify=verify)
    return Question(
        f"{ship.name} makes {counted(count, 'repair')}",
        "to choose repairs",
        [Choice(Option("repair", "Repair", input=tool.input()), tool)],
        hint="A system works again only when every hit on it is repaired.",
        rule="F-END-1",
    )


def burn_next(table: Play) -> bool:
    state = table.state
    for ship in state.ships:
        if "fire" in ship.criticals and "burned" not in ship.done:
            note([ship], "burned")
            fires, name = ship.criticals.count("fire"), tables_of(state, ship).carried("fire").name
            text = f"{named(ship)} takes {fires} damage from {counted(fires, name.lower())}"
            lose_hits(table, ship, fires, text, "F-END-2")
            return True
    return False
