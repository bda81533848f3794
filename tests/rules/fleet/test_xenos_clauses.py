"""How holofields, living metal, the fortress and evolutions meet the other rules."""

from collections import Counter
from itertools import product

import pytest

from rules.fleet.scoring import score
from rules.fleet.system import FLEET
from rules.kernel.prompts import Refusal
from tests.rules.fleet.bench import (
    EAST,
    WEST,
    Game,
    craft,
    hulk,
    moving,
    profile,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)
from tests.rules.fleet.brood import (
    BOAT,
    CLAWED,
    CRUISER,
    FEEDER,
    HIVE,
    KRAKEN,
    guided,
    spat_at,
    wound,
)
from tests.rules.fleet.drills import BYSTANDER, broadside, struck, two_dice, volley

TOMB = profile("Cairn", "Sepulchre")
FORTRESS = "Blackstone Fortress"
FAR = ship("Murder", 170, 10)


def under(flight, target):
    return Game([BYSTANDER], [ship(target)], "ordnance", flights=[flight])


def test_a_holofield_saves_against_bombers_boats_and_tentacles():
    """F-HOL-2"""
    game = under(wave(0, 40, 60, "bomber"), "Shadow").go()
    game.do("attack:b1", bomber_runs=[2], bombs=4, holofield=[2, 2])
    assert (game.damage("b1"), len(game.blasts)) == (0, 2)
    game = under(wave(0, 40, 60, BOAT), "Shadow").go().do("attack:b1", holofield=[2])
    assert (game.ship("b1").criticals, len(game.blasts)) == ((), 1)
    game = moving([guided(FEEDER)], [ship("Shadow", 63, 60)])
    game.sail(10, critical_chance=1, tentacles=[4], holofield=[2, 2])
    assert game.damage("b1") == 1  # from the spores


def test_a_holofield_is_no_help_against_a_haemorrhage_but_shifts_an_eruption():
    """F-HOL-4, F-TCH-1, F-TCT-2: firepower 10, at a ship abeam within 15, is on column 4."""
    game = spat_at(ship(HIVE), ship("Shadow", 55, 60))
    wound(game, 12, extra_damage=[1], burst=[3, 3], shooting=[4, 1, 4], critical_chance=[6, 1])
    assert game.damage("b2") == 1
    dying, terms = ship(HIVE, damage=9, criticals=("shields",)), {"foes": [ship("Shadow", 50, 88)]}
    game = struck(dying, 1, terms, catastrophe=[5, 5], burst=3, critical_chance=1)
    assert game.damage("b2") == 4


def test_turrets_need_sixes_against_eldar_bombers():
    """F-ELD-7"""
    game = under(wave(0, 40, 60, craft("bomber", "Eclipse")), "Lunar").go()
    assert game.do("attack:b1", rest=1).needs("turrets") == [6, 6]


def test_an_eldar_flagships_bridge_takes_the_re_rolls():
    """F-ELD-9, F-LD-9"""
    dice = {"holofield": [1], "critical_chance": [4], "critical": two_dice(9)}
    game = struck(profile("Shadow", "Prince"), 1, {"rerolls": [0, 2]}, **dice)
    assert game.state.rerolls == [0, 0]


def test_a_holofield_does_not_part_ships_that_are_locked():
    """F-HOL-3, F-BRD-7"""
    game = Game([ship("Lunar", boarding="b1", locked=True)], [ship("Shadow", 53, 60)], "boarding")
    assert game.go(boarding=[3, 3], boarding_critical=1).damage("b1") == 1


def test_eldar_that_have_launched_do_not_board():
    """F-ELD-8"""
    game = moving([ship("Eclipse", criticals=("prow",))], [ship("Lunar", 60, 60)], sky=sky())
    game.do("ahead").until("launching").go()
    game.do(f"bays:{min(game.offered('bays'))}").until("second move", rest=1).go()
    assert game.sail(7, rest=1).asked != "board"


