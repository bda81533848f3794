import base64
import zlib

import pytest

from games.matches.models import Game
from games.rosters import lists, sharing
from games.rosters.models import SavedForce
from rules.armies.reading import convert_roster, read_roster

JSON = "application/json"
MARKUP = "</script><img src=x>"


def save(browser, roster):
    return browser.post("/api/rosters/", roster, JSON).json()["id"]


def sheet_of(roster):
    return sharing.sheet_path(convert_roster(roster))


def test_a_sheet_has_the_stats_and_only_the_rules_in_use(client, roster):
    page = client.get(sheet_of(roster))
    assert [card.title for card in page.context["cards"]] == ["Brood", "Brood Leader", "Reaper"]
    assert "Impetuous: with an enemy in LOS" in page.text
    assert "Models within 6" in page.text  # the Leader's command radius
    assert "V-PWR-4" not in page.text


def test_a_link_made_by_the_first_release_still_opens(client):
    file = b'format = 1\nlist = "koralon"\npoints = 500\n\n[[unit]]\ntype = "Phazon"\n'
    code = base64.b32encode(zlib.compress(file)).decode().rstrip("=").lower()
    assert client.get(f"/forces/sheet/{code}/").context["review"].cost == 73


@pytest.mark.parametrize("damage", ["cut", "junk", "huge"])
def test_a_damaged_link_says_so(client, roster, damage):
    code = {
        "cut": sharing.encode(convert_roster(roster))[:-8],
        "junk": "é!",
        "huge": base64.b32encode(zlib.compress(b" " * 2_000_000)).decode().rstrip("="),
    }[damage]
    page = client.get(f"/forces/sheet/{code}/")
    assert page.status_code == 422
    assert "damaged or cut short" in page.text


def test_a_name_stays_text_on_every_page(browser, roster):
    roster["name"] = MARKUP
    force = save(browser, roster)
    for path in ("/", "/forces/", f"/forces/{force}/", f"/forces/{force}/copy/", sheet_of(roster)):
        page = browser.get(path)
        assert page.status_code == 200
        assert "img src=x" in page.text
        assert MARKUP not in page.text
    file = browser.get(f"/forces/{force}/file/")
    assert file["Content-Disposition"] == 'attachment; filename="scriptimg-srcx.toml"'
    assert read_roster(file.content).name == MARKUP


def test_only_the_owner_opens_or_deletes_a_force(browser, client, roster):
    force = save(browser, roster)
    for path in ("", "copy/", "file/"):
        assert client.get(f"/forces/{force}/{path}").status_code == 404
    assert client.post(f"/forces/{force}/delete/").status_code == 404
    assert browser.get(f"/forces/{force}/delete/").status_code == 405
    assert browser.post(f"/forces/{force}/delete/").status_code == 302
    assert not SavedForce.objects.exists()


@pytest.mark.parametrize("lobby", ["https://example.com/", "//example.com/", "/\\example.com"])
def test_play_with_this_never_leaves_the_site(browser, roster, lobby):
    sent = browser.get(f"/forces/{save(browser, roster)}/play/", {"lobby": lobby})
    assert sent.url.startswith("/?")


@pytest.mark.parametrize(
    ("terms", "picked"),
    [
        ({"scenario": "tower-attacker"}, "attack"),
        ({"mode": "friendly", "waive": ["V-LST-1"]}, "waivers"),
    ],
)
def test_play_with_this_sets_up_a_game_that_accepts_the_force(browser, roster, terms, picked):
    force = save(browser, roster | {"points": 140} | terms)
    form = browser.get(f"/forces/{force}/play/", follow=True)
    assert form.context["force"] == f"saved-{force}"
    assert f'<option value="{picked}" selected>' in form.text


def test_a_game_freezes_its_copy_of_a_saved_force(browser, roster):
    force = save(browser, roster | {"points": 750})
    assert browser.get("/", {"force": f"saved-{force}"}).context["name"] == ""
    assert browser.post("/", {"name": "Ada", "force": f"saved-{force}"}).status_code == 302
    browser.put(f"/api/rosters/{force}/", roster | {"unit": []}, JSON)
    game = Game.objects.get()
    assert game.agreed.points == 750
    assert [row.type for row in game.seats.get().force.units] == ["Brood", "Reapers"]


def test_a_force_built_to_attack_the_tower_hosts_that_game(browser, roster):
    force = save(browser, roster | {"points": 140, "scenario": "tower-attacker"})  # it costs 165
    assert browser.post("/", {"name": "Ada", "force": f"saved-{force}"}).status_code == 302
    terms = Game.objects.get().agreed
    assert (terms.points, terms.scenario, terms.options["role"]) == (140, "tower", "attack")


@pytest.mark.parametrize(
    ("setting", "status"), [("waivers", 201), ("any", 422), ("tournament", 422)]
)
def test_v_lst_9_a_waiver_counts_only_where_the_game_allows_it(new_script, roster, setting, status):
    waived = roster | {"points": 100, "mode": "friendly", "waive": ["V-LST-1"]}
    body = {"system": "void", "roster": waived, "options": {"lists": setting}}
    assert new_script().post("/api/games/", body, JSON).status_code == status


def test_a_force_outlives_its_pack(browser, example, tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "raiders.toml").write_text(example("force-packs"))
    try:
        assert lists.load_packs(tmp_path) == []
        assert "Belt Raiders" in browser.get("/forces/").text
        assert "Boarding Party (unofficial)" in browser.get("/").text
        force = save(browser, {"list": "raiders", "points": 500, "unit": [{"type": "Raiders"}]})
    finally:
        lists.load_packs(tmp_path / "nothing")
    assert "cannot be used here at present" in browser.get("/forces/").text
    assert browser.get("/").status_code == 200
    assert read_roster(browser.get(f"/forces/{force}/file/").content).list == "raiders"
