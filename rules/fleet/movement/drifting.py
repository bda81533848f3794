"""Hulks and carcasses drift at the start of their owner's Movement phase (F-HLK-1)."""

from rules.fleet import blasts
from rules.fleet.damage.hull import roll_again
from rules.fleet.dice import total
from rules.fleet.lengths import CM
from rules.fleet.movement.course import plot
from rules.fleet.movement.helm import Helm
from rules.fleet.movement.voyage import Voyage
from rules.fleet.space import spot
from rules.fleet.state import Play, note
from rules.fleet.wake import Wake
from rules.geometry.shapes import project


def drift_next(table: Play) -> bool:
    state = table.state
    for hulk in state.ships:
        if hulk.wrecked and hulk.seat == state.seat and "moved" not in hulk.done:
            note([hulk], "moved")
            length = total(table, "drift", 4, "drift", "F-HLK-1") * CM
            course, wake = plot(spot(hulk), [(hulk.facing, length)]), Wake(table, hulk.seat, "", "")
            Voyage(table, hulk, course, Helm(length, length, length), wake).sail()
            if hulk.wrecked:
                blasts.place_on(state, hulk, project(spot(hulk), hulk.facing + 180, CM))
            wake.tell()
            if hulk.fate == "blazing":
                roll_again(state, hulk)
            return True
    return False