@pytest.mark.parametrize(("row", "left"), [(2, 0), (5, 0), (8, 0), (9, 1), (10, 1)])
def test_only_an_eldar_bridge_and_holofield_are_past_repair(row, left):
    """F-ELD-9"""
    game = struck("Shadow", 1, holofield=[1], critical_chance=[4], critical=two_dice(row))
    game = Game([ship("Shadow", criticals=game.ship("b1").criticals)], [FAR], "repairs")
    assert len(game.go(rest=6).ship("a1").criticals) == left


def test_a_prince_counts_as_a_commander_in_the_roll_for_the_map():
    """F-FE-2: his ship's Ld 10 beats an admiral's 8, and the Eldar are the faster too."""
    fleets = [ship(profile("Shadow", "Prince"))], [ship(profile("Lunar", "Admiral Ld 8"))]
    game = Game(*fleets, "opening", sky=sky()).go(leadership=[3]).do("wedge")
    assert game.do("sphere", map=[2, 3]).seat == 0


@pytest.mark.parametrize("target", ["Lunar", CRUISER])
def test_shields_and_spores_stop_a_star_pulse(target):
    """F-NEC-3"""
    game = shooting([ship("Scythe")], [ship(target, 35, 60)]).do("pulse:a1", shooting=[6])
    assert (game.damage("b1"), len(game.blasts)) == (0, 1)


def test_a_ship_in_claws_has_no_star_pulse_or_sepulchre():
    """F-CLW-3, F-NEC-3, F-NEC-8"""
    for holding, offered in (("", True), ("a1", False)):
        game = shooting([ship(TOMB)], [ship(CLAWED, 54, 60, holding=holding)])
        assert [bool(game.offered(each)) for each in ("pulse", "sepulchre")] == [offered] * 2


def test_a_portal_needs_the_shields_down():
    """F-NEC-4"""
    assert Game([ship("Cairn")], [ship("Lunar", 58, 60)], "teleports").go().rolls == []


def test_a_reactive_hull_saves_against_spores_but_not_in_a_boarding_action():
    """F-NEC-5, F-SPO-7, F-SPO-8, F-ORD-12"""
    game = moving([ship("Scythe")], [ship(CRUISER, 60, 62)]).sail(20, save=[5])
    assert (game.damage("a1"), game.blasts) == (0, [])
    game = Game([ship("Lunar", boarding="b1")], [ship("Scythe", 53, 60)], "boarding")
    assert game.go(boarding=[6, 3], boarding_critical=1).damage("b1") == 2


def test_a_sepulchre_reaches_twenty_from_a_sound_ship_on_no_order():
    """F-NEC-8"""
    cases = [({}, 20), ({}, 20.1), ({"damage": 6}, 20), ({"order": "lock-on"}, 20)]
    games = [broadside(ship(TOMB, **marks), "Lunar", gap) for marks, gap in cases]
    assert [bool(game.offered("sepulchre")) for game in games] == [True, False, False, False]
    flights = [salvo(1, 40, 60, EAST, kind="boarding-torpedo")]
    assert shooting([ship(TOMB)], [FAR], flights=flights).do("sepulchre", cull=[4]).flights == {}


def test_a_star_pulse_meets_the_armour_that_faces_it():
    """F-NEC-3"""
    games = [shooting([ship("Scythe")], [ship("Lunar", 35, 60, way)]) for way in (EAST, WEST)]
    assert [game.do("pulse:a1", shooting=1).needs("shooting") for game in games] == [[6], [5]]


def test_a_crippled_scythe_keeps_one_portal_and_a_raiders_stops_at_six_hits():
    """F-NEC-4"""

    def raids(stand, damage):
        victim = ship("Lunar", 58, 60, criticals=("shields",), damage=damage)
        return Game([stand], [victim], "teleports").go(rest=1).thrown("hit_and_run")

    assert [raids(ship("Scythe", damage=4), 0), *[raids(ship("Jackal"), n) for n in (1, 2)]] == [
        1,
        0,
        1,
    ]


def test_destroyed_raiders_yield_only_their_value():
    """F-NEC-10, F-VP-4"""
    raiders = [hulk("Dirge", fate="destroyed")] * 2
    assert score(Game([ship("Lunar")], [raiders, BYSTANDER]).state)[0] == 80


