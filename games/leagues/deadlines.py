"""What happens by itself: reminders, the rule at the deadline, and the end of a round."""

import logging
from collections.abc import Callable, Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.leagues import alerts, rounds, rulings
from games.leagues.models import Fixture, League, Minute, Round
from games.leagues.reckoning.results import Outcome
from games.leagues.season import Season
from games.matches.models import Game

WARNING = timedelta(days=1)
CALL = timedelta(hours=1)
# A game with a move this recent may run on past the deadline, but only for so long.
LIVELY = timedelta(minutes=15)
OVERTIME = timedelta(hours=3)

logger = logging.getLogger(__name__)


def attend() -> None:
    """Each piece is looked at again once its league is held, so any process may do it."""
    now = timezone.now()
    current = Round.objects.filter(closed=False)
    waiting = Fixture.objects.undecided().filter(round__in=current)
    stayed = Q(disputed=True, game=None) | Q(game__status=Game.Status.FINISHED)
    _each(_expire, waiting.filter(deadline__lte=now).exclude(stayed).values_list("id", flat=True))
    soon = Q(warned=False, deadline__lte=now + WARNING) | Q(called=False, agreed__lte=now + CALL)
    _each(_remind, waiting.filter(soon).values_list("id", flat=True))
    complete = current.filter(~Exists(Fixture.objects.undecided().filter(round=OuterRef("pk"))))
    _each(_close_round, complete.values_list("league", flat=True))


def _each(work: Callable[[str], None], ids: Iterable[str]) -> None:
    for each in list(ids):
        try:
            work(each)
        except Exception:
            logger.exception("Due work on %s failed, and will be tried again.", each)


def _remind(fixture_id: str) -> None:
    with Fixture.held(fixture_id) as fixture:
        now, league = timezone.now(), fixture.league
        if not fixture.warned and fixture.deadline <= now + WARNING:
            fixture.warned = True
            text = f"{fixture} must be finished by {alerts.when(league, fixture.deadline)}."
            alerts.tell_players(fixture, f"due-{fixture.deadline:%j%H%M}", text)
        if not fixture.called and fixture.agreed and fixture.agreed <= now + CALL:
            fixture.called = True
            if not fixture.game:
                text = f"{fixture} is to be played on {alerts.when(league, fixture.agreed)}."
                alerts.tell_players(fixture, f"call-{fixture.agreed:%j%H%M}", text)


def _expire(fixture_id: str) -> None:
    with Fixture.held(fixture_id) as fixture:
        if fixture.outcome or fixture.deadline > timezone.now():
            return
        if found := _unfinished(fixture, fixture.game) if fixture.game else _unplayed(fixture):
            outcome, reason = found
            rulings.decide(fixture, outcome, Minute(kind=Minute.Kind.DEADLINE, reason=reason))


def _unplayed(fixture: Fixture) -> tuple[Outcome, str] | None:
    reports = [side.report for side in fixture.sides if side.report]
    if len(reports) == 2:
        return None  # they differ, which is for an organiser
    if reports:
        return reports[0], "One player reported the game, and the other did not object."
    first, second = ((side.showed, side.tried) for side in fixture.sides)
    if blanket := _blanket(fixture, "The game was not played."):
        return blanket
    if first != second:
        did = "came at the agreed time" if first[0] != second[0] else "tried to arrange the game"
        return Outcome("forfeit", int(second > first)), f"Only one player {did}."
    if any(first):
        return Outcome("unplayed"), "Both players tried to arrange the game."
    return Outcome("forfeit"), "Neither player tried to arrange the game."


def _unfinished(fixture: Fixture, game: Game) -> tuple[Outcome, str] | None:
    now, paused = timezone.now(), game.paused
    at, waiting = game.rows.order_by("-seq").values_list("at", "waiting")[0]
    if waiting is None:
        return None  # over, and waiting out the spectators' delay
    if not paused and now < min(at + LIVELY, fixture.deadline + OVERTIME):
        return None
    if blanket := _blanket(fixture, "The game was not finished."):
        return blanket
    if paused:
        return Outcome("unplayed"), "The game was still paused."
    if now < at + LIVELY:
        return Outcome("unplayed"), "The game ran out of overtime."
    return Outcome("forfeit", 1 - waiting), "The game was left waiting for one player."


def _blanket(fixture: Fixture, reason: str) -> tuple[Outcome, str] | None:
    rule = fixture.league.charter.overdue
    if rule == "effort":
        return None
    return Outcome("unplayed" if rule == "draw" else "forfeit"), reason


def _close_round(league_id: str) -> None:
    with League.held(league_id) as league:
        season = Season(league)
        if season.pending or not league.rounds.filter(closed=False).update(closed=True):
            return
        number = len(season.rounds)
        if season.is_over:
            league.finished = league.finished or timezone.now()
            league.save(update_fields=["finished"])
            players = [entrant.player_id for entrant in season.entrants.values()]
            text, path = "The season is over.", league.get_absolute_url()
            alerts.tell(league, players, f"{league.id}:over", text, path)
        elif season.charter.automatic and not rounds.obstacle(season):
            rounds.post(season, rounds.preview(season))
        else:
            text = f"{season.title(number)} is complete, so the next round can be published."
            alerts.tell_organisers(league, f"complete-{number}", text)
