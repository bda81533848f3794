"""A script that plays the computer, and waits for it."""

import time

from tests.support.clients import WAIT_SECONDS


def eventually(look):
    deadline = time.monotonic() + WAIT_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def challenge(site, bot="steady", **terms):
    """A guest, and the id of their game against a bot."""
    player = site.guest("Ada")
    return player, site.lobby(player, opponent=bot, **terms)["id"]


def my_turn(player, game):
    """The view once the bot has nothing more to answer."""
    return eventually(lambda: (it := player.view(game)) and (it["prompt"] or it["result"]) and it)


def take_default(player, game):
    view = my_turn(player, game)
    path = f"/api/games/{game}/answers/"
    return player.ok("POST", path, seq=view["seq"], value=view["prompt"]["default"])


def hand_over(player, game):
    """Take defaults until the bot is awaited, and return that update."""
    while (update := take_default(player, game))["prompt"]:
        pass
    return update


def last_row(site, game):
    """From the database, since asking the site for a game wakes its bots."""
    return site.sql("select max(seq) from matches_row where game_id = ?", game)[0][0]
