"""A socket lasts only as long as the session or the token that opened it."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.accounts import PASSWORD, account, sign_in
from tests.support.clients import Visitor, open_socket
from tests.support.site import Site


@pytest.fixture
def table(toy):
    ada, bo = account(toy), toy.guest("Bo")
    lobby = toy.lobby(ada)
    bo.join(lobby)
    return ada, bo, lobby["id"]


def browser_of(site, caller):
    visitor = Visitor(site)
    sign_in(visitor, caller.username)
    return visitor


def socket_of(site, visitor, game):
    return open_socket(site, game, {"Cookie": f"sessionid={visitor.cookies['sessionid']}"})


def assert_revoked(socket):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(lambda: socket.connection.recv(15), None))
    assert closed.value.rcvd.code == 4401


def assert_seated(socket):
    socket.send("sync")
    assert socket.next("sync")["seat"] == 0


def test_signing_out_closes_that_sessions_sockets_and_a_new_password_the_rest(toy, table):
    ada, _, game = table
    club, home = browser_of(toy, ada), browser_of(toy, ada)
    with (
        socket_of(toy, club, game) as at_club,
        socket_of(toy, home, game) as at_home,
        ada.socket(game) as script,
    ):
        assert [it.next("sync")["seat"] for it in (at_club, at_home, script)] == [0, 0, 0]
        club.submit("/accounts/logout/")
        assert_revoked(at_club)
        assert_seated(at_home)
        assert_seated(script)
        new = {"password1": "nine loud lamps", "password2": "nine loud lamps"}
        home.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
        assert_revoked(at_home)
        assert_revoked(script)
    with socket_of(toy, home, game) as again:
        assert again.next("sync")["seat"] == 0


def test_tokens_are_made_named_listed_and_revoked(toy, table):
    ada, bo, game = table
    bot = toy.caller(ada.ok("POST", "/api/tokens/", name=" My  bot ")["token"])
    _, listed = ada.ok("GET", "/api/tokens/")["results"]
    assert (listed["name"], set(listed)) == ("My bot", {"id", "name", "created"})
    with bot.socket(game) as revoked, ada.socket(game) as kept:
        assert [it.next("sync")["seat"] for it in (revoked, kept)] == [0, 0]
        assert bo.call("DELETE", f"/api/tokens/{listed['id']}/").status_code == 404
        assert ada.call("DELETE", f"/api/tokens/{listed['id']}/").status_code == 204
        assert_revoked(revoked)
        assert_seated(kept)
    assert bot.call("GET", "/api/me/").status_code == 401


def test_a_ban_closes_sockets(toy, table):
    ada, _, game = table
    moderator = account(toy)
    toy.sql("UPDATE accounts_player SET is_staff = true WHERE username = ?", moderator.username)
    [(pk,)] = toy.sql("SELECT id FROM accounts_player WHERE username = ?", ada.username)
    browser = browser_of(toy, moderator)
    with ada.socket(game) as socket:
        socket.next("sync")
        browser.submit("/admin/accounts/player/", action="ban", _selected_action=pk)
        assert_revoked(socket)
    assert ada.call("GET", "/api/me/").status_code == 401


def test_deletion_closes_sockets_and_leaves_the_opponents_history_whole(toy, table):
    ada, bo, game = table
    before = ada.log(game)
    assert game in bo.call("GET", "/api/me/data/").text
    assert ada.call("POST", "/api/me/deletion/", password="a guess").status_code == 403
    with bo.socket(game) as socket:
        socket.next("sync")
        assert bo.call("POST", "/api/me/deletion/").status_code == 204
        assert_revoked(socket)
    assert bo.call("GET", "/api/me/").status_code == 401
    view = ada.view(game)
    assert (view["status"], view["players"]) == ("finished", [ada.username, "Former player"])
    assert ada.log(game)[: len(before)] == before
    assert ada.call("POST", "/api/me/deletion/", password=PASSWORD).status_code == 204
    assert toy.caller().view(game)["players"] == ["Former player"] * 2
    for (table_name,) in toy.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert ada.username not in str(toy.sql(f"SELECT * FROM {table_name}")), table_name


def test_signing_out_at_one_process_closes_the_socket_at_another(tmp_path, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Site.with_toy(tmp_path, **shared) as one, Site.with_toy(tmp_path, **shared) as other:
        token = one.caller().ok("POST", "/api/accounts/", username="Ada", password=PASSWORD)[
            "token"
        ]
        lobby = one.lobby(one.caller(token))
        one.guest("Bo").join(lobby)
        browser = Visitor(one)
        sign_in(browser, "ada")
        with socket_of(other, browser, lobby["id"]) as socket:
            assert socket.next("sync")["seat"] == 0
            browser.submit("/accounts/logout/")
            assert_revoked(socket)
