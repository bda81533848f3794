"""Times, play, reports, deadlines and delays."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone
from icalendar import Calendar

from games.matches.models import Game
from games.notices.models import Notice
from tests.games.leagues.club import Club

# Games are hosted on other threads, which must see what is committed.
live = pytest.mark.django_db(transaction=True)
pytestmark = pytest.mark.django_db


def soon(**span):
    return (timezone.now() + timedelta(**span)).replace(microsecond=0).isoformat()


def duel(**settings):
    club = Club(2, **settings)
    (fixture,) = club.publish(1)
    return club, fixture, *club.pair(fixture)


def ending(club, fixture):
    result = club.fixture(fixture)["result"]
    return result and (result["how"], result["winner"])


@time_machine.travel(datetime(2027, 3, 24, 12, tzinfo=UTC))
def test_times_are_on_the_leagues_clocks_across_a_change_to_summer_time():
    club, fixture, first, second = duel(timezone="europe/london")
    assert club.fixture(fixture)["deadline"] == "2027-03-31T22:59:00Z"
    for refused in ("2027-03-28T01:30:00", "2027-04-01T19:00:00", "0001-01-01T00:00:00"):
        assert first.tries(fixture, "times", time=refused).status_code == 422
    for _ in range(2):
        assert first.do(fixture, "times", time="2027-03-29T19:00:00")["agreed"] is None
    assert "Answer their offer" in second.get("/leagues/")
    assert club.fixture(fixture)["sides"][0]["offers"] == []
    assert second.do(fixture, "times", time="2027-03-29T18:00:00Z")["status"] == "scheduled"
    feed = Calendar.from_ical(club.public.get(f"/leagues/calendars/{first.name}.ics"))
    game, deadline = feed.events
    assert game.start == datetime(2027, 3, 29, 18, tzinfo=UTC)
    assert deadline.end == datetime(2027, 3, 31, 22, 59, tzinfo=UTC)


def test_each_reminder_is_queued_once(settings, later):
    settings.SENDS_MAIL = True
    _, fixture, first, second = duel(days=3)
    time = soon(hours=5)
    for member in (first, second):
        member.do(fixture, "times", time=time)
    for span in ({"hours": 1}, {"hours": 3.5}, {"minutes": 5}):
        later(**span)
    deadline = datetime.fromisoformat(first.get(f"/api/fixtures/{fixture['id']}/")["deadline"])
    later(seconds=(deadline - timezone.now()).total_seconds() - 7200)
    later(hours=1)
    bodies = Notice.objects.filter(player=first.player).values_list("body", flat=True)
    assert [sum(words in it for it in bodies) for words in ("to be played", "finished by")] == [
        1,
        1,
    ]
    assert "Deadline is near" in first.get("/leagues/")


def test_the_game_uses_the_commitment_shown_and_both_nonces(later):
    club, fixture, first, second = duel(clock="steady")
    shown = club.fixture(fixture)["commitment"]
    first.do(fixture, "play", nonce="stale")
    later(minutes=31)
    assert second.do(fixture, "play", nonce="two")["game"] is None
    assert club.organiser.tries(fixture, "play").status_code == 403
    game = Game.objects.get(id=first.do(fixture, "play", nonce="one")["game"])
    assert second.do(fixture, "play")["game"] == game.id
    assert (game.commitment, game.nonce, game.clock_terms.bank) == (shown, "one:two", 1800)
    assert club.fixture(fixture)["commitment"] == shown


@live
def test_a_delayed_result_reaches_nothing_until_it_is_public(later):
    club, fixture, first, second = duel(delay=300, automatic=True)
    game = club.start(fixture)
    calls = [club.api + it for it in ("", "export/", "results.csv", "statistics/", "record/")]
    calls += [f"/api/fixtures/{fixture['id']}/", "/api/ratings/void/", "/api/versus/p1/p2/"]

    def seen():
        publishing = club.organiser.call("post", f"{club.api}rounds/", number=2).json()
        return [publishing, *map(club.public.get, calls)]

    before = seen()
    first.ok("post", f"/api/games/{game}/resign/")
    first.do(fixture, "dispute", reason="I resigned by mistake.")
    assert seen() == before, "not even that there is a dispute"
    for member in (second, club.organiser):
        assert member.get(f"/api/fixtures/{fixture['id']}/")["status"] == "disputed"
    assert "Disputed" in club.organiser.get(f"{club.page}desk/")
    club.organiser.do(fixture, "ruling", action="uphold", reason="It stands.")
    later(seconds=200)
    assert "by mistake" not in str(seen())
    before[2]["record"] = before[5]["results"] = before[6]["record"] = club.read("record/")[
        "results"
    ]
    assert seen() == before
    assert "Your game is over" in first.get(f"/fixtures/{fixture['id']}/")
    later(seconds=101)
    assert club.points() == {second.name: 3, first.name: 0}
    assert club.ratings()[second.name] > 1500
    assert club.read()["published"] == 2


def test_an_annulled_game_is_played_again_with_fresh_dice():
    club, fixture, *_ = duel()
    game = club.start(fixture)
    spent = club.fixture(fixture)["commitment"]
    club.organiser.do(fixture, "ruling", action="annul", reason="The server was down.")
    fresh = club.organiser.do(
        fixture, "ruling", action="extend", deadline=soon(days=9), reason="Again."
    )
    assert (fresh["status"], fresh["result"], fresh["record"][0]["game"]) == ("open", None, game)
    assert Game.objects.get(id=club.start(fixture)).commitment == fresh["commitment"] != spent


@live
def test_a_game_still_paused_at_the_deadline_is_drawn_and_the_next_round_pairs(later):
    club, fixture, first, second = duel(clock="week")
    game = club.start(fixture)
    for member in (first, second):
        member.ok("post", f"/api/games/{game}/offers/", kind="pause", agree=True)
    later(days=8)
    assert ending(club, fixture) == ("unplayed", None)
    assert Game.objects.get(id=game).status == "finished"
    assert len(club.publish(2)) == 1


def test_a_game_in_play_runs_over_until_it_is_left_waiting(later):
    club, fixture, *pair = duel()
    deadline = datetime.fromisoformat(club.fixture(fixture)["deadline"])
    later(seconds=(deadline - timezone.now()).total_seconds() - 60)
    awaited = Game.objects.get(id=club.start(fixture)).rows.get().waiting
    later(minutes=10)
    assert ending(club, fixture) is None
    later(minutes=10)
    assert ending(club, fixture) == ("forfeit", pair[1 - awaited].name)


@pytest.mark.parametrize(
    ("rule", "triers", "how", "winner"),
    [
        ("effort", [], "forfeit", None),
        ("effort", [1], "forfeit", 1),
        ("effort", [0, 1], "unplayed", None),
        ("draw", [1], "unplayed", None),
        ("forfeit", [1], "forfeit", None),
    ],
)
def test_the_stated_rule_applies_at_the_deadline(later, rule, triers, how, winner):
    club, fixture, *pair = duel(overdue=rule)
    for seat in triers:
        pair[seat].do(fixture, "times", time=soon(days=1 + seat))
    later(days=6)
    assert ending(club, fixture) is None
    later(days=2)
    later(days=1)
    assert ending(club, fixture) == (how, winner and pair[winner].name)
    assert len(club.read("record/")["results"]) == 1
    assert club.ratings() == {}


def test_coming_at_the_agreed_time_wins_and_an_extension_reopens(later):
    club, fixture, first, second = duel()
    time = soon(days=1)
    for member in (first, second):
        member.do(fixture, "times", time=time)
    second.do(fixture, "play")
    later(days=1)
    first.do(fixture, "play")
    later(days=7)
    assert ending(club, fixture) == ("forfeit", first.name)
    assert "came on time" in club.organiser.get(f"{club.page}desk/")
    club.organiser.do(fixture, "ruling", action="extend", deadline=soon(days=2), reason="Illness.")
    later(days=1)
    assert set(club.points().values()) == {0}
    assert club.start(fixture)


def test_a_whole_round_can_be_extended(later):
    club, fixture, *_ = duel()
    until = soon(days=12)
    for _ in range(2):
        club.run("rounds/1/extend/", deadline=until, reason="Holidays.")
    later(days=11)
    assert ending(club, fixture) is None
    assert len(club.read("record/")["results"]) == 1


def test_a_real_game_counts_once_it_is_confirmed():
    club, fixture, first, second = duel()
    for _ in range(2):
        assert first.do(fixture, "report", winner=first.name, score=[300, 120])["result"] is None
    for _ in range(2):
        second.do(fixture, "report", winner=first.name)
    assert [(it["points"], it["margin"]) for it in club.table()] == [(3, 180), (0, -180)]
    assert second.tries(fixture, "report", winner=second.name).status_code == 409


def test_a_real_game_that_both_claim_is_disputed_and_unscored(later):
    club, fixture, *pair = duel()
    for member in pair:
        member.do(fixture, "report", winner=member.name)
    later(days=9)
    assert (club.fixture(fixture)["status"], ending(club, fixture)) == ("disputed", None)
    assert "Disputed" in club.public.get(club.page)
    assert set(club.points().values()) == {0}
    assert "Settle a dispute" in club.organiser.get("/leagues/")
    assert club.rule(fixture, "p2")["status"] == "decided"
    assert "Publish the next round" in club.organiser.get("/leagues/")


def test_an_unanswered_report_stands_and_the_season_ends_itself(later):
    club, fixture, first, _ = duel(rounds=1)
    first.do(fixture, "report", winner=None)
    later(days=8)
    assert ending(club, fixture) == ("reported", None)
    assert club.public.get("/api/leagues/")["results"][0]["status"] == "finished"
