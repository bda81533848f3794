"""Two people play from the front page to the rematch, one by mouse and one by touch."""

import math
import re
from statistics import fmean

from playwright.sync_api import expect

from tests.browser.game import INCH, open_options, pieces
from tests.browser.player import TABLET, towards
from tests.browser.playing import (
    check_the_end,
    default_option,
    deploy,
    play_out,
    start_from_the_front_page,
    within_sight,
)

MOST_INPUTS_TO_DEPLOY = 6


def middle(models):
    return fmean(m["x"] for m in models), fmean(m["y"] for m in models)


def activate(player, view, option):
    """Drag a unit toward the enemy if it is far off, and otherwise tap it."""
    own = pieces(view, group=option["entities"][0])
    enemies = pieces(view, seat=1 - view["seat"])
    here = middle(own.values())
    nearest = min(enemies, key=lambda key: math.dist(here, middle([enemies[key]])))
    start = within_sight(player, own)
    if start is None or option.get("rolls"):
        player.press(player.main)
    elif math.dist(here, middle([enemies[nearest]])) < 13 * INCH:
        player.tap(start)
    else:
        length = 4 * INCH * player.pixels_per_unit()
        player.drag(start, towards(start, player.piece(nearest), length))


def attack(player, view, option):
    """Tap the enemy, to see the odds, and then commit."""
    if target := within_sight(player, pieces(view, group=option["entities"][0])):
        player.tap(target)
        player.settle()
    player.press(player.main)


def decide(player, view):
    prompt = view["prompt"]
    option = default_option(prompt)
    expect(player.main).to_be_enabled()
    if option["id"].startswith("deploy:"):
        deploy(player, view)
    elif option["id"].startswith("unit:"):
        activate(player, view, option)
    elif charges := open_options(prompt, "charge:"):
        attack(player, view, charges[0])
    else:
        player.press(player.main)


def test_two_browsers_play_a_whole_game_and_start_the_rematch(arrive, capsys):
    host, guest = players = arrive("Ada"), arrive("Brook", TABLET)
    game = start_from_the_front_page(host, guest)
    before_deploying = {}

    def counting(player, view):
        if view["prompt"]["kind"] == "place":
            before_deploying.setdefault(player, player.inputs)
        decide(player, view)

    check_the_end(game, play_out(game, counting), capsys)
    assert max(before_deploying.values()) <= MOST_INPUTS_TO_DEPLOY

    host.press(host.page.get_by_role("button", name="Rematch, swap sides"))
    guest.press(guest.page.get_by_role("button", name="Accept the rematch"))
    for player in players:
        expect(player.page).not_to_have_url(re.compile(game.id))
        expect(player.page.locator(".where")).to_contain_text("Deployment")
    assert host.page.url == guest.page.url
