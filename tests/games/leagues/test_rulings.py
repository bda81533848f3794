"""Disputes, rulings and what follows from them."""

import msgspec
import pytest

from games.leagues import careers, personal
from games.matches.models import Game
from tests.games.leagues.club import Club

pytestmark = pytest.mark.django_db


def pairings(club):
    return [[it["players"] for it in each["fixtures"]] for each in club.read("rounds/")["results"]]


def test_annulling_a_week_two_game_in_week_five_recounts_all_but_the_pairings():
    club = Club(6, rounds=6)
    game = [club.play_round(number) for number in range(1, 5)][1][0]
    club.publish(5)
    points, ratings, published = club.points(), club.ratings(), pairings(club)
    winner, loser = sorted(game["players"])
    for _ in range(2):
        club.organiser.do(game, "ruling", action="annul", reason="The wrong list was used.")
    assert club.points() == points | {winner: points[winner] - 3}
    assert club.ratings()[winner] < ratings[winner]
    assert club.ratings()[loser] > ratings[loser]
    assert pairings(club) == published
    assert [it["kind"] for it in club.fixture(game)["record"]] == ["amend", "annul"]
    assert "Annulled" in club.public.get(f"{club.page}rounds/2/")
    assert "The wrong list was used." in club.public.get(f"{club.page}record/")


def test_a_dispute_names_a_moment_and_a_ruling_stops_the_game():
    club = Club(2)
    (fixture,) = club.publish(1)
    game = club.start(fixture)
    assert club["p1"].tries(fixture, "dispute", reason="Here.", seq=99).status_code == 422
    assert club.organiser.tries(fixture, "dispute", reason="Here.").status_code == 403
    for _ in range(2):
        assert club["p1"].do(fixture, "dispute", reason="Here.", seq=1)["status"] == "disputed"
    assert club.public.get(f"/fixtures/{fixture['id']}/").count(f"/games/{game}/?at=1") == 1
    upheld = club.organiser.do(fixture, "ruling", action="uphold", reason="Play on.")
    assert upheld["status"] == "playing"
    club.rule(fixture, "p2", action="forfeit")
    assert Game.objects.get(id=game).winner == fixture["players"].index("p2")
    assert club.points() == {"p2": 3, "p1": 0}


@pytest.mark.parametrize(
    "body",
    [
        {"winner": "p1"},
        {"winner": "p1", "reason": " "},
        {"winner": "p1", "reason": "a\0b"},
        {"winner": "p1", "reason": "\ud800"},
        {"winner": "olive", "reason": "Why not."},
        {"winner": "p1", "reason": "Big.", "score": [10**30, 0]},
        {"reason": "No winner is named."},
        {"action": "uphold", "reason": "Nothing to uphold."},
        {"action": "extend", "reason": "No deadline."},
        {"action": "extend", "reason": "Too far.", "deadline": "9999-12-31T23:59:59-23:00"},
    ],
)
def test_a_bad_ruling_changes_nothing(body):
    club = Club(2)
    (fixture,) = club.publish(1)
    assert club.organiser.tries(fixture, "ruling", **body).status_code in {400, 409, 422}
    assert (club.fixture(fixture)["result"], club.read("record/")["results"]) == (None, [])


def test_nobody_rules_on_their_own_game_where_there_is_a_co_organiser():
    club = Club(1)
    club.organiser.ok("post", f"{club.api}entries/", roster="starter")
    (fixture,) = club.publish(1)
    assert club["p1"].tries(fixture, "ruling", winner="p1", reason="Mine.").status_code == 403
    club.rule(fixture, "olive")
    judge = club.newcomer("judge")
    club.run("organisers/", player="judge")
    club["p1"].do(fixture, "dispute", reason="We drew.")
    assert club.organiser.tries(fixture, "ruling", winner="olive", reason="No.").status_code == 403
    assert club.organiser.call("delete", f"{club.api}organisers/judge/").status_code == 409
    assert judge.call("delete", f"{club.api}organisers/olive/").status_code == 403
    judge.do(fixture, "ruling", winner=None, reason="They drew.")
    assert club.points() == {"olive": 1, "p1": 1}


def test_head_to_head_and_a_career_count_only_games_that_were_played():
    club = Club(2)
    for number, winner in enumerate(("p1", None, "p1"), 1):
        club.play_round(number, lambda _, winner=winner: winner)
    club.rule(club.publish(4)[0], "p2", action="forfeit")
    record = club.public.get("/api/versus/P2/p1/")
    assert (record["wins"], record["draws"], len(record["fixtures"])) == ([0, 2], 1, 4)
    career = careers.career(club["p1"].player)
    assert [(it.games, it.place) for it in career.ratings] == [(3, 1)]
    assert [(it.name, it.place) for it in career.leagues] == [("Winter", 1)]
    assert club.read("statistics/")["places"] == {"p1": [1] * 4, "p2": [2] * 4}
    (army,) = club.read("statistics/")["armies"]
    assert (army["wins"], army["draws"], army["losses"]) == (2, 2, 2)


def test_erasing_players_leaves_everyone_elses_history_whole(later):
    club = Club(3)
    leaver = club.join("aardvark")
    own = next(it for it in club.play_round(1) if "aardvark" in it["players"])
    leaver.do(own, "dispute", reason="Said by aardvark.")
    assert b"Said by aardvark" in msgspec.json.encode(personal.collect(leaver.player))
    later(seconds=5)
    points, ratings = club.points(), club.ratings()
    for member in (leaver, club.organiser):
        for _ in range(2):
            personal.erase(member.player)
        member.player.delete()
    assert "aardvark" not in str(club.read("export/"))
    assert list(club.points().values()) == list(points.values())
    del ratings["aardvark"]
    assert club.ratings() == ratings
    later(seconds=5)
    assert club.read()["published"] == 2
