"""Each kind of prompt, answered by the keyboard alone."""

import math

from playwright.sync_api import expect

from tests.browser.game import INCH, force, offering, pieces, preferring, reach, titled, unit, usual

BROOD = force(unit("Brood", 5, "Leader"), unit("Larvan", 2))


def keys(player, *names):
    for name in names:
        player.key(name)
        player.settle()


def confirm(player, view):
    player.enter()
    player.moves_on(view)
    return player.answers()[-1]


def select(player, view, option_id):
    ids = [option["id"] for option in view["prompt"]["options"]]
    for _ in ids:
        if player.page.locator(f'[data-option="{option_id}"][aria-pressed="true"]').count():
            return
        keys(player, "n")
    raise AssertionError(f"N never came to {option_id}.")


def test_arrows_place_a_unit(pair):
    game, player, view = reach(pair, titled("Deploy"), (BROOD, BROOD), table="glass-desert")
    proposed = player.ghosts()
    lead = next(iter(proposed))
    before = player.ghost(lead)

    keys(player, "ArrowDown", "ArrowDown", "ArrowDown")
    after = player.ghost(lead)
    confirm(player, view)

    assert after[1] > before[1]
    assert math.dist(player.piece(lead), after) < 1
    assert pieces(game.view()).keys() == proposed.keys()


def test_a_unit_is_chosen_moved_nudged_turned_and_taken_back(pair):
    game, player, view = reach(pair, titled("Activate"), (BROOD, BROOD))
    keys(player, "n")
    chosen = confirm(player, view)
    assert chosen != view["prompt"]["default"]

    view = game.view(player)
    select(player, view, "move")
    whole = player.ghosts()
    keys(player, "ArrowDown", "ArrowDown")
    assert player.ghosts() != whole
    keys(player, "e")
    move = confirm(player, view)
    moved = pieces(game.view())
    assert {key: moved[key]["facing"] for key in move["facings"]} == move["facings"]
    assert moved != pieces(view)

    view_after = game.view(player)
    player.key("u")
    player.moves_on(view_after)
    assert pieces(game.view()) == pieces(view)

    select(player, view, "move")
    whole = player.ghosts()
    keys(player, "m", "ArrowDown", "ArrowDown")
    assert [key for key, at in player.ghosts().items() if at != whole[key]] == [next(iter(whole))]


def test_arrows_swing_a_template(pair):
    staves = force(unit("Larvan", 2, "Leader"), unit("Phazon"))
    _, player, view = reach(pair, lambda prompt: prompt["kind"] == "aim", (staves, BROOD))
    template = player.page.locator(".overlay.shape").first
    proposed = template.get_attribute("d")

    keys(player, "ArrowRight")
    assert template.get_attribute("d") != proposed
    keys(player, "ArrowLeft")

    expect(template).to_have_attribute("d", proposed)
    assert "angle" in confirm(player, view)


def test_steppers_share_out_shots(pair):
    shooters = force(unit("Harpikons", 4), unit("Stinger Hydra"))
    targets = force(*[unit("Brood", 3)] * 6)
    policies = (usual, preferring("rest"))
    _, player, view = reach(pair, offering("split"), (shooters, targets), policies)
    ids = [option["id"] for option in view["prompt"]["options"]]
    while not player.page.locator(".share").count():
        assert ids.pop()
        keys(player, "n")
    counts = player.page.locator(".share").first.locator("output")
    before = [int(count) for count in counts.all_inner_texts()]

    fewer = player.page.locator('.share [aria-label^="Fewer"][aria-disabled="false"]').first
    for _ in range(60):
        if fewer.evaluate("it => it === document.activeElement"):
            break
        player.key("Tab")
    keys(player, "Space")
    after = [int(count) for count in counts.all_inner_texts()]
    assert after != before
    assert sum(after) == sum(before)

    shared = confirm(player, view)["counts"]
    assert sorted(filter(None, next(iter(shared.values())).values())) == sorted(filter(None, after))


def test_the_ruler_reads_between_units(pair):
    _, player, view = reach(pair, titled("Activate"), (force(unit("Phazon")), BROOD))
    keys(player, "r", "i", "i")

    first, second = list(pieces(view).values())[:2]
    gap = (
        math.dist(*[(m["x"], m["y"]) for m in (first, second)]) - first["radius"] - second["radius"]
    )
    expect(player.page.locator(".advice")).to_contain_text(f"{math.ceil(gap * 10 / INCH) / 10:g}″")
