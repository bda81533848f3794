"""Every game that the site can host, its bots and its lesson."""

from typing import Any

import msgspec

from rules.bots import fleet, void
from rules.bots.players import Players
from rules.bots.view import Knowledge, Rolled, knowledge
from rules.fleet.system import FLEET
from rules.kernel.run import Position
from rules.kernel.save import dump_progress, dump_state, load
from rules.lessons.fleet import LESSON as FLEET_LESSON
from rules.lessons.notes import Lesson
from rules.lessons.void import LESSON as VOID_LESSON
from rules.system import System
from rules.void.system import VOID

SYSTEMS: dict[str, System[Any]] = {VOID.id: VOID, FLEET.id: FLEET}
LESSONS: dict[str, Lesson[Any]] = {VOID.id: VOID_LESSON, FLEET.id: FLEET_LESSON}
_PLAYERS: dict[str, Players[Any]] = {VOID.id: void.PLAYERS, FLEET.id: fleet.PLAYERS}


def players(system_id: str) -> Players[Any]:
    """A system with no bots of its own still has `random`."""
    return _PLAYERS.get(system_id) or Players(SYSTEMS[system_id].ruleset)


def brief(system_id: str, position: Position[Any]) -> bytes:
    """All that the seat being asked may know, for `think`. It holds no secret and no dice seed."""
    known = knowledge(position, players(system_id).sealed)
    state, progress = dump_state(position.ruleset, known.save), dump_progress(known.save)
    return msgspec.msgpack.encode((known.seat, state, progress, known.rolled))


def think(system_id: str, bot: str, briefing: bytes, seed: str) -> bytes:
    """A bot's legal answer, as JSON. It needs no Django, and the same arguments give the same."""
    seat, state, progress, rolled = msgspec.msgpack.decode(
        briefing, type=tuple[int, bytes, bytes, Rolled]
    )
    hosted = players(system_id)
    known = Knowledge(seat, load(hosted.ruleset, state, progress), rolled)
    return msgspec.json.encode(hosted.answer_from(bot, known, seed))
