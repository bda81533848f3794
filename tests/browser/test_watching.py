"""What the page shows: to a spectator, after a reload, and once the game is over."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import INCH, Game, force, pieces, reach, titled, unit
from tests.browser.player import PHONE

BROOD = force(unit("Brood", 5, "Leader"), unit("Larvan", 2))
BY_BASE = {25: "Officer", 30: "Phazon", 40: "Broodmaster", 50: "Reaper Hydra", 60: "Arakterex"}

SEND_AN_ANSWER = """([id, answer]) => new Promise((done) => {
    const socket = new WebSocket(`ws://${location.host}/ws/games/${id}/`);
    socket.onopen = () => socket.send(JSON.stringify(answer));
    socket.onmessage = ({ data }) => JSON.parse(data).type === "refused" && done(JSON.parse(data));
})"""


COUNT_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.animated = 0;
    Element.prototype.animate = function (...given) {
        window.animated++;
        return animate.apply(this, given);
    };
}"""


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_moves_glide_unless_motion_is_reduced(arrive, motion, glides):
    players = [arrive(name, motion=motion) for name in ("Ada", "Brook")]
    _, player, view = reach(players, titled("Orders"), (BROOD, BROOD))
    player.page.evaluate(COUNT_ANIMATIONS)

    player.press(player.main)
    player.moves_on(view)

    assert bool(player.page.evaluate("window.animated")) == glides


def test_units_that_have_acted_are_ticked_after_a_reload(pair):
    game, _, _ = reach(pair, titled("Activate"), (BROOD, BROOD))
    while not any(entity.get("spent") for entity in game.view()["scene"].values()):
        player, view = game.turn()
        game.answer(player, view, view["prompt"]["default"])

    player.open(game)

    for key, group in game.view()["scene"].items():
        if group["kind"] == "group":
            label = player.page.locator(f'[data-label="{key}"]').text_content()
            assert label.startswith("✓") == group["spent"]


def test_a_spectator_inspects_but_cannot_answer(pair, arrive):
    game, _, view = reach(pair, titled("Activate"), (BROOD, BROOD))
    watcher = arrive("Cass", PHONE)
    watcher.open(game)
    expect(watcher.main).to_have_count(0)

    watcher.tap(watcher.piece(next(iter(pieces(view, leader=True)))))
    watcher.press(watcher.page.locator(".lip"))
    expect(watcher.page.locator(".card")).to_contain_text("Brood Leader")

    answer = {"type": "answer", "seq": view["seq"], "value": view["prompt"]["default"]}
    assert watcher.page.evaluate(SEND_AN_ANSWER, [game.id, answer])["text"]
    assert game.view()["seq"] == view["seq"]


@pytest.mark.parametrize("base", BY_BASE)
def test_the_ruler_and_the_rules_agree_at_the_limit_of_a_band(pair, base):
    """V-SHT-1: exactly on a boundary is the nearer band. Lengths are hundredths of a millimetre."""
    readings = {-10: ("36″", "Long"), 0: ("36″", "Long"), 10: ("36.1″", "Extreme")}
    three = force(*[unit(BY_BASE[base])] * 3, army="garrison" if base == 25 else "koralon")
    game = Game.between(pair, (three, three), table="glass-desert")
    game.play_until(titled("Deploy"))
    ends = {offset: [] for offset in readings}
    deployed = [0, 0]
    while (view := game.turn()[1])["prompt"]["kind"] == "place":
        seat, option = view["seat"], view["prompt"]["options"][0]
        offset, (model,) = list(readings)[deployed[seat]], option["input"]["pieces"]
        south = view["scene"]["status"]["near_seat"] == seat
        y = 2 * INCH + (36 * INCH + base * 100 + offset if south else 0)
        spots = {model: ((20 + 4 * deployed[seat]) * INCH, y)}
        game.answer(pair[seat], view, {"option": option["id"], "spots": spots})
        ends[offset].append(model)
        deployed[seat] += 1
    player = pair[0]
    player.open(game)
    label = player.page.locator(".label.reading")
    player.key("r")

    for offset, (length, band) in readings.items():
        player.drag(*map(player.piece, ends[offset]))
        expect(player.page.locator(".advice")).to_contain_text(f"{length} · {band}")
        expect(label).to_contain_text(f"{length} · {band}")
    player.context.set_offline(True)
    for offset, (length, _) in readings.items():
        player.drag(*map(player.piece, ends[offset]))
        expect(label).to_have_text(length)


def test_names_stay_text_through_to_a_resignation(arrive):
    name = "<img src=x onerror=f()>{1}"
    host, guest = arrive(name), arrive("Brook")
    game = Game.between((host, guest), ({**BROOD, "name": "<b>Reef</b>"}, BROOD))
    game.play_until(titled("Activate"))
    guest.open(game)
    expect(guest.page.locator(".player.theirs")).to_have_text(f"{name}<b>Reef</b>")

    guest.press(guest.page.get_by_role("button", name="Resign"))
    guest.press(guest.page.get_by_role("button", name="Play on"))
    assert game.view()["status"] == "playing"
    guest.press(guest.page.get_by_role("button", name="Resign"))
    guest.press(guest.page.get_by_role("dialog").get_by_role("button", name="Resign"))

    expect(guest.page.locator(".end h2")).to_have_text("Defeat")
    expect(guest.page.locator(".end")).to_contain_text(name)
    expect(guest.page.locator("#table img")).to_have_count(0)
    guest.press(guest.page.get_by_role("tab", name="Dice"))
    expect(guest.page.locator(".fairness")).to_contain_text(game.view()["dice"]["secret"])


def test_an_invite_seats_one_friend_once(arrive):
    host, friend, preview = arrive("Ada"), arrive("Brook", PHONE), arrive("A link preview")
    opened = host.post("/api/games/", system="void", roster="starter")
    host.page.goto(opened["invite_url"])
    preview.page.goto(opened["invite_url"])
    friend.page.goto(opened["invite_url"])
    friend.type(friend.page.get_by_label("Your name"), friend.name)

    friend.page.get_by_role("button", name="Join game").dblclick()

    friend.settle()
    game = Game(opened["id"], (host, friend))
    assert [game.view(player)["seat"] for player in (host, friend, preview)] == [0, 1, None]
    assert game.view()["players"] == ["Ada", "Brook"]
