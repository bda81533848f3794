def test_a_bot_that_two_processes_think_for_answers_each_prompt_once(cluster):
    player = cluster.sites[0].guest()
    game = cluster.sites[0].lobby(player, system="void", opponent="steady")["id"]
    here, there = cluster.everywhere(player)
    with here.socket(game) as first, there.socket(game) as second:
        frame = first.next("sync")
        behind = second.next("sync")["seq"]
        while frame["seq"] < 25:
            if frame["prompt"]:
                first.send("answer", seq=frame["seq"], value=frame["prompt"]["default"])
            frame = first.next("update")
        followed = [second.next("update")["seq"] for _ in range(behind, 25)]
    assert followed == list(range(behind + 1, 26))
    rows = cluster.sql("select seat, waiting from matches_row where game_id = ? order by seq", game)
    assert [seat for seat, _ in rows[1:]] == [waiting for _, waiting in rows[:-1]]
    assert not any(f"game {game}" in site.output for site in cluster.sites)
