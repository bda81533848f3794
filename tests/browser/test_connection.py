"""Dropped lines, closed tabs and restarts lose nothing and repeat nothing."""

import json

from playwright.sync_api import expect

from tests.browser.game import Game, force, offering, pieces, preferring, reach, titled, unit, usual

BROOD = force(unit("Brood", 5, "Leader"), unit("Larvan", 2))
STINGERS = force(unit("Stingers", 6), unit("Stingers", 6))


class Line:
    """Stands between a page and its socket, and can lose frames or be cut."""

    def __init__(self, player):
        self.loses = lambda _: False
        player.page.route_web_socket("**/ws/games/**", self._connect)

    def _connect(self, page):
        self.page = page
        server = page.connect_to_server()
        server.on_message(lambda text: self.loses(json.loads(text)) or page.send(text))

    def cut(self):
        self.loses = lambda _: False
        self.page.close()


def shows_the_log_of(player, game):
    told = [beat for beat in game.log() if beat.get("text") or beat.get("rolls")]
    expect(player.page.locator(".log > li")).to_have_count(len(told))


def test_a_reaction_waits_through_a_closed_tab_and_a_restart(pair, site):
    policies = (usual, preferring("rest", "hold"))
    game, defender, view = reach(pair, offering("fire:"), (BROOD, STINGERS), policies)
    attacker = game.other(defender)
    attacker.open(game)
    asked, log = defender.bar.inner_text(), game.log()
    defender.page.close()
    expect(attacker.bar).to_contain_text(f"Waiting for {defender.name} to decide on a reaction")

    site.kill()
    expect(attacker.page.locator(".offline")).to_be_visible()
    site.start()
    defender.new_tab()
    defender.open(game)

    assert defender.bar.inner_text() == asked
    assert game.log() == log
    defender.press(defender.main)
    defender.moves_on(view)
    attacker.sees(view["seq"] + 1)
    shows_the_log_of(attacker, game)


def test_a_player_who_was_offline_catches_up_without_a_reload(pair):
    game, mover, view = reach(pair, titled("Deploy"), (BROOD, BROOD))
    sleeper = game.other(mover)
    sleeper.open(game)
    sleeper.page.evaluate("window.sameDocument = true")

    sleeper.context.set_offline(True)
    expect(sleeper.page.locator(".offline")).to_be_visible()
    mover.press(mover.main)
    mover.moves_on(view)
    expect(sleeper.page.locator("[data-piece]")).to_have_count(0)
    sleeper.context.set_offline(False)

    sleeper.sees(view["seq"] + 1)
    expect(sleeper.page.locator(".offline")).to_be_hidden()
    expect(sleeper.page.locator("[data-piece]")).to_have_count(len(pieces(game.view())))
    shows_the_log_of(sleeper, game)
    assert sleeper.page.evaluate("window.sameDocument")


def test_an_answer_given_offline_is_sent_once(pair):
    game, player, view = reach(pair, titled("Deploy"), (BROOD, BROOD))
    player.context.set_offline(True)
    expect(player.page.locator(".offline")).to_be_visible()

    player.press(player.main)
    expect(player.page.locator(".offline")).to_contain_text("Your answer is kept")
    player.context.set_offline(False)

    player.sees(view["seq"] + 1)
    assert len(player.answers()) == 1
    assert game.view()["seq"] == view["seq"] + 1


def test_an_answer_whose_reply_was_lost_is_not_repeated(pair):
    lines = {player: Line(player) for player in pair}
    game, player, view = reach(pair, titled("Activate"), (BROOD, BROOD))
    other = game.other(player)
    other.open(game)
    lines[player].loses = lambda _: True

    player.press(player.main)
    other.sees(view["seq"] + 1)
    lines[player].cut()

    player.sees(view["seq"] + 1)
    expect(player.page.locator(".refusal")).to_contain_text("The log shows what was played")
    assert game.view()["seq"] == view["seq"] + 1


def test_a_move_between_the_page_and_its_socket_is_filled_in(pair):
    game = Game.between(pair, (BROOD, BROOD))
    mover, view = game.play_until(titled("Deploy"))
    late = game.other(mover)

    def move_first(route):
        game.answer(mover, view, usual(view["prompt"]))
        route.continue_()

    late.page.route("**/app/table.js*", move_first)
    late.page.goto(f"/games/{game.id}/")

    late.sees(view["seq"] + 1)
    expect(late.page.locator("[data-piece]")).to_have_count(len(pieces(game.view())))
    shows_the_log_of(late, game)


def test_lost_updates_are_noticed_from_a_gap_and_from_the_heartbeat(pair, arrive):
    game = Game.between(pair, (BROOD, BROOD))
    watcher = arrive("Cass")
    line = Line(watcher)
    watcher.open(game)
    expect(watcher.page.locator(".bar")).to_contain_text("You are watching")
    first = game.view()["seq"]
    lost = (first + 1, first + 3)
    line.loses = lambda frame: frame["type"] == "update" and frame["seq"] in lost

    for answers, seq in ((2, first + 2), (1, first + 3)):
        for _ in range(answers):
            player, view = game.turn()
            game.answer(player, view, usual(view["prompt"]))
        watcher.sees(seq)
        shows_the_log_of(watcher, game)
