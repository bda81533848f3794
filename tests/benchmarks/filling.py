"""Fill an empty site with games: VOIDSITE_DATA=FOLDER python -m tests.benchmarks.filling [GAMES]

The accounts are player0, player1 and so on. player0 has one game in twenty, and player1 one in two
hundred. Games have real forces, but no log to replay. One in a hundred is in play.
"""

import os
import sys
from datetime import timedelta
from functools import cache
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voidsite.settings")
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import transaction  # noqa: E402
from msgspec import json, to_builtins  # noqa: E402

from games.accounts.models import Player  # noqa: E402
from games.accounts.names import likeness  # noqa: E402
from rules.kernel import run  # noqa: E402
from rules.kernel.dice import committed_dice  # noqa: E402
from rules.registry import SYSTEMS  # noqa: E402
from rules.system import Terms  # noqa: E402
from tests.support import stored  # noqa: E402

PLAYERS = 5000
BATCH = 2000
SHOWN = 200  # the newest, which lists draw as they do the games in play


@cache
def opening(system):
    hosted = SYSTEMS[system]
    starter = next(iter(hosted.all_starters().values()))
    state = hosted.begin(hosted.settle(Terms()), (starter, starter))
    return json.encode(run.start(hosted.ruleset, state, committed_dice("", "")).beats).decode()


def fill(games=100_000):
    call_command("migrate", verbosity=0)
    names = [f"player{number}" for number in range(PLAYERS)]
    players = Player.objects.bulk_create(
        Player(username=name, name=name, likeness=likeness(name), password="!") for name in names
    )
    systems = [
        (it.id, to_builtins(it.settle(Terms())), to_builtins([*it.all_starters().values()]))
        for it in SYSTEMS.values()
    ]
    random = Random(0)

    def game(number):
        pair = [players[index] for index in random.sample(range(2, PLAYERS), 2)]
        if (share := random.random()) < 0.055:
            pair[random.randrange(2)] = players[0 if share < 0.05 else 1]
        system, terms, rosters = random.choice(systems)
        made, seats, row = stored.stored(
            pair,
            random.choices(rosters, k=2),
            system=system,
            terms=terms,
            winner=random.choice([0, 0, 1, 1, None]),
            ago=timedelta(minutes=10 * (games - number)),
            awaited=random.randrange(2) if random.random() < 0.01 else None,
            listed=random.random() < 0.6,
        )
        if row.waiting is not None or games - number < SHOWN:
            row.beats = opening(system)
        return made, seats, row

    for start in range(0, games, BATCH):
        with transaction.atomic():
            stored.save([game(number) for number in range(start, min(games, start + BATCH))])


if __name__ == "__main__":
    fill(*map(int, sys.argv[1:]))
