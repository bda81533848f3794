"""What passes between people at the table: clocks, offers, chat and the call to one's turn."""

import re

from playwright.sync_api import expect

from tests.browser.game import Game, offering, preferring, reach, titled, usual
from tests.browser.player import PHONE
from tests.browser.test_connection import STINGERS, Line
from tests.browser.test_replay import BROOD, button, resign

HOSTILE = "<img src=x onerror=f()> {0} &amp; javascript:f()"

HASTEN = """ms => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
}"""

# Headless Chromium has no speaker and no desktop, and its pages never lose the focus.
OVERHEAR_ALERTS = """
window.notes = 0;
window.notices = [];
window.focused = true;
document.hasFocus = () => window.focused;
OscillatorNode.prototype.start = () => window.notes++;
OscillatorNode.prototype.stop = () => {};
window.Notification = class {
    static permission = "default";
    static requestPermission = async () => "granted";
    constructor(title, { body }) { window.notices.push(`${title}: ${body}`); }
    close() {}
};
"""


def seated(pair, until="Activate", **terms):
    """A game, the player who is awaited, and the other, each at the table."""
    game = Game.between(pair, (BROOD, BROOD), **terms)
    awaited, _ = game.play_until(titled(until))
    for player in pair:
        player.open(game)
    return game, awaited, game.other(awaited)


def from_menu(player, name):
    player.press(button(player, "Menu"))
    player.press(player.page.get_by_role("dialog").get_by_role("button", name=name))


def seconds(clock):
    minutes, rest = clock.inner_text().split(":")
    return 60 * int(minutes) + float(rest)


def test_clocks_run_pause_and_resume_and_a_draw_is_agreed(pair):
    game, mover, other = seated(pair, clock={"kind": "live", "bank": 600, "increment": 0})
    ticking, still = (mover.page.locator(f".{side} .clock") for side in ("ours", "theirs"))
    expect(ticking).to_have_class(re.compile("running"))
    before = still.inner_text()
    expect(ticking).not_to_have_text(ticking.inner_text())
    assert still.inner_text() == before

    from_menu(other, "Offer a pause")
    expect(mover.page.locator(".offer")).to_contain_text(f"{other.name} offers a pause")
    mover.press(button(mover, "Accept"))
    expect(mover.bar).to_contain_text("Paused")
    expect(mover.main).to_have_count(0)
    expect(mover.page.locator(".clock.running")).to_have_count(0)
    view = game.view(mover)
    assert seconds(ticking) == view["clocks"]["banks"][view["seat"]] // 1000

    expect(other.page.locator(".notices p")).to_have_count(0)

    mover.press(button(mover, "Offer to resume"))
    other.press(button(other, "Accept"))
    expect(mover.main).to_be_visible()
    expect(ticking).to_have_class(re.compile("running"))

    for refuser, refusal in ((mover, "Withdraw"), (other, "Decline")):
        from_menu(mover, "Offer a draw")
        refuser.press(button(refuser, refusal))
        for player in pair:
            expect(player.page.locator(".offer")).to_have_count(0)
    expect(mover.page.locator(".refusal")).to_contain_text("You offered a draw. It was not")
    assert game.view()["status"] == "playing"
    from_menu(mover, "Offer a draw")
    other.press(button(other, "Accept"))
    for player in pair:
        expect(player.page.locator(".end h2")).to_have_text("A draw")


def test_a_clock_turns_red_in_its_last_minute(pair):
    for player in pair:
        Line(player).loses = lambda frame: frame["type"] == "heartbeat"  # it would set it right
    _, mover, _ = seated(pair, clock={"kind": "live", "bank": 1800, "increment": 0})
    clock = mover.page.locator(".ours .clock")
    expect(clock).not_to_have_class(re.compile("low"))

    mover.page.evaluate(HASTEN, 1000 * (seconds(clock) - 59))

    expect(clock).to_have_class(re.compile("low"))
    assert seconds(clock) < 60


def test_an_empty_bank_forfeits(pair):
    game = Game.between(pair, (BROOD, BROOD), clock={"kind": "live", "bank": 1, "increment": 0})
    page = pair[0].page
    page.goto(f"/games/{game.id}/")

    expect(page.locator(".end")).to_contain_text("time")
    expect(page.locator(".clock")).to_have_count(0)


