import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from games.accounts import names, players
from games.accounts.models import Player
from games.rosters.models import SavedForce
from games.web.limits import Allowance
from tests.support.accounts import PASSWORD
from voidsite.settings import ACCOUNT_RATE_LIMITS

pytestmark = pytest.mark.usefixtures("quick")


def post(path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return Client().post(path, body, content_type="application/json", headers=headers)


def register(username, password=PASSWORD, token=None):
    return post("/api/accounts/", token, username=username, password=password)


def me(token):
    return Client().get("/api/me/", headers={"Authorization": f"Bearer {token}"})


def sign_in(username, password=PASSWORD, **extra):
    return Client().post("/accounts/login/", {"login": username, "password": password}, **extra)


def test_an_account_made_by_a_script_signs_in_on_the_page():
    token = register("Ada").json()["token"]
    assert me(token).json() == {"name": "Ada", "username": "Ada"}
    assert sign_in(" aDA ").url == "/games/"
    assert "do not match" in sign_in("Ada", "not the password").text


def test_a_guests_token_registers_that_guest():
    token = post("/api/guests/", name="Someone").json()["token"]
    assert register("Ada", token=token).status_code == 201
    assert me(token).json()["username"] == "Ada"
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("username", "password", "status", "cause"),
    [
        ("ADA", PASSWORD, 409, "taken"),
        ("", PASSWORD, 422, "starts with a letter"),
        ("two words", PASSWORD, 422, "starts with a letter"),
        ("..", PASSWORD, 422, "starts with a letter"),
        ("\u0410da", PASSWORD, 422, "A to Z"),
        ("a\0b", PASSWORD, 422, "starts with a letter"),
        ("a\ud800", PASSWORD, 400, "not well formed"),
        ("x" * 41, PASSWORD, 422, "at most 40"),
        ("Former-player", PASSWORD, 422, "reserved"),
        ("Bo", "short", 422, "at least 8"),
        ("Bo", "password", 422, "too common"),
        ("Bo", 12345678, 400, "Expected `str`"),
    ],
)
def test_a_refusal_names_its_cause(username, password, status, cause):
    register("Ada")
    refused = register(username, password)
    assert (refused.status_code, Player.objects.count()) == (status, 1)
    assert cause in refused.json()["text"]


@pytest.mark.parametrize("typed", ["ada", " @Ada\n", "\uff21\uff24\uff21"])
def test_an_account_is_found_as_people_type_it(member, typed):
    assert member("Ada").player == players.find(typed)


def test_guests_and_banned_players_are_not_found(member, guest):
    member("Ada", is_active=False)
    assert [players.find(it) for it in ("Ada", guest("Bo").player.username, "\0")] == [None] * 3


@pytest.mark.parametrize(
    "name",
    ["Alba", "alba", "A l b a", "AIba", "A1ba", "Álba", "\u0410lb\u0430", "Al\u200bba", "ᴀʟʙᴀ"],
)
def test_a_guest_cannot_pass_for_an_account_whichever_came_first(name):
    earlier = post("/api/guests/", name=name).json()
    assert earlier["name"] == name
    register("Alba")
    assert me(earlier["token"]).json()["name"] == f"{name} (guest)"
    assert post("/api/guests/", name=name).json()["name"] == f"{name} (guest)"
    assert post("/api/guests/", name="Albatross").json()["name"] == "Albatross"


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.from_regex(names.USERNAME, fullmatch=True))
def test_letter_case_never_changes_a_likeness(username):
    assert names.likeness(username.upper()) == names.likeness(username.lower()) != ""


def test_a_guest_who_registers_keeps_games_and_forces(guest):
    ada = guest("Someone")
    SavedForce.objects.create(owner=ada.player, source={"list": "koralon", "points": 500})
    form = {"username": "Ada", "password1": PASSWORD, "next": "/forces/"}
    assert "too short" in ada.post("/accounts/signup/", form | {"password1": "x"}).text
    assert ada.post("/accounts/signup/", form).url == "/forces/"
    kept = ada.get("/api/me/data/").json()
    assert (kept["username"], len(kept["forces"])) == ("Ada", 1)
    assert ada.game in ada.get("/games/").text


def test_sign_in_never_leads_to_another_site(member):
    member("Ada")
    form = {"login": "Ada", "password": PASSWORD, "next": "https://elsewhere.example/"}
    assert Client().post("/accounts/login/", form).url == "/games/"


def test_a_guest_is_sent_to_sign_in_for_what_needs_an_account(guest):
    page = guest("Ada").get("/accounts/password/change/")
    assert page.url == "/accounts/login/?next=/accounts/password/change/"


def test_a_club_signs_in_together_but_guessing_is_stopped(member, settings):
    settings.ACCOUNT_RATE_LIMITS = ACCOUNT_RATE_LIMITS
    for number in range(20):
        member(f"m{number}")
        assert sign_in(f"m{number}", "mistyped").status_code == 200
        assert sign_in(f"m{number}").status_code == 302
    for _ in range(9):
        assert "do not match" in sign_in("M0", "a guess").text
    assert "Too many wrong passwords" in sign_in("m0").text
    assert sign_in("m1").status_code == 302


def test_limits_count_by_the_address_behind_the_proxy(settings, monkeypatch):
    settings.PUBLIC_URL, settings.RATE_LIMITS = "http://testserver", True
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/m/ip"}
    monkeypatch.setattr(players, "SIGN_UPS", Allowance("new accounts", burst=1, rate=0.001))
    statuses = []
    for number, address in enumerate(["192.0.2.1", "192.0.2.1", "192.0.2.2"]):
        headers = {"X-Forwarded-For": address}
        form = {"username": f"m{number}", "password1": PASSWORD}
        signed_up = Client().post("/accounts/signup/", form, headers=headers)
        statuses.append((signed_up.status_code, sign_in("m0", headers=headers).status_code))
    assert statuses == [(302, 302), (429, 429), (302, 302)]


@pytest.mark.parametrize("text", ["a\0b", "9" * 5000, "<i>", "\ufffd\u202e"])
def test_no_form_breaks_on_odd_text(member, text):
    ada = member("Ada")
    fields = "login password username password1 password2 oldpassword email name kind next"
    pages = "login signup again password/change password/reset tokens delete alerts"
    for page in pages.split():
        for browser in (ada, Client()):
            answer = browser.post(f"/accounts/{page}/", dict.fromkeys(fields.split(), text))
            assert answer.status_code < 500
            assert "<i>" not in answer.text
    for page in ("accounts/password/reset/key/{0}-{0}", "unsubscribe/{}", "players/{}"):
        assert ada.get(f"/{page.format(text)}/").status_code in (200, 404)
    assert ada.delete(f"/api/tokens/{'9' * 40}/").status_code == 404
