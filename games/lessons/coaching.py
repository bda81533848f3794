"""Starting a lesson, and finding the notes for where it stands. Nothing of the notes is stored."""

from typing import Any

from asgiref.sync import async_to_sync

from games.accounts.models import Player
from games.lessons.messages import Coaching
from games.matches import forces, history, hosting, solo
from games.matches.match import beats_for
from games.matches.models import Game, Row
from games.web.refusals import Denied
from rules.kernel.beats import Beat
from rules.lessons.notes import LEARNER, Lesson
from rules.registry import LESSONS
from rules.system import Offer


def lesson_for(system_id: str) -> Lesson[Any]:
    if system_id not in LESSONS:
        raise Denied(404, "There is no guided game for that system.")
    return LESSONS[system_id]


def start_or_resume(player: Player, address: str, lesson: Lesson[Any]) -> Game:
    system, terms = lesson.system, lesson.terms
    under_way = Game.objects.filter(
        seats__player=player, kind=Game.Kind.LESSON, system=system.id, status=Game.Status.PLAYING
    )
    if game := under_way.order_by("started").last():
        return game
    own = forces.field(system, terms, lesson.rosters[0])
    rosters = own, forces.field(system, terms, lesson.rosters[1], own)
    return solo.start(player, address, lesson.bot, system.id, terms, rosters, kind=Game.Kind.LESSON)


def coach(game_id: str, player: int) -> Coaching:
    match = async_to_sync(hosting.seen_by)(game_id, player)
    if match.game.kind != Game.Kind.LESSON or match.seat_of(player) != LEARNER:
        raise Denied(403, "Only the player of a guided game has its notes.")
    lesson = lesson_for(match.game.system)
    position = None if match.result else match.position
    cues = lesson.cues(position, _news(game_id, match.seq)) if position else []
    others = [Offer(key, it.system.name) for key, it in LESSONS.items() if it is not lesson]
    return Coaching(match.seq, cues, lesson.notes, lesson.parting, lesson.bot, others)


def _news(game_id: str, seq: int) -> list[Beat]:
    """What has happened from the learner's last answer or undo on."""
    rows = Row.objects.filter(game_id=game_id, seq__lte=seq).order_by("seq")
    since = rows.filter(seat=LEARNER).values_list("seq", flat=True).last() or 0
    stored = rows.filter(seq__gte=since).values_list("beats", flat=True)
    return beats_for([beat for beats in stored for beat in history.decode_beats(beats)], LEARNER)
