import random

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    WEST,
    exact,
    moving,
    polar,
    salvo,
    ship,
    wave,
)
from tests.rules.fleet.drills import BYSTANDER, armed, on_order, volley
from tests.rules.harness import OK


@pytest.mark.parametrize(
    ("length", "verdict"),
    [(20, OK), (20.01, "F-MOV-1"), (10, OK), (9.99, "F-MOV-2"), (0, "F-MOV-2")],
)
@pytest.mark.parametrize("facing", [0, 37, 225])
def test_a_ship_runs_from_half_its_speed_to_all_of_it(facing, length, verdict):
    """F-MOV-1, F-MOV-2"""
    assert moving([ship("Lunar", facing=facing)]).judge(length) == verdict


def test_speed_is_measured_along_both_legs():
    """F-MOV-1"""
    game = moving([ship("Lunar")])
    assert game.judge(12, 45, 8.1) == "F-MOV-1"
    game.sail(12, 45, 8)
    assert game.where("a1") == pytest.approx(polar((62, 60), 45, 8), abs=0.002)
    assert game.ship("a1").facing == 45


@pytest.mark.parametrize("end", [(35, 60), (50, 75), (65, 61)])
def test_a_ship_cannot_reverse_or_slide(end):
    """F-MOV-1"""
    draft = Draft("move", paths={"a1": (exact(*end),)}, facings={"a1": 0})
    assert moving([ship("Lunar")]).verdict(draft) in ("F-MOV-3", "F-MOV-4")


def test_a_ship_that_cannot_make_half_speed_goes_as_far_as_it_can():
    """F-MOV-2: its speed is 5, and a blast marker 1 cm ahead takes all of that."""
    game = moving([ship("Emperor", criticals=("thrusters",))], blasts=[(55.25, 60)])
    assert game.judge(0.5) == "F-MOV-2"
    assert game.do("ahead").where("a1") == (51, 60)


@pytest.mark.parametrize(("kind", "angle"), [("Lunar", 45), ("Dauntless", 90), ("Sword", 90)])
@pytest.mark.parametrize("side", [1, -1])
def test_a_ship_turns_once_by_up_to_its_angle(kind, angle, side):
    """F-MOV-3"""
    game = moving([ship(kind)])
    assert game.judge(10, side * angle, 5) == OK
    assert game.judge(10, side * (angle + 1), 5) == "F-MOV-3"
    assert game.judge(10, side * 5, 10, side * 5) == "F-MOV-3"


@pytest.mark.parametrize(("kind", "run_up"), [("Retribution", 15), ("Lunar", 10), ("Mars", 10)])
def test_a_capital_ship_runs_up_before_it_turns(kind, run_up):
    """F-MOV-4"""
    game = moving([ship(kind)])
    assert [game.judge(run_up, 30, 4), game.judge(run_up - 0.01, 30, 4)] == [OK, "F-MOV-4"]


def test_an_escort_needs_no_run_up():
    """F-MOV-4"""
    assert moving([ship("Sword")]).judge(0, 90, 20) == OK


def test_last_turns_run_is_no_run_up():
    """F-MOV-4"""
    game = moving([ship("Lunar")]).sail(20).until("movement").until("movement").go()
    assert game.judge(0, 45, 15) == "F-MOV-4"


@pytest.mark.parametrize(
    ("damage", "thrusters", "blasts", "least", "most"),
    [
        (4, 0, 0, 12.5, 25),
        (0, 1, 0, 10, 20),
        (0, 2, 0, 10, 20),
        (0, 0, 2, 15, 25),
        (4, 1, 0, 7.5, 15),
        (4, 1, 1, 7.5, 10),
    ],
)
def test_speed_losses_add_up_and_markers_leave_the_minimum(damage, thrusters, blasts, least, most):
    """F-MOV-5, F-DMG-3: a Slaughter's speed is 30."""
    stand = ship("Slaughter", damage=damage, criticals=("thrusters",) * thrusters)
    game = moving([stand], blasts=[(47.2, 60), (50, 62.8)][:blasts])
    lengths = (least - 0.1, least, most, most + 0.1)
    assert [game.judge(length) == OK for length in lengths] == [False, True, True, False]


