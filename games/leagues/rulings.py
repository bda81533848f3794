"""Disputes, and what organisers rule."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from games.accounts.models import Player
from games.leagues import alerts
from games.leagues.charter import Prose
from games.leagues.models import Fixture, Minute, outcome_of
from games.leagues.reckoning.results import Outcome
from games.matches import endings
from games.matches.lobby import Word
from games.web.refusals import Denied
from rules.kernel.beats import player as player_in

MOST_DISPUTES = 10

Tally = Annotated[int, Meta(ge=0, le=1_000_000)]
Score = tuple[Tally, Tally]


class Ruling(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """`amend` sets the result, and a null `winner` draws it. In a `forfeit`, null loses for both.

    `uphold` lets the result stand. `annul` leaves none. `extend` sets a later `deadline`, and
    reopens a fixture that was forfeited, annulled or left unplayed.
    """

    action: Literal["amend", "uphold", "forfeit", "annul", "extend"] = "amend"
    winner: Word | UnsetType | None = UNSET
    reason: Prose
    score: Score | None = None
    deadline: datetime | None = None


def stated(reason: str) -> str:
    if not reason.strip():
        raise Denied(422, "Give a reason. It goes on the public record.")
    return reason.strip()


def dispute(fixture_id: str, player: Player, reason: str, seq: int | None) -> None:
    """The result stands until an organiser rules."""
    with Fixture.held(fixture_id) as fixture:
        if fixture.seat_of(player) is None or not fixture.second:
            raise Denied(403, "Only a player of this fixture can dispute it.")
        if not (fixture.game or fixture.verdict):
            raise Denied(409, "There is no game or result to dispute yet.")
        if seq and not (fixture.game and fixture.game.rows.filter(seq=seq).exists()):
            raise Denied(422, "The game has no such moment.")
        own = fixture.minutes.filter(kind=Minute.Kind.DISPUTE, by=player)
        if own.filter(reason=(reason := stated(reason)), seq=seq).exists():
            return
        if own.count() >= MOST_DISPUTES:
            raise Denied(429, f"You have disputed this fixture {MOST_DISPUTES} times, the limit.")
        minute = _note(fixture, Minute(kind=Minute.Kind.DISPUTE, by=player, reason=reason, seq=seq))
        fixture.disputed = True
        alerts.tell_organisers(fixture.league, f"m{minute.pk}", f"{player} disputes {fixture}.")


def rule(fixture_id: str, organiser: Player, ruling: Ruling) -> None:
    with Fixture.held(fixture_id) as fixture:
        fixture.league.check_organiser(organiser)
        check_impartial(fixture, organiser)
        if not fixture.second:
            raise Denied(409, "A bye has no result to rule on.")
        minute = Minute(kind=ruling.action, by=organiser, reason=stated(ruling.reason))
        outcome = _outcome(fixture, ruling)
        minute.verdict = msgspec.to_builtins(outcome)
        if ruling.action == "extend":
            if not ruling.deadline:
                raise Denied(422, "Give the new `deadline`.")
            minute.until = fixture.league.charter.moment(ruling.deadline)
        if _repeats(minute, fixture.minutes.last()):
            return
        if minute.until:
            _extend(fixture, minute.until, minute)
        elif outcome:
            fixture.disputed = False
            decide(fixture, outcome, minute)
        elif fixture.verdict or fixture.game:
            fixture.disputed = False
            _note(fixture, minute)
        else:
            raise Denied(409, "There is no result to uphold. Set one instead.")


def is_recused(fixture: Fixture, organiser: Player | None) -> bool:
    return fixture.seat_of(organiser) is not None and fixture.league.organisers.count() > 1


def check_impartial(fixture: Fixture, organiser: Player) -> None:
    if is_recused(fixture, organiser):
        raise Denied(403, "That bears on your own game, so another organiser must do it.")


def decide(fixture: Fixture, outcome: Outcome, minute: Minute) -> None:
    """Set the result, with its place on the record, and stop any game that is still in play."""
    fixture.verdict = minute.verdict = msgspec.to_builtins(outcome)
    fixture.save()
    _note(fixture, minute)
    if fixture.game_id:
        wins = "" if outcome.winner is None else f" {player_in(outcome.winner)} wins."
        endings.by_ruling(fixture.game_id, outcome.winner, f"The league stops the game.{wins}")


def _note(fixture: Fixture, minute: Minute) -> Minute:
    minute.league, minute.fixture, minute.game = fixture.league, fixture, fixture.game
    minute.save()
    text = f"{fixture}. {minute}: {minute.reason}"
    alerts.tell_players(fixture, f"m{minute.pk}", text, but=fixture.seat_of(minute.by))
    return minute


def _outcome(fixture: Fixture, ruling: Ruling) -> Outcome | None:
    if ruling.action not in {"amend", "forfeit"}:
        return Outcome("annulled") if ruling.action == "annul" else None
    if ruling.winner is UNSET:
        raise Denied(422, "Give the `winner`: a username, or null if there is none.")
    winner = fixture.seat_named(ruling.winner)
    if ruling.action == "forfeit":
        return Outcome("forfeit", winner)
    return Outcome("amended", winner, ruling.score)


def _repeats(new: Minute, last: Minute | None) -> bool:
    def gist(it: Minute) -> tuple[object, ...]:
        return it.kind, it.by_id, it.reason, it.until, outcome_of(it.verdict, None)

    return last is not None and gist(new) == gist(last)


def _extend(fixture: Fixture, until: datetime, minute: Minute) -> None:
    league, outcome = fixture.league, fixture.outcome
    if outcome and outcome.how not in {"forfeit", "unplayed", "annulled"}:
        raise Denied(409, "This fixture has been played. To have it played again, annul it first.")
    if league.rounds.filter(number__gt=fixture.round.number).exists():
        raise Denied(409, "A later round has been published. Set this fixture's result instead.")
    if league.minutes.filter(kind=Minute.Kind.END).exists():
        raise Denied(409, "The season was ended.")
    if not outcome and until < fixture.deadline:
        raise Denied(422, "A deadline can only be made later.")
    _note(fixture, minute)
    fixture.deadline, fixture.warned = until, False
    if outcome:
        fixture.verdict = fixture.game = fixture.agreed = None
        fixture.sides, fixture.disputed = [], False
        fixture.round.closed, league.finished = False, None
        fixture.round.save(update_fields=["closed"])
        league.save(update_fields=["finished"])
