"""Open seats, challenges, and the list of one's own games."""

from tests.support.accounts import account, sign_in
from tests.support.clients import Visitor, boot_of


def test_only_an_open_seat_can_be_taken_without_the_invite(toy):
    host, friend = toy.guest(), toy.guest()
    private, sought = toy.lobby(host), toy.lobby(host, seeking=True)
    assert friend.post(private["id"], "join", roster="starter").status_code == 403
    assert friend.post(sought["id"], "join", roster="starter").json()["seat"] == 1
    assert toy.guest().post(sought["id"], "join", roster="starter").status_code == 409


def test_a_challenge_is_for_one_player_alone(toy):
    host, rival = toy.guest("Ada"), account(toy)
    lobby = toy.lobby(host, challenge=f" @{rival.username.upper()}")
    [challenge] = rival.ok("GET", "/api/games/")["challenges"]
    assert (challenge["id"], challenge["host"]) == (lobby["id"], "Ada")
    assert toy.guest().join(lobby).status_code == 403
    assert toy.guest().post(lobby["id"], "decline").status_code == 403
    assert rival.post(lobby["id"], "join", roster="starter").json()["seat"] == 1
    assert rival.ok("GET", "/api/games/")["challenges"] == []
    assert rival.post(lobby["id"], "decline").status_code == 409


def test_a_challenge_that_cannot_be_made_says_why(toy):
    host, rival = account(toy), account(toy)
    for terms in (
        {"challenge": "nobody-at-all"},
        {"challenge": "\0"},
        {"challenge": host.username},
        {"challenge": rival.username, "seeking": True},
    ):
        refused = host.call("POST", "/api/games/", system="race", roster="starter", **terms)
        assert refused.status_code == 422


def test_the_forms_carry_a_challenge_from_the_front_page_to_its_refusal(toy):
    rival = account(toy)
    with Visitor(toy) as host, Visitor(toy) as guest:
        front = f"/?system=race&challenge={rival.username}"
        assert f'name="challenge" value="{rival.username}"' in host.get(front).text
        fields = {"challenge": rival.username, "clock": "week", "delay": "120", "listed": "true"}
        waiting = host.submit(front, name="Ada", **fields)
        path = waiting.url.path
        for words in ("Correspondence: 7 days", "2 minutes behind", "Listed"):
            assert words in waiting.text
        assert "/accounts/login/" in guest.get(f"{path}join/").url.path
        sign_in(guest, rival.username)
        assert "challenges you" in guest.get("/games/").text
        assert "Correspondence: 7 days" in guest.get(path).text
        guest.post(f"{path}decline/", data=guest.form(path))
        assert "declined the challenge" in host.get(path).text
        assert "challenges you" not in guest.get("/games/").text
    assert rival.post(path.split("/")[2], "join", roster="starter").status_code == 409


def test_a_visitor_takes_an_open_seat_from_the_games_own_address(toy):
    game = toy.lobby(toy.guest(), seeking=True, clock="steady")["id"]
    with Visitor(toy) as visitor:
        page = visitor.get(f"/games/{game}/")
        assert boot_of(visitor.submit(page.url.path, name="Bo"))["sync"]["seat"] == 1
        assert "30 minutes left" in visitor.get("/games/").text


def test_my_games_puts_the_nearest_deadline_that_awaits_me_first(toy):
    me, games = toy.guest(), {}
    for name in ("brisk", "none", "week", "long"):
        lobby = toy.lobby(me, clock=name)
        toy.guest().join(lobby)
        games[lobby["id"]] = name
    me.pick(lobby["id"], "rest")
    listed = me.ok("GET", "/api/games/")["results"]
    assert [games[it["id"]] for it in listed] == ["brisk", "week", "none", "long"]
    assert [it["awaiting_me"] for it in listed] == [True, True, True, False]
    assert 800_000 < listed[0]["time_left"] < 900_000
