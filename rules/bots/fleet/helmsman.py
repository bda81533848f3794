"""Finding one piece's best course, for any order that it might be on."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.bots.fleet.hazards import Hazards
from rules.bots.fleet.judge import Judge, Tables
from rules.bots.fleet.tracks import DIRECTIONS, fine
from rules.fleet.lengths import CM, UNDER_WAY
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import within_allowance
from rules.fleet.movement.navigator import Navigator
from rules.fleet.ordnance.tubes import loaded
from rules.fleet.space import spot

FINER = 1
_STILL = 0.7  # how much more a ship has to fear when it is not under way (F-MOV-6)
_SAMPLES = 3  # of a squadron's ships, whose fire stands for all


class Plan(NamedTuple):
    score: float
    course: Course
    fire: float = 0


class Helmsman:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.piece = piece = judge.piece
        self.hazards = Hazards(piece)
        offsets = sorted(piece.offsets, key=lambda offset: (offset / piece.heading).imag)
        count = min(_SAMPLES, len(offsets))
        self.offsets = [offsets[len(offsets) * (2 * n + 1) // (2 * count)] for n in range(count)]
        self._positions: dict[tuple[complex, complex], float] = {}

    def tables(self, navigator: Navigator) -> Tables:
        state, order = navigator.state, navigator.ship.order
        ships = [state.ship(ship.id) for ship in self.piece.ships]
        tubes, craft = [
            any(loaded(state, s, kind) for s in ships) for kind in ("torpedoes", "bays")
        ]
        enemies = [mark.stand.piece for mark in self.judge.marks]
        return [self.piece.against(enemy).table(order, tubes, craft) for enemy in enemies]

    def end_of(self, course: Course) -> tuple[complex, complex]:
        shift = (complex(*course.end) - complex(*course.start)) / CM
        return self.piece.at + shift, DIRECTIONS[course.heading]

    def position(self, at: complex, heading: complex, length: int) -> float:
        judge, key = self.judge, (complex(round(at.real), round(at.imag)), heading)
        if key not in self._positions:
            self._positions[key] = judge.position(at, heading)
        if length < UNDER_WAY:
            return self._positions[key] - _STILL * judge.caution * Judge.threat(judge, at, heading)
        return self._positions[key]

    def weigh(self, course: Course, tables: Tables) -> Plan:
        at, heading = self.end_of(course)
        fire = self.judge.fire(at, heading, tables, self.offsets) if tables else 0
        score = fire + self.position(at, heading, course.length) - self.hazards.cost(course)
        return Plan(score, course, fire)

    def _ranked(self, navigator: Navigator, tables: Tables) -> Iterator[tuple[float, Course]]:
        """Before hazards and blast markers, which cost more to look into."""
        piece, ship, scored = self.piece, navigator.ship, []
        short, rough = self.judge.shortlist(), []
        for steps, shift, _, _ in fine(navigator.helm, bool(short and FINER)):
            at = piece.at + piece.heading * shift
            heading = DIRECTIONS[(ship.facing + steps[-1][0]) % 360]
            fire = self.judge.fire(at, heading, tables, self.offsets) if tables else 0
            rough.append(
                (fire + self.judge.glance(at, heading) if short else 0, fire, at, heading, steps)
            )
        if short:
            rough.sort(key=lambda it: -it[0])
            kept = []
            for it in rough:
                if len(kept) < (
                    short // 2 if navigator.ship.order in ("retros", "new-heading") else short
                ) and all(abs(it[2] - k[2]) + 8 * abs(it[3] - k[3]) > 3.5 for k in kept):
                    kept.append(it)
            rough = kept
        for _, fire, at, heading, steps in rough:
            scored.append((fire + self.position(at, heading, sum([n for _, n in steps])), steps))
        for score, steps in sorted(scored, key=lambda pair: -pair[0]):
            yield score, plot(spot(ship), [(ship.facing + turn, run) for turn, run in steps])

    def best(self, navigator: Navigator, *, firing: bool = True) -> Plan:
        tables = self.tables(navigator) if firing else ()
        best = self.weigh(navigator.least(), tables)
        for score, wish in self._ranked(navigator, tables):
            if score <= best.score:
                break
            course = within_allowance(navigator.state, navigator.ship, navigator.helm, wish)
            if not navigator.fault(course):
                best = max(best, self.weigh(course, tables), key=lambda plan: plan.score)
        return best
