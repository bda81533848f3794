"""Moves that have been made but not yet told, so that uneventful ones share a line."""

from rules.fleet.state import Play
from rules.geometry.shapes import Point
from rules.kernel.beats import Cue


class Wake:
    def __init__(self, table: Play, seat: int, together: str, rule: str) -> None:
        self.table = table
        self.seat = seat
        self.together = (together, rule)
        self.paths: dict[str, tuple[Point, ...]] = {}
        self.lines: list[tuple[str, str]] = []

    def add(self, paths: dict[str, tuple[Point, ...]], text: str, rule: str) -> None:
        self.paths |= paths
        self.lines.append((text, rule))

    def tell(self) -> None:
        """Called before anything else is told, which would carry these moves with no cue."""
        if self.lines:
            text, rule = self.lines[0]
            if len(self.lines) > 1:  # said once, however often the move is interrupted
                (text, rule), self.together = self.together, ("", self.together[1])
            self.table.tell(text, rule, self.seat, Cue("move", self.paths))
            self.paths, self.lines = {}, []
