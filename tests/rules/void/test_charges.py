import pytest

from rules.kernel.prompts import Draft
from tests.rules.void.bench import OK, Game, duel, paths
from tests.rules.void.stock import BRAWLER, HAIR, SOLDIER, apart, belt, box, soldier, unit

TOUCH = apart(SOLDIER, SOLDIER)


@pytest.mark.parametrize("size", range(1, 7))
@pytest.mark.parametrize(("gap", "verdict"), [(8, OK), (8.02 - HAIR, OK), (8.02 + HAIR, "V-ASL-1")])
def test_a_standing_charge_reaches_twice_mv(size, gap, verdict):
    """V-ASL-1, where contact is within 0.02" by V-TAB-2."""
    assert duel(soldier(SZ=size), SOLDIER, gap).activate().verdict("charge:b1") == verdict


@pytest.mark.parametrize(("gap", "verdict"), [(4, OK), (4.02 + HAIR, "V-ASL-1")])
def test_a_unit_that_moved_charges_only_its_mv(gap, verdict):
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, gap + 1).activate()
    assert game.do(game.shift("move", 1)).verdict("charge:b1") == verdict


def test_a_charge_ends_in_base_contact():
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, 6).activate()
    assert game.verdict(game.shift("charge:b1", 5.9)) == "V-ASL-1"
    assert game.do("charge:b1", hit=1).marks("a1") == {"engaged"}


def test_a_charge_needs_line_of_sight():
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, 4, terrain=[box("wall", 12, 23.4, 12.5, 24.6)]).activate()
    assert game.verdict("charge:b1") == "V-ASL-1"


@pytest.mark.parametrize(("gap", "verdict"), [(6, OK), (6.1, "V-ASL-1")])
def test_rough_terrain_slows_a_charge(gap, verdict):
    """V-ASL-1, V-MOV-2"""
    game = duel(SOLDIER, SOLDIER, gap, terrain=[belt("sand", 11, 13)]).activate()
    assert game.verdict("charge:b1") == verdict


def test_one_model_arriving_is_enough_if_the_rest_follow_in_cohesion():
    """V-ASL-1"""
    game = duel(unit(SOLDIER, at=[(10, 24), (7.5, 24)]), SOLDIER, 8).activate()
    assert game.verdict(paths("charge:b1", {"a1.1": [(18, 24)]})) == "V-MOV-4"
    assert game.do(game.shift("charge:b1", 8), hit=1).needs("hit") == [5, 6]


def test_the_proposed_charge_brings_every_model_that_can_reach():
    """V-ASL-1"""
    game = duel(unit(SOLDIER, n=4), unit(SOLDIER, n=4), 5).activate()
    assert game.do("charge:b1", hit=1).needs("hit").count(5) == 4


def test_a_charge_may_touch_no_enemy_but_its_target():
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, 5, foes=[unit(SOLDIER, 15, 24 + TOUCH)]).activate()
    assert game.verdict(game.shift("charge:b1", 5)) == "V-MOV-3"
    assert game.do("charge:b1", hit=1).marks("b2") == set()


def test_a_charge_ignores_target_priority_unless_the_unit_shot():
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, 4, foes=[unit(SOLDIER, 10, 17)]).activate()
    assert game.offered("charge") == {"b1", "b2"}
    game.do("shoot:b1", hit=[1])
    assert (game.offered("charge"), game.verdict("charge:b2")) == ({"b1"}, "V-ASL-1")


def test_a_unit_that_shot_its_target_dead_charges_nothing():
    """V-ASL-1"""
    game = duel(SOLDIER, SOLDIER, 4, foes=[unit(SOLDIER, 10, 17)]).activate()
    assert game.do("shoot:b1", hit=[6], wound=[6]).asked == "pause"


def column_under_fire(gap):
    column = unit([soldier(cost=5), SOLDIER, SOLDIER], at=[(10, 24), (8, 24), (6, 24)])
    game = duel(column, unit(SOLDIER, hold=True), gap).activate().do("charge:b1")
    return game.do("fire:b1", react=[5], hit=[6])


