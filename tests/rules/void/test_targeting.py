"""Multiple Attacks and Shots, Swarm, Tactical Awareness and the Sonic Attack."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.void.bench import OK, Game, duel
from tests.rules.void.stock import HAIR, HERO, SOLDIER, apart, kind, radius, ring, soldier, unit

TOUCH = apart(SOLDIER, SOLDIER)
SWARMER = soldier(swarm=True)
SERGEANT = soldier(name="Sergeant", role="leader", tactical_awareness=True)
GUNNER = soldier(name="Gunner", role="support", tactical_awareness=True, SH=6)


def three_targets(ours):
    foes = [unit(SOLDIER, 20), unit(SOLDIER, 20, 14), unit(SOLDIER, 20, 40)]
    return Game([ours], foes).activate()


def shots(**counts):
    return Draft("split", counts={"a1.1": counts})


def test_multiple_attacks_may_be_split_among_the_models_touched():
    """V-ABL-12"""
    theirs = unit([soldier(AS=2), soldier(AS=5)], at=ring(2, SOLDIER, SOLDIER))
    game = Game([unit(soldier(multiple_attacks=3))], [theirs]).activate().do("fight")
    assert game.verdict(Draft("strike", counts={"a1.1": {"b1.1": 4}})) == "V-ASL-3"
    game.do(Draft("strike", counts={"a1.1": {"b1.1": 1, "b1.2": 2}}), hit=1)
    assert sorted(game.needs("hit")[:3]) == [4, 7, 7]


def test_multiple_shots_all_go_at_one_target_by_default():
    """V-ABL-12"""
    game = duel("Harpikon", SOLDIER, 9).activate()
    assert game.do("shoot:b1", hit=1).needs("hit") == [6, 6]


def test_each_extra_target_is_the_next_that_priority_allows():
    """V-ABL-12"""
    game = three_targets(unit(soldier(multiple_shots=3)))
    legal = [shots(b1=3), shots(b1=1, b2=2), shots(b1=1, b2=1, b3=1)]
    assert {game.verdict(draft) for draft in legal} == {OK}
    assert {game.verdict(draft) for draft in (shots(b2=3), shots(b1=2, b3=1))} == {"V-SHT-2"}
    assert game.verdict(shots(b1=2, b2=2)) == "V-ABL-12"
    game.do(shots(b1=1, b2=2), hit=[6, 1, 6], wound=[6, 6])
    assert [key for key in ("b1", "b2", "b3") if game.alive(key)] == ["b3"]


def test_a_model_with_one_shot_cannot_split_from_its_squad():
    """V-ABL-12"""
    assert "split" not in three_targets(unit(SOLDIER, n=2)).options


@pytest.mark.parametrize(("swarmers", "need"), [(1, 6), (2, 7), (3, 8), (4, 9), (5, 9)])
def test_each_swarming_enemy_after_the_first_is_minus_one_to_hit_down_to_three(swarmers, need):
    """V-ABL-15"""
    ours = unit(SWARMER, at=ring(swarmers, SOLDIER, SWARMER))
    game = Game([ours], [unit(SOLDIER)]).activate().do("fight", hit=1)
    assert game.needs("hit") == [6] * swarmers + [need]


def test_enemies_without_the_ability_do_not_swarm():
    """V-ABL-15"""
    ours = unit([SWARMER, SOLDIER, SOLDIER], at=ring(3, SOLDIER, SOLDIER))
    game = Game([ours], [unit(SOLDIER)]).activate().do("fight")
    assert game.do(hit=1).needs("hit") == [6] * 4


def test_swarmers_of_several_units_add_up():
    """V-ABL-15"""
    ours = [unit(SWARMER, at=[spot]) for spot in ring(2, SOLDIER, SWARMER)]
    assert Game(ours, [unit(SOLDIER)]).activate().do("fight", hit=1).needs("hit") == [6, 7]


@pytest.mark.parametrize(("victims", "needs"), [("11", [7, 4]), ("22", [6, 5]), ("12", [6, 4])])
def test_a_swarmer_that_touches_two_enemies_swarms_the_one_that_its_owner_picks(victims, needs):
    """V-ABL-15"""
    wide, half = TOUCH * 0.867, TOUCH / 2 + 0.001
    ours = unit(SWARMER, at=[(10 - wide, 24), (10 + wide, 24)])
    theirs = unit([SOLDIER, soldier(AS=6)], at=[(10, 24 - half), (10, 24 + half)])
    game = Game([ours], [theirs]).activate().do("fight")
    counts = {f"a1.{n}": {f"b1.{victim}": 1} for n, victim in enumerate(victims, 1)}
    assert game.do(Draft("swarm", counts=counts)).do(hit=1).needs("hit")[2:] == needs


@pytest.mark.parametrize("ours", [[SERGEANT, SOLDIER], [kind(HERO, tactical_awareness=True)]])
def test_a_leaders_passed_check_frees_the_whole_unit_to_pick_one_target(ours):
    """V-ABL-16"""
    game = three_targets(unit(ours)).do("aware:", awareness=[5])
    assert game.offered("shoot") == {"b1", "b2", "b3"}
    assert len(game.do("shoot:b3", hit=1).needs("hit")) == len(ours)


def test_a_leaders_failed_check_forfeits_the_units_shooting():
    """V-ABL-16"""
    game = three_targets(unit([SERGEANT, SOLDIER])).do("aware:", awareness=[4])
    assert (game.asked, game.unit("a1").hold) == ("pause", False)


def test_the_check_is_optional_and_needs_the_ability():
    """V-ABL-16"""
    assert three_targets(unit([SERGEANT, SOLDIER])).offered("shoot") == {"b1"}
    assert three_targets(unit(SOLDIER, n=2)).offered("aware") == set()


def test_with_two_such_leaders_one_pass_is_enough():
    """V-ABL-16"""
    game = three_targets(unit([SERGEANT, kind(HERO, tactical_awareness=True)]))
    assert game.do("aware:", awareness=[4, 5]).offered("shoot") == {"b1", "b2", "b3"}


def test_a_support_models_pass_frees_that_model_alone():
    """V-ABL-16"""
    game = three_targets(unit([SOLDIER, GUNNER])).do("aware:a1.2", awareness=[5])
    assert game.do("shoot:b3", hit=1).needs("hit") == [4]
    assert game.offered("shoot") == {"b1"}
    assert game.do("shoot:b1", hit=1).needs("hit") == [6]


def test_a_support_models_failure_forfeits_only_its_own_shot():
    """V-ABL-16"""
    game = three_targets(unit([SOLDIER, GUNNER])).do("aware:a1.2", awareness=[4])
    assert game.do("shoot:b1", hit=1).needs("hit") == [6]


def shrieking(*foes, friends=()):
    return duel("Broodmaster", SOLDIER, 0, foes=foes, friends=friends).activate().do("fight")


@pytest.mark.parametrize(("past", "hits"), [(0, 2), (HAIR, 1)])
def test_a_sonic_attack_replaces_all_attacks_with_a_dam_4_hit_on_all_under_the_circle(past, hits):
    """V-ABL-18: the one die to hit is the enemy's."""
    game = shrieking(unit(SOLDIER, 10, 26.5 + radius(SOLDIER) + past))
    game.do("sonic", hit=[1], wound=1)
    assert game.needs("wound") == [6] * hits