def test_a_fortress_is_shot_at_as_a_defence():
    """F-WRP-2, F-GUN-2"""
    assert volley(broadside("Murder", FORTRESS, facing=EAST)) == [6] * 9


def test_a_kraken_saves_against_a_warp_cannon():
    """F-WRP-1, F-TSH-8"""
    game = broadside(FORTRESS, KRAKEN).do("fire:B1", shooting=[4, *[1] * 7], save=[4])
    assert game.ship("b1").active


def test_tenacity_keeps_bio_plasma_on_a_new_heading():
    """F-EVO-11"""
    kinds = [profile("Kraken", "Bio-plasma", *more) for more in ([], ["Tenacity"])]
    games = [shooting([ship(it, order="new-heading")], [ship("Lunar", 60, 60)]) for it in kinds]
    assert [len(volley(game)) for game in games] == [1, 2]


def test_an_extra_cyst_is_a_turret_and_a_membrane_stops_at_six():
    """F-EVO-6, F-EVO-8"""
    torpedo = salvo(0, 40, 60, EAST, 1)
    drone = profile("Escort drone", "Pyro-acid", "Extra spore cyst")
    assert under(torpedo, drone).go(rest=1).thrown("turrets") == 2
    kraken = profile("Kraken", "Pyro-acid", "Mucous membrane")
    assert under(torpedo, kraken).go(rest=1).needs("torpedoes") == [6]


# Shields or spores, a holofield, and the save unbraced and braced.
DEFENCES = {
    "Lunar": (2, False, 0, 4),
    "Sword": (1, False, 0, 4),
    "Hive ship": (4, False, 0, 4),
    "Escort drone": (1, False, 0, 4),
    "Kraken": (0, False, 4, 4),
    "Shadow": (0, True, 0, 4),
    "Cairn": (0, False, 4, 2),
    "Scythe": (0, False, 5, 2),
    "Dirge": (0, False, 6, 2),
}


def by_enumeration(weapon, target, markers, braced, dice=4):
    """The chance of each amount of damage, from every fall of the dice."""
    shields, holofield, *saves = DEFENCES[target]
    living_metal = saves[1] == 2
    save = 0 if weapon == "warp-cannon" and living_metal and not braced else saves[braced]
    kept, found = (save - 1) / 6 if save else 1, Counter()
    faces = {"miss": 3 / 6, "hit": 2 / 6, "six": 1 / 6}
    for fall in product(faces, repeat=dice):
        weight, up, chances = 1, max(0, shields - markers), []
        for face in fall:
            weight *= faces[face]
            passes = weapon == "warp-cannon" or (weapon, face) == ("particle-whip", "six")
            if face != "miss" and up and not passes and weapon != "bio-plasma":
                up -= 1
            elif face != "miss":
                chances.append(kept / (6 if holofield and not passes else 1))
        for landed in product((0, 1), repeat=len(chances)):
            share = weight
            for lands, chance in zip(landed, chances, strict=True):
                share *= chance if lands else 1 - chance
            found[sum(landed)] += share
    return [found[count] for count in range(dice + 1)]


@pytest.mark.parametrize("weapon", ["lance", "bio-plasma", "particle-whip", "warp-cannon"])
def test_the_calculator_against_every_kind_of_defence(weapon):
    """F-NEC-1, F-WRP-1, F-SPO-4, F-HOL-2, F-NEC-5, F-TSH-8"""
    for target, markers, braced in product(DEFENCES, (0, 1), (False, True)):
        entries = {"weapon": weapon, "strength": "4", "target": target, "range": "15"}
        entries |= {"blast-markers": str(markers)} | ({"braced": "on"} if braced else {})
        found = [*FLEET.calculator.work_out(entries).distribution, *[0] * 5][:5]
        assert found == pytest.approx(by_enumeration(weapon, target, markers, braced)), entries


def test_the_calculator_will_not_brace_a_fortress():
    """F-WRP-2"""
    entries = {"weapon": "lance", "strength": "4", "target": FORTRESS, "range": "15"}
    with pytest.raises(Refusal, match="cannot brace"):
        FLEET.calculator.work_out(entries | {"braced": "on"})
