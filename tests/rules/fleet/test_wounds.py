"""Every row of the Tyranid critical hit table."""

import pytest

from tests.rules.fleet.bench import Game, moving, profile, salvo, ship, shooting, wave
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, carried, guided, spat_at, wound
from tests.rules.harness import OK

ASIDE = ship("Lunar", 170, 10)


@pytest.mark.parametrize(
    ("total", "extra", "name"),
    [
        (2, 0, "spore cysts injured"),
        (3, 0, "starboard armament wounded"),
        (4, 0, "port armament wounded"),
        (5, 0, "prow armament wounded"),
        (6, 1, "thorax armament wounded"),
        (7, 0, "heavy wound"),
        (8, 1, "discharge vents wounded"),
        (9, 0, "synapse severed"),
        (10, 0, "spore cysts ruptured"),
    ],
)
def test_each_lasting_wound_has_its_name_and_its_extra_damage(total, extra, name):  # F-TCH-1
    game = wound(spat_at(ship(HIVE)), total)
    assert (game.marks("b1"), game.damage("b1")) == ({name}, 1 + extra)


@pytest.mark.parametrize("total", range(2, 10))
def test_rows_two_to_nine_can_be_repaired(total):  # F-TCH-1
    game = Game([ship(HIVE, criticals=carried(total))], [ASIDE], "repairs")
    assert game.go(repair=[6] + [1] * 9).marks("a1") == set()


@pytest.mark.parametrize(("total", "clouds"), [(2, 4), (10, 0)])
def test_injured_cysts_heal_but_ruptured_ones_never_do(total, clouds):  # F-TCH-1
    game = Game([ship(HIVE, criticals=carried(total))], [ASIDE], "repairs")
    assert game.shields("a1") == 0
    assert game.go(rest=6).shields("a1") == clouds


@pytest.mark.parametrize(
    ("total", "silent"), [(3, "starboard"), (4, "port"), (5, "prow"), (6, "thorax")]
)
def test_a_wounded_armament_alone_falls_silent(total, silent):  # F-TCH-1
    armed = profile("Hive ship", "Prow pyro-acid", "Thorax bio-plasma", "Side pyro-acid")
    foes = [ship("Murder", 50, 80), ship("Murder", 50, 40), ship("Murder", 60, 60)]
    game = shooting([ship(armed, criticals=carried(total))], foes).do("rest", shooting=1)
    fired = {beat.text: [roll.need for roll in beat.rolls] for beat in game.beats}
    needs = {key: n for key in ("b1", "b2", "b3") for text, n in fired.items() if key in text}
    used = {
        "starboard": "b1" in needs,
        "port": "b2" in needs,
        "prow": 5 in needs["b3"],
        "thorax": 4 in needs["b3"],
    }
    assert [place for place, fires in used.items() if not fires] == [silent]


def test_a_wounded_thorax_launches_nothing():  # F-TCH-1
    assert Game([ship(CRUISER, criticals=carried(6))], [ASIDE], "launching").go().asked == "pause"


def test_a_heavy_wound_bleeds_in_each_end_phase_until_it_heals():  # F-TCH-1
    game = Game([ship(HIVE, criticals=carried(7))], [ASIDE], "repairs")
    assert game.until("clearing", repair=5, rest=1).damage("a1") == 1
    assert game.until("clearing", repair=5, rest=1).damage("a1") == 2
    assert game.until("clearing", repair=6, rest=1).damage("a1") == 2


def test_wounded_vents_bar_turning():  # F-TCH-1
    game = moving([guided(CRUISER, criticals=carried(8))])
    assert [game.judge(20), game.judge(10, 45, 10)] == [OK, "F-TCH-1"]


def test_a_severed_synapse_leaves_a_ship_to_its_instinct():  # F-TCH-1
    fleet = [ship(CRUISER, criticals=carried(9)), ship(HIVE, 30, 60, done=("moved",))]
    game = moving(fleet, [ship("Lunar", 75, 60)], imperatives=[1, 0])
    assert game.open == {"move", "ahead"}
    assert game.sail(10).ship("a1").control == "F-INS-5"


def test_a_hive_ship_with_a_severed_synapse_controls_others_but_not_itself():  # F-TCH-3
    game = moving([ship(HIVE, criticals=carried(9)), ship(CRUISER, 30, 80)], [ship("Lunar", 50, 5)])
    assert not game.offered("order")
    game.do("ahead").do("order:retros", leadership=[4, 4])
    assert (game.ship("a1").control, game.ship("a2").order) == ("F-INS-7", "retros")


@pytest.mark.parametrize(("die", "extra"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_severe_wound_does_d3_more_and_nothing_else(die, extra):  # F-TCH-1
    game = wound(spat_at(ship(HIVE)), 11, extra_damage=[die])
    assert (game.damage("b1"), game.marks("b1")) == (1 + extra, set())


def test_a_haemorrhage_sprays_every_other_ship_in_range_past_its_shields():  # F-TCH-3, case R16
    near, far = ship(CRUISER, 57, 60), ship(CRUISER, 50, 67.1)
    game = spat_at(ship(HIVE), near, far, friends=[ship("Lunar", 50, 54, done=("fired",))])
    dice = {"shooting": [4, 1, 4, 4], "critical_chance": [6, 1, 1]}
    wound(game, 12, extra_damage=[3], burst=[3, 4], **dice)
    assert game.damage("b1", "b2", "b3", "a2") == [4, 1, 0, 1]  # F-TCH-1
    assert (game.needs("shooting"), game.blasts) == ([4] * 4, [])


def test_a_haemorrhage_hits_ordnance_on_six():  # F-TCH-3
    game = spat_at(ship(HIVE), flights=[wave(0, 55, 60, "bomber"), salvo(1, 50, 55, 0)])
    wound(game, 12, extra_damage=[1], burst=[3, 4], shooting=[4, 1, 5, 6])
    assert list(game.flights) == ["f1"]


def test_one_haemorrhage_can_set_off_another():  # F-TCH-1, F-TCH-3
    game = spat_at(ship(HIVE), ship(HIVE, 57, 60), ship(DRONE, 66, 60))
    dice = {"shooting": [4, 1, 4, 1, 4], "critical_chance": [6, 6], "critical": 6}
    wound(game, 12, extra_damage=[1, 2], burst=[3, 4, 4, 5], **dice)
    assert game.damage("b1", "b2", "b3") == [2, 3, 1]


def test_a_haemorrhage_that_kills_still_sprays():  # F-TCH-1
    game = spat_at(ship(HIVE, damage=7), ship(DRONE, 57, 60))
    wound(game, 12, extra_damage=[6], burst=[3, 4], shooting=[4, 1, 4], catastrophe=1)
    assert [game.ship(key).fate for key in ("b1", "b2")] == ["hulk", "destroyed"]


@pytest.mark.parametrize(
    ("options", "total", "name", "damage"),
    [
        (["Thorax pyro-acid"], 5, "thorax armament wounded", 2),  # case P38
        (["Prow pyro-acid"], 3, "prow armament wounded", 1),
        (["Prow pyro-acid"], 6, "heavy wound", 1),
    ],
)
def test_a_wound_to_a_missing_weapon_steps_up_the_table(options, total, name, damage):  # F-TCH-2
    game = wound(spat_at(ship(profile("Hive ship", *options))), total)
    assert (game.marks("b1"), game.damage("b1")) == ({name}, damage)


def test_cysts_that_rupture_again_are_a_severe_wound():  # F-TCH-2
    game = wound(spat_at(ship(HIVE, criticals=carried(10))), 10, extra_damage=[6])
    assert game.damage("b1") == 4
