import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import LAPTOP, PATIENCE_MS, Player, launch
from tests.support.site import Site

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Not the one that other tests share, since a test here restarts it."""
    with Site(tmp_path_factory.mktemp("browser-site")) as running:
        yield running


# Playwright runs an event loop in this thread, which Django's own tests must not find there.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if not chromium:
            pytest.skip("Chromium is not on PATH.")
        yield chromium
        chromium.close()


@pytest.fixture
def arrive(browser, site):
    """Opens a browser with its own cookies. A script error in any of them fails the test."""
    players = []

    def arrival(name, device=LAPTOP, motion="reduce"):
        players.append(Player(browser, site.url, name, device, motion))
        return players[-1]

    yield arrival
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def pair(arrive):
    return arrive("Ada"), arrive("Brook")
