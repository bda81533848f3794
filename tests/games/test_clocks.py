"""Banks, increments, reactions and timeouts."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from games.matches.models import new_code
from tests.support.services import eventually
from tests.support.site import Site
from tests.support.timing import age, kinds_of_rows


def live(bank=600, **more):
    return {"kind": "live", "bank": bank, **more}


def stored_banks(site, game):
    """As each row left them."""
    query = "SELECT timing ->> '$[0][0]', timing ->> '$[0][1]' FROM matches_row WHERE game_id = ?"
    return site.sql(f"{query} ORDER BY seq", game)


def test_a_game_has_no_clock_unless_one_is_asked_for(toy):
    host, _, game = toy.game()
    assert (host.view(game)["clock"], host.view(game)["clocks"]) == (None, None)
    assert "clocks" not in host.pick(game, "walk")


@pytest.mark.parametrize(
    "terms",
    [
        {"clock": "sundial"},
        {"clock": live(0)},
        {"clock": live(10**30)},
        {"clock": live(increment=-1)},
        {"clock": {"kind": "sand", "bank": 60}},
        {"clock": "\0"},
        {"delay": -1},
        {"delay": 86_401},
    ],
)
def test_a_clock_or_delay_that_makes_no_sense_is_refused(toy, terms):
    refused = toy.guest().call("POST", "/api/games/", system="race", roster="starter", **terms)
    assert refused.status_code in {400, 422}
    assert refused.json()["text"]


def test_only_the_awaited_bank_runs_and_a_decision_earns_its_increment(toy):
    host, friend, game = toy.game(clock=live(increment=100))
    time.sleep(0.2)
    before = friend.view(game)["clocks"]
    assert before["running"] == 0
    assert before["banks"][0] <= 599_800
    assert before["banks"][1] == 600_000
    after = host.pick(game, "rest")["clocks"]
    assert after["running"] == 1
    assert 680_000 < after["banks"][0] <= before["banks"][0] + 100_000


def test_undo_takes_back_each_increment_and_refunds_the_opponent(toy):
    host, _, game = toy.game(clock=live(increment=100))
    host.pick(game, "walk", "walk", "rest")
    assert stored_banks(toy, game)[-1][0] > 880_000
    time.sleep(0.1)
    for most in (800_000, 700_000, 600_000):
        banks = host.undo(game).json()["clocks"]["banks"]
        assert most - 20_000 < banks[0] <= most
        assert banks[1] == 600_000


def test_an_empty_bank_forfeits_with_nobody_looking(toy):
    host, _, game = toy.game(clock=live(1))
    eventually(lambda: kinds_of_rows(toy, game) == ["start", "forfeit"])
    view = host.view(game)
    assert view["result"]["winner"] == 1
    assert view["clocks"] == {
        "banks": [0, 1000],
        "running": None,
        "reaction": None,
        "paused": False,
    }
    assert toy.sql("SELECT winner, deadline FROM matches_game WHERE id = ?", game) == [(1, None)]


def test_the_opponent_cannot_tell_a_timeout_or_an_order_from_an_answer(toy):
    def seen(reacting, reaction=30):
        host, friend, game = toy.game(clock=live(increment=5, reaction=reaction))
        with host.socket(game) as socket:
            socket.next("sync")
            host.pick(game, "shove")
            assert 0 < socket.next("update")["clocks"]["reaction"] <= reaction * 1000
            reacting(friend, game)
            update = socket.next("update")
        assert stored_banks(toy, game)[-1][1] == 600_000
        assert kinds_of_rows(toy, game) == ["start", "answer", "answer"]
        shape = [sorted(beat) for beat in update["beats"]]
        return sorted(update), shape, update["clocks"]["reaction"], host.undo(game).json()

    answered = seen(lambda friend, game: friend.pick(game, "brace"))
    assert seen(lambda friend, game: friend.post(game, "orders", policy="always")) == answered
    assert seen(lambda *_: None, reaction=1) == answered


def test_an_answer_at_the_very_deadline_stands_or_times_out_but_never_both(toy):
    host, friend = toy.guest(), toy.guest()

    def race(wait):
        lobby = toy.lobby(host, clock=live(1, increment=600))
        left = friend.join(lobby).json()["clocks"]
        time.sleep(max(0, left["banks"][0] / 1000 + wait))
        status = host.post(lobby["id"], "answers", seq=1, value=["walk"]).status_code
        return lobby["id"], status

    # From well before the deadline to just after it, and thickest around it.
    waits = [-1, 0.3, *[Random(n).triangular(-0.3, 0.05, -0.02) for n in range(98)]]
    with ThreadPoolExecutor(16) as pool:
        outcomes = [pool.submit(race, waits[0]).result(), *pool.map(race, waits[1:])]
    assert {status for _, status in outcomes} == {200, 409}
    for game, status in outcomes:
        assert kinds_of_rows(toy, game) == ["start", "answer" if status == 200 else "forfeit"]


def copy_of(site, game):
    copy = new_code()
    for table, key in (("game", "id"), ("seat", "game_id"), ("row", "game_id")):
        columns = [it for _, it, *_ in site.sql(f"PRAGMA table_info(matches_{table})")]
        columns = ", ".join(f'"{it}"' for it in columns if it not in {"id", key})
        site.sql(
            f"INSERT INTO matches_{table} ({key}, {columns}) "
            f"SELECT ?, {columns} FROM matches_{table} WHERE {key} = ?",
            *(copy, game),
        )
    return copy


def prompts_of(site, system, chance):
    """Each prompt of one game after another, with its game. Picks are random where they may be."""
    for _ in range(30):
        *players, game = site.game(system=system, clock=live(3600), seed=1)
        with players[0].socket(game) as first, players[1].socket(game) as second:
            frames = [first.next("sync"), second.next("sync")]
            while frames[0]["status"] == "playing":
                seat = frames[0]["waiting"]["seat"]
                frame, prompt = frames[seat], frames[seat]["prompt"]
                yield game, frame
                value = prompt["default"]
                usable = [it["id"] for it in prompt["options"] if not it.get("disabled")]
                if prompt["min"] == 1 and chance.random() < 0.2:
                    value = [chance.choice(usable)]
                (first, second)[seat].send("answer", seq=frame["seq"], value=value)
                frames = [first.next("update"), second.next("update")]


@pytest.mark.parametrize("system", ["void", "fleet"])
def test_time_runs_out_at_every_kind_of_prompt(site, system):
    wanted = {"choose", "allocate", "place", "move", "aim", "reaction"}
    copies = {}
    for game, frame in prompts_of(site, system, Random(6)):
        prompt = frame["prompt"]
        kind = "reaction" if prompt.get("reactions") else prompt["kind"]
        if kind not in copies:
            copies[kind] = (copy_of(site, game), frame)
            age(site, copies[kind][0], 3601)
        if wanted <= copies.keys():
            break
    assert wanted <= copies.keys()
    for kind, (copy, frame) in copies.items():
        added = eventually(lambda: kinds_of_rows(site, copy)[frame["seq"] :])  # noqa: B023
        view = site.caller().view(copy)
        if kind == "reaction":
            assert added == ["answer"]
            assert view["waiting"] or view["result"]
        else:
            assert added == ["forfeit"]
            assert view["result"]["winner"] == 1 - frame["waiting"]["seat"]


def test_deadlines_survive_a_crash_and_downtime_is_charged_to_nobody(own_toy):
    host, _, long = own_toy.game(clock=live())
    *_, short = own_toy.game(clock=live(4))
    before = host.view(long)["clocks"]["banks"][0]
    own_toy.kill()
    time.sleep(4)
    own_toy.start()
    began = time.monotonic()
    assert host.view(short)["status"] == "playing"
    after = host.view(long)["clocks"]["banks"][0]
    # At most one second between marks is given back.
    assert -1500 < before - after < 1000 + (time.monotonic() - began) * 1000
    eventually(lambda: kinds_of_rows(own_toy, short) == ["start", "forfeit"])


def test_a_second_process_keeps_the_clocks_running_and_they_time_out_once(own_toy):
    with Site.with_toy(own_toy.data) as other:
        host, _, game = own_toy.game(clock=live(1))
        eventually(lambda: kinds_of_rows(own_toy, game) == ["start", "forfeit"])
        host, _, game = own_toy.game(clock=live(4))
        own_toy.kill()
        eventually(lambda: kinds_of_rows(other, game) == ["start", "forfeit"])
        assert other.caller(host.token).view(game)["result"]["winner"] == 1
        assert other.sql("SELECT count(*) FROM matches_uptime")[0][0] <= 3


def test_nobody_loses_on_time_to_broken_rules(own_toy):
    host, _, game = own_toy.game(clock=live())
    own_toy.restart(RACE_EDITION="broken")
    age(own_toy, game, 700)
    eventually(lambda: kinds_of_rows(own_toy, game) == ["start", "pause"])
    assert host.view(game)["clocks"]["banks"] == [600_000, 600_000]


def test_a_rematch_keeps_the_clock_and_the_delay(toy):
    host, friend, game = toy.game(clock="week", delay=30)
    host.post(game, "resign")
    host.post(game, "rematch")
    view = host.view(friend.post(game, "rematch").json()["game"])
    week = {"kind": "correspondence", "bank": 604_800, "increment": 0, "reaction": 86_400}
    assert (view["clock"], view["delay"], view["clocks"]["banks"][1]) == (week, 30, 604_800_000)
