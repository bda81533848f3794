from playwright.sync_api import expect

from tests.browser.game import reach, titled


def test_an_order_for_this_turn_shows_while_on_and_then_expires(pair):
    game, player, _ = reach(pair, titled("Activate a unit"))
    button = player.page.get_by_role("button", name="Orders")
    button.click()
    force = player.page.get_by_role("group", name="Whole force")
    force.get_by_label("React").select_option("never")
    expect(button).to_contain_text("never")
    with player.page.expect_response("**/orders/"):
        force.get_by_label("This turn only").check()
    player.page.reload()
    expect(button).to_contain_text("never")
    assert game.view(game.other(player))["orders"] == []

    game.play_until(titled("You have the initiative"))
    expect(button).to_have_text("Orders")


def test_an_order_answers_the_reaction_on_screen(pair):
    game, player, view = reach(pair, lambda prompt: prompt.get("reactions"))
    player.page.get_by_role("button", name="Orders").click()
    force = player.page.get_by_role("group", name="Whole force")
    force.get_by_label("React").select_option("always")
    player.moves_on(view)
    assert game.view(player)["seq"] > view["seq"]
    assert player.answers() == []


def test_never_brace_this_turn_shows_while_on_and_then_expires(pair):
    game, player, view = reach(pair, titled("Move"), system="fleet", scenario="cruiser-clash")
    button = player.page.get_by_role("button", name="Orders")
    button.click()
    force = player.page.get_by_role("group", name="Whole force")
    force.get_by_label("React").select_option("never")
    expect(button).to_contain_text("never")
    with player.page.expect_response("**/orders/"):
        force.get_by_label("This turn only").check()
    player.page.get_by_role("button", name="Close").click()

    while "Round 1 " in (turn := game.turn())[1]["scene"]["status"]["phase"]:
        asked, view = turn
        player.sees(view["seq"])
        expect(button).to_contain_text("never")
        assert asked is not player or not view["prompt"].get("reactions")
        game.answer(asked, view, view["prompt"]["default"])
    expect(button).to_have_text("Orders")
