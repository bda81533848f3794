"""The Shooting phase: who fires next, and at what."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from rules.bots.fleet.answers import is_legal
from rules.bots.fleet.exchange import hits_of
from rules.bots.fleet.flights import danger_from
from rules.bots.fleet.pieces import place
from rules.bots.fleet.worth import Hits, Worth, worth_of
from rules.bots.view import Decision
from rules.fleet.gunnery.forecast import hits
from rules.fleet.gunnery.nova import Nova, hit_odds
from rules.fleet.gunnery.targets import Gunnery, Plan
from rules.fleet.gunnery.volley import volley
from rules.fleet.leadership import best_leadership, chance_to_pass
from rules.fleet.space import apart, spot
from rules.fleet.state import Flight, Ship, State
from rules.kernel.odds import mean
from rules.kernel.prompts import POINT, Draft, Value


class Shoot(NamedTuple):
    """One way for a unit to fire, with the chance of failing a test for it worked in."""

    target: str
    hits: dict[str, Hits]  # by enemy unit
    aside: float  # what it does to ordnance
    fragile: float  # its battery dice, which blast markers from earlier fire would thin


class Director:
    """Shares out the fire of every unit that has yet to shoot."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.worths: dict[str, Worth] = {}
        self.shoots: dict[str, list[Shoot]] = {}
        for unit in state.units(seat):
            gunnery = Gunnery(state, unit)
            if shoots := self._shoots(gunnery):
                self.shoots[unit[0].unit] = shoots

    def _shoots(self, gunnery: Gunnery) -> list[Shoot]:
        """The first needs no test."""
        usual, shoots = gunnery.plan(), list[Shoot]()
        if not usual:
            return []
        plain = self._foresee(next(iter(usual)), usual)
        chance = chance_to_pass(best_leadership(self.state, gunnery.unit))
        for key, target in gunnery.targets.items():
            wanted = target.kind == "ships" or (target.kind == "ordnance" and len(shoots) < 5)
            if wanted and any(key in gun.reach for gun in gunnery.guns):
                plan = gunnery.plan(key)
                if key not in plan:  # halving left nothing to the guns that bear
                    continue
                shoot = self._foresee(key, plan)
                shoots.append(_blend(shoot, plain, chance) if gunnery.needs_test(plan) else shoot)
        return sorted(shoots, key=lambda shoot: shoot.target != plain.target) or [plain]

    def _foresee(self, target: str, plan: Plan) -> Shoot:
        state, landed, aside, fragile = self.state, {}, 0.0, 0
        for key, shots in plan.items():
            if not (throws := volley(state, shots)):
                continue
            first = throws[0].marks[0][0]
            if isinstance(first, Flight):
                aside += (1 - hits(throws)[0]) * danger_from(state, first)
                continue
            if key not in self.worths:
                ships = sorted(state.unit(key), key=lambda ship: apart(shots[0].ship, ship))
                self.worths[key] = worth_of(state, ships)
            landed[key] = hits_of(state, first, throws)
            fragile += sum([throw.dice for throw in throws if throw.weapon.kind == "battery"])
        return Shoot(target, landed, aside, fragile)

    def value(self, orders: Mapping[str, Shoot]) -> float:
        totals = defaultdict[str, Hits](complex)
        for shoot in orders.values():
            for key, landed in shoot.hits.items():
                totals[key] += landed
        harm = sum([self.worths[key](landed) for key, landed in totals.items()])
        return harm + sum([shoot.aside for shoot in orders.values()])

    def improved(self, focus: str) -> dict[str, Shoot]:
        """All that bear on `focus` aim at it; then each in turn does its best, given the rest."""
        orders = {
            unit: next((shoot for shoot in shoots if shoot.target == focus), shoots[0])
            for unit, shoots in self.shoots.items()
        }
        for unit, shoots in self.shoots.items():
            orders[unit] = max(shoots, key=lambda shoot: self.value(orders | {unit: shoot}))
        return orders


def _blend(wanted: Shoot, plain: Shoot, chance: float) -> Shoot:
    landed = {
        key: chance * wanted.hits.get(key, 0) + (1 - chance) * plain.hits.get(key, 0)
        for key in wanted.hits | plain.hits
    }
    aside = chance * wanted.aside + (1 - chance) * plain.aside
    return Shoot(wanted.target, landed, aside, wanted.fragile)


def _nova_shot(view: Decision[State]) -> Draft | None:
    """On the enemy where a shell is worth most, with any friends beside it allowed for."""
    state, shots = view.state, []

    def gain(firer: Ship, aim: Ship, ship: Ship) -> float:
        landed = mean(hit_odds(firer, ship, spot(aim)))
        harm = worth_of(state, [ship])(complex(3.5)) * landed / 3.5
        return -harm if ship.seat == view.seat else harm

    for choice in view.question.choices:
        if isinstance(tool := choice.tool, Nova):
            for aim in state.side(1 - view.seat):
                draft = Draft(choice.option.id, spots={POINT: spot(aim)})
                if is_legal(view, draft):
                    near = [s for s in state.ships if s.active and abs(place(s) - place(aim)) < 10]
                    shots.append((sum([gain(tool.ship, aim, ship) for ship in near]), draft))
    value, best = max(shots, key=lambda shot: shot[0], default=(0, None))
    return best if value > 0 else None


def shoot(view: Decision[State], *, jointly: bool) -> Value:
    """`jointly`, it tries each enemy as the focus of the whole fleet's fire."""
    state, open_ids = view.state, [option.id for option in view.options]
    if shot := _nova_shot(view):
        return shot
    director = Director(state, view.seat)
    if state.active not in director.shoots:
        specials = [key for key in open_ids if key.startswith(("pulse:", "sepulchre:"))]
        return (next(iter(specials), "hold"),)
    focuses = ["", *director.worths] if jointly else [""]
    orders = max([director.improved(focus) for focus in focuses], key=director.value)
    first = max(orders, key=lambda unit: orders[unit].fragile)
    for option in (f"pick:{first}", f"fire:{orders[state.active].target}"):
        if option in open_ids:
            return (option,)
    return view.default
