"""A player's own games in their download, after their deletion, and in another account."""

import msgspec
import pytest

from games.accounts.models import Player
from games.matches import export, history, lobby, personal
from games.matches.lobby import Proposal
from games.matches.models import ChatMessage, Game

pytestmark = pytest.mark.django_db


@pytest.fixture
def players():
    return [Player.objects.create(username=name, name=name) for name in ("ada", "bo", "cy")]


def started(host, friend, **terms):
    game = lobby.create(host, Proposal(system="void", **terms), "starter")
    lobby.join(game, friend, "starter", "")
    return game


def test_a_download_holds_games_and_chat_but_no_secret(players):
    ada, bo, _ = players
    game = started(ada, bo)
    ChatMessage.objects.create(game=game, author=ada, seat=0, text="mine")
    ChatMessage.objects.create(game=game, author=bo, seat=1, text="theirs")
    text = msgspec.json.encode(personal.collect(ada)).decode()
    assert game.id in text
    assert '"mine"' in text
    for hidden in ("theirs", game.secret, game.invite):
        assert hidden not in text


def test_deletion_leaves_the_opponents_history_whole(players):
    ada, bo, _ = players
    games = [started(ada, bo), started(bo, ada, challenge="ada")]
    lobby.create(ada, Proposal(system="void"), "starter")
    lobby.create(bo, Proposal(system="void", challenge="ada"), "starter")
    for _ in range(2):
        personal.erase(ada)
    ada.delete()
    assert set(Game.objects.all()) == set(games)
    for seat, game in zip((1, 0), games, strict=True):
        whole = export.export(history.find(game.id))
        assert (whole.result.winner, whole.seats[1 - seat].name) == (seat, "Former player")


def test_a_guests_seats_move_to_their_account_but_never_both_of_one_game(players):
    guest, account, other = players
    moved, between = started(guest, other), started(guest, account)
    personal.absorb(guest, account)
    assert history.seat_of(moved, account.pk) == 0
    assert history.seat_of(between, account.pk) == 1
