import re

import pytest
from django.core.cache import cache
from django.test import Client

from games.accounts.models import Player
from tests.support.accounts import PASSWORD


@pytest.fixture
def quick(db, settings):
    """The site in this process, with a hash that is quick and no limits."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    cache.clear()


@pytest.fixture
def member(quick):
    def signed_in(username, **fields):
        browser = Client()
        browser.player = Player.objects.create_user(username, password=PASSWORD, **fields)
        browser.force_login(browser.player)
        return browser

    return signed_in


@pytest.fixture
def guest(quick):
    """A browser that has typed a name and opened a lobby, whose id is `game`."""

    def arrived(name):
        browser = Client()
        form = browser.get("/").text
        fields = dict(re.findall(r'name="(ticket|force)" value="([^"]*)"', form))
        lobby = browser.post("/", fields | {"name": name})
        browser.game = lobby.url.split("/")[2]
        browser.player = Player.objects.get(seats__game=browser.game)
        return browser

    return arrived
