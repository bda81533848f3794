"""Rewinding a live game, and the replay of a finished one."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.game import INCH, Game, force, pieces, titled, unit
from tests.browser.player import PHONE

BROOD = force(unit("Brood", 5, "Leader"), unit("Larvan", 2))
SPOTS = """all => Object.fromEntries(all.map(
    it => [it.dataset.piece, it.getAttribute("transform").match(/-?\\d+/g).map(Number)]
))"""


def drawn(player):
    return player.page.locator("[data-piece]").evaluate_all(SPOTS)


def spots(view):
    return {key: [piece["x"], piece["y"]] for key, piece in pieces(view).items()}


def button(player, name):
    return player.page.get_by_role("button", name=name, exact=isinstance(name, str))


def is_at(player, address):
    expect(player.page.get_by_label("Moment", exact=True)).to_have_attribute("data-at", address)


def moment(player):
    return player.page.get_by_label("Moment", exact=True).get_attribute("data-at")


def play_to_turn(game, turn):
    """Returns the view after each row on the way, by its number."""
    views = {}
    while True:
        player, view = game.turn()
        views[view["seq"]] = view
        if view["scene"]["status"]["phase"].startswith(f"Turn {turn}"):
            return views
        game.answer(player, view, view["prompt"]["default"])


def resign(game):
    game.players[1].post(f"/api/games/{game.id}/resign/")


def addresses(game, wanted):
    """Where the stored log has such beats, as a link names them."""
    return [
        f"{row['seq']}.{number}" if number + 1 < len(row["beats"]) else f"{row['seq']}"
        for row in game.rows()
        for number, beat in enumerate(row["beats"])
        if wanted(beat)
    ]


def test_a_late_spectator_reviews_turn_1_through_a_move_an_undo_and_the_end(pair, arrive):
    game = Game.between(pair, (BROOD, BROOD))
    play_to_turn(game, 2)
    player, view = game.play_until(titled("Orders"))
    for each in pair:
        each.open(game)
    watcher = arrive("Cass", PHONE)
    watcher.open(game)
    assert drawn(watcher) == spots(view)

    watcher.press(button(watcher, "Catch up"))
    watcher.press(button(watcher, "Watch Turn 1"))
    watcher.press(button(watcher, "Pause"))
    expect(watcher.page.locator(".where")).to_contain_text("Turn 1")
    then = (moment(watcher), drawn(watcher), watcher.spot(".felt"))
    assert then[1] != spots(view)

    for news, act in enumerate(
        [player.confirm, lambda: player.press(button(player, "Undo")), lambda: resign(game)], 1
    ):
        act()
        expect(watcher.page.locator(".onward")).to_contain_text(f"{news} new")
        assert (moment(watcher), drawn(watcher), watcher.spot(".felt")) == then
    expect(player.page.locator(".end")).to_be_visible()
    expect(watcher.page.locator(".end")).to_have_count(0)

    watcher.press(watcher.page.locator(".onward"))
    expect(watcher.page.locator(".end h2")).to_have_text("Ada wins")
    assert drawn(watcher) == spots(game.view())


def test_a_player_cannot_answer_from_the_past_and_keeps_a_half_made_move(pair):
    game = Game.between(pair, (BROOD, BROOD))
    player, view = game.play_until(titled("Orders"))
    player.open(game)
    player.key("ArrowLeft")
    planned = player.ghosts()

    player.press(button(player, "Rewind"))
    expect(player.page.locator(".onward")).to_contain_text("Your turn")
    assert player.ghosts() == {}
    for key in ("Enter", "1", "Enter", "u"):
        player.key(key)
    player.tap(player.piece(next(iter(pieces(view, seat=view["seat"])))))
    player.page.locator(".onward").dblclick()

    assert player.ghosts() == planned
    assert not {"answer", "undo"} & {frame["type"] for frame in player.sent}
    player.confirm()
    player.moves_on(view)


@pytest.fixture
def finished(pair):
    game = Game.between(pair, (BROOD, BROOD))
    views = play_to_turn(game, 3)
    resign(game)
    return game, views


def test_a_replay_steps_plays_and_links_to_any_moment(finished, arrive):
    game, views = finished
    watcher = arrive("Cass")
    page = watcher.page
    turns = addresses(game, lambda beat: beat.get("heading"))
    told = addresses(game, lambda beat: beat.get("text") or beat.get("rolls"))
    acts = addresses(
        game, lambda beat: any(it and it.get("active") for it in beat.get("patch", {}).values())
    )

    for seq in list(views)[:: len(views) // 4]:
        page.goto(f"/games/{game.id}/?at={seq}")
        is_at(watcher, f"{seq}")
        assert drawn(watcher) == spots(views[seq])

    watcher.key("Home")
    watcher.key("PageDown")
    is_at(watcher, turns[0])
    watcher.key(".")
    is_at(watcher, told[told.index(turns[0]) + 1])
    watcher.key("]")
    assert moment(watcher) in acts
    watcher.pick(page.get_by_label("Step by"), "Turn")
    watcher.press(button(watcher, "Next turn"))
    is_at(watcher, turns[1])
    watcher.key("ArrowLeft")
    is_at(watcher, turns[0])

    watcher.press(page.locator(".log .heading", has_text="Turn 2"))
    is_at(watcher, turns[1])
    watcher.press(button(watcher, "Share"))
    link = page.get_by_role("textbox", name="This moment").input_value()
    assert link.endswith(f"/games/{game.id}/?at={turns[1]}")
    page.goto(link)
    expect(page.locator(".log .current")).to_have_text("Turn 2")

    # Base edge to base edge, rounded up to a tenth of an inch.
    watcher.key("r")
    then = views[int(turns[1].partition(".")[0]) - 1]
    ends = [max(pieces(then, seat=seat).keys() & drawn(watcher).keys()) for seat in (0, 1)]
    watcher.drag(*map(watcher.piece, ends))
    radii = sum(pieces(then)[key]["radius"] for key in ends)
    gap = (math.dist(*[drawn(watcher)[key] for key in ends]) - radii) / INCH
    expect(page.locator(".advice")).to_contain_text(f"{math.ceil(max(0, gap) * 10) / 10:g}″")

    page.goto(f"/games/{game.id}/?at={turns[2]}")
    is_at(watcher, turns[2])
    for key in ">>>k":
        watcher.key(key)
    expect(button(watcher, "Speed 8×")).to_be_visible()
    expect(page.locator(".end h2")).to_have_text("Ada wins")

    page.goto(f"/games/{game.id}/?at=%3Cb%3E")
    expect(page.locator(".end h2")).to_have_text("Ada wins")


def test_a_link_without_spoilers_hides_the_result_and_the_length(finished, arrive):
    game, _ = finished
    watcher = arrive("Cass")
    page = watcher.page
    page.add_init_script("""new MutationObserver(() => {
        const shown = document.title + (document.getElementById("table")?.textContent ?? "");
        window.spoilt ??= shown.match(/resigns|Game over|Turn 2|result/i)?.[0];
    }).observe(document, { subtree: true, childList: true, characterData: true })""")

    page.goto(f"/games/{game.id}/?spoilers=no")
    scrubber = page.get_by_label("Moment", exact=True)
    expect(scrubber).to_have_attribute("max", "0")
    watcher.key("PageDown")
    expect(page.locator(".log .current")).to_have_text("Turn 1")
    assert scrubber.get_attribute("max") == scrubber.input_value()
    expect(page.locator(".scrubber li")).to_have_count(1)
    for tab in page.get_by_role("tab").all():
        watcher.press(tab)
    assert page.evaluate("window.spoilt") is None

    watcher.press(button(watcher, "Skip to the end"))
    expect(page.locator(".end h2")).to_have_text("Ada wins")
    expect(page).to_have_title(re.compile("^Game over"))


def test_the_page_checks_every_die_and_names_an_altered_one(finished, site):
    game, _ = finished
    player = game.players[0]
    rolls = [(row["seq"], roll) for row in game.rows() for roll in rolls_in(row["beats"])]
    verdict = player.page.locator(".verdict")

    player.open(game)
    player.press(player.page.get_by_role("tab", name="Dice"))
    dice = sum(len(roll["values"]) for _, roll in rolls)
    expect(verdict).to_contain_text(f"All {dice} dice follow")

    where = "WHERE game_id = ? AND seq = ?", game.id, rolls[-1][0]
    ((stored,),) = site.sql(f"SELECT beats FROM matches_row {where[0]}", *where[1:])
    beats = json.loads(stored)
    roll = rolls_in(beats)[0]
    due = roll["values"][0]
    roll["values"][0] = shown = due % roll["sides"] + 1
    site.sql(f"UPDATE matches_row SET beats = ? {where[0]}", json.dumps(beats), *where[1:])
    player.open(game)
    player.press(player.page.get_by_role("tab", name="Dice"))
    expect(verdict).to_contain_text(f"{roll['label']} shows {shown}, but should be {due}")


def test_an_embed_gives_even_a_player_no_seat(pair):
    game = Game.between(pair, (BROOD, BROOD))
    player, view = game.play_until(titled("Orders"))
    player.page.goto(f"/games/{game.id}/embed/")
    game.answer(player, view, view["prompt"]["default"])

    player.sees(view["seq"] + 1)
    expect(player.bar).to_contain_text("You are watching")
    expect(player.main).to_have_count(0)
    way_out = player.page.get_by_role("link", name="Open on Voidsite")
    expect(way_out).to_have_attribute("href", re.compile(f"/games/{game.id}/$"))


def test_the_end_gives_an_export_that_replays_with_no_socket_or_call(finished):
    game, views = finished
    player = game.players[0]
    page, calls = player.page, []
    player.open(game)
    luck = [seat["summary"] for seat in player.get(f"/api/games/{game.id}/luck/")["seats"]]
    expect(page.locator(".luck dd")).to_have_text(luck)
    with page.expect_download() as download:
        player.press(page.get_by_role("link", name="Export"))
    page.goto("/open/")
    page.locator("#file").set_input_files(download.value.path())
    page.wait_for_url("**/report/")

    page.on("websocket", lambda socket: calls.append(socket.url))
    page.on("request", lambda request: calls.extend(re.findall("/api/.*", request.url)))
    seq = max(views) - 5
    page.goto(f"{page.url.removesuffix('report/')}?at={seq}")
    is_at(player, f"{seq}")
    assert drawn(player) == spots(views[seq])
    player.press(page.get_by_role("tab", name="Dice"))
    expect(page.locator(".verdict.sound")).to_be_visible()
    player.press(button(player, "To the result"))
    expect(page.locator(".luck dd")).to_have_text(luck)
    assert calls == []


def rolls_in(beats):
    return [roll for beat in beats for roll in beat.get("rolls", [])]
