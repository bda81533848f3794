"""Launching, as the Shooting phase ends (F-TRN-4)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import tee

from msgspec.structs import replace

from rules.fleet.deciding import REST
from rules.fleet.lengths import CM
from rules.fleet.ordnance import bays
from rules.fleet.ordnance.aiming import Aim
from rules.fleet.ordnance.tubes import Tube, fire_tubes, joint_tubes, loaded, salvo_from
from rules.fleet.space import ahead_and_right, apart, spot
from rules.fleet.state import Body, Flight, Play, Ship, State
from rules.fleet.words import flight_name, named
from rules.kernel.beats import player
from rules.kernel.prompts import Aiming, Draft, Option, Preview, Refusal, Share, Slot
from rules.kernel.questions import Choice, Question
from rules.kernel.sharing import Counts, Sharer

SPLITS_FROM, LEAST_PART = 7, 3  # F-TRP-6
CRAFT_HORIZON = 90 * CM  # with no enemy this near, craft are not proposed


@dataclass(slots=True)
class Launch:
    choice: Choice
    perform: Callable[[Play, Draft], None]
    wise: Callable[[], bool] = bool  # whether "as proposed" includes it


def _has_prospects(state: State, ship: Ship) -> bool:
    """With every enemy abaft the beam, torpedoes are seldom wanted."""
    bodies: list[Body] = [*state.side(1 - ship.seat), *state.flights.values()]
    enemies = [body for body in bodies if body.seat != ship.seat]
    return any(ahead_and_right(spot(ship), ship.facing, spot(e))[0] > -e.radius for e in enemies)


def _aimed(key: str, label: str, tubes: list[Tube], aim: Aim, usual: bool) -> Launch:
    def perform(table: Play, draft: Draft) -> None:
        fire_tubes(table, tubes, aim.salvo, draft.angle or 0)

    ship, label = aim.salvo.launcher, f"{label}: {flight_name(aim.salvo)}"
    option = Option(
        key, label, rule="F-TRP-1", entities=(ship,), input=Aiming(ship), rare=not usual
    )
    return Launch(Choice(option, aim), perform, lambda: usual and aim.worthwhile is not None)


def _halved(key: str, tube: Tube, aim: Aim) -> Launch:
    salvo = aim.salvo

    def verify(counts: Counts) -> None:
        if min([counts["salvo"].get(part, 0) for part in ("first", "second")]) < LEAST_PART:
            raise Refusal("F-TRP-6", f"Each part needs a strength of {LEAST_PART} or more.")

    def perform(table: Play, draft: Draft) -> None:
        taken = None
        for part in ("first", "second"):
            half = replace(salvo, strength=(draft.counts or {})["salvo"][part])
            tool = Aim(table.state, half, aim.left, aim.right, aim.rule)
            tool.taken = taken
            choice = Choice(Option("aim", "Launch", input=Aiming(salvo.launcher)), tool)
            title = f"Aim the {part} part: {flight_name(half)}"
            question = partial(Question, title, "to launch ordnance", [choice], rule="F-TRP-6")
            taken = table.ask(salvo.seat, part, question).draft.angle or 0
            fire_tubes(table, [tube], half, taken)

    slots = (Slot("first", "First salvo"), Slot("second", "Second salvo"))
    proposal = {"first": salvo.strength - salvo.strength // 2, "second": salvo.strength // 2}
    share = Share("salvo", salvo.craft[0].name, salvo.strength, slots)
    tool = Sharer((share,), {"salvo": proposal}, "F-TRP-6", verify=verify)
    label = f"{tube.ship.name}: split {flight_name(salvo)}"
    option = Option(key, label, rule="F-TRP-6", input=tool.input(), rare=True)
    return Launch(Choice(option, tool), perform)


def _from_tubes(state: State, ship: Ship) -> Iterator[Launch]:
    tubes = loaded(state, ship, "torpedoes")
    for tube in tubes:
        for craft in tube.weapon.launches:
            key, aim = f"{ship.id}:{tube.place}:{craft.kind}", salvo_from(state, [tube], craft)
            label = ship.name + f", {tube.weapon.location}" * (len(tubes) > 1)
            usual = craft == tube.weapon.launches[0] and _has_prospects(state, ship)
            yield _aimed(f"tubes:{key}", label, [tube], aim, usual)
            if aim.salvo.strength >= SPLITS_FROM and aim.can_part():
                yield _halved(f"halves:{key}", tube, aim)


def _from_bays(state: State, ship: Ship) -> Launch:
    tool = bays.launcher(state, ship)

    def perform(table: Play, draft: Draft) -> None:
        bays.launch_craft(table, ship, draft.counts or {})

    def wise() -> bool:
        return any(apart(ship, enemy) <= CRAFT_HORIZON for enemy in state.side(1 - ship.seat))

    label = f"{ship.name}: attack craft"
    option = Option(
        f"bays:{ship.id}", label, rule="F-OD-2", entities=(ship.id,), input=tool.input()
    )
    return Launch(Choice(option, tool), perform, wise)


def _recall(wave: Flight) -> Launch:
    def perform(table: Play, _: Draft) -> None:
        del table.state.flights[wave.id]
        table.tell(f"{player(wave.seat)} recalls {named(wave)}.", "F-OD-3", wave.seat)

    option = Option(f"recall:{wave.id}", f"Recall {flight_name(wave)}", rule="F-OD-3", rare=True)
    return Launch(Choice(option), perform)


def _launches(state: State) -> Iterator[Launch]:
    capped = False
    for unit in state.units(state.seat):
        if tubes := joint_tubes(state, unit):
            for craft in tubes[0].weapon.launches:
                aim, key = salvo_from(state, tubes, craft), f"joint:{unit[0].unit}:{craft.kind}"
                usual = craft == tubes[0].weapon.launches[0] and _has_prospects(
                    state, tubes[0].ship
                )
                yield _aimed(key, unit[0].unit_name, tubes, aim, usual)
        for ship in unit:
            yield from _from_tubes(state, ship)
            room = bays.room(state, ship)
            capped |= room < bays.capacity(state, ship)
            if room:
                yield _from_bays(state, ship)
    flights = [f for f in state.flights.values() if f.seat == state.seat] if capped else []
    yield from [_recall(f) for f in flights if not f.strength and f.launched < state.turn]


def _proposed(launch: Launch) -> Draft:
    draft, tool = Draft(launch.choice.option.id), launch.choice.tool
    return tool.solve(draft) if tool else draft


def launch_next(table: Play) -> bool:
    state = table.state
    peek, offered, launches = tee(_launches(state), 3)  # only a question needs them all
    if not any(peek):
        return False
    if state.seat in state.unattended:
        if launch := next((launch for launch in launches if launch.wise()), None):
            launch.perform(table, _proposed(launch))
        return launch is not None
    reply = table.ask(state.seat, "launch", lambda: _question(state, list(offered)))
    if reply.id == REST:
        state.unattended += (state.seat,)
    elif reply.id != "done":
        next(each for each in launches if each.choice.option.id == reply.id).perform(
            table, reply.draft
        )
    return reply.id != "done"


def _show_all(launches: list[Launch]) -> Preview:
    preview = Preview(label=", ".join([launch.choice.option.label for launch in launches[:3]]))
    preview.label += f" and {len(launches) - 3} more" * (len(launches) > 3)
    for launch in launches:
        if tool := launch.choice.tool:
            preview.overlays += [
                o for o in tool.show(_proposed(launch)).overlays if o.look != "fan"
            ]
    return preview


def _question(state: State, launches: list[Launch]) -> Question:
    begun = any(flight.launched == state.turn for flight in state.flights.values())
    done = "Launch no more" if begun else "Launch nothing"
    wise = [launch for launch in launches if launch.wise()]
    choices = [Choice(Option(REST, "Launch as proposed"), show=partial(_show_all, wise))] * bool(
        wise
    )
    choices += [Choice(Option("done", done)), *[launch.choice for launch in launches]]
    hint = "Tap a ship to aim it yourself. What it launches must be reloaded by order."
    return Question("Launch ordnance", "to launch ordnance", choices, hint=hint, rule="F-TRN-4")
