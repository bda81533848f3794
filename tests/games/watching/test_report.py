import json
import random
import re
from datetime import timedelta
from html import unescape

import pytest
from django.db.models import F

from games.matches.messages import LogRow
from games.matches.models import Game
from games.watching import opening
from games.watching.chart import chart
from games.watching.models import OpenedFile
from games.watching.story import turns_of
from rules.kernel.beats import Beat, Cue
from rules.kernel.scene import Group
from rules.registry import SYSTEMS
from tests.games.watching.played import SECRET, exported, played, stored
from tests.support.clients import boot_of

pytestmark = pytest.mark.django_db
MARKUP = '<img src=x onerror="alert(1)">'


def open_file(client, game):
    return client.post("/api/opened/", json.dumps(game), content_type="text/plain")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_report_maps_each_turn_and_counts_every_loss(system, client):
    game, steps = stored(system), played(system)[2]
    page = client.get(f"/games/{game.id}/report/").text
    headings = [beat.text for step in steps for beat in step.beats if beat.heading]
    assert re.findall(r"<h2>((?:Turn|Round) \d+)</h2>", page) == headings
    assert page.count('<svg class="troops"') == len(headings) + 1
    strengths = [
        sum(it.count for it in scene.values() if isinstance(it, Group) and not it.token)
        for scene in (steps[0].position.scene(None), steps[-1].position.scene(None))
    ]
    assert sum(map(int, re.findall("<b>\u2212(\\d+)</b>", page))) == strengths[0] - strengths[1] > 0
    assert tuple(map(int, re.findall(r"<strong>(\d+)</strong>", page))) == game.outcome.score
    assert 'og:title" content="Battle report: Ada against Brook"' in page
    assert "Checked." in page
    assert not re.search(r"\{[01][|}]", page)
    for seq, beat in re.findall(r"\?at=(\d+)\.(\d+)", page):
        told = [it for it in steps[int(seq) - 1].beats if it.audience is None][int(beat)]
        assert told.text or told.rolls


def test_a_move_taken_back_leaves_no_trail_and_a_piece_in_reserve_is_no_loss():
    piece = {"kind": "piece", "group": "g", "x": 0, "y": 0}
    group = {"kind": "group", "count": 2, "token": False}
    beats = [
        Beat(patch={"a": piece, "b": piece, "g": group}),
        Beat("Turn 1", heading=True),
        Beat(patch={"a": {"x": 9}}, cue=Cue("move", {"a": ((0, 0), (4, 4), (9, 0))})),
        Beat(patch={"a": {"y": 5}}, cue=Cue("move")),
        Beat("Taken back", patch={"a": {"y": 0}}),
        Beat("Goes under", patch={"b": None}),
        Beat("Falls", patch={"a": None, "g": {"count": 1}}),
    ]
    (_, turn), _ = turns_of([LogRow(1, beats)])
    assert turn.trails == {"a": [(0, 0), (4, 4), (9, 0)]}
    assert (list(turn.fallen), turn.losses) == (["a"], {"g": 1})
    assert [(blow.at, blow.text) for blow in turn.blows] == [("1.6", "Falls")]


def test_a_hero_who_joins_a_squad_is_lost_only_on_falling_and_then_as_himself():
    piece, group = {"kind": "piece", "x": 0, "y": 0}, {"kind": "group", "count": 1}
    pieces = {"h": piece | {"group": "hero"}, "s": piece | {"group": "squad"}}
    joins = Beat(patch={"hero": None, "squad": {"count": 2}, "h": {"group": "squad"}})
    parts = Beat(patch={"hero": group, "squad": {"count": 1}, "h": {"group": "hero"}})
    flees = Beat("Flees", patch={"s": None, "squad": {"count": 1}})
    undo = Beat("Taken back", patch={"s": pieces["s"], "squad": {"count": 2}})
    falls = Beat("Falls", patch={"h": None, "squad": {"count": 1}})
    opening, turn = Beat(patch={"hero": group, "squad": group, **pieces}), Beat(heading=True)
    beats = [opening, turn, joins, parts, joins, flees, undo, turn, falls]
    (_, first, second), _ = turns_of([LogRow(1, beats)])
    assert (first.losses, first.fallen, first.blows) == ({}, {}, [])
    assert (second.losses, list(second.fallen)) == ({"hero": 1}, ["h"])


