"""What an entrant may field: a fixed force, one from a pool, or any (V-LST-11)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.leagues.charter import Charter
from games.matches import forces
from games.matches.forces import Brought
from games.web.refusals import Denied
from rules.armies.roster import Roster, Row
from rules.kernel.prompts import Refusal
from rules.system import Terms

POOL_TRIES = 200


class Costed(Struct, frozen=True):
    name: str
    slot: str
    models: int
    cost: int


class Force(Struct, frozen=True):
    """A roster with its costs as they were when it was checked, so that it never changes.

    A pool's `usual` gives the rows of a legal force from it, counted from 0.
    """

    roster: Roster
    army: str
    cost: int
    units: tuple[Costed, ...]
    usual: tuple[int, ...] = ()


def starters(charter: Charter) -> dict[str, Roster]:
    """Those that can be entered, the default first."""
    every = charter.each_scenario()
    offered: dict[str, Roster] = {}
    if charter.consistency == "pool":
        offered |= charter.game.starters(charter.pool_limit, every[0].scenario)
    for terms in every:
        offered |= charter.game.starters(charter.limit, terms.scenario)
    return {key: it for key, it in offered.items() if not problem(charter, it)}


def problem(charter: Charter, roster: Roster) -> str:
    try:
        declare(charter, roster)
    except Refusal as refusal:
        return refusal.text
    return ""


def chosen(charter: Charter, brought: Brought) -> Roster:
    wanted = forces.read(brought)
    return wanted if isinstance(wanted, Roster) else forces.choose(starters(charter), wanted)


def declare(charter: Charter, roster: Roster) -> Force:
    """What an entrant enters with. It must serve in every round."""
    if charter.consistency != "pool":
        return _costed(charter, _for_every_round(charter, roster))
    with suppress(Refusal):
        whole = _costed(charter, _for_every_round(charter, roster))
        return replace(whole, usual=tuple(range(len(whole.units))))
    larger = replace(charter, points=charter.pool_limit, scenarios=()).terms(1)
    pool = _costed(charter, _admit(charter, larger, roster))
    for rows in _selections(pool, charter.limit):
        with suppress(Refusal):
            _for_every_round(charter, picked(pool.roster, rows))
            return replace(pool, usual=rows)
    text = f"No legal force of {charter.limit} points was found in this pool. Add smaller units."
    raise Denied(422, text)


def field(charter: Charter, terms: Terms, seat: int, declared: Force, brought: Brought) -> Force:
    """The force that a player picks for one game."""
    wanted = forces.read(brought)
    roster = forces.choose(forces.starters(charter.game, terms, seat), wanted)
    locked = usual(declared)
    if (roster.list, roster.units) == (locked.roster.list, locked.roster.units):
        return locked
    force = _costed(charter, forces.admit(charter.game, terms, seat, roster))
    if charter.consistency == "open":
        return force
    own, known = _rows(force.roster), _rows(declared.roster)
    if charter.consistency == "fixed" and own != known:
        raise Denied(422, "In this league you play every game with the force that you entered.")
    if strays := own - known:
        kind = next(iter(strays))[1].type
        raise Denied(422, f"Your pool has no {kind} to spare with those models and options.")
    return force


def usual(declared: Force) -> Force:
    """What is fielded if nothing is picked. It is not checked again, whatever has changed since."""
    if not declared.usual:
        return declared
    units = tuple(declared.units[row] for row in declared.usual)
    roster = picked(declared.roster, declared.usual)
    return Force(roster, declared.army, sum(unit.cost for unit in units), units)


def picked(pool: Roster, rows: Sequence[int]) -> Roster:
    return replace(pool, units=tuple(unit for at, unit in enumerate(pool.units) if at in rows))


def is_same(charter: Charter, roster: Roster, declared: Force) -> bool:
    return _rows(_costed(charter, roster).roster) == _rows(declared.roster)


def _rows(roster: Roster) -> Counter[tuple[str, Row]]:
    """Who leads and who sails with whom may be settled game by game."""
    bare = [Row(row.type, row.models, tuple(sorted(row.options))) for row in roster.units]
    return Counter((roster.list, row) for row in bare)


def _for_every_round(charter: Charter, roster: Roster) -> Roster:
    first, *_ = [_admit(charter, terms, roster) for terms in charter.each_scenario()]
    return first


def _admit(charter: Charter, terms: Terms, roster: Roster) -> Roster:
    """On whichever side has fewer points, since seats are not chosen."""
    seat = min((0, 1), key=lambda seat: charter.game.limit(terms, seat))
    return forces.admit(charter.game, terms, seat, roster)


def _costed(charter: Charter, roster: Roster) -> Force:
    review = charter.game.armoury.review(roster)
    units = tuple(Costed(row.name, row.slot, row.models, row.cost) for row in review.rows)
    return Force(review.roster, review.title, review.cost, units)


def _selections(pool: Force, limit: int) -> Iterator[tuple[int, ...]]:
    """Rows that fill the limit: first from the top down, then in other orders."""
    order, shuffler = list(range(len(pool.units))), Random(0)
    for _ in range(POOL_TRIES):
        rows, left = [], limit
        for row in order:
            if pool.units[row].cost <= left:
                rows.append(row)
                left -= pool.units[row].cost
        yield tuple(sorted(rows))
        shuffler.shuffle(order)
