"""Both servers as an operator meets them: stopping, metrics, and a database that is away."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import play_out
from tests.support.services import eventually, free_port
from tests.support.site import Site


@pytest.fixture(params=["daphne", "uvicorn"])
def served(request, tmp_path):
    with Site.with_toy(tmp_path, "--server", request.param) as site:
        yield site


def is_writing(site):
    with closing(sqlite3.connect(site.data / "voidsite.sqlite3", timeout=0)) as database:
        try:
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            time.sleep(0.05)  # due work writes too, but never for this long
            try:
                database.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True
    return False


def test_a_game_is_played_and_a_stop_closes_sockets_and_finishes_requests(served):
    *players, finished = served.game()
    assert play_out(players, finished)["result"]
    assert players[0].call("POST", "/api/games/", content=b" " * 3_000_000).status_code == 413
    host, _, game = served.game()
    # A write that takes a while, so that the stop finds it under way.
    served.sql(
        "CREATE TRIGGER slow BEFORE INSERT ON matches_row BEGIN SELECT count(*) FROM ("
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4000000) "
        "SELECT i FROM n); END"
    )
    with host.socket(game) as connection, ThreadPoolExecutor() as pool:
        connection.next("sync")
        answer = pool.submit(host.post, game, "answers", seq=1, value=["walk"])
        eventually(lambda: is_writing(served))
        assert served.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            connection.next("nothing")
    assert closed.value.rcvd.code in (1012, 4012)
    assert answer.result().json()["seq"] == 2
    assert "Traceback" not in served.output


def test_only_the_operator_reads_the_metrics(own_toy):
    host, _, game = own_toy.game()
    assert own_toy.caller().call("GET", "/metrics").status_code == 401
    assert host.call("GET", "/metrics").status_code == 403
    own_toy.sql("UPDATE accounts_player SET is_superuser = 1")
    with host.socket(game) as connection:
        connection.next("sync")
        host.pick(game, "walk")
        lines = host.call("GET", "/metrics").text.splitlines()
    assert {"voidsite_sockets 1.0", "voidsite_rows_total 1.0"} <= set(lines)


def test_a_database_that_cannot_be_reached_is_named(tmp_path):
    site = Site(tmp_path, DATABASE_URL=f"postgres://nobody@127.0.0.1:{free_port()}/none")
    outcome = site.command("serve", "--port", "0")
    assert outcome.returncode == 1
    assert "Cannot use the database" in outcome.stderr
    assert "Connection refused" in outcome.stderr
    assert "Traceback" not in outcome.stderr
