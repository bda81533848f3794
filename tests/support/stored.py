"""Games put straight into the database, for tests and benchmarks of lists. None can be replayed."""

from datetime import timedelta

from django.utils import timezone

from games.matches.models import Game, Row, Seat


def stored(players, rosters, *, winner=0, ago=timedelta(hours=1), awaited=None, **fields):
    """An unsaved game, its seats and one row: finished `ago`, or in play if one is `awaited`."""
    at = timezone.now() - ago
    fields = {"system": "void", "listed": True, "terms": {"points": 500}} | fields
    game = Game(status="playing", created=at, started=at, debut=at, **fields)
    if awaited is None:
        game.status, game.winner, game.finished = "finished", winner, at
        game.public_at = at + game.lag
        score = [3 if seat == winner else 1 for seat in (0, 1)]
        game.result = {"winner": winner, "text": "The game is over.", "score": score}
    seats = [
        Seat(game=game, number=number, player=player, roster=roster, list_id=roster["list"])
        for number, (player, roster) in enumerate(zip(players, rosters, strict=True))
    ]
    return game, seats, Row(game=game, seq=1, at=at, kind="start", beats="[]", waiting=awaited)


def save(games):
    Game.objects.bulk_create([game for game, _, _ in games])
    Seat.objects.bulk_create([seat for _, seats, _ in games for seat in seats])
    Row.objects.bulk_create([row for _, _, row in games])
