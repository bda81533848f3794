"""The worker processes, and what a bot's choice may depend on."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from tests.games.computer.sparring import (
    challenge,
    eventually,
    hand_over,
    last_row,
    my_turn,
    take_default,
)


def workers_of(site):
    lists = Path(f"/proc/{site.process.pid}/task").glob("*/children")
    children = []
    for listed in lists:
        with suppress(FileNotFoundError):  # a thread that has just ended
            children += map(int, listed.read_text().split())
    return [it for it in children if b"spawn_main" in Path(f"/proc/{it}/cmdline").read_bytes()]


def has_ended(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    return True


def stall(site, player, game):
    """Leave the bot in the middle of a thought. Returns the row, and the stopped workers."""
    player.post(game, "suggestion", seq=my_turn(player, game)["seq"])
    workers = workers_of(site)
    assert workers
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    return hand_over(player, game)["seq"], workers


def test_a_thought_holds_up_no_other_game_and_outlives_its_worker_and_its_server(own_site):
    site = own_site
    *friends, other = site.game()
    assert workers_of(site) == []
    player, game = challenge(site)

    seq, workers = stall(site, player, game)
    try:
        assert os.getpriority(os.PRIO_PROCESS, workers[0]) > os.getpriority(os.PRIO_PROCESS, 0)
        awaited = friends[friends[0].view(other)["waiting"]["seat"]]
        assert take_default(awaited, other)["seq"] == 2
        assert last_row(site, game) == seq
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGKILL)
    assert my_turn(player, game)["seq"] > seq
    assert "takes the default" not in site.output

    seq, workers = stall(site, player, game)
    site.kill()
    for pid in workers:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)
    eventually(lambda: all(map(has_ended, workers)))
    assert last_row(site, game) == seq
    site.start()
    eventually(lambda: last_row(site, game) > seq)


def test_a_choice_is_the_same_with_another_dice_secret_and_other_standing_orders(own_site):
    site = own_site
    games = [challenge(site, "sharp", system=system) for system in ("void", "fleet")]
    # The bot's latest answer that opened an episode, before which that episode showed no dice.
    query = """
        select this.seq, this.value from matches_row this join matches_row last
        on last.game_id = this.game_id and last.seq = this.seq - 1
        where this.game_id = ? and this.seat = 1 and last.state != ''
        and last.beats not like '%"rolls"%' and this.value like '{%' order by this.seq desc
    """
    chosen = {}
    for player, game in games:
        while my_turn(player, game)["seq"] < 16 or not site.sql(query, game):
            take_default(player, game)
        chosen[game] = site.sql(query, game)[0]
        assert player.post(game, "orders", policy="always").is_success
    site.kill()
    for game, (seq, _) in chosen.items():
        site.sql("delete from matches_row where game_id = ? and seq >= ?", game, seq)
        site.sql("update matches_game set secret = ? where id = ?", "5" * 64, game)
    site.start()
    for game, (seq, value) in chosen.items():
        eventually(lambda game=game, seq=seq: last_row(site, game) >= seq)
        again = site.sql("select value from matches_row where game_id = ? and seq = ?", game, seq)
        assert again == [(value,)]
