"""The Movement phase's one prompt: courses, orders and the other units, side by side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from rules.fleet import orders
from rules.fleet.condition import is_crippled, speed
from rules.fleet.deciding import REST, switch_to
from rules.fleet.leadership import chance_to_pass, command_target, passing_odds
from rules.fleet.lengths import cm
from rules.fleet.movement import disengaging
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import Helm
from rules.fleet.movement.navigator import Navigator
from rules.fleet.movement.tactics import Tactics
from rules.fleet.movement.tiller import Tiller, foresee
from rules.fleet.ordnance.encounters import patrols
from rules.fleet.space import spot
from rules.fleet.state import Order, Ship, State, Unit
from rules.fleet.traits import instinct, synapse
from rules.fleet.words import unit_name
from rules.kernel.prompts import Option, Preview, Problem
from rules.kernel.questions import Choice, Question

LOCK_ON_SHARE = 0.75  # of the best course's fire, that going straight must keep
_NO_MORE_ORDERS = Problem(
    "F-LD-6", "After one failed check, the fleet takes no more orders this turn."
)


def unmoved(state: State, unit: Unit) -> Unit:
    """The slowest leads, so that the rest can follow; strays go last, to see where to rejoin."""
    ships = [ship for ship in unit if "moved" not in ship.done]
    if len(ships) > 1:
        ships.sort(key=lambda ship: ("astray" in ship.done, speed(state, ship)))
    return ships


def is_committed(state: State, unit: Unit) -> bool:
    """F-ORD-7: once it has begun, it finishes before another unit starts."""
    if state.stage == "second move":
        return any("moved" in ship.done and "sails again" in ship.done for ship in unit)
    return any("ordered" in ship.done or ship.control for ship in unit)


def sole_instinct(state: State, unit: Unit) -> instinct.Instinct | None:
    """The row that a unit is bound to follow, if it is."""
    if not synapse.needs_control(state, unit) or synapse.controllers(state, unit):
        return None
    rows = instinct.instincts(state, unit)
    return rows[0] if len(rows) == 1 else None


class Menu(NamedTuple):
    choices: list[Choice]
    default: str
    hint: str


def question(state: State, unit: Unit, others: list[Unit]) -> Question:
    wild = synapse.needs_control(state, unit)
    choices, default, hint = _untamed(state, unit) if wild else _commanded(state, unit, "")
    again = state.stage == "second move"
    if not again:
        choices += _asides(state, unit, not wild or bool(synapse.controllers(state, unit)))
    if not is_committed(state, unit):
        choices += [switch_to(other[0].unit, unit_name(other)) for other in others]
    if others:
        choices.append(Choice(Option(REST, "The rest as proposed", rule="F-TRN-3", rolls=True)))
    title = f"Move {unit_name(unmoved(state, unit))}" + " again" * again
    return Question(title, "to move", choices, [default], hint, "F-TRN-3")


def _commanded(state: State, unit: Unit, synapse_odds: str) -> Menu:
    leader, *followers = unmoved(state, unit)
    tiller = Tiller(state, leader, followers)
    choices, hint = _courses(tiller, synapse_odds)
    wishes = ["follow", "move", "ahead"]
    if "ordered" not in unit[0].done:
        offered = _order_choices(state, unit, synapse_odds)
        if not all(choice.option.disabled for choice in offered):
            wishes.insert(0, f"order:{_wise_order(unit, tiller.navigator)}")
        choices += offered
    possible = [choice.option.id for choice in choices if not choice.option.disabled]
    return Menu(choices, next(wish for wish in wishes if wish in possible), hint)


def _untamed(state: State, unit: Unit) -> Menu:
    """A bio-ship that has not yet been taken in hand, nor left to its instinct."""
    rows, testers = instinct.instincts(state, unit), synapse.controllers(state, unit)
    urges, first = [_instinct_choice(state, unit, row) for row in rows], f"instinct:{rows[0].rule}"
    if not testers and (len(rows) > 1 or rows[0] is instinct.RUSH):
        return Menu(urges, first, "No hive ship can guide it.")
    if not testers:  # it has no choice of row, so its course can be asked for at once
        choices, default, hint = _commanded(*_as_if_following(state, unit, rows[0]), "")
        return Menu(choices, default, f"On instinct: {rows[0].name}. {hint}")
    odds = [f"{chance_to_pass(command_target(state, tester)):.0%}" for tester in testers]
    choices, default, hint = _commanded(state, unit, f"synapse {odds[0]}")
    choices += urges
    for (hive,), chance in zip(testers, odds, strict=True) if len(testers) > 1 else ():
        label = f"Take control from {hive.name}"
        option = Option(f"hive:{hive.id}", label, chance, rule="F-SYN-3", rolls=True, rare=True)
        choices.append(Choice(option))
    if state.imperatives[state.seat]:
        choices.append(Choice(Option("imperative", "Spend an Imperative", rule="F-HIV-2")))
    return Menu(
        choices, first if _instinct_serves(state, unit, rows[0], default) else default, hint
    )


def _hint(helm: Helm) -> str:
    well = " In a gravity well, a turn to the centre is free." * helm.swings
    if helm.pivots and helm.turns:
        sun = " Its speed depends on where the sun lies." * bool(helm.shortfalls)
        return f"Drag anywhere in the fan: it turns first, then runs straight.{sun}{well}"
    return _limits(helm) + well


def _limits(helm: Helm) -> str:
    span = cm(helm.most) if helm.least == helm.most else f"{cm(helm.least)[:-3]} to {cm(helm.most)}"
    if not helm.turns or helm.run_up > helm.most:
        return f"It runs {span}, straight ahead." if helm.most else "It cannot move."
    run_up = f" It must run {cm(helm.run_up)} before it turns." * bool(helm.run_up)
    return f"Drag anywhere in the fan: {span}.{run_up}"


def _show_all(state: State, ships: Unit, choose: Callable[[Navigator], Course]) -> Preview:
    return foresee(state, {ship.id: choose(Navigator(state, ship)) for ship in ships})


def _show_following(state: State, ships: Unit) -> Preview:
    return _show_all(state, ships, lambda each: each.following(state.lead, not state.lead_dares))


def _courses(tiller: Tiller, odds: str) -> tuple[list[Choice], str]:
    state, ships, rolls = tiller.state, [tiller.ship, *tiller.followers], bool(odds)
    helm, choices = tiller.navigator.helm, []
    if not helm.forced:
        label = "Move, squadron follows" if len(ships) > 1 else "Move"
        choices.append(
            Choice(Option("move", label, odds, rolls=rolls, input=tiller.input()), tiller)
        )
    if state.lead:
        choices.append(
            Choice(
                Option("follow", "Squadron follows"), show=partial(_show_following, state, ships)
            )
        )
    barred = tiller.navigator.fault(tiller.navigator.ahead) or Problem("", "")
    label = "Ahead, minimum" if helm.least else "Hold still"
    option = Option("ahead", label, odds, barred.text, barred.rule, rolls)
    choices.append(Choice(option, show=partial(_show_all, state, ships, Navigator.least)))
    if helm.orbits and helm.least and not tiller.navigator.still().length:
        option = Option("orbit", "Hold high orbit", odds, rule="F-CEL-11", rolls=rolls, rare=True)
        choices.append(Choice(option, show=partial(_show_all, state, ships, Navigator.still)))
    for ship in ships if len(ships) > 1 else ():
        alone = Tiller(state, ship, [])
        key, label = f"alone:{ship.id}", f"Move {ship.name} alone"
        option = Option(
            key, label, odds, "", "F-TRN-3", rolls, (ship.id,), alone.input(), rare=True
        )
        choices.append(Choice(option, alone))
    return choices, _hint(helm if helm.turns else helm.on(ships[0].facing))


def _order_choices(state: State, unit: Unit, synapse_odds: str) -> list[Choice]:
    ships, instinctive = orders.in_formation(unit), state.traits(unit[0]).instinctive
    failed, free = state.orders_failed and not instinctive, instinctive and not synapse_odds
    odds = "" if free or failed else synapse_odds or passing_odds(command_target(state, ships))
    choices = []
    for order in orders.OF_MOVEMENT:
        key, terms = f"order:{order}", orders.ORDERS[order]
        if problem := _NO_MORE_ORDERS if failed else orders.objection(state, ships, order):
            choices.append(Choice(Option(key, terms.name, "", problem.text, problem.rule)))
        else:
            option = Option(
                key, terms.name, odds, "", terms.rule, not free or order == "full-ahead"
            )
            choices.append(Choice(option, show=partial(_show_order, state, unit, order)))
    return choices


def _show_order(state: State, unit: Unit, order: Order) -> Preview:
    """The course that would be proposed under it, with an average roll for All Ahead Full."""
    after = state.clone()
    ships = after.unit(unit[0].unit)
    for ship in orders.in_formation(ships):
        ship.order, ship.surge = order, orders.mean_surge(after, ship) * (order == "full-ahead")
    return _show_proposal(after, ships, orders.ORDERS[order].note)


def _show_proposal(state: State, unit: Unit, label: str) -> Preview:
    leader, *followers = unmoved(state, unit)
    tiller = Tiller(state, leader, followers)
    preview = tiller.draw(tiller.navigator.proposal)
    preview.label = label
    return preview


def _cannot_keep_clear(state: State, unit: Unit) -> bool:
    navigators = [Navigator(state, ship) for ship in unit]
    return any(
        each.is_perilous(each.ahead) and each.is_perilous(each.proposal) for each in navigators
    )


def _wise_order(unit: Unit, navigator: Navigator) -> Order:
    state, tactics = navigator.state, navigator.tactics
    if tactics.hazards and _cannot_keep_clear(state, unit):
        return "retros"
    if any(s.empty and not (state.traits(s).spawns and is_crippled(state, s)) for s in unit):
        return "reload"
    if navigator.helm.pivots or not tactics.guns:  # a pivot would give up both its moves' turns
        return ""
    steady, best = tactics.best(replace(navigator.helm, turns=0)), navigator.proposal
    keeps_fire = tactics.firepower(steady) >= max(1, LOCK_ON_SHARE * tactics.firepower(best))
    safe = tactics.merit(steady) > tactics.merit(best) - 4
    if safe and tactics.hazards:  # followers could not turn aside
        courses = [plot(spot(mate), [(mate.facing, steady.length)]) for mate in unit]
        safe = not any(map(navigator.is_perilous, courses))
    return "lock-on" if keeps_fire and safe else ""


def _instinct_serves(state: State, unit: Unit, row: instinct.Instinct, default: str) -> bool:
    """Whether instinct gives for nothing what a check would be risked for."""
    biter = Tactics(state, unit[0]).bites > 0
    return (
        (
            row is instinct.RUSH
            and not any(instinct.hazard_ahead(state, s, 3 * instinct.MEAN_SURGE) for s in unit)
        )
        or (row is instinct.POUNCE and biter)
        or default == f"order:{row.order}"
    )


def _as_if_following(state: State, unit: Unit, row: instinct.Instinct) -> tuple[State, Unit]:
    """A copy of the game, with an average roll for All Ahead Full."""
    after = state.clone()
    ships = after.unit(unit[0].unit)
    for ship in instinct.adopt(after, ships, row):
        ship.order, ship.surge = row.order, instinct.MEAN_SURGE * (row is instinct.RUSH)
    return after, ships


def _show_instinct(state: State, unit: Unit, row: instinct.Instinct) -> Preview:
    return _show_proposal(*_as_if_following(state, unit, row), f"On instinct: {row.name}")


def _instinct_choice(state: State, unit: Unit, row: instinct.Instinct) -> Choice:
    label, rolls = f"Instinct: {row.name}", row is instinct.RUSH
    option = Option(f"instinct:{row.rule}", label, rule=row.rule, rolls=rolls)
    return Choice(option, show=partial(_show_instinct, state, unit, row))


def _asides(state: State, unit: Unit, obedient: bool) -> list[Choice]:
    """Options that a player seldom wants, and that leave the unit still to move."""
    options = []
    leaders: list[Ship] = [ship for ship in unit if ship is disengaging.party(state, ship)[0]]
    for ship in leaders if obedient else ():
        ships = disengaging.party(state, ship)
        if "leaving" not in ship.done and disengaging.is_free_to_go(state, ships):
            label = "Disengage" + f" {ship.name}" * (len(leaders) > 1) + " after moving"
            rare = not is_crippled(state, ship)
            options.append(Option(f"leave:{ship.id}", label, rule="F-DIS-1", rare=rare))
    fleet = state.side(state.seat)
    if state.flights and not any("ordered" in ship.done for ship in fleet):
        for ship in [ship for ship in fleet if patrols(state, ship)]:
            label = f"Release the patrol of {ship.name}"
            options.append(Option(f"release:{ship.id}", label, rule="F-CAP-4", rare=True))
    return [Choice(option) for option in options]
