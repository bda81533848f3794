"""The log, who may read what of it, and the dice in it."""

import hashlib
import hmac
import json

from rules.kernel.scene import fold
from tests.support.clients import play_out
from tests.support.race import secret_of


def folded(rows):
    scene = {}
    for row in rows:
        for beat in row["beats"]:
            fold(scene, beat.get("patch", {}))
    return scene


def test_the_patches_that_a_caller_sees_add_up_to_their_scene(toy):
    host, friend, game = toy.game()
    host.pick(game, "hide", "walk", "dash")
    friend.pick(game, "hide")
    friend.undo(game)
    friend.pick(game, "dash")
    for caller in (host, friend, toy.caller()):
        assert folded(caller.log(game)) == caller.view(game)["scene"]


def test_a_long_log_comes_in_pages_without_gaps(toy):
    host, friend, game = toy.game(points=1100)
    last = play_out((host, friend), game)
    first_page = host.ok("GET", f"/api/games/{game}/log/")
    assert len(first_page["results"]) == 500
    assert [row["seq"] for row in host.log(game)] == list(range(1, last["seq"] + 1))
    tail = host.ok("GET", f"/api/games/{game}/log/?since={last['seq'] - 1}")
    assert tail == {"results": [{"seq": last["seq"], "beats": last["beats"]}], "next": None}
    for since in ("-1", "x", "1e9", "9" * 30):
        assert host.call("GET", f"/api/games/{game}/log/?since={since}").status_code == 400


def test_no_secret_reaches_the_opponent_or_a_spectator(toy):
    host, friend, game = toy.game()
    [secrets] = toy.sql("SELECT secret, invite FROM matches_game WHERE id = ?", game)
    with friend.socket(game) as other, toy.caller().socket(game) as fan:
        other.next("sync"), fan.next("sync")
        assert secret_of(0) in json.dumps(host.pick(game, "hide"))
        other.next("update"), fan.next("update")
    seen = other.heard + fan.heard
    for caller in (friend, toy.caller()):
        paths = [f"/api/games/{game}/{part}" for part in ("", "log/", "export/")]
        seen += [caller.call("GET", path).text for path in [*paths, f"/games/{game}/"]]
    for secret in (secret_of(0), "cache:0", "Seat 0: act", *secrets):
        assert secret not in "".join(seen)
    assert secret_of(0) in json.dumps(host.log(game))


def test_every_die_follows_from_the_commitment_as_the_manual_says(toy):
    host, friend = toy.guest(), toy.guest()
    lobby = toy.lobby(host)
    friend.join(lobby, nonce="picked afterwards")
    host.pick(lobby["id"], "shove")
    assert host.call("GET", f"/api/games/{lobby['id']}/export/").status_code == 409
    play_out((host, friend), lobby["id"])

    export = toy.caller().ok("GET", f"/api/games/{lobby['id']}/export/")
    secret = export["dice"]["secret"].encode()
    assert hashlib.sha256(secret).hexdigest() == lobby["commitment"]
    seed = hmac.digest(secret, b"picked afterwards", "sha256")
    beats = [beat for row in export["rows"] for beat in row["beats"]]
    rolls = [roll for beat in beats for roll in beat.get("rolls", [])]
    assert len({roll["label"] for roll in rolls}) == len(rolls) > 5
    for roll in rolls:
        for index, value in enumerate(roll["values"]):
            digest = hmac.digest(seed, f"{roll['label']}#{index}".encode(), "sha256")
            assert value == int.from_bytes(digest) % roll["sides"] + 1
    assert (export["rows"][1]["seat"], export["rows"][1]["value"]) == (0, ["shove"])


def test_each_turn_has_a_keyframe(toy):
    host, friend, game = toy.game()
    host.pick(game, "walk", "rest")
    friend.pick(game, "rest")
    query = "SELECT seq FROM matches_row WHERE game_id = ? AND keyframe != '' ORDER BY seq"
    assert toy.sql(query, game) == [(1,), (4,)]


def test_tokens_are_stored_only_as_hashes(toy):
    token = toy.guest().token
    stored = {digest for (digest,) in toy.sql("SELECT digest FROM accounts_token")}
    assert hashlib.sha256(token.encode()).hexdigest() in stored
    assert token not in stored
