"""The battle report."""

from dataclasses import dataclass
from functools import lru_cache

import msgspec
from django.template.loader import render_to_string

from games.watching import maps, opening
from games.watching.chart import chart
from games.watching.models import OpenedFile
from games.watching.records import Record, Sighting
from games.watching.story import Turn, turns_of
from games.watching.wording import spoken
from rules.kernel.scene import Board, Card, Entity, Group, Scene, Status
from rules.registry import SYSTEMS


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    summary: str
    html: str


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    art: str
    cost: int  # as it began
    began: int
    left: int


@lru_cache(maxsize=32)
def of_game(seen: Sighting) -> Report:
    return _report(seen.record(), seen.game.get_absolute_url(), seen.game.id)


@lru_cache(maxsize=4)
def of_file(file: OpenedFile) -> Report:
    return _report(opening.record_of(file), file.get_absolute_url(), "")


def _report(record: Record, replay: str, game_id: str) -> Report:
    (turns, groups), players, result = turns_of(record.rows), record.players, record.result
    last = turns[-1].scene
    board, status = msgspec.convert((last["board"], last["status"]), tuple[Board, Status])
    scores = [turn.score for turn in turns[:-1]] + [result.score if result else status.score]
    luck, system = record.luck(), SYSTEMS.get(record.system)
    sides = [
        {
            "seat": seat,
            "player": players[seat],
            "force": board.forces[seat],
            "score": scores[-1][seat],
            "won": result and result.winner == seat,
            "units": _units(seat, record, turns),
            "luck": luck.seats[seat],
        }
        for seat in (0, 1)
    ]
    setting = f"{system.name if system else record.system} · {board.title}"
    context = {
        "record": record,
        "players": players,
        "game_id": game_id,
        "replay": replay,
        "setting": setting,
        "phase": status.phase,
        "sides": sides,
        "uncounted": luck.uncounted,
        "chart": chart(scores) if len(scores) > 1 else None,
        "turns": [_chapter(n, turn, scores[n], groups) for n, turn in enumerate(turns)],
    }
    outcome = spoken(result.text, players) if result else f"In play: {status.phase}."
    return Report(
        f"Battle report: {players[0]} against {players[1]}",
        f"{outcome} {setting}.",
        render_to_string("watching/battle.html", context),
    )


def _chapter(number: int, turn: Turn, score: tuple[int, int], groups: Scene) -> dict[str, object]:
    losses = [(groups[key]["seat"], groups[key]["name"], n) for key, n in turn.losses.items()]
    return {
        "turn": turn,
        "score": score,
        "map": maps.draw(f"turn{number}", turn.scene, turn.trails, turn.fallen, labelled=True),
        "losses": sorted(losses),
    }


def _units(seat: int, record: Record, turns: list[Turn]) -> list[Unit]:
    """The force as it was brought, which a game's first beat draws."""
    drawn = next(beat.patch for row in record.rows for beat in row.beats)
    first = msgspec.convert(drawn, dict[str, Entity | None])
    units = []
    for key, group in first.items():
        if isinstance(group, Group) and group.seat == seat and not group.token:
            card = first.get(next(iter(group.cards), ""))
            art = card.art if isinstance(card, Card) else ""
            left = max(0, group.count - sum([turn.losses[key] for turn in turns]))
            units.append(Unit(group.name, art, group.cost, group.count, left))
    return units
