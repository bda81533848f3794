"""A game as one viewer may know it, whether it was played here or opened from a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from games.matches import history
from games.matches.export import export
from games.matches.messages import Fairness, LogRow
from games.matches.models import Game
from games.watching.checking import DiceCheck, check_dice
from games.watching.luck import Luck, luck
from games.watching.reading import GameFile
from games.web.refusals import Denied
from rules.kernel.beats import Beat, Result


@dataclass(frozen=True, slots=True)
class Record:
    """`rows` hold the public beats alone. Until the end there is no `result`, and no `check`."""

    system: str
    players: tuple[str, ...]
    rows: list[LogRow]
    dice: Fairness
    result: Result | None = None
    check: DiceCheck | None = None

    def luck(self) -> Luck:
        return luck(roll for row in self.rows for beat in row.beats for roll in beat.rolls)


@dataclass(frozen=True, slots=True)
class Sighting:
    """How much of a game a viewer may see. Equal sightings give equal records, so it is a key."""

    game: Game
    seq: int
    players: tuple[str, ...]
    ended: bool
    viewer: int | None = field(compare=False)

    def record(self) -> Record:
        if self.ended:
            return of_file(whole(self.game, self.viewer))
        stored = history.rows_after(self.game.id, 0).filter(seq__lte=self.seq)
        rows = [(seq, history.decode_beats(it)) for seq, it in stored.values_list("seq", "beats")]
        dice = Fairness(self.game.commitment, self.game.nonce, None)
        return Record(self.game.system, self.players, _public(rows), dice)


def sighting(game_id: str, viewer: int | None) -> Sighting:
    game = history.find(game_id)
    if game.status == Game.Status.OPEN:
        raise Denied(409, "This game has not started yet.")
    seats = history.seats_of(game)
    seat = next((each.number for each in seats if viewer and each.player_id == viewer), None)
    ended = game.is_public or (seat is not None and game.status == Game.Status.FINISHED)
    players = tuple([each.name for each in seats])
    return Sighting(game, history.last_seen(game, seat), players, ended, viewer)


def whole(game: Game, viewer: int | None) -> GameFile:
    """Refused unless the viewer may know that the game has ended."""
    return msgspec.convert(export(game, viewer), GameFile, from_attributes=True)


def of_file(game: GameFile) -> Record:
    players = tuple([seat.name for seat in game.seats])
    rows = _public([(row.seq, row.beats) for row in game.rows])
    return Record(game.system, players, rows, game.dice, game.result, check_dice(game))


def _public(rows: Iterable[tuple[int, list[Beat]]]) -> list[LogRow]:
    return [LogRow(seq, [it for it in beats if it.audience is None]) for seq, beats in rows]