def test_a_unit_on_hold_may_evade_a_sonic_attack():
    """V-ABL-18, V-HLD-4"""
    game = shrieking(unit(SOLDIER, 10, 26.5, hold=True)).do("sonic")
    assert len(game.do("evade", evade=[10], hit=[1], wound=1).needs("wound")) == 1


def test_a_sonic_attack_hits_friends_but_not_its_maker():
    """V-ABL-18"""
    game = shrieking(friends=[unit("Stinger", 8)]).do("sonic", hit=[1], wound=[6, 6])
    assert (game.alive("a2"), game.model("a1.1").hurt) == ([], 0)


def test_a_broodmaster_may_strike_instead_and_has_no_sonic_attack_out_of_contact():
    """V-ABL-18"""
    assert len(shrieking().do("strike", hit=1).needs("hit")) == 4
    assert "sonic" not in duel("Broodmaster", SOLDIER, 1.1).activate().options


def test_a_support_model_cannot_free_its_unit_and_nobody_checks_twice():
    """V-ABL-16"""
    assert three_targets(unit([SOLDIER, GUNNER])).offered("aware") == {"a1.2"}
    game = three_targets(unit([SERGEANT, SOLDIER])).do("aware:", awareness=[5])
    assert game.offered("aware") == set()


def test_a_support_models_shot_limits_whom_its_unit_may_charge():
    """V-ABL-16, V-ASL-1"""
    game = Game([unit([SOLDIER, GUNNER])], [unit(SOLDIER, 15), unit(SOLDIER, 10, 18)]).activate()
    game.do("aware:a1.2", awareness=[5]).do("shoot:b2", hit=[1])
    assert game.offered("charge") == {"b2"}


def test_a_split_squad_has_no_other_way_to_shoot():
    """V-MOV-5, V-ABL-12, V-ABL-16, V-KOR-1"""
    ours = [unit([SERGEANT, soldier(multiple_shots=2)], step=5), unit("Reaper", 5)]
    game = Game(ours, [unit(SOLDIER, 20), unit(SOLDIER, 20, 10)]).activate()
    assert game.open == {"move", "rush", "hold", "done"}


def test_every_model_that_can_puts_a_shot_at_the_units_first_target():
    """V-ABL-12"""
    game = three_targets(unit([soldier(multiple_shots=2)] * 2))
    counts = {"a1.1": {"b1": 2}, "a1.2": {"b2": 2}}
    assert game.verdict(Draft("split", counts=counts)) == "V-ABL-12"
    assert game.verdict(Draft("split", counts=counts | {"a1.2": {"b1": 1, "b2": 1}})) == OK


def test_a_power_shell_does_not_stop_a_sonic_attack():
    """V-ABL-18, V-PWR-7"""
    game = shrieking(unit(SOLDIER, 10, 26.5, shell="b3.1"), unit("Phazon", 20, 30))
    assert game.do("sonic", hit=[1], wound=[6, 6]).alive("b2") == []
