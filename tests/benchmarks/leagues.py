"""Pairing and standings through the API and the pages: python -m tests.benchmarks.leagues

Each figure is CPU time in the server's process, with a real database file and no network.
"""

import os
import sys
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

FIELDS = {11: 6, 256: 8, 1024: 10}  # players, and their rounds
READS = ("api/leagues/{}/standings/", "leagues/{}/", "leagues/{}/standings/", "api/ratings/void/")


def milliseconds(work, *args):
    start = process_time()
    work(*args)
    return 1000 * (process_time() - start)


def season(size, rounds):
    # Models can be imported only once Django is set up.
    from games.accounts.models import Player  # noqa: PLC0415
    from games.leagues.models import Entry, Fixture  # noqa: PLC0415
    from tests.games.leagues.club import Club  # noqa: PLC0415

    club, random = Club(1, rounds=rounds), Random(size)
    like = Entry.objects.get(league=club.id)
    alike = {"league_id": club.id, "declared": like.declared, "army": like.army}
    players = Player.objects.bulk_create(Player(username=f"b{size}-{n}") for n in range(size - 1))
    Entry.objects.bulk_create(Entry(player=it, rated_as=it.pk, **alike) for it in players)
    pairing = []
    for number in range(1, rounds + 1):
        pairing.append(milliseconds(club.publish, number))
        waiting = list(Fixture.objects.undecided())
        for it in waiting:
            score = [random.randrange(500), random.randrange(500)]
            winner = None if random.random() < 0.1 else int(score[1] > score[0])
            it.verdict = {"how": "reported", "winner": winner, "score": score}
        Fixture.objects.bulk_update(waiting, ["verdict"])
    rematches = sum(len(it["warnings"]) for it in club.read("rounds/")["results"])
    print(f"{size} players, {rounds} rounds, {rematches} rematches")
    print(f"  pair and publish: median {median(pairing):.0f} ms, slowest {max(pairing):.0f} ms")
    for read in READS:
        path = f"/{read.format(club.id)}"
        times = [milliseconds(club.public.get, path) for _ in range(7)]
        with CaptureQueriesContext(connection) as queries:
            club.public.get(path)
        figures = f"median {median(times):.0f} ms, first {times[0]:.0f} ms"
        print(f"  /{read.format('ID')}: {figures}, {len(queries)} queries")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    settings.ALLOWED_HOSTS = ["testserver"]
    call_command("migrate", verbosity=0)
    import_module("voidsite.lifecycle").calm_the_collector()  # as a server does
    for size in map(int, sys.argv[1:] or FIELDS):
        season(size, FIELDS.get(size, 8))
