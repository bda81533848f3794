"""Which rows may form a squadron or a wave: F-SQN-1, F-SQN-2, F-HIV-5, F-HIV-6 and F-VAN-1."""

from collections.abc import Iterator

from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.fleet.forces.lists import FleetList
from rules.fleet.forces.mustering import formations

_MOST_CAPITAL = {"cruisers": 4, "grand cruisers": 3, "battleships": 3}  # F-SQN-2

Fault = tuple[str, str]  # a rule, and how it is broken


def squadron_breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    escorts = sum(pick.models for pick in force.picks if _kind(pick, source) == "escorts")
    for picks in formations(force):
        label = picks[0].row.squadron
        name = f'Squadron "{label}"' if label else picks[0].name
        kinds = list(dict.fromkeys(_kind(pick, source) for pick in picks))
        faults = [*_composition(picks, kinds, source)] if label else []
        if kinds == ["escorts"]:
            faults += [*_size(picks, escorts, source), *_shared_refits(picks, source)]
        for rule, text in faults:
            yield Breach(rule, f"{name}: {text}.", tuple(p.index for p in picks), waivable=False)


def _kind(pick: Pick, source: FleetList) -> str:
    """What it may join."""
    if extra := source.extras.get(pick.entry.name):
        return "torpedoes" if extra.strength else "attack craft"
    hull = source.hulls[pick.entry.name]
    return "grand cruisers" if hull.grade == "Grand cruiser" else f"{hull.type}s"


def _composition(picks: list[Pick], kinds: list[str], source: FleetList) -> Iterator[Fault]:
    squadrons = source.book.squadrons
    capital = [kind for kind in kinds if kind in _MOST_CAPITAL]
    count = sum(pick.models for pick in picks)
    if capital and not squadrons.capital_ships:
        yield squadrons.rule, "this list's capital ships never form squadrons"
    elif len(kinds) > 1:
        ordnance = [source.extras[p.entry.name] for p in picks if p.entry.name in source.extras]
        rule = ordnance[0].rule if ordnance else "F-SQN-2"
        yield rule, f"{kinds[0]} and {kinds[1]} cannot be grouped together"
    elif kinds == ["defences"]:
        yield "F-SQN-2", "defences never form squadrons"
    elif capital and not 2 <= count <= _MOST_CAPITAL[capital[0]]:
        most = _MOST_CAPITAL[capital[0]]
        advice = ". Add another, or remove the label" if count == 1 else ""
        yield "F-SQN-2", f"a squadron has 2 to {most} {capital[0]}, and this has {count}{advice}"


def _size(picks: list[Pick], in_fleet: int, source: FleetList) -> Iterator[Fault]:
    sizes = source.book.squadrons
    rule, least, most = sizes.rule, sizes.least, sizes.most
    count = sum(pick.models for pick in picks)
    text = f"a squadron has {least} to {most} escorts, and this has {count}"
    sole = in_fleet == 1 and least == 2  # F-SQN-1
    if count < least and not sole:
        yield rule, f"{text}. Add more, or give it the same squadron label as another row"
    elif count > most and all(pick.models <= most for pick in picks):  # else a row is at fault
        yield rule, text


def _shared_refits(picks: list[Pick], source: FleetList) -> Iterator[Fault]:
    count = sum(pick.models for pick in picks)
    for hull in dict.fromkeys(pick.entry.name for pick in picks):
        own = [pick for pick in picks if pick.entry.name == hull]
        for name, option in source.options[hull].items():
            fitted = [name in pick.row.options for pick in own]
            if not (option.refit.whole_squadron and any(fitted)):
                continue
            if not all(fitted):
                yield option.choice.rule, f"every {hull} in it must take {name}, or none"
            elif 2 * sum(pick.models for pick in own) <= count:
                yield option.choice.rule, f"{name} needs more than half of it to be {hull}s"
