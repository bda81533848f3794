"""Living metal, and the warp cannon."""

import pytest

from rules.fleet.leadership import command_target, leadership
from rules.fleet.phenomena.generator import box
from rules.fleet.scoring import score
from rules.fleet.system import FLEET
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    Game,
    hulk,
    moving,
    profile,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)
from tests.rules.fleet.brood import CRUISER, HIVE
from tests.rules.fleet.drills import BYSTANDER, broadside, shared, struck, two_dice, volley
from tests.rules.harness import OK

TOMB = profile("Cairn", "Sepulchre")
FORTRESS = "Blackstone Fortress"
FAR = ship("Murder", 170, 10)


def whipped(target, **dice):
    """At 40 cm, only a Scythe's whip reaches."""
    return broadside("Scythe", target, 40).do(
        "fire:B1", shooting=[6, 5, 4, 2], critical_chance=1, **dice
    )


def test_only_a_whips_sixes_pass_spores():
    """F-NEC-1, F-SPO-4, case R4"""
    game = whipped(CRUISER)
    assert (game.damage("b1"), len(game.blasts)) == (1, 2)


def test_only_a_whips_sixes_pass_a_holofield():
    """F-NEC-1, F-HOL-4"""
    assert whipped("Shadow", holofield=[2, 2]).damage("b1") == 1


def test_a_lightning_arc_counts_targets_as_closing_and_ignores_a_holofield():
    """F-NEC-2, F-HOL-4"""
    assert len(volley(broadside("Shroud", "Shadow", facing=EAST))) == 7


def test_a_lightning_arc_is_one_pool_for_all_its_arcs():
    """F-NEC-2, case P41: firepower 5, 12 and 3 roll 4, 8 and 2 dice."""
    enemies = [ship("Murder", 75, 60), ship("Murder", 50, 35), ship("Murder", 50, 85)]
    game = shooting([ship("Cairn")], enemies)
    split = shared("split", guns0={"B1": 5, "B2": 12, "B3": 3}, guns1={"B1": 6})
    assert game.verdict(shared("split", guns0={"B1": 20, "B2": 20}, guns1={"B1": 6})) != OK
    assert game.do(split, shooting=1).thrown("shooting") == 4 + 8 + 2 + 6


def pulsing(**marks):
    """Every enemy is astern, where no gun bears."""
    enemies = [
        ship("Lunar", 35, 60, EAST),
        ship("Shadow", 38, 55),
        ship("Shroud", 38, 65),
        ship("Murder", 29, 60),
    ]
    flights = [wave(1, 40, 60, "bomber", "bomber")]
    return shooting([ship("Scythe", **marks)], enemies, flights=flights)


def test_a_star_pulse_strikes_all_but_necrons_within_twenty():
    """F-NEC-3"""
    game = pulsing().do("pulse:a1", cull=[4, 3], shooting=[6, 4], critical_chance=1)
    assert (game.needs("shooting"), game.damage("b1", "b2", "b3")) == ([6, 4], [0, 1, 0])
    assert (len(game.flights["f1"].craft), game.asked) == (1, "pause")
    assert pulsing().do(rest=1).thrown("cull") == 2
    assert "shoot" not in [pulsing(damage=4).asked, pulsing(order="lock-on").asked]


def raids(stand, target="Emperor", x=58):
    game = Game([stand], [ship(target, x, 60, criticals=("shields",))], "teleports")
    return game.go(rest=1).thrown("hit_and_run")


def test_portals_add_raids():
    """F-NEC-4"""
    marks = [
        {},
        {"order": "full-ahead"},
        {"order": "brace"},
        {"damage": 6},
        {"order": "brace", "damage": 6},
    ]
    assert [raids(ship("Cairn", **each)) for each in marks] == [4, 3, 1, 1, 0]
    assert [raids(ship("Scythe"), x=x) for x in (58, 42, 61)] == [2, 0, 0]
    assert [raids(ship("Jackal"), target) for target in ("Dauntless", "Lunar")] == [1, 0]


def test_a_reactive_hull_saves_damage_and_bracing_trades_armour_for_it():
    """F-NEC-5"""
    assert struck("Scythe", 2, save=[5, 4], critical_chance=1).damage("b1") == 1
    braced = ship("Scythe", order="brace")
    assert struck(braced, 2, save=[2, 1], critical_chance=1).damage("b1") == 1
    assert [volley(broadside("Murder", each))[0] for each in ("Scythe", braced)] == [6, 4]
    assert broadside("Gothic", "Scythe", braces=True).do("fire:B1").asked == "brace"