def test_a_reaction_shows_its_own_limit(pair):
    clock = {"kind": "correspondence", "bank": 7 * 86_400, "reaction": 1800}
    policies = (usual, preferring("rest", "hold"))
    _, defender, _ = reach(pair, offering("fire:"), (BROOD, STINGERS), policies, clock=clock)

    expect(defender.page.locator(".ours .clock")).to_have_text(re.compile(r"29:\d\dto react"))
    expect(defender.page.locator(".theirs .clock")).to_have_text("6d 23h")


def test_an_abandoned_game_is_claimed(pair, site):
    game = Game.between(pair, (BROOD, BROOD))
    absent, _ = game.play_until(titled("Activate"))
    site.kill()
    site.sql("UPDATE matches_row SET at = datetime(at, '-60 days') WHERE game_id = ?", game.id)
    site.start()
    claimant = game.other(absent)
    claimant.open(game)

    claimant.press(button(claimant, "Claim the win"))

    expect(claimant.page.locator(".end h2")).to_have_text("Victory")


def test_a_game_is_aborted_before_its_first_move(pair):
    game, _, other = seated(pair, until="")

    from_menu(other, "Abort")

    for player in pair:
        expect(player.page.locator(".end h2")).to_have_text("Aborted")
    assert game.view()["aborted"]


def say(player, text):
    player.type(player.page.get_by_label("Message"), text)
    player.key("Enter")
    expect(player.page.locator(".chat li").last).to_contain_text(text)
    expect(player.page.get_by_label("Message")).to_have_value("")


def test_chats_stay_apart_and_their_words_stay_text(pair, arrive, site):
    game, ada, brook = seated(pair)
    watcher = arrive("Cass", PHONE)
    watcher.open(game)
    tabs = {it: it.page.get_by_role("tab", name="Chat") for it in (ada, brook, watcher)}
    chats = {it: it.page.locator(".chat") for it in tabs}

    ada.press(tabs[ada])
    say(ada, HOSTILE)
    expect(tabs[brook]).to_contain_text("1 unread")
    brook.press(tabs[brook])
    expect(chats[brook]).to_contain_text(f"{ada.name} {HOSTILE}")
    expect(tabs[brook]).to_have_text("Chat")
    assert not ada.answers()

    watcher.press(watcher.page.locator(".lip"))
    watcher.press(tabs[watcher])
    watcher.type(watcher.page.get_by_label("Your name"), "<b>Cass</b>")
    say(watcher, "Go left!")
    expect(chats[watcher]).to_contain_text("<b>Cass</b> Go left!")
    expect(chats[watcher]).not_to_contain_text(HOSTILE)

    brook.press(chats[brook].locator("summary"))
    brook.press(button(brook, "Report"))
    brook.press(button(brook, "Mute"))
    expect(chats[brook]).not_to_contain_text(HOSTILE)
    reports = site.sql("SELECT text FROM matches_chatreport WHERE game_id = ?", game.id)
    assert reports == [(HOSTILE,)]
    brook.press(button(brook, "Unmute"))
    expect(chats[brook]).to_contain_text(HOSTILE)
    expect(button(ada, "Spectators")).to_have_count(0)

    resign(game)
    ada.press(button(ada, "Spectators"))
    expect(chats[ada]).to_contain_text("<b>Cass</b> Go left!")
    for chat in chats.values():
        expect(chat.locator("img, b, a")).to_have_count(0)


def test_a_player_is_called_once_a_turn_and_notified_only_when_away(pair):
    for player in pair:
        player.page.add_init_script(OVERHEAR_ALERTS)
    game, _, waiter = seated(pair)
    page = waiter.page

    def play_until_awaited(player):
        while (turn := game.turn())[0] is not player:
            game.answer(*turn, turn[1]["prompt"]["default"])
        waiter.sees(turn[1]["seq"])

    waiter.press(button(waiter, "Menu"))
    page.get_by_label("Notify me").check()
    waiter.key("Escape")
    play_until_awaited(waiter)
    expect(page).to_have_title(re.compile("^● Your turn"))
    page.wait_for_function("() => window.notes === 2")
    assert page.evaluate("window.notices") == []

    waiter.press(button(waiter, "Menu"))
    page.get_by_label("Play a sound").uncheck()
    page.evaluate("window.focused = false")
    play_until_awaited(game.other(waiter))
    expect(page).to_have_title(re.compile("^Waiting"))
    play_until_awaited(waiter)
    page.wait_for_function("() => window.notices.length === 1")
    assert page.evaluate("window.notes") == 2

    waiter.open(game)
    waiter.press(button(waiter, "Menu"))
    expect(page.get_by_label("Play a sound")).not_to_be_checked()
