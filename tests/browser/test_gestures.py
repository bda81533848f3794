"""What a mouse and a finger can do on the table, and what they must not."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import (
    INCH,
    force,
    open_options,
    pieces,
    preferring,
    reach,
    titled,
    unit,
    usual,
)
from tests.browser.player import LAPTOP, PHONE, TABLET

BROOD = force(unit("Brood", 5, "Leader"), unit("Brood", 4))
STINGERS = force(unit("Stingers", 4))


def own_model(view):
    default = view["prompt"]["default"][0]
    option = next(o for o in view["prompt"]["options"] if o["id"] == default)
    return next(iter(pieces(view, group=option["entities"][0])))


def selected(player):
    return player.page.locator('[data-option][aria-pressed="true"]')


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "finger"])
def test_dragging_a_unit_activates_it_and_picks_the_pace(arrive, device):
    players = arrive("Ada", device), arrive("Brook", device)
    game, player, view = reach(players, titled("Activate"), (BROOD, BROOD))
    model = own_model(view)
    x, y = player.piece(model)

    player.drag((x, y), (x, y + 2 * INCH * player.pixels_per_unit()))
    player.moves_on(view)
    expect(selected(player)).to_have_attribute("data-option", "move")
    assert player.ghost(model)[1] > player.piece(model)[1]

    x, y = player.piece(model)
    player.drag((x, y), (x, y - 9 * INCH * player.pixels_per_unit()))
    player.settle()
    expect(selected(player)).to_have_attribute("data-option", "rush")
    assert pieces(game.view()) == pieces(view)


def test_a_second_finger_zooms_and_moves_no_model(arrive):
    players = arrive("Ada", TABLET), arrive("Brook", TABLET)
    game, player, view = reach(players, titled("Orders"), (BROOD, BROOD))
    proposed, zoom = player.ghosts(), player.pixels_per_unit()
    x, y = player.spot(".handle .grip")

    player.touches("touchStart", (x, y))
    player.touches("touchMove", (x, y + 90))
    expect(player.page.locator(".carried circle").first).to_be_attached()
    assert player.ghosts() != proposed
    player.touches("touchStart", (x, y + 90), (x, y - 10))
    player.touches("touchMove", (x, y + 110), (x, y - 90))
    player.touches("touchEnd")

    expect(player.page.locator(".carried circle")).to_have_count(0)
    assert player.ghosts() == proposed
    assert player.pixels_per_unit() == pytest.approx(2 * zoom, rel=0.05)
    assert player.answers() == []
    assert game.view()["seq"] == view["seq"]


def test_a_drawn_line_spreads_the_unit_along_it(pair):
    game, player, view = reach(pair, titled("Deploy"), (BROOD, BROOD))
    x, y = player.spot(".area.zone.ours .floor")
    inch = INCH * player.pixels_per_unit()
    row = y + 5 * inch

    player.press(player.page.get_by_role("button", name="Line"))
    player.drag((x - 5 * inch, row), (x + 5 * inch, row))
    player.settle()
    player.press(player.main)
    player.moves_on(view)

    spots = [player.piece(key) for key in pieces(game.view())]
    assert max(spots)[0] - min(spots)[0] == pytest.approx(10 * inch, abs=inch)
    assert all(abs(spot[1] - row) < inch for spot in spots)


def test_an_illegal_placing_gives_its_reason_and_play_goes_on(pair):
    game, player, view = reach(pair, titled("Deploy"), (BROOD, BROOD))
    other = game.other(player)
    other.open(game)
    x, y = player.ghost(next(iter(player.ghosts())))
    inch = INCH * player.pixels_per_unit()

    player.drag((x, y), (x + 8 * inch, y + 6 * inch))
    expect(player.page.locator(".problem a")).to_have_attribute("href", "/rules/void/#V-MOV-4")
    expect(player.main).to_be_disabled()

    player.key("Escape")
    player.settle()
    player.press(player.main)
    other.sees(view["seq"] + 1)
    expect(other.main).to_be_enabled()


def test_a_double_click_answers_one_prompt(pair):
    game, player, view = reach(pair, titled("Activate"), (BROOD, BROOD))
    at = player.spot(".bar .main")

    player.page.mouse.dblclick(*at)
    player.moves_on(view)

    assert game.view()["seq"] == view["seq"] + 1


def test_hits_spare_the_leader_unless_the_owner_says_otherwise(pair):
    def among_the_leaders_squad(prompt):
        labels = [option["label"] for option in prompt["options"]]
        return prompt["max"] > 1 and any("Leader" in label for label in labels)

    targets = force(*[unit("Brood", 6, "Leader")] * 3)
    shooters = force(*[unit("Stingers", 4)] * 4)
    game, player, view = reach(pair, among_the_leaders_squad, (targets, shooters))
    offered = [option["id"] for option in open_options(view["prompt"])]
    leader = next(key for key in pieces(view, leader=True) if key in offered)
    crossed = player.page.locator(".piece.doomed")
    expect(crossed).to_have_count(view["prompt"]["max"])
    expect(player.page.locator(f'.doomed[data-piece="{leader}"]')).to_have_count(0)

    player.tap(player.piece(leader))
    expect(player.page.locator(f'.doomed[data-piece="{leader}"]')).to_have_count(1)
    expect(crossed).to_have_count(view["prompt"]["max"])
    player.press(player.main)
    player.moves_on(view)

    assert leader in player.answers()[-1]
    assert game.view()["seq"] > view["seq"]


def test_a_move_undoes_until_it_draws_fire(pair):
    game, player, view = reach(pair, titled("Orders"), (BROOD, BROOD))
    player.press(player.main)
    player.moves_on(view)
    assert pieces(game.view()) != pieces(view)
    player.press(player.page.get_by_role("button", name="Undo"))
    player.sees(view["seq"] + 2)
    assert pieces(game.view()) == pieces(view)

    def reacting(prompt):
        return bool(open_options(prompt, "fire:"))

    game, defender, view = reach(pair, reacting, (BROOD, STINGERS), (usual, preferring("hold")))
    mover = game.other(defender)
    mover.open(game)
    mover.key("u")
    expect(mover.page.locator(".refusal")).to_contain_text("asked to respond")
    expect(mover.page.get_by_role("button", name="Undo")).to_have_count(0)
    assert game.view()["seq"] == view["seq"]


def test_tapping_an_enemy_cycles_its_attacks_and_rolls_nothing(pair):
    def either(prompt):
        charges, shots = (open_options(prompt, verb) for verb in ("charge:", "shoot:"))
        return any(charge["entities"] == shot["entities"] for charge in charges for shot in shots)

    _, player, view = reach(pair, either, (STINGERS, force(unit("Brood", 6))))
    target = next(iter(pieces(view, seat=1 - view["seat"])))
    verbs = []

    for _ in range(2):
        player.tap(player.piece(target))
        player.settle()
        expect(player.main).to_contain_text("Rolls dice")
        expect(player.page.locator(".odds").first).to_contain_text("expected")
        verbs.append(player.main.inner_text().split()[0])

    assert sorted(verbs) == ["Charge", "Shoot"]
    assert player.answers() == []


def test_the_face_tool_turns_the_models(pair):
    game, player, view = reach(pair, titled("Deploy"), (force(unit("Phazon")),) * 2)
    (model,) = player.ghosts()
    x, y = player.ghost(model)

    player.press(player.page.get_by_role("button", name="Face"))
    player.tap((x + 150, y))
    player.settle()
    player.press(player.main)
    player.moves_on(view)

    turned_round = view["scene"]["status"]["near_seat"] != view["seat"]
    facing = pieces(game.view())[model]["facing"]
    assert (facing + 180 * turned_round + 1) % 360 <= 2
