"""How long a bot leaves the last row on the table, so that a person can follow. In seconds."""

from django.conf import settings
from django.utils import timezone

from games.matches import history
from games.matches.match import Match
from games.matches.models import Game, is_bot

CUE, LONGEST_ANIMATION = 0.42, 1.8  # as in frontend/src/scene/motion.ts
DICE, LINE = 0.9, 0.3  # for reading what a bot did
SPECTATORS_SLOWER = 1.5  # they have both sides to follow, and never a turn in which to catch up


def pause(match: Match) -> float:
    """What is left of it, since thinking counts."""
    head = match.head
    if not settings.RATE_LIMITS or head is None:
        return 0
    beats = [beat for beat in history.decode_beats(head.beats) if beat.audience is None]
    seconds = min(LONGEST_ANIMATION, CUE * sum(beat.cue is not None for beat in beats))
    if any(beat.rolls for beat in beats):
        seconds += DICE
    elif head.seat is not None and is_bot(match.players[head.seat]):
        seconds += LINE * any(beat.text for beat in beats)
    if match.game.kind == Game.Kind.EXHIBITION:
        seconds *= SPECTATORS_SLOWER
    return min(seconds, seconds - (timezone.now() - head.at).total_seconds())
