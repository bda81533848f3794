"""A guest's seats follow them to another device, and into an account."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from games.accounts import tokens
from games.rosters.models import SavedForce
from tests.support.accounts import PASSWORD

NEW = {"password1": "nine loud lamps", "password2": "nine loud lamps"}


def link_of(browser):
    return re.search(r'id="secret" value="([^"]+)"', browser.post("/accounts/device/").text)[1]


def games_of(browser):
    return {game["id"] for game in browser.get("/api/games/").json()["results"]}


def test_start_as_a_guest_change_device_then_register(guest):
    laptop, phone = guest("Someone"), Client()
    link = link_of(laptop)
    previewer = Client()
    assert "Someone" in previewer.get(link).text
    assert previewer.get("/api/me/").status_code == 401
    phone.post(link)
    assert games_of(phone) == games_of(laptop) == {laptop.game}
    assert Client().post(link).status_code == 410

    phone.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD})
    assert games_of(phone) == {laptop.game}
    assert laptop.get("/api/me/").status_code == 401, "it may be a shared computer"
    laptop.post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    assert games_of(laptop) == {laptop.game}


def test_a_link_ends_with_time_a_newer_link_or_registering(guest):
    ada = guest("Ada")
    older, newer = link_of(ada), link_of(ada)
    assert [Client().get(link).status_code for link in (older, newer)] == [410, 200]
    with time_machine.travel(timezone.now() + timedelta(minutes=10)):
        assert Client().post(newer).status_code == 410
    ada.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD})
    assert Client().post(newer).status_code == 410


def test_the_other_device_keeps_what_it_had(guest, member):
    laptop, phone, signed_in = guest("Ada"), guest("Ada too"), member("Bo")
    phone.post(link_of(laptop))
    assert games_of(phone) == {laptop.game, phone.game}
    signed_in.post(link_of(laptop))
    assert games_of(signed_in) == {laptop.game, phone.game}
    assert signed_in.get("/api/me/").json()["username"] == "Bo"


@pytest.mark.parametrize("leave", [False, True])
def test_signing_in_brings_the_guests_things_but_not_its_tokens(guest, member, leave):
    ada, browser = member("Ada").player, guest("Someone")
    SavedForce.objects.create(owner=browser.player, source={"list": "koralon", "points": 500})
    token = tokens.issue(browser.player)
    form = {"login": "Ada", "password": PASSWORD} | ({"leave_guest": "on"} if leave else {})
    browser.post("/accounts/login/", form)
    assert games_of(browser) == (set() if leave else {browser.game})
    assert ada.forces.count() == (0 if leave else 1)
    assert tokens.holder(token) != ada


def test_a_reset_link_works_once_with_no_mail_and_costs_a_guest_nothing(guest, member):
    old_session, browser = member("Ada"), guest("Someone")
    token = tokens.issue(old_session.player)
    assert "Ask one of its moderators" in browser.get("/accounts/password/reset/").text
    link = call_command("resetlink", "ada")
    assert link.startswith("http://127.0.0.1:8000/accounts/")
    form = browser.get(link).url
    assert browser.get(form).status_code == 200
    assert games_of(browser) == {browser.game}
    browser.post(form, NEW)
    assert browser.get("/api/me/").json()["username"] == "Ada"
    assert games_of(browser) == {browser.game}
    assert (old_session.get("/api/me/").status_code, tokens.holder(token)) == (401, None)
    assert "has been used" in Client().get(link).text
    with pytest.raises(CommandError, match="No account"):
        call_command("resetlink", "nobody")