def test_the_chart_has_round_levels_and_holds_every_score():
    drawn = chart([(0, 0), (30, 144), (-10, 150)])
    assert [score for score, _ in drawn.levels] == [-50, 0, 50, 100, 150]
    assert drawn.lines[1][1] == [(44, 147), (224, 17), (404, 12)]


def test_a_game_that_is_absent_or_not_begun_has_no_report(client):
    waiting = Game.objects.create(system="void", terms={})
    for path in ("/games/{}/report/", "/api/games/{}/luck/", "/api/games/{}/dice/"):
        assert client.get(path.format(waiting.id)).status_code == 409
        assert client.get(path.format("nothing")).status_code == 404


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_report_can_be_had_at_the_first_row(system, client):
    page = client.get(f"/games/{stored(system, rows=1).id}/report/").text
    assert "Still in play" in page
    assert SECRET not in page


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_opened_file_replays_and_joins_no_history(system, client):
    game = exported(system)
    links = open_file(client, game).json()
    boot = boot_of(client.get(links["url"]))
    public = [[it for it in row["beats"] if "audience" not in it] for row in game["rows"]]
    assert [row["beats"] for row in boot["rows"]] == public
    assert (boot["mode"], boot["sync"]["result"]) == ("file", game["result"])
    report = client.get(links["report_url"])
    assert "Checked." in report.text
    assert "Opened from a file" in report.text
    assert report.headers["X-Robots-Tag"] == "noindex"
    assert not Game.objects.exists()


def test_a_file_with_false_dice_opens_with_a_warning(client):
    game = exported("void")
    game["dice"]["nonce"] = "another"
    page = client.get(open_file(client, game).json()["report_url"]).text
    assert "These dice do not check out. Row " in page
    assert "Checked." not in page


def test_all_text_in_an_opened_file_stays_text(client):
    fields = "text|name|title|label|phase|note|nonce|commitment"
    marked = json.dumps(MARKUP)[1:-1].replace("\\", "\\\\")
    game = re.sub(f'("(?:{fields})": ")', rf"\1{marked}\\u0000", json.dumps(exported("void")))
    for address in open_file(client, json.loads(game)).json().values():
        page = client.get(address).text
        assert "<img src=x" not in page
        assert MARKUP in unescape(page)


def test_no_change_to_one_value_of_a_file_is_a_fault(client, settings):
    settings.RATE_LIMITS = False
    chance, statuses = random.Random(3), set()
    whole = exported("fleet")
    text = json.dumps(whole | {"rows": whole["rows"][:30]})
    values = list(re.finditer(r'(?<=": )(-?\d+|"[^"]*"|true|false|null)', text))
    for value in chance.sample(values, 40):
        other = chance.choice(["0", "-1", "999", "9999999", '""', '"board"', "null", "[]"])
        answer = open_file(client, json.loads(text[: value.start()] + other + text[value.end() :]))
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            assert client.get(answer.json()["report_url"]).status_code == 200
    assert statuses == {201, 422}


def test_opened_files_are_forgotten_when_old_or_too_many(client, monkeypatch):
    monkeypatch.setattr(opening, "MOST_KEPT", 2)
    links = [open_file(client, exported("void")).json()["url"] for _ in range(3)]
    assert [client.get(link).status_code for link in links] == [404, 200, 200]
    OpenedFile.objects.update(opened=F("opened") - timedelta(days=1))
    assert "kept for a day" in client.get(links[2]).text
    opening.forget_old()
    assert not OpenedFile.objects.exists()
