"""V-LST-11: a force is fixed, picked from a declared pool, or open."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from games.matches.models import Game
from rules.registry import SYSTEMS
from tests.games.leagues.club import Club

pytestmark = pytest.mark.django_db

VOID = SYSTEMS["void"]


def starter(at, points=500, **changes):
    return to_builtins(replace(list(VOID.starters(points).values())[at], **changes))


def fielded(game, name):
    return Game.objects.get(id=game).seats.get(player__username=name).force


def test_a_friendly_force_is_checked_under_tournament_rules():
    club = Club(0)
    few = {"list": "koralon", "points": 500, "mode": "friendly", "unit": [{"type": "Phazon"}]}
    refused = club.newcomer().call("post", f"{club.api}entries/", roster=few)
    assert refused.status_code == 422
    assert refused.json()["rule"].startswith("V-LST")


def test_a_force_is_hidden_by_every_route_until_the_lock():
    club = Club(1)
    owner = club.join("ada", starter(3, name="Secret weapon"))
    club.organiser.ok("post", f"{club.api}entries/", roster="starter")
    entry = owner.get(f"{club.api}entries/")["results"][1]
    secrets = ("Secret weapon", entry["force"]["army"])
    calls = ("", "entries/", "standings/", "standings.csv", "export/", "statistics/", "record/")
    pages = ("", "players/", f"players/{entry['id']}/", "standings/", "cross-table/", "history/")
    paths = [*(club.api + it for it in calls), *(club.page + it for it in pages), "/players/ada/"]
    private = [f"{club.api}preview/", f"{club.page}desk/"]
    for viewer, seen in ((club.public, paths), (club.organiser, paths + private)):
        assert not [(it, path) for path in seen for it in secrets if it in str(viewer.get(path))]
    club.publish(1)
    assert "Secret weapon" in club.public.get(f"{club.page}players/{entry['id']}/")


def test_v_lst_11_a_fixed_force_may_change_only_before_the_lock():
    club = Club(2)
    club.join("p1", starter(1))
    (fixture,) = club.publish(1)
    assert club["p1"].call("post", f"{club.api}entries/", roster=starter(0)).status_code == 409
    assert club["p1"].tries(fixture, "play", roster=starter(0)).status_code == 422
    assert fielded(club.start(fixture), "p1").name == starter(1)["name"]


def test_v_lst_11_a_pool_allows_only_its_own_units():
    club = Club(0, consistency="pool")
    pool = starter(0, 750)
    for name in ("ada", "bo"):
        club.join(name, pool)
    too_large = club.newcomer().call("post", f"{club.api}entries/", roster=starter(0, 1000))
    assert too_large.status_code == 422
    (fixture,) = club.publish(1)
    assert club["ada"].tries(fixture, "play", roster=pool).json()["rule"] == "V-LST-1"
    assert "pool has no" in club["ada"].tries(fixture, "play", roster=starter(1)).json()["text"]
    declared = club.read("entries/")["results"][0]["force"]
    rows = [declared["roster"]["unit"][at] for at in declared["usual"]]
    club["ada"].do(fixture, "play", roster=pool | {"name": "Picked", "unit": rows[::-1]})
    game = club["bo"].do(fixture, "play")["game"]
    assert fielded(game, "ada").name == "Picked"
    assert VOID.check(fielded(game, "bo")).legal
    assert fielded(game, "bo").points == 500


def test_v_lst_11_an_open_list_is_hidden_until_the_game_starts():
    club = Club(2, consistency="open")
    (fixture,) = club.publish(1)
    club["p1"].do(fixture, "play", roster=starter(3, name="Surprise"))
    paths = (f"/api/fixtures/{fixture['id']}/", f"/fixtures/{fixture['id']}/", f"{club.api}export/")
    for viewer in (club["p2"], club.organiser):
        assert not [path for path in paths if "Surprise" in str(viewer.get(path))]
    assert fielded(club["p2"].do(fixture, "play")["game"], "p1").name == "Surprise"
    assert all("Surprise" in str(club.public.get(path)) for path in paths)


@pytest.mark.parametrize("consistency", ["fixed", "open"])
def test_a_locked_list_outlasts_a_change_of_cost(monkeypatch, consistency):
    club = Club(2, consistency=consistency)
    (fixture,) = club.publish(1)
    before = club.read("entries/")
    monkeypatch.setattr("rules.armies.picks.Pick.cost", 400)
    locked = before["results"][0]["force"]["roster"]
    assert club.newcomer().call("post", f"{club.api}entries/", roster=locked).status_code == 422
    club["p1"].do(fixture, "play", roster=locked)
    game = club["p2"].do(fixture, "play")["game"]
    assert Game.objects.get(id=game).seats.first().roster["unit"] == locked["unit"]
    assert club.read("entries/") == before


@pytest.mark.parametrize("consistency", ["fixed", "pool", "open"])
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_scenario_of_every_game_can_be_played(system, consistency):
    scenarios = [offer.id for offer in system.scenarios]
    settings = {"system": system.id, "points": system.points[0], "scenarios": scenarios}
    club = Club(2, consistency=consistency, **settings)
    for number, scenario in enumerate(scenarios, 1):
        (fixture,) = club.publish(number)
        assert "Play online" in club["p1"].get(f"/fixtures/{fixture['id']}/")
        assert Game.objects.get(id=club.start(fixture)).agreed.scenario == scenario
        club.rule(fixture)
