"""A newcomer finishes each guided game by doing what the coach marks."""

import pytest
from playwright.sync_api import expect

from tests.browser.game import Game
from tests.browser.player import LAPTOP, PHONE, towards

READY = '.end, #table:has(.bar.asking[aria-busy="false"]) .coach[aria-busy="false"]'
SHOWN = """() => ({
    over: !!document.querySelector(".end"),
    seq: Number(document.querySelector(".bar").dataset.seq),
    note: document.querySelector(".coach.fresh")?.dataset.note,
    aside: !!document.querySelector(".coach .next"),
    option: document.querySelector(".chip.pointed")?.dataset.option,
    pieces: [...document.querySelectorAll("[data-meant]")].map(it => it.dataset.meant),
})"""
DRAGGED = {"rush": 9, "cover": 3, "fan": 6}  # how far toward the enemy, in base widths


def begin(player, system):
    player.page.goto(f"/?system={system}")
    player.press(player.page.get_by_role("button", name="Learn to play"))
    player.page.wait_for_selector(READY)
    return Game(player.page.url.split("/")[-2], (player,))


def look(player):
    player.page.wait_for_selector(READY, state="attached")
    return player.page.evaluate(SHOWN)


def obey(player, shown):
    """Drag or tap what is ringed, or else press what is outlined."""
    note, ringed = shown["note"], shown["pieces"]
    spot = next((at for at in map(player.piece, ringed[:3]) if player.is_clear(at)), None)
    if note in DRAGGED and spot:
        base = player.page.locator(f'[data-piece="{ringed[0]}"] .base').first.bounding_box()
        player.drag(spot, towards(spot, (spot[0], 0), DRAGGED[note] * base["width"]))
    elif note in ("shoot", "charge") and spot and shown["option"]:
        player.tap(spot)
    elif shown["option"]:
        chip = player.page.locator(".chip.pointed")
        expect(chip).to_have_attribute("aria-disabled", "false")
        sent = len(player.answers())
        player.press(chip)
        player.settle()
        if len(player.answers()) > sent:
            return
    player.settle()
    player.confirm()


def follow_the_coach(player):
    """Returns the notes that were shown in full, in order."""
    met = []
    while not (shown := look(player))["over"]:
        if shown["note"]:
            met.append(shown["note"])
        if shown["aside"]:
            player.press(player.page.get_by_role("button", name="Next", exact=True))
            continue
        obey(player, shown)
        player.moves_on(shown)
    return met


@pytest.mark.parametrize(
    ("system", "device", "sure", "onward", "kind"),
    [
        (
            "void",
            PHONE,
            {"deploy", "rush", "cover", "damage"},
            "Learn Battlefleet Gothic",
            "lesson",
        ),
        ("fleet", LAPTOP, {"deploy", "fan", "arcs", "fire"}, "Play the computer", "computer"),
    ],
    ids=["void", "fleet"],
)
def test_a_newcomer_finishes_the_guided_game(arrive, system, device, sure, onward, kind):
    player = arrive(system, device)
    game = begin(player, system)
    met = follow_the_coach(player)
    assert met[:2] == ["welcome", "controls"]
    assert len(met) == len(set(met))
    assert sure <= set(met)
    assert game.view()["result"]["rule"]
    expect(player.page.locator(".end")).to_contain_text("Unrated · against the computer")
    with player.page.expect_navigation():
        player.press(player.page.get_by_role("button", name=onward))
    following = Game(player.page.url.split("/")[-2], (player,)).view()
    assert (following["system"], following["kind"]) == ("fleet", kind)


def test_the_coach_keeps_its_place_through_keys_a_reload_and_hiding(arrive):
    player = arrive("Ada")
    begin(player, "fleet")
    coach = player.page.get_by_role("region", name="Coach")
    expect(coach.get_by_role("link")).to_have_attribute("href", "/rules/fleet/#F-CC-5")
    player.key("c")
    player.page.reload()
    assert look(player)["note"] == "controls"
    player.key("c")
    assert look(player)["note"] == "deploy"
    player.press(coach.get_by_role("button", name="Hide the coach"))
    expect(coach).to_have_count(0)
    player.press(player.page.get_by_role("button", name="Coach"))
    shown = look(player)
    assert shown["note"] == "deploy"
    player.enter()
    player.moves_on(shown)
    assert look(player)["note"] is None
    player.key("u")
    expect(player.page.locator(".log")).to_contain_text("takes that back")
    assert look(player)["note"] is None
    expect(coach).to_contain_text("Place this ship")
    player.press(coach.get_by_role("button", name="3 of"))
    expect(player.page.locator(".notes .read")).to_have_count(3)


def test_a_suggestion_becomes_the_draft_and_commits_nothing(arrive):
    player = arrive("Ada")
    page = player.page
    page.goto("/?system=fleet")
    player.press(page.get_by_role("button", name="Play the computer"))
    page.wait_for_selector('.bar.asking[aria-busy="false"]')
    game = Game(page.url.split("/")[-2], (player,))
    expect(page.locator(".header")).to_contain_text("Unrated · against the computer")
    expect(page.locator(".coach").or_(page.get_by_role("tab", name="Chat"))).to_have_count(0)
    for ask in (lambda: player.key("h"), lambda: player.press(page.get_by_label("Suggest a move"))):
        page.wait_for_selector('.bar.asking[aria-busy="false"]')
        view, sent = game.view(), player.answers()
        with page.expect_response("**/suggestion/") as reply:
            ask()
        expect(player.bar).to_contain_text("Suggested")
        player.settle()
        assert (player.answers(), game.view()["seq"]) == (sent, view["seq"])
        player.confirm()
        player.moves_on(view)
        assert player.answers() == [*sent, reply.value.json()["value"]]
        expect(player.bar).not_to_contain_text("Suggested")
    player.press(page.get_by_role("button", name="Menu"))
    expect(page.get_by_role("dialog").get_by_role("button", name="Offer")).to_have_count(0)
