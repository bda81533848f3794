import pytest

from rules.kernel.prompts import Draft
from rules.void.state import Portal
from tests.rules.void.bench import OK, Game, duel
from tests.rules.void.stock import (
    HAIR,
    SOLDIER,
    apart,
    belt,
    box,
    exact,
    phazon,
    ring,
    soldier,
    unit,
)

SKULL = "Skull Swarm"
TOUCH = apart(SKULL, SOLDIER)


def swarm(x=10, y=24, **marks):
    return unit(SKULL, x, y, squad=True, **marks)


def squads(game):
    return sorted(len(u.models) for u in game.state.side(0) if u.name.startswith(SKULL))


def near(x, y):
    return pytest.approx((x, y), abs=0.1)


def test_every_swarm_acts_straight_after_the_breeders():
    """V-KOR-4"""
    game = Game([unit("Breeder"), swarm(10, 10), unit(SOLDIER, 5, 40)], [unit(SOLDIER, 60, 10)])
    game.activate("hive").do("stop")
    assert game.where("a2.1") == (10, 10)
    game.do("hold")
    assert game.where("a2.1") == near(16, 10)
    assert [u.id for u in game.state.side(0) if not u.activated] == ["a3"]
    assert game.next().seat == 1


def test_swarms_cannot_activate_before_their_breeder():
    """V-KOR-4"""
    game = Game([unit("Breeder"), swarm(10, 10), unit(SOLDIER, 5, 40)], [unit(SOLDIER, 60)]).next()
    assert game.open == {"hive", "unit:a3", "rest"}


def test_after_the_last_breeder_dies_the_swarms_share_one_activation():
    """V-KOR-4"""
    ours = [unit("Breeder", 40, hurt=2), swarm(10, 10), swarm(10, 38)]
    game = Game(ours, [unit(SOLDIER, 60)], next_seat=1).activate("b1").do("shoot:a1", rest=10)
    assert game.alive("a1") == []
    game.activate("hive")
    assert [game.where(key)[0] > 15 for key in ("a2.1", "a3.1")] == [True, True]
    assert game.new_turn().state.turn == 2


def test_a_swarm_moves_its_mv_straight_at_the_nearest_enemy_in_sight():
    """V-KOR-5, V-KOR-8: it does not rush."""
    foes = [unit(SOLDIER, 40), unit(SOLDIER, 10, 8), unit(SOLDIER, 10, 44)]
    game = Game([swarm()], foes, terrain=[box("building", 5, 12, 15, 14)]).activate("hive")
    assert (game.where("a1.1"), game.asked) == (near(10, 30), "pause")


@pytest.mark.parametrize(("gap", "engaged"), [(3, True), (11.9, True), (12.2, False)])
def test_a_swarm_must_charge_if_it_can(gap, engaged):
    """V-KOR-5"""
    game = duel(swarm(), SOLDIER, gap).activate("hive", rest=1)
    assert ("engaged" in game.marks("a1")) == engaged


def test_a_swarm_that_sees_no_enemy_heads_for_a_friend_of_its_owners_choice():
    """V-KOR-5"""
    ours = [swarm(), unit(SOLDIER, 10, 5), unit(SOLDIER, 10, 43)]
    game = Game(ours, [unit(SOLDIER, 60)], terrain=[belt("building", 30, 31)]).activate("hive")
    assert game.open == {"a2", "a3"}
    assert game.do("a3").where("a1.1") == near(10, 30)


def test_a_swarm_turns_toward_an_enemy_the_moment_it_sees_one():
    """V-KOR-5: it clears the building after about 2" of its 6."""
    game = Game(
        [swarm(), unit(SOLDIER, 10, 43)],
        [unit(SOLDIER, 60, 26)],
        terrain=[box("building", 11, 10, 12, 26)],
    )
    x, y = game.activate("hive").where("a1.1")
    assert (x > 12.5, y < 27.5) == (True, True)


def test_a_swarm_with_nowhere_to_go_stays():
    """V-KOR-5"""
    game = Game([swarm()], [unit(SOLDIER, 60)], terrain=[belt("building", 30, 31)])
    assert game.activate("hive").where("a1.1") == (10, 24)


def test_a_swarm_takes_the_shortest_way_round_what_it_can_see_over():
    """V-KOR-5"""
    wall = box("wall", 12, 23, 12.5, 34)
    game = Game([swarm()], [unit(soldier(SZ=4), 40)], terrain=[wall]).activate("hive")
    x, y = game.where("a1.1")
    assert (x > 15, y < 23) == (True, True)


def test_swarms_never_use_a_portal():
    """V-KOR-5"""
    ours = [swarm(), unit(phazon("portal"), 8, activated=True)]
    game = Game(ours, [unit(SOLDIER, 60)], portals=(Portal("a2.1", 0, *exact(50, 30)),))
    assert (game.activate("hive").asked, game.where("a1.1")) == ("pause", near(16, 24))


@pytest.mark.parametrize(("gap", "sizes"), [(2, [2]), (2 + HAIR, [1, 1])])
def test_swarms_within_two_inches_become_one_squad(gap, sizes):
    """V-KOR-6"""
    ours = [swarm(), swarm(10, 24 + apart(SKULL, SKULL, gap))]
    game = Game(ours, [unit(SOLDIER, 60)], terrain=[belt("building", 30, 31)])
    assert squads(game.activate("hive")) == sizes


