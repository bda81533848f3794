"""What lobby pages show of forces, tables and terms, taken from the scene that the rules draw."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from rules.armies.roster import Roster
from rules.kernel.prompts import Refusal
from rules.kernel.scene import Area, Board, Card, Entity, Group, Marker, Point, flatten
from rules.system import Offer, System, Terms

# Where a force's units stand, dearest first, and how large they are: all as shares of the table.
_PARADE = ((0.2, 0.64, 0.36), (0.13, 0.3, 0.24), (0.42, 0.83, 0.24), (0.4, 0.53, 0.17))


@dataclass(frozen=True)
class Lineup:
    """A force on offer: its units, or why it cannot be fielded on these terms."""

    id: str
    name: str
    cost: int = 0
    units: tuple[tuple[Group, Card], ...] = ()
    problem: str = ""


@dataclass(frozen=True)
class Thumbnail:
    board: Board
    areas: list[tuple[Area, str]]  # each with its SVG points
    markers: list[Marker]
    figures: tuple[tuple[int, str, str], ...] = ()  # a side, an SVG path and its transform
    view: str = ""  # an SVG viewBox, if it is not the whole table


def lineup(
    system: System[Any],
    terms: Terms,
    seat: int,
    key: str,
    roster: Roster,
    opposing: Roster | None = None,
) -> Lineup:
    name, roster = roster.name or "Unnamed force", system.held_to(terms, seat, roster)
    try:
        verdict = system.check(roster)
    except Refusal as refusal:
        return Lineup(key, name, problem=refusal.text)
    if not verdict.legal:
        return Lineup(key, name, verdict.points, problem=verdict.problems[0].text)
    if opposing and (problem := system.matched(roster, opposing)):
        return Lineup(key, name, verdict.points, problem=problem.text)
    scene = flatten(system.ruleset.draw(system.begin(terms, (roster, roster)), None))
    units = [
        (group, card)
        for group in scene.values()
        if isinstance(group, Group) and group.seat == seat and group.count
        if isinstance(card := scene[group.cards[0]], Card)
    ]
    return Lineup(key, name, verdict.points, tuple(units))


def thumbnail(system: System[Any], terms: Terms) -> Thumbnail:
    return ground(system.layout(terms).values())


def ground(entities: Collection[Entity]) -> Thumbnail:
    """The table without its pieces."""
    return Thumbnail(
        next(each for each in entities if isinstance(each, Board)),
        [(each, svg_points(each.outline)) for each in entities if isinstance(each, Area)],
        [each for each in entities if isinstance(each, Marker)],
    )


def svg_points(points: Iterable[Point]) -> str:
    return " ".join([f"{x},{y}" for x, y in points])


def paraded(picture: Thumbnail, lineups: list[Lineup]) -> Thumbnail:
    """A bare table shows nothing of the game, so two forces are drawn on it, face to face."""
    if picture.areas or picture.markers:
        return picture
    width, height = picture.board.width, picture.board.height
    figures = []
    for side, force in enumerate([each for each in lineups if each.units][:2]):
        units = sorted(force.units, key=lambda unit: -unit[1].cost)[: len(_PARADE)]
        for (_, card), (across, down, size) in zip(units, _PARADE, strict=False):
            x, y = (1 - across, 1 - down) if side else (across, down)
            place = f"translate({x * width:.0f} {y * height:.0f}) rotate({65 + 180 * side})"
            figures.append((side, card.art, f"{place} scale({size * height / 100:.0f})"))
    return replace(picture, figures=tuple(figures))


def in_brief(system: System[Any], terms: Terms) -> str:
    scenario, table = _offer(system.scenarios, terms.scenario), _offer(system.tables, terms.table)
    return f"{terms.points} points · {scenario.name} · {table.name}"


def in_words(system: System[Any], terms: Terms) -> list[tuple[str, Offer]]:
    """Everything that the joiner agrees to."""
    first, second = system.limit(terms, 0), system.limit(terms, 1)
    points = f"{first}" if first == second else f"{first} for the host, {second} for the joiner"
    lines = [
        ("Points", Offer("", points)),
        ("Scenario", _offer(system.scenarios, terms.scenario)),
        ("Table", _offer(system.tables, terms.table)),
    ]
    for setting in system.settings:
        if setting.scenario in {"", terms.scenario}:
            chosen = terms.options.get(setting.id, setting.offers[0].id)
            lines.append((setting.name, _offer(setting.offers, chosen)))
    return lines


def _offer(offers: tuple[Offer, ...], chosen: str) -> Offer:
    return next((offer for offer in offers if offer.id == chosen), Offer(chosen, chosen))
