"""Corrosion, speed, nerve, armour-finding and terrain."""

import pytest

from tests.rules.void.bench import OK, Game, aim, duel, paths
from tests.rules.void.stock import (
    BRAWLER,
    FLAMER,
    HAIR,
    HERO,
    SOLDIER,
    apart,
    belt,
    kind,
    soldier,
    unit,
)

HORROR = soldier(SZ=4, terrifying=True)


def sprayed(target, **dice):
    game = duel("Arakterex", target, 7).activate().do("shoot:b1")
    return game.do(aim(0), nerve=10, **dice)


def corroding(model, **marks):
    return duel(unit(model, corroding=True, **marks), SOLDIER, 20, stage="markers")


@pytest.mark.parametrize(
    ("dice", "marks"),
    [
        ({"wound": [10], "armour": [8]}, {"corroding"}),
        ({"wound": [10], "armour": [9]}, set()),
        ({"wound": [1]}, set()),
    ],
)
def test_only_an_unsaved_wound_from_acid_marks_a_model(dice, marks):
    """V-ABL-1"""
    assert sprayed("Reaper Hydra", **dice).marks("b1.1") == marks


def test_corrosion_is_a_dam_3_hit_with_no_armour_shield_or_cover():
    """V-ABL-1"""
    model = kind("Brood", W=3, heavy_armour=9)
    game = corroding(model).next(wound=[8], initiative=[2, 1])
    assert (game.needs("wound"), game.model("a1.1").hurt) == ([8], 1)
    assert game.marks("a1.1") == {"corroding"}


def test_the_mark_goes_the_first_time_that_it_fails_to_wound():
    """V-ABL-1"""
    game = corroding(soldier(W=3)).next(wound=[6], initiative=[2, 1])
    assert (game.marks("a1.1"), game.model("a1.1").hurt) == (set(), 0)


def test_corrosion_can_end_the_game():
    """V-ABL-1, V-SCN-1"""
    assert corroding(soldier(W=2), hurt=1).next(wound=[7]).position.result.winner == 1


@pytest.mark.parametrize(("move", "rush"), [(4, 14), (5, 18)])
def test_fast_adds_half_of_mv_rounded_up_to_a_rush_but_not_to_a_move(move, rush):
    """V-ABL-2"""
    game = duel(soldier(MV=move, fast=True), SOLDIER, 40).activate()
    for order, reach in [("move", move), ("rush", rush)]:
        assert game.verdict(game.shift(order, reach)) == OK
        assert game.verdict(game.shift(order, reach + HAIR)) == "V-MOV-1"


@pytest.mark.parametrize(("past", "targets"), [(0, {"b1"}), (0.03, set())])
def test_reapers_add_three_inches_to_a_charge(past, targets):
    """V-ABL-2"""
    calm = kind("Reaper", impetuous=False)
    assert duel(calm, SOLDIER, 13 + past).activate().offered("charge") == targets
    game = duel(calm, SOLDIER, 9 + past).activate()
    assert game.do(game.shift("move", 1)).offered("charge") == targets


@pytest.mark.parametrize(("fast", "attacks"), [(True, 3), (False, 2)])
def test_fast_adds_to_a_close(fast, attacks):
    """V-ABL-2"""
    chain = unit(soldier(MV=2, fast=fast), at=[(10, 24), (9, 26.6)])
    assert len(duel(chain, BRAWLER, 0).activate().do("fight", hit=1).needs("hit")) == attacks


@pytest.mark.parametrize(("size", "past", "checks"), [(4, 0, 1), (4, HAIR, 0), (6, 0, 1)])
def test_a_unit_that_activates_within_sz_inches_of_a_terror_checks_its_morale(size, past, checks):
    """V-ABL-17"""
    game = duel(SOLDIER, kind(HORROR, SZ=size), size + past).activate(rest=5)
    assert (len(game.needs("morale")), game.asked) == (checks, "orders")


def test_a_unit_that_fails_before_a_terror_flees_at_once():
    """V-ABL-17, V-MOR-1"""
    game = duel(SOLDIER, HORROR, 3).activate(morale=[4])
    assert (game.marks("a1"), game.where("a1.1")[1] > 31) == ({"panicked"}, True)


def test_two_terrors_cause_one_check_and_a_friendly_one_none():
    """V-ABL-17"""
    assert duel(SOLDIER, HORROR, 3, foes=[unit(HORROR, 7)]).activate(morale=[5]).asked == "orders"
    assert duel(SOLDIER, SOLDIER, 9, friends=[unit(HORROR, 7)]).activate().rolls == []


def test_moving_up_to_a_terror_causes_no_check():
    """V-ABL-17"""
    game = duel(SOLDIER, HORROR, 5).activate()
    assert game.do(game.shift("move", 3)).rolls == []


@pytest.mark.parametrize("ability", ["fearless", "terrifying", "immune_to_panic"])
def test_the_fearless_the_terrifying_and_the_immune_ignore_terror(ability):
    """V-ABL-3, V-ABL-6, V-ABL-17"""
    assert duel(soldier(**{ability: True}), HORROR, 2).activate().rolls == []


def test_the_fearless_make_every_other_check():
    """V-ABL-3"""
    game = duel(unit(soldier(fearless=True), squad=True), SOLDIER, 9)
    assert game.activate(morale=[4]).unit("a1").panicked


