"""Across seasons: ratings, a player's leagues, and two players head to head."""

from collections import Counter

from django.db.models import Q
from django.urls import reverse
from msgspec import Struct
from msgspec.structs import asdict

from games.accounts.models import Player
from games.leagues import agenda, rating, shapes
from games.leagues.models import Entry, Fixture, League
from games.leagues.reckoning.ratings import SETTLED_AFTER
from games.leagues.reckoning.results import CONTESTED
from games.leagues.season import Season
from rules.registry import SYSTEMS

MOST_SHOWN = 20


class OwnRating(Struct, frozen=True):
    system: str
    system_name: str
    rating: int
    games: int
    place: int
    provisional: bool
    url: str


class OwnLeague(Struct, frozen=True):
    name: str
    url: str
    system_name: str
    status: str
    place: int | None
    entrants: int
    organiser: bool


class Career(Struct, frozen=True):
    ratings: list[OwnRating]
    leagues: list[OwnLeague]  # the latest


def ladder(system_id: str) -> list[shapes.RatedPlayer]:
    entries = Entry.objects.filter(league__system=system_id, player__is_active=True)
    names = dict(entries.values_list("player", "player__username"))
    rated = [(names[key], it) for key, it in rating.of_system(system_id).items() if key in names]
    return [
        shapes.RatedPlayer(place, name, it.rating, it.deviation, it.games, it.games < SETTLED_AFTER)
        for place, (name, it) in enumerate(rated, 1)
    ]


def own_leagues(player: Player) -> Q:
    entered = player.entries.values("league")
    return Q(id__in=entered) | Q(id__in=player.leagues_run.values("id"))


def career(player: Player) -> Career:
    """Only what is public."""
    played = set(player.entries.values_list("league__system", flat=True))
    ratings = [
        OwnRating(
            *(system.id, system.name, it.rating, it.games, it.place, it.provisional),
            url=reverse("ratings", args=[system.id]),
        )
        for system in SYSTEMS.values()
        if system.id in played
        for it in ladder(system.id)
        if it.player == player.username
    ]
    run = set(player.leagues_run.values_list("id", flat=True))
    latest = League.objects.filter(own_leagues(player)).order_by("-created")[:MOST_SHOWN]
    return Career(ratings, [_own_league(Season(it), player, it.id in run) for it in latest])


def head_to_head(one: Player, other: Player) -> shapes.HeadToHead:
    met = Fixture.objects.of(one).of(other).whole().order_by("-round_id")
    fixtures = [
        shapes.PastFixture(
            **asdict(agenda.brief(it)), league=it.league_id, league_name=str(it.league)
        )
        for it in (met if one != other else [])
    ]
    won = Counter(it.result.winner for it in fixtures if it.result and it.result.how in CONTESTED)
    names = one.username, other.username
    return shapes.HeadToHead(names, (won[names[0]], won[names[1]]), won[None], fixtures)


def seasons(league: League) -> list[League]:
    """Every season of this league, the latest first."""
    chain = [league]
    while previous := chain[-1].previous:
        chain.append(previous)
    while following := League.objects.filter(previous=chain[0]).first():
        chain.insert(0, following)
    return chain


def _own_league(season: Season, player: Player, organiser: bool) -> OwnLeague:
    league, own = season.league, season.entry_of(player)
    order = [line.player for line in season.table]
    return OwnLeague(
        name=str(league),
        url=league.get_absolute_url(),
        system_name=season.charter.game.name,
        status=season.status,
        place=order.index(own.id) + 1 if own and season.rounds else None,
        entrants=len(order),
        organiser=organiser,
    )