def test_a_charge_fails_if_reaction_fire_leaves_nobody_who_can_arrive():
    """V-ASL-1"""
    game = column_under_fire(7).do(["a1.1"], wound=[6])
    assert (game.asked, game.where("a1.2"), game.marks("a1")) == ("pause", (8, 24), set())


def test_a_charge_goes_on_if_a_survivor_can_arrive():
    """V-ASL-1"""
    game = column_under_fire(5.5).do(["a1.1"], wound=[6], rest=1)
    if game.asked == "charge on":
        game.do(hit=1)
    assert game.marks("a1") == {"engaged"}


def test_a_charge_fails_if_reaction_fire_panics_the_unit():
    """V-ASL-1, V-MOR-4"""
    game = duel(unit(SOLDIER, n=2), unit(SOLDIER, hold=True), 4).activate().do("charge:b1")
    game.do("fire:b1", react=[5], hit=[6], wound=[6], morale=[1])
    assert (game.asked, game.marks("a1")) == ("pause", {"panicked"})


def straggling(behind, model=BRAWLER):
    """a1.1 touches b1, and a1.2 stands behind it."""
    chain = unit(model, at=[(10, 24), (10 - behind, 24)])
    return duel(chain, unit(BRAWLER, n=2, step=1), 0).activate()


def test_an_engaged_unit_must_bring_in_every_model_that_can_reach():
    """V-ASL-2"""
    game = straggling(2)
    assert game.verdict(Draft("fight", paths={})) == "V-ASL-2"
    game.do("fight", hit=1)
    assert min(game.gap("a1.2", foe) for foe in game.alive("b1")) <= 0.02


def test_closing_gives_no_bonus():
    """V-ASL-2"""
    assert set(straggling(2).do("fight", hit=1).needs("hit")) == {6}


def test_a_model_closes_no_further_than_its_mv():
    """V-ASL-2"""
    game = straggling(2.9, soldier(MV=2))
    assert game.verdict(paths("fight", {"a1.2": [(9.15, 24.9)]})) == "V-ASL-2"
    assert game.verdict(Draft("fight", paths={})) == OK


def test_a_model_already_in_contact_does_not_move_when_its_unit_closes():
    """V-ASL-2"""
    assert straggling(2).options["fight"].input.pieces == ("a1.2",)


def test_an_engaged_unit_must_fight_or_break_off():
    """V-ASL-3"""
    game = duel(unit(SOLDIER, n=3), SOLDIER, 0).activate()
    assert game.open == {"fight", "break"}


def test_only_the_active_units_models_and_those_touching_them_fight():
    """V-ASL-3: a2 touches b1.2 and b1.1, but this is not its round."""
    flank = unit(SOLDIER, 10 + 2 * TOUCH)
    theirs = unit(SOLDIER, at=[(10 + TOUCH, 24), (10 + 2 * TOUCH, 24 + TOUCH)])
    game = Game([unit(SOLDIER), flank], [theirs]).activate().do("fight", hit=1)
    assert len(game.needs("hit")) == 2


def test_every_enemy_unit_in_contact_strikes_back():
    """V-ASL-3"""
    game = duel(SOLDIER, SOLDIER, 0, foes=[unit(SOLDIER, 10, 24 + TOUCH)]).activate()
    assert game.do("fight", hit=1).needs("hit") == [6, 6, 6]


def test_each_attack_names_a_model_that_it_touches():
    """V-ASL-3"""
    places = [(10 + TOUCH, 24), (10, 24 + TOUCH), (12, 26)]
    theirs = unit([soldier(AS=7), soldier(AS=2), soldier(AS=3)], at=places)
    game = Game([unit(SOLDIER)], [theirs]).activate().do("fight")
    assert game.verdict(Draft("strike", counts={"a1.1": {"b1.3": 1}})) == "V-ASL-3"
    game.do(Draft("strike", counts={"a1.1": {"b1.1": 1}}), hit=[9, 1, 1], wound=[6], morale=[10])
    assert game.alive("b1") == ["b1.2", "b1.3"]


def test_each_unit_in_a_combat_starts_a_round_when_it_activates():
    """V-ASL-3"""
    game = duel(SOLDIER, SOLDIER, 0).activate().do("fight", hit=[1, 1])
    assert game.activate("b1").do("fight", hit=[1, 1]).asked == "pause"
