from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.template import engines
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.accounts.models import Player
from tests.support.stored import save, stored

KORALON, GARRISON, HIVE = ({"list": it, "name": ""} for it in ("koralon", "garrison", "hive-fleet"))


@pytest.fixture
def people(member):
    return member("Ada"), member("Bo"), member("Cy")


def played(first, second, rosters=(KORALON, GARRISON), **fields):
    made = stored([getattr(it, "player", it) for it in (first, second)], rosters, **fields)
    save([made])
    return made[0].id


def history(browser, **search):
    return [it["id"] for it in browser.get("/api/players/ada/history/", search).json()["results"]]


def tallies(browser):
    forces = browser.get("/api/players/ada/").json()["forces"]
    return {it["force"]: (it["won"], it["drawn"], it["lost"]) for it in forces}


def test_history_is_searched_and_counted_from_the_players_own_seat(people):
    ada, bo, cy = people
    zoe = Player.objects.create(username="guest-1", name="Zoë", is_guest=True)
    hours = [{"ago": timedelta(hours=count)} for count in range(1, 6)]
    won = played(ada, bo, winner=0, **hours[0])
    lost = played(bo, ada, winner=0, **hours[1])
    drawn = played(ada, zoe, winner=None, **hours[2])
    fleet = played(None, ada, (HIVE, HIVE), system="fleet", winner=1, **hours[3])
    played(bo, cy)
    played(ada, bo, winner=None, aborted=True)
    played(ada, bo, awaited=0)
    assert history(cy) == [won, lost, drawn, fleet]
    assert history(cy, opponent="BO") == [won, lost]
    assert history(cy, opponent="ZOË") == history(cy, opponent="zoe") == [drawn]
    assert history(cy, opponent="ada") == history(cy, opponent="%") == []
    assert history(cy, system="fleet") == [fleet]
    assert history(cy, force="garrison") == history(cy, result="lost") == [lost]
    assert history(cy, result="won") == [won, fleet]
    assert history(cy, result="drawn", force="koralon") == [drawn]
    assert tallies(cy) == {"koralon": (1, 1, 0), "garrison": (0, 0, 1), "hive-fleet": (1, 0, 0)}
    page = cy.get("/players/Ada/").text
    for text in ("2 won, 1 drawn, 1 lost", "Former player", "Lost 1–3", "/?challenge=Ada"):
        assert text in page


def test_a_search_by_opponent_gives_the_record_against_them(people):
    ada, bo, cy = people
    played(ada, bo, winner=0), played(bo, ada, winner=0), played(ada, cy, winner=0)
    assert "1 won, 0 drawn, 1 lost against" in cy.get("/players/Ada/?opponent=bo").text
    assert "No game matches" in cy.get("/players/Ada/?opponent=nobody").text


def test_a_game_against_the_computer_is_listed_but_not_counted(people):
    ada, *_ = people
    game = played(ada, None, kind="computer")
    assert (history(ada), tallies(ada)) == ([game], {})
    assert "Computer, unrated" in ada.get("/players/Ada/").text


@pytest.mark.parametrize("name", ["Sharp (computer)", "steady_C0MPUTER"])
def test_nobody_takes_the_computers_name(quick, name):
    assert Client().post("/api/guests/", {"name": name}, "application/json").status_code == 422


def test_the_masthead_leaves_a_pages_variables_alone(rf):
    names = ("own", "mine", "front", "me", "label", "address")
    shown = " ".join(f"{{{{ {it} }}}}" for it in names)
    page = f'{{% extends "base.html" %}}{{% block content %}}{shown}{{% endblock %}}'
    drawn = engines["django"].from_string(page).render({it: it for it in names}, rf.get("/"))
    assert " ".join(names) in drawn


def test_an_unlisted_game_is_known_only_to_its_players(people):
    ada, bo, cy = people
    game = played(ada, bo, listed=False)
    for browser in (ada, bo):
        assert (history(browser), tallies(browser)) == ([game], {"koralon": (1, 0, 0)})
    for browser in (cy, Client()):
        assert (history(browser), tallies(browser)) == ([], {})
        assert game not in browser.get("/players/Ada/").text


def test_a_delayed_result_is_hidden_even_in_the_totals(people):
    ada, bo, cy = people
    game = played(ada, bo, delay=600, ago=timedelta())
    assert history(ada) == history(bo) == [game]
    for browser in (cy, Client()):
        assert (history(browser), tallies(browser)) == ([], {})
    with time_machine.travel(timezone.now() + timedelta(seconds=600)):
        assert (history(cy), tallies(cy)) == ([game], {"koralon": (1, 0, 0)})


def test_pages_hold_each_game_once_and_take_a_fixed_number_of_queries(people):
    ada, bo, cy = people

    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in ("/players/Ada/", "/api/players/Ada/history/"):
                assert cy.get(path).status_code == 200
        return len(made)

    games = [played(ada, bo)]
    with_one = queries()
    for number in range(59):
        rival = Player.objects.create(username=f"rival{number}")
        games.append(played(ada, rival, ago=timedelta(days=number + 1)))
    assert queries() == with_one
    found, page = [], {"next": "/api/players/Ada/history/?result=won"}
    while page["next"]:
        page = cy.get(page["next"]).json()
        found += [game["id"] for game in page["results"]]
    assert found == games


@pytest.mark.parametrize("query", ["result=maybe", "page=0", "opponent=%00", "force=" + "x" * 101])
def test_a_bad_search_is_refused(people, query):
    assert people[0].get(f"/players/Ada/?{query}").status_code == 400


def test_the_masthead_counts_the_games_that_await_me(people):
    ada, bo, cy = people
    for pair, awaited in (((ada, bo), 0), ((bo, ada), 1), ((ada, bo), 1)):
        played(*pair, awaited=awaited)
    played(ada, cy, awaited=1, paused=True)
    assert "2 awaiting you" in ada.get("/accounts/").text
    assert "1 awaiting you" in bo.get("/accounts/").text
    assert "awaiting you" not in cy.get("/accounts/").text


def test_a_profile_shows_the_players_leagues(people):
    ada, bo, cy = people
    terms = {
        "name": "Winter <cup>",
        "system": "void",
        "format": "swiss",
        "rounds": 3,
        "points": 500,
    }
    league = bo.post("/api/leagues/", terms, "application/json").json()["id"]
    ada.post(f"/api/leagues/{league}/entries/", {"roster": "starter"}, "application/json")
    page = cy.get("/players/ada/leagues/").text
    assert "Winter &lt;cup&gt;" in page
    assert "/leagues/versus/Cy/Ada/" in page
    assert "Organiser" in cy.get("/players/bo/leagues/").text
    assert "No leagues yet" in cy.get("/players/cy/leagues/").text
