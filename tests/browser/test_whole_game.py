"""Two people play from the front page to the rematch, one by mouse and one by touch."""

import math
import re
from statistics import fmean

from playwright.sync_api import expect

from tests.browser.game import INCH, Game, open_options, pieces
from tests.browser.player import TABLET, towards

MOST_INPUTS = 150
MOST_INPUTS_TO_DEPLOY = 6


def middle(models):
    return fmean(m["x"] for m in models), fmean(m["y"] for m in models)


def default_option(prompt):
    default = prompt["default"]
    chosen = default["option"] if isinstance(default, dict) else default[0]
    return next(option for option in prompt["options"] if option["id"] == chosen)


def within_sight(player, piece_ids):
    """One of these models that no panel covers."""
    return next((at for at in map(player.piece, piece_ids) if player.is_clear(at)), None)


def deploy(player, view):
    """Each unit is dragged a little way from the proposal."""
    x, y = player.spot(".handle .grip")
    player.drag((x, y), (x + (25 if view["seq"] % 2 else -25), y + 10))
    player.settle()
    player.press(player.main)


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


def start_from_the_front_page(host, guest):
    host.page.goto("/")
    host.type(host.page.get_by_label("Your name"), host.name)
    host.press(host.page.get_by_role("button", name="Create game"))
    host.press(host.page.get_by_role("button", name="Copy"))
    guest.page.goto(host.page.locator("#invite").input_value())
    guest.type(guest.page.get_by_label("Your name"), guest.name)
    guest.press(guest.page.get_by_role("button", name="Join game"))
    for player in (host, guest):
        player.settle()
    return Game(host.page.url.split("/")[-2], (host, guest))


def test_two_browsers_play_a_whole_game_and_start_the_rematch(arrive, capsys):
    host, guest = players = arrive("Ada"), arrive("Brook", TABLET)
    game = start_from_the_front_page(host, guest)
    before_deploying = {}

    while (turn := game.turn())[0]:
        player, view = turn
        player.sees(view["seq"])
        if view["prompt"]["kind"] == "place":
            before_deploying.setdefault(player, player.inputs)
        decide(player, view)
        player.moves_on(view)

    end = turn[1]
    with capsys.disabled():
        print(f"\n{end['seq']} rows; inputs: {host.inputs} by mouse, {guest.inputs} by touch")
    assert max(before_deploying.values()) <= MOST_INPUTS_TO_DEPLOY
    for seat, player in enumerate(players):
        assert player.inputs <= MOST_INPUTS
        player.sees(end["seq"])
        headline = {None: "A draw", seat: "Victory"}.get(end["result"]["winner"], "Defeat")
        expect(player.page.locator(".end h2")).to_have_text(headline)
        expect(player.page.locator("[data-piece]")).to_have_count(len(pieces(end)))
        dice = [
            value for beat in game.log() for r in beat.get("rolls", ()) for value in r["values"]
        ]
        expect(player.page.locator(".log .die")).to_have_count(len(dice))
        assert any("paths" in value for value in player.answers())

    host.press(host.page.get_by_role("button", name="Rematch, swap sides"))
    guest.press(guest.page.get_by_role("button", name="Accept the rematch"))
    for player in players:
        expect(player.page).not_to_have_url(re.compile(game.id))
        expect(player.page.locator(".where")).to_contain_text("Deployment")
    assert host.page.url == guest.page.url
