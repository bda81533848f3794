"""Bracing, boarding, ramming and re-rolls."""

from rules.bots.fleet.assault import willing
from rules.bots.fleet.charges import contact_course, joining_gain
from rules.bots.fleet.field import best_move, hits_between, standing
from rules.bots.fleet.pieces import Piece, pieces_of
from rules.bots.fleet.worth import turns_left, worth_of
from rules.bots.view import Decision
from rules.fleet.condition import armour, chance
from rules.fleet.lengths import halve
from rules.fleet.movement.question import unmoved
from rules.fleet.space import arcs_to, touching
from rules.fleet.state import Ship, State
from rules.kernel.prompts import Value

_NERVE = 0.7  # fire that is yet to come is less sure than damage that threatens now
_BRACED_FIRE = 0.4  # half its guns, with no Lock On and no reloading


def _next_fire(piece: Piece) -> float:
    """What its fire is worth after its next move."""
    enemies = [standing(enemy) for enemy in pieces_of(piece.state, 1 - piece.ships[0].seat)]
    move = best_move(standing(piece), enemies)
    gains = [e.piece.later(hits_between(move, e) + 1.5) - e.piece.later(1.5) for e in enemies]
    return max(gains, default=0)


def brace(view: Decision[State]) -> Value:
    """If half the damage, with any still to come in this turn, outweighs the fire that it loses."""
    state, (reaction,) = view.state, view.question.reactions
    piece = Piece(state, state.unit(reaction.group))
    stake = complex(0, reaction.stake)
    if state.seat != view.seat and state.stage == "shooting":
        for enemy in pieces_of(state, state.seat):
            if "fired" not in enemy.ships[0].done:
                coming = hits_between(standing(enemy), standing(piece))
                stake += 0.6j * (coming.real + coming.imag)
    saved = piece.worth(stake) - piece.worth(stake / 2)
    own_turn = state.seat == view.seat
    if own_turn and turns_left(state):  # it stays braced through the enemy's turn too
        saved *= 1.5
    fires = (turns_left(state) >= 1 + own_turn) + (own_turn and state.stage == "movement")
    lost = fires * ((1 - _BRACED_FIRE) * _next_fire(piece) + 0.015 * piece.worth.total)
    return ("brace",) if saved > _NERVE * lost else ("no",)


def board(view: Decision[State]) -> Value:
    """With any of its squadron that can follow, if that is worth more than their fire."""
    state, ids = view.state, [option.id for option in view.options]
    victims = [state.ship(key) for key in ids if key != "no"]
    unit = state.unit(state.active)
    ship = next(s for s in reversed(unit) if not s.boarding and touching(s, victims[0]))
    gains = {}
    for victim in victims:
        party = [
            ship,
            *[
                s
                for s in willing(state, unmoved(state, unit), victim)
                if contact_course(state, s, victim)
            ],
        ]
        shots = hits_between(standing(Piece(state, party)), standing(Piece(state, [victim])))
        worth = worth_of(state, [victim])
        gains[victim.id] = joining_gain(state, party, victim) - worth(shots + 1) + worth(1)
    best = max(gains, key=lambda key: gains[key])
    return (best,) if gains[best] > 0 or "no" not in ids else ("no",)


def _ram_gain(state: State, ship: Ship, target: Ship) -> float:
    side = arcs_to(target, ship)[0]
    dealt = state.profile(ship).hits * chance(armour(state, target, side))
    taken = halve(state.profile(target).hits, side != "front") * chance(
        armour(state, ship, "front")
    )
    return worth_of(state, [target])(1j * dealt) - worth_of(state, [ship])(1j * taken)


def ram(view: Decision[State]) -> Value:
    state = view.state
    ship = state.unit(state.active)[0]
    gains = {o.id: _ram_gain(state, ship, state.ship(o.id)) for o in view.options if o.id != "no"}
    best = max(gains, key=lambda key: gains[key])
    return (best,) if gains[best] > 0 else ("no",)


def reroll(view: Decision[State]) -> Value:
    """They are kept for when the fleets are engaged, and not spent on a choice of target."""
    state = view.state
    if turns_left(state) <= 4:
        return ("re-roll",)
    if state.stage == "shooting" and state.seat == view.seat:
        return ("no",)
    if state.stage == "movement" and (unit := state.unit(state.active)):
        piece = Piece(state, unit)
        if _next_fire(piece) < 0.05 * piece.worth.total:
            return ("no",)
    return view.default