@pytest.mark.parametrize("ability", ["fearless", "immune_to_panic"])
@pytest.mark.parametrize("holder", ["individual", "squad"])
def test_nerve_is_shared_both_ways_with_a_joined_individual(ability, holder):
    """V-ABL-3, V-ABL-6"""
    hero = kind(HERO, **{ability: holder == "individual"})
    squad = unit(soldier(**{ability: holder == "squad"}), n=2, activated=True)
    game = Game([unit(hero, 6), squad], [unit(HORROR, 14, activated=True)])
    game.activate().do("join:a2").do("done").new_turn()
    assert (game.activate("a2").rolls, game.asked) == ([], "orders")


def test_the_immune_check_neither_for_losses_nor_for_fire_nor_as_the_last_man():
    """V-ABL-6"""
    game = duel(unit(SOLDIER, n=2), unit(soldier(immune_to_panic=True), n=2), 20).activate()
    game.do("shoot:b1", hit=[6, 6], wound=[6, 1]).activate("b1")
    assert (game.marks("b1"), game.asked) == (set(), "orders")


def test_the_immune_do_not_check_after_losing_a_round():
    """V-ABL-6"""
    game = duel(SOLDIER, soldier(W=2, immune_to_panic=True), 0).activate()
    assert game.do("fight", hit=[6, 1], wound=[6]).asked == "pause"


def test_find_weakness_adds_to_the_ap_of_guns_and_blades_but_not_templates():
    """V-ABL-4"""
    tank = soldier(W=5, heavy_armour=5)
    game = duel(soldier(find_weakness=2), tank, 20).activate()
    assert game.do("shoot:b1", rest=10).needs("armour") == [7]
    game = duel(kind("Brood", find_weakness=2), tank, 0).activate()
    assert game.do("fight", hit=[10, 1], rest=10).needs("armour") == [8]
    game = duel(soldier(FLAMER, find_weakness=2), tank, 5).activate().do("shoot:b1")
    assert game.do(aim(0), rest=10).needs("armour") == [5]


def inspired(gap=3, **terms):
    banner = unit(soldier(inspiring=True), 10 + apart(SOLDIER, SOLDIER, gap))
    return Game([unit(SOLDIER, squad=True), banner], [unit(SOLDIER, 60)], **terms)


def test_a_unit_within_six_inches_of_an_inspiring_model_rerolls_a_failed_morale_check():
    """V-ABL-10"""
    assert inspired(6).activate(morale=[4], inspired_re_roll=[5]).asked == "orders"
    assert inspired(6 + HAIR).activate(morale=[4]).unit("a1").panicked


def test_inspiring_needs_line_of_sight():
    """V-ABL-10"""
    assert inspired(terrain=[belt("wall", 12, 13)]).activate(morale=[4]).unit("a1").panicked


def test_a_model_inspires_itself_and_not_its_enemies():
    """V-ABL-10"""
    banner = soldier(inspiring=True)
    game = duel(unit(banner, panicked=True), SOLDIER, 20)
    assert game.activate(rally=[1], inspired_re_roll=[5]).asked == "orders"
    assert duel(unit(SOLDIER, panicked=True), banner, 3).activate(rally=[1]).asked == "pause"


def test_inspiring_rerolls_suppression_but_no_other_command_check():
    """V-ABL-10, V-SHT-7"""
    banner = soldier(inspiring=True)
    game = duel(SOLDIER, banner, 20).activate()
    game.do("shoot:b1", hit=[6], wound=[1], nerve=[1], inspired_re_roll=[5])
    assert game.marks("b1") == set()
    assert duel(banner, SOLDIER, 0).activate().do("break", hit=1, break_off=[1]).asked == "pause"


@pytest.mark.parametrize(
    ("model", "terrain", "reach"),
    [("Brood", "water", 4), ("Brood", "broken", 2), ("Broodmaster", "broken", 6)],
)
def test_a_specialist_is_not_slowed_by_its_own_kind_of_rough(model, terrain, reach):
    """V-ABL-13"""
    game = duel(model, SOLDIER, 40, terrain=[belt(terrain, 0, 30)]).activate()
    assert game.verdict(game.shift("move", reach)) == OK
    assert game.verdict(game.shift("move", reach + HAIR)) != OK


def test_a_specialist_does_not_lend_its_skill_to_its_squad():
    """V-ABL-13"""
    game = duel(unit(["Brood", SOLDIER]), SOLDIER, 40, terrain=[belt("water", 0, 30)]).activate()
    assert game.verdict(paths("move", {"a1.1": [(14, 24)], "a1.2": [(12, 25.5)]})) == OK
    assert game.verdict(game.shift("move", 4)) == "V-MOV-2"


def test_another_wound_does_not_wash_the_acid_off():
    """V-ABL-1"""
    game = duel(SOLDIER, unit(soldier(W=3), corroding=True), 20).activate()
    assert game.do("shoot:b1", rest=10).marks("b1.1") == {"corroding"}


def test_fast_adds_nothing_to_flight_or_to_breaking_off():
    """V-ABL-2"""
    swift = soldier(fast=True)
    game = duel(unit(swift, panicked=True), SOLDIER, 20).activate(rally=[1])
    assert game.where("a1.1") == pytest.approx((10, 32), abs=0.01)
    game = duel(swift, SOLDIER, 0).activate()
    assert game.verdict(game.shift("break", -4 - HAIR)) == "V-MOV-7"
