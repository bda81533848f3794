"""Fleet rosters through the command, the lobby and the bots."""

import json
import re
from pathlib import Path

import pytest

from rules.fleet.cards import art
from voidsite.cli import main

MANUAL = Path(__file__).parents[3] / "docs" / "rosters.md"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("VOIDSITE_DATA", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.support.settings")

    def command(*words):
        status = main([*map(str, words), "--json"])
        printed = capsys.readouterr()
        return status, json.loads(printed.out) if printed.out else printed.err

    return command


def clash(ships, **more):
    rows = [{"type": "Lunar", "models": ships}]
    return {"list": "gothic-sector", "points": 750, "unit": rows} | more


def test_the_manuals_fleet_is_legal(run, tmp_path):
    file = tmp_path / "hive.toml"
    file.write_text(re.search(r'list = "hive-fleet"[^`]*', MANUAL.read_text("utf-8"))[0])
    verdict = {"legal": True, "points": 330 + 6 * 15 + 2 * 35 + 30, "problems": []}
    assert run("roster", "check", file) == (0, verdict)
    file.write_text(file.read_text().replace("models = 6", "models = 5"))
    status, verdict = run("roster", "check", file)
    assert (status, [problem["rule"] for problem in verdict["problems"]]) == (1, ["F-HIV-4"])


def test_cruiser_clash_turns_away_unequal_numbers(site):  # F-CC-1
    host, friend = site.guest(), site.guest()
    lobby = site.lobby(host, system="fleet", roster=clash(3, scenario="Cruiser Clash"))
    refused = friend.join(lobby, roster=clash(2))
    assert (refused.status_code, refused.json()["rule"]) == (422, "F-CC-1")
    assert friend.join(lobby).status_code == 200


def test_a_starter_named_by_id_brings_its_own_scenario(site):
    host, friend = site.guest(), site.guest()
    lobby = site.lobby(host, system="fleet", roster="navy-pair")
    assert friend.join(lobby, roster="hunting-pair").status_code == 200


def test_a_force_of_the_other_game_is_refused(site):
    response = site.guest().call("POST", "/api/games/", system="void", roster=clash(1))
    assert response.status_code == 422


def test_bots_play_the_scenario_that_both_rosters_name(run, tmp_path):
    for ships in (1, 2):
        rows = f'[[unit]]\ntype = "Murder"\nmodels = {ships}\n'
        head = 'list = "chaos-incursion"\npoints = 750\nscenario = "cruiser clash"\n'
        (tmp_path / f"{ships}.toml").write_text(head + rows)
    one, two = tmp_path / "1.toml", tmp_path / "2.toml"
    command = ("simulate", "--system", "fleet", "--games", 2, "--rosters")
    status, tally = run(*command, f"{one},{one}")
    assert (status, sum(tally["wins"]) + tally["draws"]) == (0, 2)
    status, message = run(*command, f"{one},{two}")
    assert status != 0
    assert "equal numbers" in message


def test_the_front_page_draws_the_picked_fleet_on_its_bare_table(site):
    page = site.caller().call("GET", "/?system=fleet&force=navy-patrol").text
    flagship = re.search(r'class="figure side-0" d="([^"]+)"', page)[1]
    assert flagship == art("dictator")
    assert 'class="figure' not in site.caller().call("GET", "/").text
