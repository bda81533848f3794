"""A force made in the builder spawns, lays a template and walks through a Portal."""

import math

from playwright.sync_api import expect

from tests.browser.builder import Builder
from tests.browser.game import (
    INCH,
    MOST_GAMES,
    Game,
    force,
    open_options,
    pieces,
    preferring,
    unit,
)
from tests.browser.player import towards

FEATS = {"spawn", "template", "passage"}
ONLOOKERS = force(*[unit("Brood", 6)] * 4)
stand_by = preferring("rest", "pass", "stay", "hold", "done")


def build(player):
    builder = Builder(player).begin("New Koralon force")
    for name in (*["Brood"] * 4, "Breeder", "Phazon", "Phazon"):
        builder.add(name)
    builder.option("Phazon A", "Portal")
    builder.option("Phazon B", "Gravitic Shockwave")
    builder.shows(4 * 3 * 14 + 70 + 2 * 73 + 20 + 26)
    builder.is_saved()
    builder.press("Play with this")
    expect(player.page.get_by_label("Your name")).to_be_visible()
    return player.page.url


def start(host, guest, address):
    host.page.goto(address)
    host.type(host.page.get_by_label("Your name"), host.name)
    host.press(host.page.get_by_role("button", name="Create game"))
    *_, game_id, _, invite, _ = host.page.locator("#invite").input_value().split("/")
    guest.post(f"/api/games/{game_id}/join/", invite=invite, roster=ONLOOKERS)
    return Game(game_id, (host, guest))


def spot(entity):
    return entity["x"], entity["y"]


def models_of(view, name):
    groups = [key for key, entity in view["scene"].items() if entity.get("name") == name]
    return [model for key in groups for model in pieces(view, group=key, seat=0).items()]


def spawn(game, player, view):
    player.tap(player.piece(models_of(view, "Breeder")[0][0]))
    player.moves_on(view)
    while not models_of(view := game.view(), "Skull Swarms"):
        player.press(player.main)
        player.moves_on(view)
    expect(player.page.locator(".label.ours", has_text="Skull Swarms").first).to_be_attached()


def lay_template(game, player, view):
    player.choose("shockwave")
    player.settle()
    circle = player.page.locator(".overlay.gravity").first
    proposed = circle.bounding_box()
    x, y = player.spot(".handle .grip")
    player.drag((x, y), (x, y + 12))
    player.settle()
    assert circle.bounding_box() != proposed
    told = len(game.log())
    commit_power(player, view, "shockwave")
    return any(beat.get("cue", {}).get("kind") == "blast" for beat in game.log()[told:])


def commit_power(player, view, option_id):
    """Terrain may bar the spot that was tried, and then the proposal will do."""
    if player.main.is_disabled():
        player.key("Escape")
        player.choose(option_id)
        player.settle()
    player.press(player.main)
    player.moves_on(view)


def open_portal(player, view):
    player.choose("portal")
    player.settle()
    phazon = player.piece(models_of(view, "Phazon A")[0][0])
    exit_ = towards(phazon, player.spot(".felt"), 7 * INCH * player.pixels_per_unit())
    player.tap(exit_)
    player.settle()
    assert math.dist(player.spot(".overlay.portal"), exit_) < 2
    commit_power(player, view, "portal")


def pass_through(game, player, view, option):
    portal = view["scene"][option["entities"][0]]
    expect(player.page.locator(".marker.portal.pickable, .marker.portal.chosen")).to_be_attached()
    player.choose(option["id"])
    player.settle()
    player.press(player.main)
    player.moves_on(view)
    after = pieces(game.view())
    for key in option["input"]["pieces"]:
        gap = math.dist(spot(after[key]), spot(portal)) - portal["radius"] - after[key]["radius"]
        assert gap <= 3 * INCH  # V-PWR-4


def routine(view, done):
    """Phazons act first. Brood gather by the one with the Portal, and the other walks forward."""
    prompt = view["prompt"]
    labels = {option["label"]: option["id"] for option in open_options(prompt)}
    if first := labels.get("Phazon A") or labels.get("Phazon B"):
        return [first]
    if open_options(prompt, "move") and "Brood" in prompt["title"]:
        return {"option": "rush", "to": spot(models_of(view, "Phazon A")[0][1])}
    if open_options(prompt, "move") and "Phazon B" in prompt["title"] and "template" not in done:
        return ["move"]
    return preferring("stop", "hold", "done")(prompt)


def play(game, done):
    while done != FEATS and (turn := game.turn())[0]:
        player, view = turn
        prompt = view["prompt"]
        if view["seat"] == 1:
            game.answer(player, view, stand_by(prompt))
            continue
        player.sees(view["seq"])
        if "spawn" not in done and open_options(prompt, "hive"):
            spawn(game, player, view)
            done.add("spawn")
        elif "template" not in done and open_options(prompt, "shockwave"):
            if lay_template(game, player, view):
                done.add("template")
        elif "passage" not in done and open_options(prompt, "portal"):
            open_portal(player, view)
        elif "passage" not in done and (ways := open_options(prompt, "enter")):
            pass_through(game, player, view, ways[0])
            done.add("passage")
        else:
            game.answer(player, view, routine(view, done))


def test_a_built_force_spawns_lays_a_template_and_uses_a_portal(pair):
    address = build(pair[0])
    done = set()

    # Powers need checks, which may fail for a whole game.
    for _ in range(MOST_GAMES):
        if done != FEATS:
            play(start(*pair, address), done)

    assert done == FEATS
