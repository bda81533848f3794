"""What two players do about their fixture: agree a time, play, or report a game on a real table."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

import msgspec
from django.utils import timezone

from games.accounts.models import Player
from games.leagues import alerts, forces
from games.leagues.models import Fixture, Side
from games.leagues.reckoning.results import Outcome
from games.leagues.rulings import Score
from games.matches import lobby, pace
from games.matches.forces import Brought
from games.matches.messages import Origin
from games.matches.models import Game, new_secret
from games.web.refusals import Denied

MOST_OFFERS = 8
# Or a game could start, and its clock run, days after one player had gone.
READY_FOR = timedelta(minutes=30)
PUNCTUAL = timedelta(minutes=30)


def offer(fixture_id: str, player: Player, given: datetime) -> None:
    """Offering a time that the opponent has offered agrees it."""
    with _dealing(fixture_id, player) as (fixture, seat, sides):
        _check_open(fixture)
        own, other = sides[seat], sides[1 - seat]
        time = fixture.league.charter.moment(given)
        if time > fixture.deadline:
            due = alerts.when(fixture.league, fixture.deadline)
            raise Denied(422, f"That is after the deadline, {due}.")
        if time == fixture.agreed:
            return
        own.tried, said = True, alerts.when(fixture.league, time)
        if time in other.offers:
            fixture.agreed, fixture.called = time, False
            own.offers = other.offers = []
            news = f"{player} has agreed to play on {said}."
        else:
            own.offers = sorted({time, *[it for it in own.offers if it > timezone.now()]})
            news = f"{player} offers to play on {said}."
        if len(own.offers) > MOST_OFFERS:
            raise Denied(422, f"You have offered {MOST_OFFERS} times, the limit. Take one back.")
        alerts.tell_players(fixture, f"{len(own.offers)}-{time:%j}", news, but=seat)


def retract(fixture_id: str, player: Player, given: datetime) -> None:
    with _dealing(fixture_id, player) as (fixture, seat, sides):
        time = fixture.league.charter.moment(given)
        sides[seat].offers = [it for it in sides[seat].offers if it != time]


def ready(fixture_id: str, player: Player, brought: Brought | None, nonce: str) -> None:
    """The second to be ready starts the game. Repeating it changes nothing."""
    with _dealing(fixture_id, player) as (fixture, seat, sides):
        if fixture.game and not fixture.verdict:
            return
        _check_open(fixture)
        own, now = sides[seat], timezone.now()
        _bring(fixture, seat, own, brought)
        own.ready, own.tried, own.nonce = now, True, nonce or secrets.token_hex(16)
        own.showed |= bool(fixture.agreed and abs(now - fixture.agreed) <= PUNCTUAL)
        if is_ready(sides[1 - seat]):
            _start(fixture, sides)
        news = "Your game has started." if fixture.game else f"{player} is ready to play now."
        alerts.tell_players(fixture, f"{bool(fixture.game)}-{now:%j%H}", news, but=seat)


def stand_down(fixture_id: str, player: Player) -> None:
    with _dealing(fixture_id, player) as (_, seat, sides):
        sides[seat].ready = None


def report(
    fixture_id: str,
    player: Player,
    winner: str | None,
    score: Score | None = None,
    brought: Brought | None = None,
) -> None:
    """It counts once both reports agree. Until then either player may report afresh."""
    with _dealing(fixture_id, player) as (fixture, seat, sides):
        claim = Outcome("reported", fixture.seat_named(winner), score)
        if (standing := fixture.outcome) and standing.how == "reported" and _agree(standing, claim):
            return
        _check_open(fixture)
        own, other = sides[seat], sides[1 - seat].report
        _bring(fixture, seat, own, brought)
        own.report, own.tried = claim, True
        fixture.disputed = other is not None and not _agree(other, claim)
        if other is None:
            alerts.tell_players(fixture, "report", f"{player} has reported your game.", but=seat)
        elif fixture.disputed:
            text = f"The players of {fixture} have reported different results."
            alerts.tell_players(fixture, "differ", text, but=seat)
            alerts.tell_organisers(fixture.league, f"{fixture.id}:differ", text)
        else:
            fixture.verdict = msgspec.to_builtins(other if other.score else claim)


def is_ready(side: Side) -> bool:
    return side.ready is not None and timezone.now() < side.ready + READY_FOR


@contextmanager
def _dealing(fixture_id: str, player: Player) -> Iterator[tuple[Fixture, int, list[Side]]]:
    with Fixture.held(fixture_id) as fixture:
        if (seat := fixture.seat_of(player)) is None:
            raise Denied(403, "Only a player of this fixture can do that.")
        sides = fixture.sides
        yield fixture, seat, sides
        fixture.sides = sides


def _check_open(fixture: Fixture) -> None:
    if fixture.outcome:
        raise Denied(409, "This fixture already has a result.")
    if fixture.game:
        raise Denied(409, "This fixture's game has begun, and will post its own result.")
    if fixture.deadline < timezone.now() and not fixture.disputed:
        raise Denied(409, "The deadline has passed. Ask an organiser to extend it.")


def _agree(one: Outcome, other: Outcome) -> bool:
    return one.winner == other.winner and len({one.score, other.score} - {None}) < 2


def _bring(fixture: Fixture, seat: int, side: Side, brought: Brought | None) -> None:
    charter = fixture.league.charter
    if brought:
        declared = fixture.entries[seat].force
        picked = forces.field(charter, fixture.round.agreed, seat, declared, brought)
        side.force = None if charter.consistency == "fixed" else picked


def _start(fixture: Fixture, sides: list[Side]) -> None:
    league, charter, terms = fixture.league, fixture.league.charter, fixture.round.agreed
    first, second = (
        charter.game.held_to(terms, seat, (side.force or forces.usual(entry.force)).roster)
        for seat, (side, entry) in enumerate(zip(sides, fixture.entries, strict=True))
    )
    fixture.game = lobby.start_between(
        [entry.player for entry in fixture.entries],
        (first, second),
        system=league.system,
        terms=terms,
        clock=pace.settle(charter.clock),
        delay=charter.delay,
        kind=Game.Kind.LEAGUE,
        origin=Origin(f"{league}, round {fixture.round.number}", fixture.get_absolute_url()),
        rated=True,
        listed=True,
        secret=fixture.secret,
        nonce=":".join(side.nonce for side in sides),
    )
    fixture.secret, fixture.disputed = new_secret(), False
    for side in sides:
        side.ready, side.report, side.offers = None, None, []
