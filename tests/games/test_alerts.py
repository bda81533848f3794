"""Which alerts reach the outbox. The toy site's grace is a second and a half."""

import time

import pytest

from tests.support.accounts import account
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.timing import age, kinds_of_rows

PAST_THE_GRACE = 2.5


@pytest.fixture(scope="module")
def mailing(tmp_path_factory):
    with Site.with_toy(tmp_path_factory.mktemp("mailing"), EMAIL_URL="dummymail://") as site:
        # A notice loses its text once it is sent.
        site.sql("CREATE TABLE queued (kind, path, body)")
        site.sql(
            "CREATE TRIGGER keep AFTER INSERT ON notices_notice "
            "BEGIN INSERT INTO queued VALUES (new.kind, new.path, new.body); END"
        )
        yield site


def start(site, **terms):
    host, friend = site.guest("Ada"), account(site)
    lobby = site.lobby(host, **terms)
    friend.join(lobby)
    return host, friend, lobby["id"]


def alerts(site, game, kind="turn"):
    query = "SELECT body FROM queued WHERE kind = ? AND path LIKE ?"
    return [body for (body,) in site.sql(query, kind, f"%{game}%")]


def test_leaving_just_before_ones_turn_gives_one_alert_after_a_grace(mailing):
    host, friend, game = start(mailing, clock={"kind": "live", "bank": 600, "reaction": 60})
    with friend.socket(game) as socket:
        socket.next("sync")
    began = time.monotonic()
    host.pick(game, "shove")
    [body] = eventually(lambda: alerts(mailing, game))
    assert time.monotonic() - began >= 1.5
    assert body.startswith("Your game against Ada is waiting for you to react.")

    # The reaction times out, and they are awaited again, all in the same absence.
    age(mailing, game, 61)
    eventually(lambda: len(kinds_of_rows(mailing, game)) == 3)
    time.sleep(PAST_THE_GRACE)
    assert len(alerts(mailing, game)) == 1

    friend.pick(game, "rest")
    host.pick(game, "rest")
    eventually(lambda: len(alerts(mailing, game)) == 2)


def test_a_player_at_the_table_is_alerted_only_once_they_have_left(mailing):
    host, friend, game = start(mailing)
    host.pick(game, "rest")
    with friend.socket(game) as socket:
        socket.next("sync")
        time.sleep(PAST_THE_GRACE)
        assert alerts(mailing, game) == []
    eventually(lambda: alerts(mailing, game))

    # As if the mail server had been down since.
    unsent = "SELECT key FROM notices_notice WHERE NOT settled"
    eventually(lambda: not mailing.sql(unsent))
    [(seat,)] = mailing.sql("SELECT id FROM matches_seat WHERE game_id = ? AND number = 1", game)
    put_off = "UPDATE notices_notice SET settled = false, due = '2999-01-01 00:00:00' WHERE key = ?"
    key = f"turn:{seat}:2"
    mailing.sql(put_off, key)
    assert (key,) in mailing.sql(unsent)
    with friend.socket(game):
        eventually(lambda: (key,) not in mailing.sql(unsent))


def test_a_correspondence_bank_gives_a_warning_and_then_the_result(mailing):
    host, _, game = start(mailing, clock="week")
    host.pick(game, "rest")
    age(mailing, game, 6 * 86_400 + 1800)
    [body] = eventually(lambda: alerts(mailing, game, "deadline"))
    assert body.startswith("You have 23 hours left.")
    age(mailing, game, 86_400)
    assert eventually(lambda: alerts(mailing, game, "result")) == ["You lost."]


def test_a_challenge_is_sent_unless_its_host_is_muted(mailing):
    host, rival, game = start(mailing)
    assert alerts(mailing, mailing.lobby(host, challenge=rival.username)["id"], "challenge")
    rival.post(game, "mute", author=host.post(game, "chat", text="Again?").json()["author"])
    assert not alerts(mailing, mailing.lobby(host, challenge=rival.username)["id"], "challenge")
