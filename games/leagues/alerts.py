"""Mail for those who want it. All that it says is also on the site."""

from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.urls import reverse

from games.leagues.models import Fixture, League
from games.notices import outbox
from games.notices.models import Kind


def when(league: League, moment: datetime) -> str:
    return f"{moment.astimezone(league.charter.zone):%a %d %b, %H:%M %Z}"


def tell(league: League, players: Iterable[int | None], key: str, text: str, path: str) -> None:
    if settings.SENDS_MAIL:
        for player in filter(None, players):
            outbox.queue(player, f"league:{key}:{player}", Kind.LEAGUE, str(league), text, path)


def tell_players(fixture: Fixture, key: str, text: str, but: int | None = None) -> None:
    """`but` is the seat of the one who knows already."""
    players = [entry.player_id for seat, entry in enumerate(fixture.entries) if seat != but]
    tell(fixture.league, players, f"{fixture.id}:{key}", text, fixture.get_absolute_url())


def tell_organisers(league: League, key: str, text: str) -> None:
    organisers = league.organisers.values_list("pk", flat=True)
    tell(league, organisers, f"{league.id}:{key}", text, reverse("league-desk", args=[league.id]))
