"""Finding one piece's best course, for any order that it might be on."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.bots.fleet.field import Stand, moves_from
from rules.bots.fleet.hazards import Hazards
from rules.bots.fleet.judge import Judge, Tables
from rules.bots.fleet.tracks import DIRECTIONS, fine, is_free
from rules.fleet.lengths import CM, UNDER_WAY
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import Helm, within_allowance
from rules.fleet.movement.navigator import Navigator
from rules.fleet.orders import ORDERS
from rules.fleet.ordnance.tubes import loaded
from rules.fleet.space import spot

_STILL = 0.7  # how much more a ship has to fear when it is not under way (F-MOV-6)
_SAMPLES = 3  # of a squadron's ships, whose fire stands for all


class Plan(NamedTuple):
    score: float
    course: Course
    fire: float = 0


class Wish(NamedTuple):
    """A course that may yet prove illegal."""

    at: complex
    heading: complex
    fire: float
    runs: list[tuple[int, int]]


def _rounded(at: complex) -> complex:
    return complex(round(at.real), round(at.imag))


class Helmsman:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.piece = piece = judge.piece
        self.hazards = Hazards(piece)
        offsets = sorted(piece.offsets, key=lambda offset: (offset / piece.heading).imag)
        count = min(_SAMPLES, len(offsets))
        self.offsets = [offsets[len(offsets) * (2 * n + 1) // (2 * count)] for n in range(count)]
        self.moves_again = piece.moves_twice and piece.state.stage == "movement"
        self._escapes: dict[complex, float] = {}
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

    def _after_second_move(self, at: complex, heading: complex, turns: int) -> float:
        """F-ELD-2. On Lock On it can only go on as it heads."""
        if not turns:
            ends = [at + heading * self.piece.speed * share for share in (0, 0.7)]
            return max([self.judge.position(end, heading) for end in ends])
        near = 4 * _rounded(at / 4)
        if near not in self._escapes:
            moves = moves_from(Stand(self.piece, near, heading))
            self._escapes[near] = max([self.judge.position(m.at, m.heading) for m in moves])
        return self._escapes[near]

    def _position(self, at: complex, heading: complex, length: int, helm: Helm) -> float:
        if self.moves_again:
            return self._after_second_move(at, heading, helm.turns)
        judge, key = self.judge, (_rounded(at), heading)
        if key not in self._positions:
            self._positions[key] = judge.foresee(at, heading)
        still = _STILL * judge.caution * judge.threat(at, heading) if length < UNDER_WAY else 0
        return self._positions[key] - still

    def weigh(self, navigator: Navigator, course: Course, tables: Tables) -> Plan:
        at, heading = self.end_of(course)
        fire = self.judge.fire(at, heading, tables, self.offsets) if tables else 0
        position = self._position(at, heading, course.length, navigator.helm)
        return Plan(fire + position - self.hazards.cost(navigator.state, course), course, fire)

    def _wishes(self, navigator: Navigator, tables: Tables) -> Iterator[Wish]:
        judge, helm, facing = self.judge, navigator.helm, navigator.ship.facing
        helm, base = (helm, 0) if is_free(helm) else (helm.on(facing), facing)
        for steps, shift, _, _ in fine(helm, 3 if judge.breadth else 2):
            runs = [(facing, steps[0][1]), *[(base + turn, run) for turn, run in steps[1:]]]
            at, heading = self.piece.at + DIRECTIONS[base] * shift, DIRECTIONS[runs[-1][0] % 360]
            fire = judge.fire(at, heading, tables, self.offsets) if tables else 0
            yield Wish(at, heading, fire, runs)

    def _shortlist(self, navigator: Navigator, wishes: list[Wish]) -> list[Wish]:
        """The best at a glance that are safe, and unlike each other."""
        judge, kept = self.judge, list[Wish]()
        room = judge.breadth // (2 if ORDERS[navigator.ship.order].manoeuvre else 1)
        for wish in sorted(wishes, key=lambda w: -w.fire - judge.position(w.at, w.heading)):
            if all(abs(wish.at - k.at) + 8 * abs(wish.heading - k.heading) > 3.5 for k in kept):
                course = plot(spot(navigator.ship), wish.runs)
                kept += [wish] * (len(kept) < room // 2 or not navigator.is_perilous(course))
            if len(kept) == room:
                break
        return kept

    def best(self, navigator: Navigator, *, firing: bool = True) -> Plan:
        state, ship, helm = navigator.state, navigator.ship, navigator.helm
        tables = self.tables(navigator) if firing else ()
        wishes = list(self._wishes(navigator, tables))
        if self.judge.breadth and not self.moves_again and not navigator.duties:
            wishes = self._shortlist(navigator, wishes)
        scores = [
            wish.fire + self._position(wish.at, wish.heading, sum([n for _, n in wish.runs]), helm)
            for wish in wishes
        ]
        best = self.weigh(navigator, navigator.least(), tables)
        # Hazards cost more to look into, and can only lower a score.
        for score, wish in sorted(zip(scores, wishes, strict=True), key=lambda pair: -pair[0]):
            if score <= best.score:
                break
            course = within_allowance(state, ship, helm, plot(spot(ship), wish.runs))
            if not navigator.fault(course):
                best = max(best, self.weigh(navigator, course, tables), key=lambda plan: plan.score)
        return best
