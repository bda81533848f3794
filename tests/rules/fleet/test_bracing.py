import pytest

from tests.rules.fleet.bench import EAST, WEST, Game, moving, point, salvo, ship, shooting, wave
from tests.rules.fleet.drills import (
    armed,
    broadside,
    launched,
    struck,
    under_lances,
    volley,
)

BRACED = ship("Lunar", order="brace", braced_until=2)
TORPEDOES_AHEAD = [salvo(1, 60, 60, WEST)]


def test_a_target_is_asked_before_the_attacker_rolls():
    """F-ORD-9"""
    game = under_lances("Lunar", 4, braces=True).do("fire:B1")
    assert (game.asked, game.seat, game.rolls) == ("brace", 1, [])


@pytest.mark.parametrize(("dice", "order"), [([4, 4], "brace"), ([4, 5], "")])
def test_bracing_takes_a_command_check(dice, order):
    """F-ORD-9, F-LD-3"""
    game = under_lances("Lunar", 4, braces=True).do("fire:B1")
    assert game.do("brace", leadership=dice, shooting=1).ship("b1").order == order


def test_a_target_is_asked_before_its_turrets_fire():
    """F-ORD-9"""
    flights = [salvo(0, 60, 60, EAST)]
    game = Game([ship("Lunar")], [ship("Murder", 80)], "ordnance", flights=flights, braces=True)
    assert (game.go().asked, game.rolls) == ("brace", [])
    assert game.do("no", turrets=1, torpedoes=1).thrown("turrets") == 2


def test_a_target_is_asked_before_a_nova_shell_scatters():
    """F-ORD-9"""
    game = shooting([ship("Dominator")], [ship("Murder", 100)], braces=True)
    assert (game.do(point("nova:a1", 100, 60)).asked, game.rolls) == ("brace", [])


def test_a_ship_may_brace_in_its_own_turn():
    """F-ORD-9"""
    game = moving([ship("Lunar")], flights=TORPEDOES_AHEAD, braces=True).sail(20)
    assert (game.asked, game.seat) == ("brace", 0)


def test_a_ship_is_not_asked_when_its_shields_will_stop_every_hit():
    """F-ORD-9"""
    assert under_lances("Lunar", 2, braces=True).do("fire:B1", shooting=6).asked == "pause"


def test_a_failed_brace_may_be_tried_again_against_the_next_attacker():
    """F-ORD-10"""
    game = under_lances("Lunar", 4, friends=[ship("Gothic", 55)], braces=True).do("fire:B1")
    game.do("brace", leadership=[6, 6], shooting=1)
    assert game.do("fire:B1").asked == "brace"


def test_a_failed_brace_is_not_tried_again_against_the_same_ship():
    """F-ORD-10"""
    game = shooting([ship("Mars")], [ship("Murder", 100, criticals=("shields",))], braces=True)
    game.do(point("nova:a1", 100, 60))
    game.do("brace", leadership=[6, 6], scatter=[6], nova=[1], critical_chance=1)
    assert game.do("fire:B1", shooting=6, critical_chance=1).damage("b1") == 3


def test_a_failed_brace_bars_no_orders():
    """F-ORD-10"""
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)], flights=TORPEDOES_AHEAD, braces=True)
    game.sail(20).do("brace", leadership=[6, 6], turrets=1, torpedoes=1)
    assert "retros" in game.offered("order")


def braced_on_the_way(order, stand, **dice):
    game = moving([stand], flights=TORPEDOES_AHEAD, braces=True)
    game.do(f"order:{order}", leadership=[1, 1], **dice)
    if game.asked == "move":
        game.sail(20)
    return game.do("brace", leadership=[1, 1], turrets=6, torpedoes=1)


def test_bracing_displaces_an_order_but_a_reload_stands():
    """F-ORD-11"""
    game = braced_on_the_way("reload", ship("Lunar", empty=(4,)))
    assert (game.marks("A1"), game.ship("a1").empty) == ({"Brace for Impact"}, ())


def test_a_ship_that_braces_still_completes_all_ahead_full():
    """F-ORD-11"""
    assert braced_on_the_way("full-ahead", ship("Lunar"), full_ahead=3).where("a1") == (82, 60)


