import hashlib


def test_a_rematch_is_offered_then_accepted_with_sides_swapped(toy):
    host, friend, game = toy.game(points=40)
    assert host.post(game, "rematch").status_code == 409
    host.post(game, "resign")
    with friend.socket(game) as socket:
        socket.next("sync")
        offer = host.post(game, "rematch", nonce="the offerer's").json()
        assert (offer["seat"], offer["game"]) == (0, None)
        assert socket.next("rematch")["rematch"] == offer == friend.view(game)["rematch"]
        assert host.post(game, "rematch").json() == offer

        accepted = friend.post(game, "rematch", nonce="the accepter's").json()
        assert socket.next("rematch")["rematch"] == accepted
    assert friend.post(game, "rematch", nonce="again").json() == accepted
    assert len(host.log(game)) == 2

    new = host.view(accepted["game"])
    assert (new["status"], new["seat"], new["players"]) == ("playing", 1, ["Bo", "Ada"])
    assert new["scene"]["board"]["forces"] == ["Tortoises", "Hares"]
    assert new["dice"]["nonce"] == "the accepter's"

    host.post(new["id"], "resign")
    secret = host.view(new["id"])["dice"]["secret"]
    assert hashlib.sha256(secret.encode()).hexdigest() == offer["commitment"]
    assert secret != host.view(game)["dice"]["secret"]


def test_forces_stay_with_their_seats_when_the_limits_differ(toy):
    host, friend, game = toy.game(scenario="handicap")
    host.post(game, "resign")
    friend.post(game, "rematch")
    new = host.view(host.post(game, "rematch").json()["game"])
    assert (new["players"], new["scene"]["board"]["forces"]) == (
        ["Bo", "Ada"],
        ["Hares", "Tortoises"],
    )
