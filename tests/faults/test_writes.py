"""The unique insert is the only lock, and a failed write harms nothing."""

import asyncio

import pytest
from django.db import IntegrityError

from games.matches.models import Game, Row
from games.matches.writer import Entry, Writer
from tests.support.site import Site


@pytest.mark.django_db(transaction=True)
def test_one_conflict_in_a_batch_fails_no_other_row():
    first, second = [Game.objects.create(system="race", terms={}) for _ in range(2)]
    rows = [Row(game=game, seq=1, beats=beats) for game, beats in [(first, "a"), (first, "b")]]

    async def append_together():
        writer = Writer()
        entries = [
            Entry(row.game, row, None) for row in [*rows, Row(game=second, seq=1, beats="c")]
        ]
        return await asyncio.gather(*map(writer.append, entries), return_exceptions=True)

    outcomes = asyncio.run(append_together())
    assert [type(outcome) for outcome in outcomes] == [type(None), IntegrityError, type(None)]
    assert sorted(Row.objects.values_list("beats", flat=True)) == ["a", "c"]


def test_a_write_that_fails_is_refused_and_shown_to_nobody(toy):
    host, friend, game = toy.game()
    toy.sql(
        f"CREATE TRIGGER failing BEFORE INSERT ON matches_row WHEN NEW.game_id = '{game}' "
        "BEGIN SELECT abs(-9223372036854775808); END"  # overflows
    )
    with friend.socket(game) as socket:
        socket.next("sync")
        try:
            assert host.post(game, "answers", seq=1, value=["dash"]).status_code == 503
        finally:
            toy.sql("DROP TRIGGER failing")
        host.pick(game, "walk")
        update = socket.next("update")
    assert (update["seq"], update["beats"][0]["text"]) == (2, "{0} moves 1.")


def test_two_servers_on_one_database_never_both_take_an_answer(own_toy):
    host, _, game = own_toy.game()
    with Site.with_toy(own_toy.data) as other:
        same_host = other.caller(host.token)
        with same_host.socket(game) as socket:
            socket.next("sync")
            taken = host.pick(game, "walk")
            assert same_host.post(game, "answers", seq=1, value=["dash"]).status_code == 409
            assert socket.next("update") == taken
        assert same_host.pick(game, "walk")["seq"] == 3
        assert host.post(game, "answers", seq=3, value=["walk"]).status_code == 200
