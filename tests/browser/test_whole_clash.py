"""A hive fleet, by mouse, fights a whole Cruiser Clash against the Imperial Navy, by touch."""

import math

from playwright.sync_api import expect

from tests.browser.game import pieces
from tests.browser.player import TABLET
from tests.browser.playing import (
    check_the_end,
    default_option,
    deploy,
    play_out,
    start_from_the_front_page,
)

SHIPS_A_SIDE = 4
SHORTEST_DRAG_PX = 20


def brace_only_when_it_matters(player):
    player.press(player.page.get_by_role("button", name="Orders"))
    force = player.page.get_by_role("group", name="Whole force")
    player.pick(force.get_by_label("React"), "above")
    expect(force.get_by_label("Expected damage")).to_have_value("1")
    player.press(player.page.get_by_role("button", name="Close"))


def drag_ship(player, ship):
    """To one side of the proposed course. Returns whether there was room to."""
    (x, y), (to_x, to_y) = start, end = player.piece(ship), player.ghost(ship)
    if math.dist(start, end) < SHORTEST_DRAG_PX or not player.is_clear(start):
        return False
    player.drag(start, (to_x + (y - to_y) / 12, to_y + (to_x - x) / 12))
    player.settle()
    return True


def test_two_browsers_play_a_whole_cruiser_clash(arrive, capsys):
    host, guest = players = arrive("Ada"), arrive("Brook", TABLET)
    game = start_from_the_front_page(
        host,
        guest,
        host.page.get_by_role("link", name="Battlefleet Gothic"),
        host.page.get_by_text("Change", exact=True).first,
        host.page.get_by_role("radio", name="Cruiser Clash"),
    )
    scene = game.view()["scene"]
    assert scene["board"]["forces"] == ["Hive and Brood", "Navy Squadron"]
    for player in players:
        brace_only_when_it_matters(player)
    drags = dict.fromkeys(players, 0)

    def decide(player, view):
        option = default_option(view["prompt"])
        placed = len(pieces(view, seat=view["seat"]))
        if option["id"].startswith("place:") and not placed:
            deploy(player, view)
        elif option["id"].startswith("place:"):
            assert placed == 1
            player.choose("rest")
        else:
            if option["id"] == "move":
                drags[player] += drag_ship(player, option["input"]["pieces"][0])
            player.confirm()

    check_the_end(game, play_out(game, decide), capsys)
    with capsys.disabled():
        print(f"ships dragged: {drags[host]} by mouse, {drags[guest]} by touch")
    for player in players:
        assert drags[player] > 0
        player.press(player.page.get_by_role("tab", name="Forces"))
        expect(player.page.locator(".forces button")).to_have_count(2 * SHIPS_A_SIDE)