@pytest.mark.parametrize(("order", "saves"), [("", 0), ("brace", 1)])
def test_only_a_braced_hull_saves_against_raids(order, saves):
    """F-NEC-5"""
    game = Game([ship("Lunar")], [ship("Scythe", 55, 60, order=order)], "teleports")
    assert game.go(rest=1).thrown("save") == saves


def test_necrons_ignore_markers_clouds_and_the_sun():
    """F-NEC-6"""
    game = moving(
        [ship("Scythe")], blasts=[(50, 60)], sky=sky(box("cloud", 65, 60, 4, 9)), radiation=3
    )
    assert game.options["order:lock-on"].odds.startswith("8 or less")
    assert game.sail(30).where("a1") == (80, 60)
    assert Game([ship("Dirge")], [FAR], "start", sky=sky(flares=1)).go(flare=[6]).damage("a1") == 0


def test_necrons_repair_on_four():
    """F-NEC-6"""
    game = Game([ship("Shroud", criticals=("drive",) * 2)], [FAR], "repairs")
    assert game.go(repair=[4, 3, 3, 3]).ship("a1").criticals == ("drive",)


def test_an_inertialess_drive_adds_tens_and_turns_every_twenty():
    """F-NEC-7"""
    game = moving([ship("Scythe")]).do("order:full-ahead", leadership=1, full_ahead=[2])
    courses = [(50,), (20, 45, 20, -45, 10), (20, 45, 19, -45, 11), (49,)]
    assert [game.judge(*legs) for legs in courses] == [OK, OK, "F-MOV-4", "F-NEC-7"]


def test_necrons_disengage_without_a_test():
    """F-NEC-7"""
    assert moving([ship("Scythe")]).do("leave:a1").do("ahead").ship("a1").fate == "disengaged"


def test_a_sepulchre_terrifies_a_ship_and_kills_all_but_torpedoes():
    """F-NEC-8"""
    flights = [wave(1, 40, 60, "bomber"), salvo(1, 40, 55, SOUTH)]
    game = shooting([ship(TOMB)], [ship("Lunar", 65, 60)], flights=flights, braces=True)
    game.do("sepulchre:b1", cull=[4], leadership=[4, 5])
    assert (list(game.flights), leadership(game.state, game.ship("b1"))) == (["f2"], 7)
    assert game.do("fire:B1", rest=1).thrown("shooting")  # with no question of bracing
    assert game.until("movement", rest=1).go().offered("order") == set()
    assert not game.until("start", rest=1).ship("b1").cowed_until
    assert game.ship("a1").leadership == 10


def wounded(score, kind=TOMB, **dice):
    dice = {"critical": two_dice(score)} | dice
    return struck(kind, 1, save=[1], critical_chance=[6], **dice)


@pytest.mark.parametrize(
    ("score", "extra", "lost"),
    [
        (2, 0, 0),
        (3, 0, 0),
        (4, 0, 0),
        (5, 0, 0),
        (6, 0, 1),
        (7, 0, 1),
        (8, 0, 1),
        (9, 0, 2),
        (10, 0, 3),
        (11, 2, 2),
        (12, 4, 2),
    ],
)
def test_the_necron_critical_table(score, extra, lost):
    """F-NEC-9: the Ld is lost for good."""
    game = wounded(score, **{"extra_damage": [4]} if score > 10 else {})
    victim = game.until("fires", repair=6, rest=1).ship("b1") if 5 < score < 10 else game.ship("b1")
    assert (victim.damage, leadership(game.state, victim)) == (1 + extra, 10 - lost)


def carrying(score):
    return ship(TOMB, criticals=wounded(score).ship("b1").criticals)


def test_what_necron_critical_hits_do():
    """F-NEC-9"""
    enemies = [ship("Murder", 50, 35), ship("Murder", 50, 85)]
    assert [shooting([carrying(n)], enemies).offered("fire") for n in (2, 3)] == [{"B2"}, {"B1"}]
    assert volley(broadside(carrying(4), "Murder", 25)) == [4] * 6
    assert shooting([carrying(5)], enemies).asked != "shoot"
    assert [moving([carrying(6)]).judge(15, 5), moving([carrying(7)]).judge(16)] == [
        "F-NEC-9",
        "F-MOV-1",
    ]
    assert "full-ahead" not in moving([carrying(8)]).offered("order")
    assert not broadside(carrying(9), "Murder", 15).offered("sepulchre")
    assert wounded(9, "Scythe", critical=[4, 5, 2, 2]).ship("b1").criticals == ("battery",)


