"""Leadership and the tests taken on it (F-LD)."""

from functools import cache, partial

from rules.fleet.blasts import in_contact
from rules.fleet.condition import is_crippled
from rules.fleet.deciding import yes_or_no
from rules.fleet.dice import total
from rules.fleet.lengths import CM
from rules.fleet.space import apart, nearest
from rules.fleet.state import Play, Ship, State, Unit
from rules.fleet.words import counted, unit_named
from rules.kernel import odds
from rules.kernel.beats import player
from rules.kernel.prompts import Option
from rules.kernel.questions import Question

HIGHEST = 10  # F-LD-5
ROLLED = (6, 7, 7, 8, 8, 9)  # F-LD-1
UNGUIDED = 7  # F-SYN-5
DREAD_RANGE = 15 * CM
_DIE = (0, *[1 / 6] * 6)


def hives_in_range(state: State, ship: Ship) -> list[Ship]:
    return [
        hive
        for hive in state.side(ship.seat)
        if (reach := state.traits(hive).synapse) and apart(hive, ship) <= reach * CM
    ]


def leadership(state: State, ship: Ship) -> int:
    """Before F-LD-5's cap, and with every change to Ld itself (F-LD-7)."""
    traits, value = state.traits(ship), ship.leadership
    if traits.leadership_by_numbers:
        value = min(HIGHEST, len(state.unit(ship.unit)))  # F-VAN-2
    elif traits.instinctive and not traits.synapse:
        if hives := hives_in_range(state, ship):
            return leadership(state, nearest(hives, ship)) - ship.shaken
        value = UNGUIDED
    return value - leadership_lost(state, ship)


def leadership_lost(state: State, ship: Ship) -> int:
    """To critical hits, terror and radiation."""
    dread = [
        amount
        for enemy in state.side(1 - ship.seat)
        if (amount := state.traits(enemy).dread) and apart(enemy, ship) <= DREAD_RANGE
    ]
    lost = 3 * ("bridge" in ship.criticals) + ("circuit" in ship.criticals) + ship.shaken
    return lost + max(dread, default=0) + state.radiation * (not state.traits(ship).inert)


def best_leadership(state: State, unit: Unit) -> int:
    """F-SQN-4."""
    return max([leadership(state, ship) for ship in unit])


def _is_stealthy(state: State, ship: Ship) -> bool:
    """F-NEC-13."""
    return state.traits(ship).stealthy and not is_crippled(state, ship)


def command_target(state: State, unit: Unit) -> int:
    """F-LD-4, F-LD-5."""
    seat, value = unit[0].seat, best_leadership(state, unit)
    value -= any(not state.traits(ship).inert and in_contact(state, ship) for ship in unit)
    if any(enemy.order and not _is_stealthy(state, enemy) for enemy in state.side(1 - seat)):
        value += max([state.traits(ship).enemy_orders_bonus for ship in unit])
        value += any(_is_stealthy(state, friend) for friend in state.side(seat))
    return min(HIGHEST, value)


@cache
def chance_to_pass(target: int, dice: int = 2) -> float:
    return sum(odds.total([_DIE] * dice)[: max(0, min(HIGHEST, target) + 1)])


def passing_odds(target: int, dice: int = 2) -> str:
    return f"{min(HIGHEST, target)} or less, {chance_to_pass(target, dice):.0%}"


def _hears_the_flag(state: State, unit: Unit) -> bool:
    """F-CEL-14: in a radiation burst, re-rolls serve only the unit that gives them."""
    profiles = [state.profile(ship) for ship in state.unit(unit[0].unit)]
    own = any(p.commander or p.traits.synapse or p.traits.inert for p in profiles)
    return own or not state.radiation


def passes(
    table: Play,
    unit: Unit,
    target: int,
    purpose: str,
    rule: str,
    dice: int = 2,
    again: bool = False,
) -> bool:
    """F-LD-3. A failure is rolled `again` for nothing, or may take a fleet re-roll (F-LD-8)."""
    state, seat, target = table.state, unit[0].seat, min(HIGHEST, target)

    def throw() -> bool:
        text = f"{purpose}, {target} or less"
        rolled = table.roll(
            "leadership", dice, 6, None, text, rule, summed=dice > 1, favours=seat, at_most=target
        )
        return sum(rolled) <= target

    if state.traits(unit[0]).unerring or throw():
        return True
    if again:
        return throw()
    if not state.rerolls[seat] or target < dice or not _hears_the_flag(state, unit):
        return False
    table.tell(f"The test for {purpose} fails.", rule, seat)
    question = partial(_reroll_question, state.rerolls[seat], target, purpose, dice)
    if table.ask(seat, "re-roll", question).id == "no":
        return False
    state.rerolls[seat] -= 1
    table.tell(f"{player(seat)} spends a re-roll.", "F-LD-8", seat)
    return throw()


def _reroll_question(left: int, target: int, purpose: str, dice: int) -> Question:
    again = Option("re-roll", "Re-roll", passing_odds(target, dice), rule="F-LD-8", rolls=True)
    hint = f"You have {counted(left, 're-roll')} left for the whole game."
    wise = chance_to_pass(target, dice) > 0.5
    return yes_or_no(f"Failed: {purpose}", "to decide on a re-roll", again, "Accept", wise, hint)


def spend_imperative(table: Play, unit: Unit) -> None:
    seat = unit[0].seat
    table.state.imperatives[seat] -= 1
    table.tell(f"{player(seat)} spends an Imperative on {unit_named(unit)}.", "F-HIV-2", seat)


def dares(table: Play, unit: Unit, target: int, purpose: str, rule: str, dice: int = 2) -> bool:
    """A test that a fleet with an Imperative may choose to pass unrolled (F-HIV-2)."""
    seat = unit[0].seat

    def question() -> Question:
        option = Option("imperative", "Spend an Imperative", rule="F-HIV-2")
        roll = f"Roll: {passing_odds(target, dice)}"
        return yes_or_no(f"The test for {purpose}", "to take a test", option, roll, wise=False)

    if table.state.imperatives[seat] and table.ask(seat, "imperative", question).id != "no":
        spend_imperative(table, unit)
        return True
    return passes(table, unit, target, purpose, rule, dice)


def lose_flag(table: Play, ship: Ship) -> None:
    """F-LD-9."""
    state, commander = table.state, table.state.profile(ship).commander
    if commander and commander.flag and state.rerolls[ship.seat]:
        state.rerolls[ship.seat] = 0
        table.tell(f"{player(ship.seat)} loses the fleet's re-rolls.", "F-LD-9", ship.seat)


def roll_off(table: Play, purpose: str, rule: str, bonuses: tuple[int, int] = (0, 0)) -> int:
    """The winning seat. Ties are rolled again (F-TRN-1)."""
    while True:
        first, second = [
            total(table, purpose, 1, player(seat) + f" +{bonus}" * bool(bonus), rule, seat) + bonus
            for seat, bonus in enumerate(bonuses)
        ]
        if first != second:
            return int(second > first)
