"""Bot against bot: one game of each system at a time, shared by all who come to watch."""

import random
from contextlib import suppress

from django.db import IntegrityError, transaction

from games.matches import forces, hosting, lobby
from games.matches.models import ChatReport, Game, Row
from rules.registry import players
from rules.system import Terms

FINISHED_KEPT = 20

_all = Game.objects.filter(kind=Game.Kind.EXHIBITION)


def join(system_id: str) -> Game:
    """The one in play, which is started if there is none."""
    playing = _all.filter(system=lobby.system_named(system_id).id, status=Game.Status.PLAYING)
    while (game := playing.first()) is None:
        with suppress(IntegrityError), transaction.atomic():  # someone else has just started it
            _start(system_id)
            _forget_old()
    return game


def _start(system_id: str) -> None:
    system = lobby.system_named(system_id)
    table = random.choice(system.tables).id
    terms = system.settle(Terms(points=0, scenario="", table=table, seed=lobby.new_seed()))
    first = forces.field(system, terms, random.choice([*forces.starters(system, terms, 0)]))
    rosters = first, forces.field(system, terms, forces.STARTER, first)
    strongest = [offer.id for offer in players(system_id).offers[-2:]]
    bots = random.sample([strongest[0], strongest[-1]], 2)
    lobby.start_between(bots, rosters, system=system_id, terms=terms, kind=Game.Kind.EXHIBITION)


def _forget_old() -> None:
    """One whose chat a moderator has yet to see is kept until then."""
    reported = ChatReport.objects.filter(handled=False).values("game")
    finished = _all.filter(status=Game.Status.FINISHED).exclude(id__in=reported)
    old = list(finished.order_by("-finished").values_list("id", flat=True)[FINISHED_KEPT:])
    Row.objects.filter(game_id__in=old).delete()
    _all.filter(id__in=old).delete()
    for game_id in old:
        hosting.changed_on_commit(game_id)
