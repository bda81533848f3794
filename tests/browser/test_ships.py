"""The table's controls in the fleet game."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.game import offering, open_options, pieces, preferring, reach, titled
from tests.browser.player import LAPTOP, PHONE, towards

CM = 1000
CLASH = {"system": "fleet", "scenario": "cruiser-clash"}
NAVY = ("navy-pair", "navy-pair")


def first_move(players):
    """A cruiser: it runs 10 to 20 cm, and may turn 45° after the first 10."""
    game, player, view = reach(players, offering("move"), NAVY, **CLASH)
    ship = open_options(view["prompt"], "move")[0]["input"]["pieces"][0]
    return game, player, view, ship


def off_the_bow(player, ship, ahead, right):
    """On the screen. A fleet deploys at the bottom, facing up."""
    (x, y), pixels = player.piece(ship), CM * player.pixels_per_unit()
    return x + right * pixels, y - ahead * pixels


def confirm(game, player, view, ship):
    """How far from its start the ship ends, in cm, and how far it has turned."""
    player.settle()
    player.press(player.main)
    player.moves_on(view)
    was, now = view["scene"][ship], game.view(player)["scene"][ship]
    length = math.dist((was["x"], was["y"]), (now["x"], now["y"])) / CM
    return length, (now["facing"] - was["facing"] + 180) % 360 - 180


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "phone"])
def test_one_drag_solves_straight_turn_straight(arrive, device):
    game, player, view, ship = first_move((arrive("Ada", device), arrive("Brook", device)))
    player.drag(player.piece(ship), off_the_bow(player, ship, 16.93, 4))  # 10, 30° right, 8

    expect(player.page.locator(".label.reading").first).to_contain_text("° right")
    expect(player.page.locator(".overlay.fan")).to_have_count(1)
    expect(player.page.locator(".overlay.arc")).to_have_count(2)  # two broadsides
    tools = ["Fit", "Ruler", "Sight", "Rewind", "Orders"]
    expect(player.page.locator(".tools button")).to_have_text(tools)
    length, turn = confirm(game, player, view, ship)
    assert length == pytest.approx(17.4, abs=0.5)
    assert turn == pytest.approx(30, abs=3)


def test_a_drag_in_the_fan_steers_and_the_knob_turns_at_the_end(pair):
    game, player, view, ship = first_move(pair)
    start = player.piece(ship)
    player.drag(off_the_bow(player, ship, 13, 0), off_the_bow(player, ship, 26, 0))
    player.settle()
    assert player.piece(ship) == start  # the view did not pan
    x, y = player.ghost(ship)
    player.drag(player.spot(".knob circle"), (x - 80, y))
    assert confirm(game, player, view, ship) == (pytest.approx(20, abs=0.1), -45)


def test_keys_steer_and_turn_a_ship(pair):
    game, player, view, ship = first_move(pair)
    player.tap(off_the_bow(player, ship, 12, 0))
    player.settle()
    for key in ["ArrowDown"] * 6 + ["ArrowUp"] * 3 + ["e"]:  # it stops at 10 cm on the way down
        player.key(key)
        player.settle()
    length, turn = confirm(game, player, view, ship)
    assert length == pytest.approx(13, abs=0.3)
    assert turn == pytest.approx(15, abs=1)


def test_a_tap_or_a_drag_picks_another_ship(pair):
    game, player, view, ship = first_move(pair)
    (other,) = set(pieces(view, seat=view["seat"])) - {ship}
    player.tap(player.piece(other))
    player.moves_on(view)
    view = game.view(player)
    assert open_options(view["prompt"], "move")[0]["input"]["pieces"] == [other]

    start = player.piece(ship)
    player.drag(start, off_the_bow(player, ship, 14, 0))
    player.moves_on(view)
    length, _ = confirm(game, player, game.view(player), ship)
    assert length == pytest.approx(14, abs=0.5)


def test_a_salvo_is_aimed_and_shows_its_track_but_is_no_part_of_the_force(pair):
    policy = preferring("ahead")
    game, player, view = reach(pair, offering("tubes:"), NAVY, (policy, policy), **CLASH)
    ship = open_options(view["prompt"], "tubes:")[0]["input"]["origin"]
    player.tap(player.piece(ship))
    player.settle()
    player.tap(towards(player.piece(ship), off_the_bow(player, ship, 10, 10 / math.sqrt(3)), 90))
    player.settle()
    player.press(player.main)
    player.moves_on(view)

    ((key, salvo),) = [each for each in pieces(game.view()).items() if each[1]["track"]]
    assert (salvo["facing"] - view["scene"][ship]["facing"]) % 360 == pytest.approx(30, abs=2)
    expect(player.page.locator(f'[data-track="{key}"]')).to_have_count(1)
    player.press(player.page.get_by_role("tab", name="Forces"))
    expect(player.page.locator(".forces button")).to_have_count(4)
    player.press(player.page.get_by_role("button", name="Orders"))
    expect(player.page.locator(".orders fieldset")).to_have_count(1 + 2)


def test_a_ring_shows_the_shields_that_still_stand(pair):
    game, player, view = reach(pair, titled("Clear"), **CLASH)
    for key, ship in pieces(view).items():
        parts = player.page.locator(f'[data-piece="{key}"] .part')
        expect(parts).to_have_count(ship["ring_full"])
        expect(parts.and_(player.page.locator(".down"))).to_have_count(
            ship["ring_full"] - ship["ring_up"]
        )
    doomed = player.page.locator(".marker:is(.doomed, .chosen)")
    expect(doomed).to_have_count(view["prompt"]["max"])
    cleared = doomed.evaluate_all("all => all.map(it => it.dataset.marker)")
    player.press(player.main)
    player.moves_on(view)
    assert not set(cleared) & set(game.view()["scene"])
