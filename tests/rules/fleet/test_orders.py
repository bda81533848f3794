import pytest

from tests.rules.fleet.bench import moving, ship, shooting
from tests.rules.fleet.drills import armed, broadside, launched, on_order, volley
from tests.rules.harness import OK


@pytest.mark.parametrize(("dice", "length"), [([1, 1, 1, 1], 24), ([6, 5, 4, 2], 37)])
def test_all_ahead_full_runs_exactly_its_speed_and_4d6_with_no_turn(dice, length):
    """F-ORD-1"""
    game = on_order("full-ahead", full_ahead=dice)
    assert (game.where("a1"), game.ship("a1").facing) == ((50 + length, 60), 0)
    assert game.state.stage == "shooting"


def test_all_ahead_full_adds_to_what_damage_has_left_and_only_once():
    """F-ORD-1, F-MOV-5"""
    game = on_order("full-ahead", ship("Lunar", damage=4), full_ahead=2)
    assert game.where("a1") == (73, 60)
    game.until("movement").until("movement").go()
    assert [game.judge(15), game.judge(15.1)] == [OK, "F-MOV-1"]


@pytest.mark.parametrize(
    ("kind", "legs", "verdict"),
    [
        ("Lunar", (10, 45, 10, 45), OK),
        ("Lunar", (10, 45, 10, -45), OK),
        ("Lunar", (10,), OK),
        ("Lunar", (9.9,), "F-MOV-2"),
        ("Lunar", (20.1,), "F-MOV-1"),
        ("Lunar", (10, 45, 9.9, 45), "F-MOV-4"),
        ("Lunar", (20, 90), "F-MOV-3"),
        ("Slaughter", (10, 45, 10, 45, 10, 45), "F-ORD-2"),
        ("Sword", (0, 90, 5, 90, 10), OK),
        ("Sword", (0, 180, 15), OK),
        ("Sword", (0, 180, 15, 10), "F-ORD-2"),
    ],
)
def test_a_new_heading_allows_two_turns_each_after_its_own_run_up(kind, legs, verdict):
    """F-ORD-2"""
    assert on_order("new-heading", kind).judge(*legs) == verdict


@pytest.mark.parametrize(
    ("legs", "verdict"),
    [
        ((0,), OK),
        ((0, 45), OK),
        ((0, -45, 10), OK),
        ((10.1,), "F-ORD-3"),
        ((0, 46), "F-MOV-3"),
        ((0, 45, 5, 45), "F-ORD-3"),
    ],
)
def test_retros_allow_up_to_half_speed_and_one_turn_with_no_run_up(legs, verdict):
    """F-ORD-3"""
    assert on_order("retros").judge(*legs) == verdict


def test_a_ship_that_locks_on_cannot_turn():
    """F-ORD-4"""
    game = on_order("lock-on")
    verdicts = [game.judge(*legs) for legs in ((10,), (20,), (9.9,), (15, 1))]
    assert verdicts == [OK, OK, "F-MOV-2", "F-ORD-4"]


def test_lock_on_re_rolls_each_battery_and_lance_miss_once():
    """F-ORD-4, F-GEN-7: four battery dice on 5+, and then two lances."""
    game = broadside(ship("Lunar", order="lock-on"), "Murder")
    game.do("fire:B1", shooting=[5, 4, 1, 1, 4, 3], lock_on=[5, 4, 1, 4], critical_chance=1)
    assert (game.needs("lock_on"), game.damage("b1")) == ([5, 5, 5, 4], 2)


def test_reloading_fills_tubes_and_bays_and_leaves_the_move_as_it_was():
    """F-ORD-5"""
    game = moving([ship("Dictator")], [ship("Murder", 170, 60)]).until("launching").go()
    game.do(f"tubes:{min(game.offered('tubes'))}").do("bays:a1")
    assert len(game.ship("a1").empty) >= 2
    game.until("movement", rest=1).until("movement", rest=1).go()
    game.do("order:reload", leadership=[4, 4])
    assert game.ship("a1").empty == ()
    verdicts = [game.judge(*legs) for legs in ((10, 45, 10), (9.9,), (10, 45, 10, 45))]
    assert verdicts == [OK, "F-MOV-2", "F-ORD-5"]


def test_a_braced_ship_moves_as_usual():
    """F-ORD-6"""
    game = moving([ship("Lunar", order="brace", braced_until=1)])
    verdicts = [game.judge(*legs) for legs in ((10, 45, 10), (9.9,), (10, 45, 10, 45))]
    assert verdicts == [OK, "F-MOV-2", "F-ORD-6"]


@pytest.mark.parametrize(
    ("order", "batteries", "lances", "nova", "torpedoes", "craft"),
    [
        ("full-ahead", 2, 1, False, 6, 4),
        ("new-heading", 2, 1, False, 6, 4),
        ("retros", 2, 1, False, 6, 4),
        ("lock-on", 4, 2, True, 6, 4),
        ("reload", 4, 2, True, 6, 4),
        ("brace", 2, 1, False, 3, 2),
    ],
)
def test_each_order_leaves_its_share_of_weapons(order, batteries, lances, nova, torpedoes, craft):
    """F-ORD-1, F-ORD-2, F-ORD-3, F-ORD-4, F-ORD-5, F-ORD-6, F-NOV-4"""
    assert volley(broadside(ship("Lunar", order=order), "Murder")) == [5] * batteries + [4] * lances
    ahead = shooting([ship("Dominator", order=order)], [ship("Murder", 100)])
    assert ("nova:a1" in ahead.open) == nova
    carrier = ship("Dictator", order=order)
    assert (launched(carrier, "tubes"), launched(carrier, "bays")) == (torpedoes, craft)


def test_halving_rounds_up():
    """F-ORD-1"""
    assert len(volley(broadside(ship(armed("lance", 3), order="full-ahead"), "Murder"))) == 2


def test_a_unit_takes_one_order_and_moves_before_the_next_begins():
    """F-ORD-7"""
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)])
    assert game.offered("pick") == {"A2"}
    game.do("order:retros", leadership=[1, 1])
    assert (game.offered("order"), game.offered("pick")) == (set(), set())
    assert game.do("ahead").options["move"].input.pieces == ("a2",)


def test_a_unit_that_fails_its_check_moves_before_the_next_begins():
    """F-ORD-7"""
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)]).do("order:retros", leadership=[6, 6])
    assert (game.offered("pick"), game.judge(0)) == (set(), "F-MOV-2")


def test_an_order_lasts_until_its_owners_next_movement_phase():
    """F-ORD-8"""
    game = on_order("lock-on").until("movement").until("clearing")
    assert game.marks("A1") == {"Lock On"}
    assert game.until("movement").marks("A1") == set()
