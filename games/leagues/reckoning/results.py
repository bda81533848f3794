"""Who met whom, and how it ended."""

from typing import Literal

from msgspec import Struct

How = Literal["played", "reported", "amended", "forfeit", "unplayed", "annulled", "bye"]

# The results that say something about who is the better player.
CONTESTED = ("played", "reported", "amended")

# The players at one table, by seat: two, one for a bye, or none at a gap in a bracket.
Table = tuple[int, ...]


class Outcome(Struct, frozen=True):
    """`winner` is a seat. With none it is a draw, but a `forfeit` is then lost by both."""

    how: How
    winner: int | None = None
    score: tuple[int, int] | None = None

    def for_seat(self, seat: int) -> Literal["win", "draw", "loss", "bye", "annulled"]:
        if self.how == "bye" or self.how == "annulled":
            return self.how
        if self.winner is None:
            return "loss" if self.how == "forfeit" else "draw"
        return "win" if self.winner == seat else "loss"


class Meeting(Struct, frozen=True, kw_only=True):
    round: int
    players: Table
    outcome: Outcome | None = None
    slot: int = 0  # its table's place in the round, from 0
    knockout: bool = False
