"""What is stored is enough: to resume any moment of a game, and to show it in any later release."""

import gzip
import json
import random
from pathlib import Path

import msgspec
import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from games.accounts.models import Player
from games.matches import history, hosting, lobby, play
from games.matches.export import EXPORT_VERSION, Export
from games.matches.match import restore
from games.matches.models import Game, Row
from rules.bots.haphazard import answer_at_random
from rules.kernel.beats import BEAT_FORMAT
from rules.kernel.dice import commitment, committed_dice
from rules.registry import SYSTEMS

# Each holds a real game's export and last scene, as a release wrote them. Never edit or remake one.
FROZEN = Path(__file__).parent / "frozen"
VERSIONS = range(1, EXPORT_VERSION + 1)


def frozen(version):
    return json.loads(gzip.decompress((FROZEN / f"game-{version}.json.gz").read_bytes()))


def assert_keeps(now, then):
    """Fields may have been added since, but none changed or lost."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_keeps(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_keeps(*pair)
    else:
        assert now == then


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_moment_of_a_game_with_undos_resumes_as_it_was(system):
    chance = random.Random(1)
    players = [Player.objects.create(username=name, name=name) for name in "AB"]
    game = lobby.create(players[0], lobby.Proposal(system=system, seed=1), "starter")
    Game.objects.filter(id=game.id).update(secret="seeded")
    lobby.join(history.find(game.id), players[1], "starter", "nonce")
    while True:
        _, live = async_to_sync(hosting.visit)(game.id)
        stored, correction = restore(history.load(game.id))
        assert correction is None
        for seat in (None, 0, 1):
            assert msgspec.to_builtins(stored.sync(seat)) == msgspec.to_builtins(live.sync(seat))
        if live.result:
            break
        if live.head.undo_to and chance.random() < 0.3:
            async_to_sync(play.undo)(game.id, players[live.head.seat].pk, live.seq)
        else:
            value = answer_at_random(live.position, chance)
            async_to_sync(play.answer)(game.id, players[live.head.waiting].pk, live.seq, value)
    assert game.rows.filter(kind=Row.Kind.UNDO).exists()


def test_each_format_has_a_frozen_game():
    formats = {row["format"] for it in VERSIONS for row in frozen(it)["export"]["rows"]}
    assert formats == set(range(1, BEAT_FORMAT + 1))


@pytest.mark.parametrize("version", VERSIONS)
def test_a_frozen_export_reads_whole_and_its_dice_check(version):
    then = frozen(version)["export"]
    export = msgspec.convert(then, Export)
    assert_keeps(json.loads(msgspec.json.encode(export)), then)
    assert commitment(export.dice.secret) == export.dice.commitment
    throw = committed_dice(export.dice.secret, export.dice.nonce)
    rolls = [roll for row in export.rows for beat in row.beats for roll in beat.rolls]
    assert rolls
    for roll in rolls:
        assert throw(roll.label, roll.sides, len(roll.values)) == roll.values


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("version", VERSIONS)
def test_a_frozen_game_is_served_as_it_was_with_no_rules(version, client, monkeypatch):
    then = frozen(version)
    export = then["export"]
    monkeypatch.delitem(SYSTEMS, export["system"])
    game = Game.objects.create(
        public_at=timezone.now(),
        **{key: export[key] for key in ("id", "system", "terms", "result")},
        **{key: export["dice"][key] for key in ("secret", "nonce")},
        status="finished",
    )
    for number, seat in enumerate(export["seats"]):
        player = Player.objects.create(username=f"player{number}", name=seat["name"])
        game.seats.create(number=number, player=player, roster=seat["roster"])
    for row in export["rows"]:
        game.rows.create(**row | {key: json.dumps(row[key]) for key in ("value", "beats")})

    assert_keeps(client.get(f"/api/games/{game.id}/").json()["scene"], then["scene"])
    assert_keeps(client.get(f"/api/games/{game.id}/export/").json()["rows"], export["rows"])