def test_a_swarm_that_is_joined_after_it_has_moved_does_not_move_again():
    """V-KOR-6"""
    game = Game([swarm(10), swarm(17.5)], [unit(SOLDIER, 60)]).activate("hive")
    assert game.where("a1.1") == near(16, 24)
    assert squads(game) == [2]


def test_swarms_in_one_combat_fight_one_round_and_only_chargers_get_the_bonus():
    """V-KOR-6: they stand at either end of a long squad."""
    theirs = unit(SOLDIER, 20, 20, n=4, step=2.5)
    game = Game([swarm(20, 20 - TOUCH), swarm(20, 35)], [theirs]).activate("hive", hit=1)
    assert squads(game) == [2]
    ours = [r.need for b in game.beats if b.seat == 0 for r in b.rolls for _ in r.values]
    assert ours == [6, 7]


def test_an_enemy_striking_back_may_pick_any_swarm_of_the_squad():
    """V-KOR-6"""
    chain = swarm(at=[(10 + TOUCH, 24), (13, 24), (15.5, 24)])
    game = Game([unit(soldier(multiple_attacks=3))], [chain]).activate()
    assert game.do("fight", hit=[10, 10, 10, 1], wound=10).alive("b1") == []


def test_a_squad_of_swarms_ignores_the_twelve_inch_spread():
    """V-KOR-6"""
    game = Game([swarm(10, 14, n=8, step=2.8)], [unit(SOLDIER, 60)])
    assert game.marks("a1") == set()
    assert game.activate("hive").where("a1.4")[0] > 15


def test_swarms_may_be_passed_over_but_have_no_save():
    """V-KOR-7"""
    game = Game([unit(SOLDIER)], [swarm(15, 20), unit(SOLDIER, 25), unit(SOLDIER, 30, 30)])
    assert game.activate().offered("shoot") == {"b1", "b2"}
    assert game.do("shoot:b1", hit=[7], wound=[5]).alive("b1") == []


def test_each_model_may_shoot_a_different_group_of_swarms():
    """V-KOR-7"""
    foes = [swarm(15, 20), swarm(20, 30), unit(SOLDIER, 30)]
    game = Game([unit(SOLDIER, n=2)], foes).activate()

    def split(first, second):
        return Draft("split", counts={"a1.1": {first: 1}, "a1.2": {second: 1}})

    assert game.verdict(split("b1", "b3")) != OK
    game.do(split("b1", "b2"), hit=[7, 7], wound=[5, 5])
    assert game.alive("b1") == game.alive("b2") == []


def test_worked_value_5_a_larvan_among_five_swarms():
    """V-ABL-15, V-ASL-7: 6 + 3 − 6 is 3, then −3 and +1."""
    game = Game([unit("Larvan")], [swarm(at=ring(5, "Larvan", SKULL))]).activate(hit=1)
    assert game.needs("hit")[:2] == [5, 5]
    assert len(game.needs("hit")) == 7


def test_a_swarm_charges_another_enemy_if_it_cannot_charge_the_nearest():
    """V-KOR-5"""
    theirs = [unit(SOLDIER, 15, shell="b3.1"), unit(SOLDIER, 13, 29), unit("Phazon", 26)]
    assert Game([swarm()], theirs).activate("hive", hit=1).marks("b2") == {"engaged"}


def test_a_swarm_shot_down_as_it_moves_leaves_the_others_to_act():
    """V-KOR-5, V-HLD-2"""
    game = Game([swarm(), swarm(10, 5)], [unit(SOLDIER, 40, hold=True)]).activate("hive")
    game.do("fire:b1", rest=10)
    assert (game.alive("a1"), game.where("a2.1")[0] > 14) == ([], True)


def test_engaged_swarms_close_by_themselves_with_no_bonus():
    """V-KOR-5, V-ASL-2"""
    game = duel(swarm(at=[(10, 24), (7.5, 24)]), SOLDIER, 0).activate("hive", hit=1)
    assert game.needs("hit")[:2] == [7, 7]


def test_swarms_in_different_combats_stay_apart():
    """V-KOR-6"""
    game = Game([swarm(), swarm(10, 10)], [unit(SOLDIER, 10 + TOUCH, y) for y in (24, 10)])
    assert squads(game.activate("hive", hit=1)) == [1, 1]


def test_swarms_that_count_as_activated_neither_move_nor_start_a_round():
    """V-KOR-6, V-KOR-2"""
    ours = [swarm(activated=True), swarm(10, 10, activated=True), swarm(60, 40)]
    game = Game(ours, [unit(SOLDIER, 10 + TOUCH)]).activate("hive")
    assert (game.rolls, game.where("a2.1")) == ([], (10, 10))


def test_holding_with_the_rest_leaves_the_swarms_to_act():
    """V-KOR-4"""
    game = Game([swarm(), unit(SOLDIER, 10, 5)], [unit(SOLDIER, 60, activated=True)])
    assert game.activate("rest").next().where("a1.1") == near(16, 24)


def test_shooting_at_swarms_does_not_let_extra_shots_skip_priority():
    """V-KOR-7, V-ABL-12"""
    foes = [swarm(15, 20), unit(SOLDIER, 25), unit(SOLDIER, 30, 34)]
    game = Game([unit(soldier(multiple_shots=2))], foes).activate()
    drafts = [Draft("split", counts={"a1.1": {"b1": 1, key: 1}}) for key in ("b2", "b3")]
    assert [game.verdict(draft) for draft in drafts] == [OK, "V-SHT-2"]
