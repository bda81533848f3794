"""Before deployment: leadership, the map, and who places first (F-SCN-1)."""

from functools import partial

from rules.fleet import scenarios
from rules.fleet.condition import is_escort
from rules.fleet.dice import total
from rules.fleet.leadership import HIGHEST, ROLLED, roll_off
from rules.fleet.phenomena.generator import SUNWARD
from rules.fleet.state import Play, Ship, State, by_unit
from rules.fleet.words import listed, unit_name
from rules.kernel.beats import owned, player
from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Choice, Question


def open_game(table: Play) -> bool:
    state = table.state
    if state.sunward is None and any(profile.traits.sails for profile in state.setup.profiles):
        state.sunward = SUNWARD[total(table, "sunward edge", 1, "sunward edge", "F-CEL-1") - 1]
        table.tell("The sun rises over one edge of the table.", "F-CEL-1")
    for seat in (0, 1):
        _roll_leadership(table, seat)
    if state.setup.scenario == "cruiser-clash":
        (die,) = table.roll("zone", 1, 6, text="zone", rule="F-CC-2")
        name, grey, rule = "clash", int(die <= 3), "F-CC-3"
    else:
        (name, grey), rule = _pick_map(table), "F-FE-4"
    state.divisions, state.near_seat = scenarios.divisions(name, grey), grey
    state.seat = 1 - roll_off(table, "deployment", rule)
    table.tell(f"{player(state.seat)} loses the roll-off, and deploys first.", rule, state.seat)
    return False


def _roll_leadership(table: Play, seat: int) -> None:
    """F-LD-1: one die for each capital ship, and one for each squadron of escorts."""
    state, results = table.state, []
    for unit in by_unit([ship for ship in state.ships if ship.seat == seat]):
        crews: list[list[Ship]] = [unit] if is_escort(state, unit[0]) else [[ship] for ship in unit]
        for crew in crews:
            unled = [s for s in crew if not s.leadership and not state.traits(s).instinctive]
            for die in table.roll(
                "leadership", bool(unled), 6, text=unit_name(crew), rule="F-LD-1", favours=seat
            ):
                for ship in unled:
                    bonus = state.traits(ship).leadership_bonus
                    ship.leadership = min(HIGHEST, ROLLED[die - 1] + bonus)
                results.append(f"{owned(seat, unit_name(crew))} {unled[0].leadership}")
    if results:
        table.tell(f"Leadership: {listed(results)}.", "F-LD-1", seat)


def _pick_map(table: Play) -> tuple[str, int]:
    """F-FE-1. Nothing is told until both have chosen."""
    first, second = [table.ask(seat, "formation", _formation_question).id for seat in (0, 1)]
    text = f"{player(0)} forms a {first}, and {player(1)} a {second}."
    table.tell(text, "F-FE-1", reveals=True)
    maps = scenarios.maps_for(first, second)
    if len(maps) == 1:
        return maps[0]
    winner = roll_off(table, "map", "F-FE-2", _advantages(table.state))
    table.tell(f"{player(winner)} wins the choice of set-up.", "F-FE-2", winner)
    return maps[int(table.ask(winner, "map", partial(_map_question, maps, winner)).id)]


def _advantages(state: State) -> tuple[int, int]:
    """F-FE-2."""
    measures = []
    for seat in (0, 1):
        ships = [ship for ship in state.ships if ship.seat == seat]
        profiles = [state.profile(ship) for ship in ships]
        commanders = [
            profile.leadership or ship.leadership  # a Pirate Prince has none of his own
            for ship, profile in zip(ships, profiles, strict=True)
            if profile.commander
        ]
        escorts = sum([profile.type == "escort" for profile in profiles])
        measures.append((max([p.speed for p in profiles]), max(commanders, default=0), escorts))
    pairs = list(zip(*measures, strict=True))
    return sum([a > b for a, b in pairs]), sum([b > a for a, b in pairs])


def _formation_question() -> Question:
    choices = [Choice(Option(key, key.title(), note)) for key, note in scenarios.FORMATIONS.items()]
    hint = "Both fleets pick in secret. The two formations decide where they deploy."
    return Question("Pick a formation", "to pick a formation", choices, ["wedge"], hint, "F-FE-1")


def _show_map(name: str, grey: int, seat: int) -> Preview:
    overlays = [
        Overlay("shape", scenarios.outline(division), 0, "good", "You")
        if division.seat == seat
        else Overlay("shape", scenarios.outline(division), 0, "warn", "Enemy")
        for division in scenarios.divisions(name, grey)
    ]
    return Preview(overlays=overlays)


def _map_question(maps: list[tuple[str, int]], seat: int) -> Question:
    choices = []
    for index, (name, grey) in enumerate(maps):
        count = sum([division.seat == seat for division in scenarios.divisions(name, grey)])
        label = f"Map {name}: you deploy " + ("together" if count == 1 else f"in {count} divisions")
        option = Option(str(index), label, rolls=True)
        choices.append(Choice(option, show=partial(_show_map, name, grey, seat)))
    return Question("Pick the set-up", "to pick the set-up", choices, rule="F-FE-2")


def pick_first_turn(table: Play) -> None:
    state = table.state
    winner = roll_off(table, "first turn", "F-TRN-1")
    table.tell(f"{player(winner)} wins the choice of who starts.", "F-TRN-1", winner)
    choices = [Choice(Option("first", "Go first")), Choice(Option("second", "Go second"))]
    question = partial(Question, "Who starts?", "to say who starts", choices, rule="F-TRN-1")
    state.seat = winner if table.ask(winner, "first turn", question).id == "first" else 1 - winner