@pytest.mark.parametrize(
    ("unit", "points"),
    [
        (ship("Cairn", fate="disengaged"), 50),
        (ship("Cairn", fate="disengaged", damage=1), 125),
        (ship("Cairn", damage=1), 0),
        (ship("Cairn", damage=6), 250),
        (hulk("Cairn", fate="destroyed"), 1000),
        (hulk("Cairn"), 1500),
        ([ship("Dirge", fate="disengaged")] * 2, 20),
    ],
)
def test_necrons_yield_more_victory_points(unit, points):
    """F-NEC-10"""
    assert score(Game([ship("Lunar")], [unit, BYSTANDER]).state)[0] == points


def test_necrons_may_shoot_their_own_hulks():
    """F-HLK-4"""
    assert shooting([ship("Scythe"), hulk("Shroud", 80, 60)], [FAR]).offered("fire") == {"a2"}


@pytest.mark.parametrize(("damage", "targets"), [(0, [10, 8]), (2, [9, 9])])
def test_a_shroud_hides_its_orders_and_reads_the_enemys(damage, targets):
    """F-NEC-13"""
    ours = [ship("Scythe"), ship("Shroud", 20, 20, damage=damage, order="lock-on")]
    state = Game(ours, [ship("Lunar", 99, 9, order="lock-on")]).state
    assert [command_target(state, [state.ship(key)]) for key in ("a1", "b1")] == targets


@pytest.mark.parametrize("target", [HIVE, "Emperor", "Void Stalker", "Cairn"])
def test_a_warp_cannon_passes_every_defence(target):
    """F-WRP-1, F-SPO-4, F-HOL-4, F-NEC-5, case R5"""
    game = broadside(FORTRESS, target, 50).do(
        "fire:B1", shooting=[6, 5, 4, 4, 3, 2, 1, 1], critical_chance=1
    )
    assert (game.damage("b1"), game.blasts) == (4, [])


def test_bracing_saves_against_a_warp_cannon():
    """F-WRP-1"""
    assert (
        broadside(FORTRESS, ship("Lunar", order="brace"))
        .do("fire:B1", shooting=6, save=4)
        .damage("b1")
        == 0
    )


def test_a_fortress_drifts_any_way_takes_no_orders_and_rolls_no_tests():
    """F-WRP-2"""
    game = moving([ship(FORTRESS)])
    assert [game.judge(0, 170, 10), game.judge(10.1), game.offered("order")] == [
        OK,
        "F-WRP-2",
        set(),
    ]
    game = shooting([ship(FORTRESS)], [ship("Lunar", 60, 60), ship("Lunar", 5, 60)])
    assert game.do("fire:B2", shooting=1).thrown("shooting") == 8
    game = broadside("Gothic", ship(FORTRESS, criticals=("shields",)), braces=True)
    assert game.do("fire:B1", shooting=1).asked != "brace"
    game = Game([ship("Lunar", boarding="b1")], [ship(FORTRESS, 54, 60, NORTH)], "boarding")
    assert game.go(boarding=[3], boarding_critical=1).damage("b1") == 1


@pytest.mark.parametrize(
    ("weapon", "target", "more", "expected"),
    [
        # Three dice: half a six, and a 4 or 5 gets past two clouds only if all three are.
        ("particle-whip", "Tyranid cruiser", {}, 1 / 2 + 1 / 27),
        ("particle-whip", "Shadow", {}, 1 / 2 + 1 / 6),
        ("particle-whip", "Hive ship", {"range": "46"}, 0),
        ("warp-cannon", "Hive ship", {"range": "90"}, 1.5),
        ("warp-cannon", "Cairn", {}, 1.5),
        ("warp-cannon", "Cairn", {"braced": "on"}, 0.25),
        ("lance", "Shadow", {}, 0.25),
        ("lance", "Cairn", {}, 0.75),
    ],
)
def test_the_calculator_knows_these_weapons(weapon, target, more, expected):
    odds = FLEET.calculator.work_out(
        {"weapon": weapon, "strength": "3", "target": target, "range": "20"} | more
    )
    assert (odds.expected, sum(odds.distribution)) == pytest.approx((expected, 1))