def test_a_brace_in_the_enemys_turn_lasts_through_the_ships_own_and_bars_orders():
    """F-ORD-11, F-ORD-8"""
    game = under_lances("Lunar", 4, braces=True).do("fire:B1")
    game.do("brace", leadership=[1, 1], shooting=1).until("movement").go()
    assert game.verdict("order:lock-on") == "F-ORD-11"
    assert game.until("clearing").ship("b1").order == "brace"
    assert game.until("movement").ship("b1").order == ""


def test_a_brace_in_its_own_turn_lasts_to_the_end_of_its_next():
    """F-ORD-11"""
    game = braced_on_the_way("lock-on", ship("Lunar"))
    game.until("movement").until("movement").go()
    assert (game.state.turn, game.verdict("order:lock-on")) == (3, "F-ORD-11")
    assert game.until("movement").ship("a1").order == ""


def test_each_point_past_the_shields_is_saved_on_four_or_more():
    """F-ORD-6, F-ORD-12, F-ORD-13, F-DMG-1"""
    game = struck(BRACED, 6, save=[4, 3, 6, 1], critical_chance=[1, 1])
    assert (game.damage("b1"), len(game.blasts)) == (2, 2)


def test_the_extra_damage_of_a_critical_hit_is_not_saved():
    """F-ORD-12"""
    game = struck(BRACED, 3, save=[3], critical_chance=[6], critical=[6, 6], extra_damage=[2])
    assert game.damage("b1") == 3


def test_each_hit_and_run_attack_is_saved():
    """F-ORD-12"""
    boats = [wave(1, 60, 60, "assault-boat", "assault-boat")]
    game = moving([BRACED], flights=boats).sail(20, turrets=1, save=[4, 3], hit_and_run=[4])
    assert game.ship("a1").criticals == ("port",)


def test_fires_are_not_saved():
    """F-ORD-12"""
    burning = ship("Lunar", order="brace", braced_until=2, criticals=("fire",))
    assert Game([burning], [ship("Murder", 150)], "fires").go().damage("a1") == 1


def test_damage_from_a_boarding_action_is_not_saved():
    """F-ORD-12: 6 and 1 for the enemy's order, against 4, 1 for Chaos and 1 for its value."""
    theirs = [ship("Murder", 52, order="brace", braced_until=2)]
    game = Game([ship("Lunar", boarding="b1")], theirs, "boarding")
    assert game.go(boarding=[6, 4], boarding_critical=1).damage("a1", "b1") == [0, 1]


def test_a_braced_ship_keeps_its_turrets():
    """F-ORD-13"""
    game = moving([BRACED], flights=TORPEDOES_AHEAD).sail(20, turrets=1, torpedoes=1)
    assert game.thrown("turrets") == 2


def test_a_ship_that_is_crippled_and_braced_halves_twice():
    """F-ORD-13, case R25: firepower 3 is three dice on the first column."""
    marks = {"damage": 4, "order": "brace"}
    assert len(volley(broadside(ship("Murder", **marks), "Lunar", 10))) == 3
    assert len(volley(broadside(ship(armed("lance", 10), **marks), "Lunar"))) == 3
    assert launched(ship("Lunar", **marks), "tubes") == 2


def test_a_whole_squadron_that_braces_on_the_way_still_completes_all_ahead_full():
    """F-ORD-11"""
    game = moving([[ship("Lunar"), ship("Lunar", 50, 70)]], flights=TORPEDOES_AHEAD, braces=True)
    game.do("order:full-ahead", leadership=[1, 1], full_ahead=3)
    game.do("brace", leadership=[1, 1], turrets=6, torpedoes=1)
    assert (game.ship("a2").order, game.where("a2")) == ("brace", (82, 70))


@pytest.mark.parametrize(("damage", "asked"), [(0, False), (7, True)])
def test_a_slight_threat_is_put_only_to_a_ship_that_it_could_finish(damage, asked):
    """F-ORD-9: a blast marker is expected to do a sixth of a point."""
    stand = ship("Lunar", damage=damage, criticals=("shields",))
    game = moving([stand], blasts=[(55, 60)], braces=True).sail(10, rest=1)
    assert (game.asked == "brace") == asked
