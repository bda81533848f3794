import re
from concurrent.futures import ThreadPoolExecutor
from html import escape
from itertools import product

import pytest

from rules.registry import SYSTEMS
from tests.support.clients import Visitor, boot_of, invite_on

FRONT = "/?system=race"
MARKUP = '</script><img src=x onerror="alert(1)">{1}'


def counts(site):
    tables = ("accounts_player", "django_session", "matches_seat", "matches_row")
    return [site.sql(f"SELECT count(*) FROM {table}") for table in tables]


@pytest.fixture
def host(toy):
    with Visitor(toy) as visitor:
        yield visitor


@pytest.fixture
def friend(toy):
    with Visitor(toy) as visitor:
        yield visitor


@pytest.fixture
def lobby(host):
    return host.submit(FRONT, name="Ada")


def test_two_forms_start_a_game(host, friend, lobby):
    table = friend.submit(invite_on(lobby), name="  Bo \t Peep ", nonce="abc")
    assert table.url == lobby.url
    sync = boot_of(table)["sync"]
    assert (sync["seat"], sync["players"], sync["dice"]["nonce"]) == (1, ["Ada", "Bo Peep"], "abc")
    assert sync["dice"]["commitment"] in lobby.text
    assert boot_of(host.get(lobby.url))["sync"]["prompt"]
    assert "Your turn" in host.get("/games/").text
    assert "Their turn" in friend.get("/games/").text


def test_fetching_an_invite_changes_nothing(toy, host, friend, lobby):
    invite, before = invite_on(lobby), counts(toy)
    assert "invites you" in friend.get(invite).text
    assert friend.head(invite).status_code == 200
    assert host.get(invite).url == lobby.url
    assert host.submit(invite, name="Ada").url == lobby.url
    assert counts(toy) == before


def test_a_friend_who_taps_twice_holds_one_seat_whichever_answer_arrives(toy, friend, lobby):
    invite = invite_on(lobby)
    form = friend.form(invite) | {"name": "Bo"}

    def tap(_):
        with Visitor(toy, cookies={"csrftoken": friend.cookies["csrftoken"]}) as same_browser:
            return boot_of(same_browser.post(invite, data=form))["sync"]["seat"]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(tap, range(2))) == [1, 1]
    assert [boot_of(friend.post(invite, data=form))["sync"]["seat"] for _ in range(2)] == [1, 1]


def test_a_latecomer_is_offered_a_place_to_watch(toy, friend, lobby):
    with Visitor(toy) as late:
        form = late.form(invite_on(lobby)) | {"name": "Cy"}
        friend.submit(invite_on(lobby), name="Bo")
        assert "Watch" in late.post(invite_on(lobby), data=form).text
        assert boot_of(late.get(lobby.url))["sync"]["seat"] is None


def test_a_link_cannot_choose_the_guest_that_a_form_makes(friend):
    assert friend.form(f"{FRONT}&ticket={'a' * 32}")["ticket"] != "a" * 32


def test_only_the_host_sees_the_invite_or_can_cancel(host, friend, lobby):
    code = invite_on(lobby).split("/")[-2]
    assert code not in friend.get(lobby.url).text
    assert friend.get(invite_on(lobby).replace(code, "guess")).status_code == 403
    assert friend.post(f"{lobby.url}cancel/", data=friend.form(FRONT)).status_code == 403
    assert host.post(f"{lobby.url}cancel/", data=host.form(lobby.url)).url.path == "/"
    gone = friend.get(invite_on(lobby))
    assert (gone.status_code, "cancelled" in gone.text) == (404, True)


def test_names_stay_text_on_every_page(toy, host, friend):
    lobby = host.submit(FRONT, name=MARKUP)
    pages = [friend.get(lobby.url), friend.get(invite_on(lobby)), host.get(FRONT)]
    force = {"name": MARKUP, "list": "race", "points": 20, "unit": [{"type": "Runner"}]}
    game, code = invite_on(lobby).split("/")[-4::2]
    rival = toy.guest(MARKUP)
    assert rival.join({"id": game, "invite": code}, roster=force).status_code == 200
    pages += [friend.get(invite_on(lobby)), host.get("/games/"), host.get(lobby.url)]
    for page in [*pages, rival.call("GET", f"/?system={MARKUP}")]:
        assert "<img src=x" not in page.text
        assert escape(MARKUP) in page.text
    assert boot_of(pages[-1])["sync"]["players"] == [MARKUP, MARKUP]


@pytest.mark.parametrize("name", ["", "  ", "x" * 51, "a\0b", "\u200b", "Ada\u202e"])
def test_a_bad_name_is_refused_and_the_form_keeps_the_rest(toy, host, name):
    page = host.submit(FRONT, name=name, force="tortoises", points="40")
    assert page.status_code == 422
    assert re.search(r'role="alert">\s*(Type a name|A name)', page.text)
    assert 'value="tortoises" checked' in page.text
    assert 'value="40" checked' in page.text
    assert toy.caller().call("POST", "/api/guests/", name=name).status_code == 422


@pytest.mark.parametrize("name", ["Zoë O’Neil", "李雷", "محمد", "🧑\u200d🚀", "Robert'); --"])
def test_names_as_people_write_them_are_kept(toy, name):
    assert toy.caller().ok("POST", "/api/guests/", name=name)["name"] == name


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nowhere/", 404),
        ("/games/nowhere/", 404),
        ("/rules/nothing/", 404),
        ("/?points=many", 400),
        ("/?points=999999", 422),
        ("/?scenario=nothing", 422),
        ("/?option-x=y", 422),
        ("/games/?page=0", 400),
    ],
)
def test_a_bad_address_gets_a_page_of_the_site(host, path, status):
    page = host.get(path)
    assert (page.status_code, "New game" in page.text) == (status, True)


def test_a_form_from_another_site_is_refused(host):
    form = host.form(FRONT) | {"name": "Ada"}
    page = host.post("/", data=form, headers={"Origin": "http://127.0.0.1:1"})
    assert (page.status_code, "expired" in page.text) == (403, True)


def test_pages_need_nothing_inline_or_from_elsewhere(host, friend, lobby):
    pages = [host.get("/"), lobby, friend.get(invite_on(lobby)), host.get("/games/")]
    pages += [friend.submit(invite_on(lobby), name="Bo"), host.get("/rules/void/")]
    assets = set()
    for page in pages:
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert not re.search(
            r'<style|\sstyle=|<script(?![^>]*(src=|"application/json"))', page.text
        )
        assets.update(
            re.findall(r'<(?:script|link|img)[^>]* (?:src|href)="(?!data:)(.*?)"', page.text)
        )
    for asset in assets:
        assert asset.startswith("/static/")
        assert host.get(asset).status_code == 200


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_choice_on_the_front_page_leads_to_a_game(host, friend, system):
    for points, scenario in product(system.points, system.scenarios):
        choices = {"system": system.id, "points": points, "scenario": scenario.id}
        form = host.get("/", params=choices).text
        force = re.search(r'name="force" value="([^"]+)" checked', form)[1]
        lobby = host.submit("/", name="Ada", force=force, table=system.tables[-1].id, **choices)
        table = friend.submit(invite_on(lobby), name="Bo")
        assert boot_of(table)["sync"]["status"] == "playing"
