"""A hive fleet meets Corsair Eldar in an asteroid belt."""

import math

from playwright.sync_api import expect

from tests.browser.game import Game, offering, open_options, pieces, titled

CM = 1000
FLEETS = ("hive-splinter", "corsair-band")


def fields(view):
    areas = [each for each in view["scene"].values() if each.get("look") == "asteroids"]
    return [[sum(axis) / 4 for axis in zip(*area["outline"], strict=True)] for area in areas]


def mover(view):
    key = open_options(view["prompt"], "move")[0]["input"]["pieces"][0]
    return key, view["scene"][key]


def runs_clear_into(game, player, view, field):
    """Whether the field is all that a move to its middle would meet."""
    value = {"option": "move", "to": [round(axis) for axis in field]}
    shown = player.post(f"/api/games/{game.id}/preview/", seq=view["seq"], value=value)
    labels = [each["label"] for each in shown["overlays"] if "label" in each]
    return [label.partition(":")[0] for label in labels] == ["Asteroid field"]


def second_move_near_rocks(pair):
    """An Eldar ship within reach of a field. Dice differ each run, so it may take a few games."""
    for _ in range(6):
        game = Game.between(pair, FLEETS, system="fleet", table="asteroid-belt")
        while (turn := game.play_until(lambda p: titled("Move")(p) and offering("move")(p)))[0]:
            player, view = turn
            _, ship = mover(view)
            gap, field = min((math.dist(at, (ship["x"], ship["y"])), at) for at in fields(view))
            near = view["prompt"]["title"].endswith("again") and gap < 20 * CM
            if near and runs_clear_into(game, player, view, field):
                return game, player, view, field
            game.answer(player, view, view["prompt"]["default"])
    raise AssertionError("No Eldar ship came near a field.")


def test_a_hive_fleet_meets_eldar_among_asteroids(pair):
    game, player, view, field = second_move_near_rocks(pair)
    (key, ship), page = mover(view), player.page
    player.open(game)
    expect(page.locator(".area.asteroids")).to_have_count(6)
    expect(page.locator(".area.sun")).to_have_count(1)
    expect(page.locator(".screen.holofield")).to_have_count(
        len(pieces(view, ring="holofield", ring_full=1))
    )

    player.settle()
    (x, y), pixels = player.piece(key), player.pixels_per_unit()
    pixels *= 1 if view["seat"] == view["scene"]["status"]["near_seat"] else -1
    player.drag((x, y), (x + (field[0] - ship["x"]) * pixels, y + (field[1] - ship["y"]) * pixels))
    expect(page.locator(".overlay.peril").first).to_be_visible()
    expect(page.get_by_text("% to be struck").first).to_be_visible()
    before = len(game.log())
    player.settle()
    player.press(player.main)
    player.moves_on(view)

    game.play_until(lambda _: False)
    rules = [beat.get("rule") for beat in game.log()]
    assert "F-CEL-6" in rules[before:]
    assert game.view()["result"]
