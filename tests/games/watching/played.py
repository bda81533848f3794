"""Whole games, played once by seeded bots and then stored as often as tests need."""

import random
from datetime import timedelta
from functools import cache
from itertools import count

import msgspec
from django.utils import timezone

from games.accounts.models import Player
from games.matches.exported import EXPORT_VERSION, Export, ExportedRow, ExportedSeat
from games.matches.messages import Fairness
from games.matches.models import Game, Row
from games.matches.recording import record
from rules.bots.haphazard import answer_at_random
from rules.kernel import run
from rules.kernel.dice import commitment, committed_dice
from rules.registry import SYSTEMS
from rules.system import Terms

SECRET, NONCE = "5ec2e7" * 10, "0ddba11"
_numbers = count()


@cache
def played(system_id, seed=2, points=0, bot=answer_at_random):
    """The terms, the rosters, and each step of the kernel."""
    system, chance = SYSTEMS[system_id], random.Random(seed)
    terms = system.settle(Terms(points=points or system.points[0], seed=seed))
    starters = [it for it in system.all_starters().values() if it.points == terms.points]
    rosters = (starters[0], starters[-1])
    steps = [run.start(system.ruleset, system.begin(terms, rosters), committed_dice(SECRET, NONCE))]
    while waiting := (position := steps[-1].position).waiting:
        steps.append(run.answer(position, waiting.seat, bot(position, chance)))
    return terms, rosters, steps


def exported(system_id, *how):
    """A game's export, as plain data that a test may spoil."""
    terms, rosters, steps = played(system_id, *how)
    rows = [
        ExportedRow(seq, timezone.now(), "answer", None, None, 1, step.beats)
        for seq, step in enumerate(steps, 1)
    ]
    game = Export(
        format="voidsite-game",
        version=EXPORT_VERSION,
        id="elsewhere",
        system=system_id,
        terms=terms,
        seats=[ExportedSeat(*seat) for seat in zip(("Ada", "Brook"), rosters, strict=True)],
        dice=Fairness(commitment(SECRET), NONCE, SECRET),
        result=steps[-1].position.result,
        rows=rows,
    )
    return msgspec.json.decode(msgspec.json.encode(game))


def rolls_in(game):
    beats = [(row["seq"], beat) for row in game["rows"] for beat in row["beats"]]
    return [(seq, roll) for seq, beat in beats for roll in beat.get("rolls", [])]


def stored(system_id="void", *how, rows=None, aged=None, names=("Ada", "Brook"), **fields):
    """A listed game of its first `rows`. The first `aged` were played an hour ago, the rest now."""
    terms, rosters, steps = played(system_id, *how)
    steps, now = steps[:rows], timezone.now()
    long_ago = now - timedelta(hours=1)
    times = [long_ago if aged is None or n < aged else now for n in range(len(steps))]
    game = Game(
        system=system_id,
        terms=msgspec.to_builtins(terms),
        secret=SECRET,
        nonce=NONCE,
        status="playing",
        started=long_ago,
        debut=long_ago,
        **{"listed": True} | fields,
    )
    if result := steps[-1].position.result:
        game.status, game.result = "finished", msgspec.to_builtins(result)
        game.winner, game.finished, game.public_at = result.winner, times[-1], times[-1] + game.lag
    game.save()
    for number, (name, roster) in enumerate(zip(names, rosters, strict=True)):
        player = Player.objects.create(username=f"player{next(_numbers)}", name=name, is_guest=True)
        game.seats.create(number=number, player=player, roster=msgspec.to_builtins(roster))
    log = [record(game.id, seq, Row.Kind.ANSWER, step) for seq, step in enumerate(steps, 1)]
    for row, at in zip(log, times, strict=True):
        row.at = at
    Row.objects.bulk_create(log)
    return game
