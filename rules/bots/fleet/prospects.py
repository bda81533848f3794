"""A fleet's chance of winning if it fights on, and if it breaks off with its lead."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from rules.bots.fleet.worth import lead_of, turns_left
from rules.fleet.condition import hits_left, is_crippled
from rules.fleet.leadership import chance_to_pass, command_target
from rules.fleet.movement.disengaging import disengage_target, is_free_to_go, party
from rules.fleet.state import Fate, Ship, State
from rules.fleet.traits.synapse import controllers, needs_control

# As shares of the points that are still to be had from both fleets.
_EDGE = 0.6  # what a fleet with all the power would gain in a whole fight
_LUCK = 0.25  # the standard deviation of that gain

_FIGHT = 8  # the turns that a whole fight takes
_CAUGHT = 0.25  # of its worth, what a unit loses for each turn that it fails to get away
_PIECEMEAL = 0.6  # that loss varies less than if it were all or nothing
_WORTH_IT = 0.05  # for a smaller gain in its chance, a fleet stays and gives battle


def supposing(state: State, ships: Sequence[Ship], fate: Fate) -> State:
    after = state.clone()
    for ship in [after.ship(each.id) for each in ships]:
        ship.fate = fate
        if fate == "destroyed":
            ship.damage = state.profile(ship).hits
    return after


def _chance(lead: float, deviation: float) -> float:
    """Of ending at least one point ahead."""
    return NormalDist().cdf((lead - 0.5) / deviation) if deviation else lead > 0


def _power(state: State, seat: int) -> float:
    power = 0.0
    for ship in state.side(seat):
        profile = state.profile(ship)
        health = 1 + hits_left(state, ship) / profile.hits
        power += profile.cost * health / (1 + 0.5 * is_crippled(state, ship))
    return power


def _fighting_on(state: State, seat: int) -> float:
    best, worst = [
        lead_of(supposing(state, state.side(loser), "destroyed"), seat)
        for loser in (1 - seat, seat)
    ]
    ours, theirs = _power(state, seat), _power(state, 1 - seat)
    stake, share = best - worst, min(1, (turns_left(state) + 1) / _FIGHT)
    gain = _EDGE * share * stake * (ours - theirs) / (ours + theirs)
    return _chance(lead_of(state, seat) + gain, _LUCK * sqrt(share) * stake)


def _chance_to_leave(state: State, ships: list[Ship]) -> float:
    if not is_free_to_go(state, ships):
        return 0
    chance = 1 if state.traits(ships[0]).fades else chance_to_pass(disengage_target(state, ships))
    if needs_control(state, ships):
        testers = controllers(state, ships)
        chance *= chance_to_pass(command_target(state, testers[0])) if testers else 0
    return chance


def _breaking_off(state: State, seat: int) -> float:
    """If every unit tries to disengage until it has."""
    fleet, tries = state.side(seat), (turns_left(state) + 2) // 2
    gone = supposing(state, fleet, "disengaged")
    if (lead := lead_of(gone, seat)) <= 0:
        return 0
    loss = variance = 0.0
    for ships in [crew for ship in fleet if (crew := party(state, ship))[0] is ship]:
        stuck = 1 - _chance_to_leave(state, ships)
        risk = min(0.9, _CAUGHT * sum([stuck ** (turn + 1) for turn in range(tries)]))
        stake = lead - lead_of(supposing(gone, ships, "destroyed"), seat)
        loss += risk * stake
        variance += _PIECEMEAL * risk * (1 - risk) * stake**2
    return _chance(lead - loss, sqrt(variance))


def should_break_off(state: State, seat: int) -> bool:
    """Those that are going count as gone, so that a fleet does not stop halfway."""
    if not turns_left(state) or not (chance := _breaking_off(state, seat)):
        return False
    going = [ship for ship in state.side(seat) if "leaving" in ship.done]
    return chance > _fighting_on(supposing(state, going, "disengaged"), seat) + _WORTH_IT
