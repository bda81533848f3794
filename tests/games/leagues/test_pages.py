"""The pages' forms, and that every page draws at every stage."""

import re

import pytest

from tests.games.leagues.club import Club

pytestmark = pytest.mark.django_db

PAGES = ("", "rules/", "standings/", "cross-table/", "bracket/", "players/", "record/", "history/")


def filled(page):
    """What a browser would send from the settings form, untouched."""
    inputs = re.findall(r'<input name="([\w-]+)" value="([^"]*)"(?![^>]*disabled)', page)
    selects = re.findall(r'<select name="([\w-]+)">(.*?)</select>', page, re.DOTALL)
    picked = {
        name: (re.search(r'value="([^"]*)" selected', it) or re.search(r'value="([^"]*)"', it))[1]
        for name, it in selects
    }
    return dict(inputs) | picked | {"action": "save"}


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
def test_every_page_draws_at_every_stage_with_text_as_text(format_):
    club = Club(3, name="<i>Cup</i>", format=format_, rounds=2, cut=2 * (format_ != "knockout"))
    paths = [club.page + it for it in (*PAGES, "desk/", "desk/settings/", "enter/")] + ["/leagues/"]
    number = 0
    while True:
        for path in paths if number < 2 or club.read()["status"] == "finished" else ():
            page = club.organiser.get(path)
            assert "&lt;i&gt;Cup" in page
            assert "<i>Cup" not in page
        if club.read()["status"] == "finished":
            break
        for fixture in club.play_round(number := number + 1):
            assert fixture["players"][0] in club["p1"].get(f"/fixtures/{fixture['id']}/")
    assert "Champion" in club.public.get(club.page)


def test_the_settings_form_changes_only_what_was_changed():
    clock = {"kind": "live", "bank": 777}
    club = Club(0, clock=clock, delay=45, scenarios=["tower", "annihilation"], late_entry=0)
    path, before = f"{club.page}desk/settings/", club.read()["settings"]
    changes = {"win": "4", "cut": "4", "tie_break-1": "", "option-role": "attack"}
    assert club.organiser.client.post(path, filled(club.organiser.get(path)) | changes).url
    assert club.read()["settings"] == before | {
        "scoring": before["scoring"] | {"win": 4},
        "cut": 4,
        "tie_breaks": ["opponents", "margin", "wins"],
        "options": {"role": "attack"},
    }
    club.join(), club.join(), club.publish(1)
    assert club.organiser.client.post(path, filled(club.organiser.get(path)) | {"days": "3"}).url
    assert club.read()["settings"]["days"] == 3


@pytest.mark.parametrize(
    "fault",
    [{"timezone": "../etc"}, {"rounds": "9" * 30}, {"points": "x"}, {"system": "a\0"}, {"days": 0}],
)
def test_a_refused_form_keeps_what_was_typed(fault):
    form = {"action": "create", "name": "Spring Cup", "system": "void"} | fault
    page = Club(0).organiser.client.post("/leagues/new/", form)
    assert page.status_code in {400, 422}
    assert 'role="alert"' in page.text
    assert 'value="Spring Cup"' in page.text


def test_only_an_organiser_has_the_desk():
    club = Club(2)
    for path in ("desk/", "desk/settings/"):
        assert club["p1"].client.get(club.page + path).status_code == 403
        assert club["p1"].client.post(club.page + path, {"action": "delete"}).status_code == 403


def test_a_force_is_ticked_from_the_pool():
    club = Club(2, consistency="pool")
    (fixture,) = club.publish(1)
    path, pool = f"/fixtures/{fixture['id']}/", club.read("entries/")["results"][0]["force"]
    form = {"action": "play", "pool": "1", "row": range(len(pool["units"]))}
    assert "V-LST-1" in club["p1"].client.post(path, form).text
    assert club["p1"].client.post(path, form | {"row": pool["usual"]}).url == path
    assert "You are ready" in club["p1"].get(path)
