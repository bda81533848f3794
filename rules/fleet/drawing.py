"""The state as a scene."""

from functools import lru_cache
from typing import Self

from rules.fleet import scenarios
from rules.fleet.cards import card, craft_card
from rules.fleet.lengths import BLAST_RADIUS, CM
from rules.fleet.ordnance.aiming import track
from rules.fleet.ordnance.piloting import card_id
from rules.fleet.phenomena.charts import draw_sky
from rules.fleet.pieces import Fleets, Part, draw_fleets
from rules.fleet.state import Blasts, Division, Flight, Setup, Stage, State
from rules.fleet.words import flight_name
from rules.kernel.drawing import Drawing
from rules.kernel.scene import Area, Board, Group, Layer, Marker, Piece, Status, Tag

_PHASES: dict[Stage, str] = {
    "start": "Movement",
    "movement": "Movement",
    "shooting": "Shooting",
    "launching": "Shooting",
    "ordnance": "Ordnance",
    "second move": "Second move",
}


def draw(state: State, seat: int | None) -> Layer:
    return _Chart(state) if seat is None else ()  # the one secret, a formation, is not in the state


class _Chart(Drawing[State]):
    fleets: Fleets

    def compose(self, state: State, last: Self | None) -> None:
        setup = state.setup
        self.fleets = fleets = draw_fleets(state, last.fleets if last else None)
        self.paint("table", _table, setup, state.sunward, state.divisions)
        moment = (setup.rounds, state.turn, state.stage, state.radiation)
        self.paint("status", _status, *moment, fleets.score, state.near_seat)
        self.paint("blasts", _blasts, state.blasts)
        self.extend(fleets.units.values())
        for key, flight in state.flights.items():
            self.paint(key, _flight, setup, flight, key == state.active, True)
        for flight in state.reserve:
            self.paint(flight.id, _flight, setup, flight, False, False)


def _table(setup: Setup, sunward: int | None, divisions: tuple[Division, ...]) -> Part:
    return draw_setup(setup) | draw_sky(setup, sunward) | _zones(setup, divisions)


@lru_cache(maxsize=1024)
def draw_setup(setup: Setup) -> Part:
    title = " · ".join(filter(None, (scenarios.NAMES[setup.scenario], setup.sky.name)))
    part: Part = {
        "board": Board(setup.width, setup.height, CM, " cm", 15 * CM, "space", title, setup.forces)
    }
    part |= {f"card:{kind}": card(profile) for kind, profile in enumerate(setup.profiles)}
    return part | {
        f"card:craft:{kind}": craft_card(craft) for kind, craft in enumerate(setup.craft)
    }


def _zones(setup: Setup, divisions: tuple[Division, ...]) -> Part:
    rule = "F-CC-2" if setup.scenario == "cruiser-clash" else "F-FE-3"
    note = "A unit deploys with every stem in one zone, on that zone's heading."
    return {
        f"zone:{index}": Area(
            scenarios.outline(each), "zone", "Deployment zone", note, rule, each.seat
        )
        for index, each in enumerate(divisions)
    }


def _status(
    rounds: int, turn: int, stage: Stage, radiation: int, score: tuple[int, int], near_seat: int
) -> Part:
    parts = [f"Round {(turn + 1) // 2} of {rounds}", _PHASES.get(stage, "End")]
    parts += [f"−{radiation} Ld"] * bool(radiation)
    return {"status": Status(" · ".join(parts) if turn else "Deployment", score, near_seat)}


def _blasts(blasts: Blasts) -> Part:
    return {
        m.id: Marker(m.x, m.y, BLAST_RADIUS, "blast", "Blast marker", 0, "F-BM-8")
        for m in blasts.markers
    }


def _flight(setup: Setup, flight: Flight, active: bool, deployed: bool) -> Part:
    state, count, key = State(setup, []), flight.strength or len(flight.craft), f"wave:{flight.id}"
    face, marks = card_id(state, flight), (Tag("on patrol", "F-CAP-1"),) * bool(flight.patrol)
    cards = tuple(
        dict.fromkeys([f"card:craft:{setup.craft.index(craft)}" for craft in flight.craft])
    )
    part: Part = {
        key: Group(flight.seat, flight_name(flight), 1, 0, cards, False, active, marks, True)
    }
    if deployed:
        where = (flight.x, flight.y, flight.radius, flight.facing)
        ahead = track(state, flight) if flight.strength else ()
        part[flight.id] = Piece(flight.seat, key, face, *where, count, count, track=ahead)
    return part
