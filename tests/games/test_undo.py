def reason(response):
    assert response.status_code == 422
    return response.json()["text"]


def test_plain_moves_undo_one_after_another(toy):
    host, _, game = toy.game()
    views = [host.view(game)]
    for option in ("walk", "hide", "walk"):
        assert host.pick(game, option)["undo"]
        views.append(host.view(game))
    for earlier in views[-2::-1]:
        assert host.undo(game).status_code == 200
        now = host.view(game)
        assert now == earlier | {"seq": now["seq"]}
    assert "nothing to undo" in reason(host.undo(game))
    assert len(host.log(game)) == 7


def test_an_undone_move_is_not_brought_back_by_undoing_further(toy):
    host, _, game = toy.game()
    host.pick(game, "walk", "walk")
    host.undo(game)
    host.pick(game, "hide")
    host.undo(game)
    host.undo(game)
    assert host.view(game)["scene"]["status"]["score"] == [0, 0]


def test_dice_make_an_answer_final(toy):
    host, _, game = toy.game()
    assert not host.pick(game, "walk", "dash")["undo"]
    assert "Dice" in reason(host.undo(game))


def test_a_move_that_drew_a_reaction_stands(toy):
    host, friend, game = toy.game()
    host.pick(game, "shove")
    assert "Dice" in reason(host.undo(game))
    friend.pick(game, "brace")
    with host.socket(game) as socket:
        socket.send("undo", seq=socket.next("sync")["seq"])
        assert "opponent has answered" in socket.next("refused")["text"]


def test_the_last_move_of_a_turn_undoes_until_the_opponent_answers(toy):
    host, friend, game = toy.game()
    host.pick(game, "rest")
    assert not friend.view(game)["undo"]
    assert reason(friend.undo(game))
    assert host.undo(game).json()["waiting"]["seat"] == 0

    host.pick(game, "rest")
    friend.pick(game, "walk")
    assert "opponent" in reason(host.undo(game))
    assert not friend.undo(game).json()["undo"]
    # The host has seen what the friend meant to do, so the rest stands for good.
    assert "opponent" in reason(host.undo(game))
    assert "opponent" in reason(friend.undo(game))


def test_a_repeated_undo_goes_back_one_step(toy):
    host, _, game = toy.game()
    seq = host.pick(game, "walk", "walk")["seq"]
    assert [host.post(game, "undo", seq=seq).status_code for _ in range(2)] == [200, 409]
