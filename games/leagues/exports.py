"""A season as JSON, CSV and iCalendar. Each holds only what is public, but for invitations."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from icalendar import Alarm, Calendar, Event
from msgspec.structs import astuple

from games.leagues import shapes, showing, statistics
from games.leagues.models import Fixture, League
from games.leagues.reckoning import spreadsheets
from games.leagues.season import Season
from games.web.addresses import shared_link

GAME_LENGTH = timedelta(hours=2)
RECENT = timedelta(days=90)


def whole(season: Season) -> shapes.SeasonExport:
    return shapes.SeasonExport(
        league=showing.detail(season),
        entries=showing.entries(season.league, None),
        rounds=[showing.one_round(season, it) for it in season.rounds],
        standings=showing.standings(season),
        record=showing.record(season.league.minutes.all(), None),
        fielded=statistics.fielded(season),
    )


def standings_csv(season: Season) -> HttpResponse:
    rows = map(astuple, showing.standings(season))
    return _sheet(season.league, "standings", [shapes.Standing.__struct_fields__, *rows])


def results_csv(request: HttpRequest, season: Season) -> HttpResponse:
    heads = ("round", "first", "second", "status", "how", "winner", "first_score", "second_score")
    rows: list[tuple[object, ...]] = [(*heads, "replay")]
    for it in (showing.listed(season, meeting) for meeting in season.meetings):
        ended = it.result
        how = (ended.how, ended.winner) if ended else ("", "")
        score = (ended and ended.score) or ("", "")
        replay = shared_link(request, reverse("game", args=[it.game])) if it.game else ""
        rows.append((it.round, *[*it.players, ""][:2], it.status, *how, *score, replay))
    return _sheet(season.league, "results", rows)


def invitations(request: HttpRequest, league: League) -> list[shapes.InvitationShown]:
    """For organisers only."""
    entered = set(league.entries.values_list("player", flat=True)) - {None}
    shown = [
        shapes.InvitationShown(
            code=it.code,
            name=it.name,
            username=it.player.username if it.player else it.username,
            email=it.email,
            url=shared_link(request, reverse("league-invitation", args=[league.id, it.code])),
            entered=it.player_id in entered,
        )
        for it in league.invitations.select_related("player")
    ]
    return sorted(shown, key=lambda it: (it.name or it.username or it.email).lower())


def invitations_csv(request: HttpRequest, league: League) -> HttpResponse:
    rows = [astuple(it)[1:] for it in invitations(request, league)]
    return _sheet(league, "invitations", [shapes.InvitationShown.__struct_fields__[1:], *rows])


def calendar(
    request: HttpRequest, name: str, fixtures: QuerySet[Fixture], deadlines: bool
) -> HttpResponse:
    """Agreed times, and perhaps the deadline of each fixture that has no result."""
    feed = Calendar()
    for key, value in {"prodid": "-//Voidsite//Leagues//EN", "version": "2.0"}.items():
        feed.add(key, value)
    feed.add("x-wr-calname", name)
    for it in fixtures.filter(deadline__gte=timezone.now() - RECENT, second__isnull=False):
        link, title = shared_link(request, it.get_absolute_url()), f"{it} ({it.league})"
        if it.agreed:
            feed.add_component(_event(f"game-{it.id}", title, link, it.agreed, GAME_LENGTH))
        if deadlines and not it.outcome:
            hour = timedelta(hours=1)
            due = _event(f"due-{it.id}", f"Deadline: {title}", link, it.deadline - hour, hour)
            feed.add_component(due)
    return HttpResponse(feed.to_ical(), "text/calendar; charset=utf-8")


def _event(uid: str, title: str, link: str, start: datetime, length: timedelta) -> Event:
    event, alarm = Event(), Alarm()
    times = {"dtstamp": timezone.now(), "dtstart": start, "dtend": start + length}
    for key, value in {"uid": f"{uid}@voidsite", "summary": title, "url": link, **times}.items():
        event.add(key, value)
    warning = {"action": "DISPLAY", "description": title, "trigger": timedelta(hours=-1)}
    for key, value in warning.items():
        alarm.add(key, value)
    event.add_component(alarm)
    return event


def _sheet(league: League, part: str, rows: list[tuple[object, ...]]) -> HttpResponse:
    filename = f"{slugify(str(league)) or 'league'}-{part}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(spreadsheets.write(rows), "text/csv; charset=utf-8", headers=headers)