def test_speed_never_falls_below_nothing():
    """F-MOV-5"""
    stand = ship("Emperor", damage=6, criticals=("thrusters",))
    assert moving([stand], blasts=[(46, 60)]).do("ahead").where("a1") == (50, 60)


def dice_against(game):
    """Of firepower 10, from b1 in its next turn. It holds still to fire."""
    game.until("movement").go().do("order:retros", leadership=1).sail(0).go()
    return len(volley(game, "A1"))


@pytest.mark.parametrize(("length", "dice"), [(0, 9), (4.99, 9), (5, 4)])
def test_a_ship_that_moved_under_five_is_shot_at_as_a_defence(length, dice):
    """F-MOV-6"""
    game = moving([ship("Lunar")], [ship(armed("battery", 20), 52, 85)])
    assert dice_against(game.do("order:retros", leadership=1).sail(length)) == dice


@pytest.mark.parametrize(("length", "fate"), [(15, "active"), (15.1, "disengaged")])
def test_a_ship_that_leaves_the_table_has_disengaged(length, fate):
    """F-MOV-7"""
    game = moving([ship("Lunar", 50, 15, NORTH), BYSTANDER]).sail(length)
    assert game.ship("a1").fate == fate


def test_all_ahead_full_can_carry_a_ship_off_the_table():
    """F-MOV-7"""
    assert on_order("full-ahead", ship("Lunar", 155), full_ahead=2).ship("a1").fate == "disengaged"


@pytest.mark.parametrize("seat", [0, 1])
def test_any_torpedo_that_a_moving_ship_touches_attacks_at_once(seat):
    """F-MOV-8"""
    game = moving([ship("Murder")], flights=[salvo(seat, 60, 62.8, WEST, 2)])
    game.sail(25, turrets=1, torpedoes=[5, 1], critical_chance=1)
    assert (game.damage("a1"), game.where("a1")) == (1, (75, 60))


@pytest.mark.parametrize(("seat", "damage"), [(0, 0), (1, 1)])
def test_only_enemy_craft_attack_a_ship_that_touches_them(seat, damage):
    """F-MOV-8"""
    game = moving([ship("Murder")], flights=[wave(seat, 60, 60, "bomber")])
    dice = {"turrets": 1, "bomber_runs": [3], "bombs": [5], "critical_chance": 1} if seat else {}
    assert game.sail(25, **dice).damage("a1") == damage


def test_ordnance_that_is_only_passed_closely_does_nothing():
    """F-MOV-8"""
    assert moving([ship("Murder")], flights=[salvo(1, 60, 62.9, EAST)]).sail(25).rolls == []


def test_a_ship_that_ordnance_destroys_on_the_way_stops_there():
    """F-MOV-8"""
    game = moving([ship("Murder", damage=7), BYSTANDER], flights=[salvo(1, 60, 60, WEST)])
    game.sail(20, turrets=1, torpedoes=6, catastrophe=1)
    assert (game.ship("a1").fate, game.where("a1")) == ("hulk", (57.15, 60))


def test_an_illegal_course_is_refused_with_the_nearest_legal_one():
    """F-MOV-1"""
    game = moving([ship("Lunar")])
    (problem,) = game.preview(game.course(26)).problems
    assert problem.text.endswith("The nearest legal course is: 20 cm.")


@pytest.mark.parametrize("order", ["", "new-heading", "retros", "lock-on"])
def test_any_drag_among_blast_markers_becomes_a_legal_course(order):
    """F-MOV-1, F-MOV-3, F-MOV-4, F-BM-5"""
    rng = random.Random(order)

    def near():
        return rng.uniform(25, 75), rng.uniform(35, 85)

    for kind in ("Retribution", "Lunar", "Dauntless", "Cobra"):
        stand = ship(kind, facing=rng.randrange(360), order=order)
        game = moving([stand], blasts=[near() for _ in range(12)])
        for _ in range(12):
            face = exact(*near()) if rng.random() < 0.5 else None
            assert game.preview(Draft("move", to=exact(*near()), face=face)).problems == []


def test_a_ship_that_is_destroyed_before_its_turn_never_makes_it():
    """F-MOV-8"""
    game = moving([ship("Murder", damage=7), BYSTANDER], flights=[salvo(1, 60, 60, WEST)])
    assert game.sail(15, 45, turrets=1, torpedoes=6, catastrophe=1).ship("a1").facing == EAST
