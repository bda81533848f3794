"""Who leads a force (V-LST-8)."""

from collections.abc import Iterator

from rules.armies.names import listed
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.void.forces.lists import ForceList


def rank(pick: Pick, source: ForceList) -> int:
    return max((source.units[pick.entry.name].rank, *(o.rank for o in source.options(pick))))


def candidates(force: Force, source: ForceList) -> list[Pick]:
    """The units that the player may name, the default first. A friendly game ignores seniority."""
    ranks = [rank(pick, source) for pick in force.picks]
    least = 1 if force.roster.mode == "friendly" else max((1, *ranks))

    def seniority(pick: Pick) -> tuple[int, bool]:
        models = (source.profiles[o.model] for o in source.options(pick) if o.model)
        return ranks[pick.index], any(model.role == "leader" for model in models)

    able = (pick for pick in force.picks if ranks[pick.index] >= least)
    return sorted(able, key=seniority, reverse=True)


def leader(able: list[Pick]) -> Pick | None:
    return next((pick for pick in able if pick.row.leads), able[0] if able else None)


def leader_breaches(force: Force, source: ForceList, able: list[Pick]) -> Iterator[Breach]:
    named = [pick for pick in force.picks if pick.row.leads]
    if len(named) > 1:
        text = f"A force has one Leader, but {listed(p.name for p in named)} are each named."
        yield Breach("V-LST-8", text, tuple(pick.index for pick in named))
    elif named and named[0] not in able:
        pick = named[0]
        why = f"{able[0].name} ranks higher" if rank(pick, source) else f"only {_able(source)} can"
        yield Breach("V-LST-8", f"{pick.name} cannot be the Leader: {why}.", (pick.index,))
    if not able and force.roster.mode == "tournament":
        yield Breach("V-LST-8", f"A tournament force needs a Leader: add {_able(source)}.")


def _able(source: ForceList) -> str:
    units = source.book.units
    ranked = [(unit.rank, unit.name) for unit in units if unit.rank]
    ranked += [
        (option.rank, f"{unit.name} with {option.name}")
        for unit in units
        for option in unit.options
        if option.rank and not unit.rank
    ]
    return listed((name for _, name in sorted(ranked, key=lambda pair: -pair[0])), "or")
