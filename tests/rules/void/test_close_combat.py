import pytest

from rules.void.profiles import Melee, Weapon
from tests.rules.void.bench import Game, duel
from tests.rules.void.stock import BRAWLER, CLUB, RIFLE, SOLDIER, apart, soldier, unit

TOUCH = apart(SOLDIER, SOLDIER)
SHIELD = Weapon("Shield", shield=1)
STURDY = soldier(W=5)


def own_need(attacker, defender=SOLDIER):
    return duel(attacker, defender, 0).activate().do("fight", hit=1).needs("hit")[0]


def brawl(ours, theirs, gap=0):
    """Each side has a distant unit, so that the game goes on."""
    far = {"friends": [unit(BRAWLER, 5, 5)], "foes": [unit(BRAWLER, 60, 5)]}
    return duel(ours, theirs, gap, **far).activate()


@pytest.mark.parametrize(
    ("ours", "theirs", "need"), [(4, 4, 6), (6, 4, 4), (4, 6, 8), (9, 1, 2), (1, 9, 10)]
)
def test_to_hit_is_six_plus_the_difference_in_as(ours, theirs, need):
    """V-ASL-4"""
    assert own_need(soldier(AS=ours), soldier(AS=theirs)) == need


def test_a_blow_lands_on_its_target_number_and_not_below():
    """V-ASL-4"""
    game = brawl(SOLDIER, SOLDIER).do("fight", hit=[6, 5], wound=[6])
    assert (game.alive("a1"), game.alive("b1")) == (["a1.1"], [])


@pytest.mark.parametrize(
    ("ours", "theirs", "modifier", "need"),
    [(4, 4, -1, 7), (9, 1, -1, 3), (1, 9, 1, 9), (9, 1, 1, 2)],
)
def test_the_weapons_modifier_applies_after_the_target_is_kept_in_bounds(
    ours, theirs, modifier, need
):
    """V-ASL-4"""
    axe = Weapon("Axe", melee=Melee(to_hit=modifier))
    assert own_need(soldier(axe, AS=ours), soldier(AS=theirs)) == need


def test_a_charger_strikes_first_and_the_dead_do_not_strike_back():
    """V-ASL-5"""
    game = brawl(BRAWLER, BRAWLER, 5).do("charge:b1", hit=[10], wound=[10])
    assert (game.alive("a1"), game.alive("b1")) == (["a1.1"], [])


def test_strike_first_comes_before_a_charge():
    """V-ASL-5, V-ABL-14"""
    game = brawl(BRAWLER, soldier(strike_first=True), 5).do("charge:b1", hit=[10], wound=[10])
    assert (game.alive("a1"), game.alive("b1")) == ([], ["b1.1"])


@pytest.mark.parametrize("quick", [False, True])
def test_equals_strike_at_the_same_time(quick):
    """V-ASL-5, V-ABL-14"""
    model = soldier(strike_first=quick)
    game = brawl(model, model).do("fight", hit=[10, 10], wound=[10, 10])
    assert game.alive("a1") == game.alive("b1") == []


def test_a_model_whose_foe_has_fallen_has_nobody_to_strike():
    """V-ASL-5"""
    pair = unit([soldier(strike_first=True), SOLDIER], at=[(10, 24), (10 + TOUCH, 24 + TOUCH)])
    assert brawl(pair, SOLDIER).do("fight", hit=[10], wound=[10]).asked == "pause"


def test_a_charger_has_plus_one_to_hit_and_dam_for_that_round_alone():
    """V-ASL-6"""
    game = duel(BRAWLER, BRAWLER, 5).activate().do("charge:b1", hit=10, wound=1)
    assert (game.needs("hit"), game.needs("wound")) == ([5, 6], [5, 6])
    game.activate("b1").do("fight", hit=10, wound=1)
    assert (game.needs("hit"), game.needs("wound")) == ([6, 6], [6, 6])


@pytest.mark.parametrize(
    ("weapons", "need"), [((CLUB,), 6), ((CLUB, CLUB), 5), ((CLUB, SHIELD), 6), ((CLUB, RIFLE), 6)]
)
def test_two_one_handed_weapons_give_plus_one_to_hit(weapons, need):
    """V-ASL-7"""
    assert own_need(soldier(weapons=weapons)) == need


def test_a_model_strikes_with_one_profile_which_is_its_best():
    """V-ASL-7"""
    maul = Weapon("Maul", 2, Melee(to_hit=-1, dam=4))
    game = duel(soldier(weapons=(CLUB, maul), multiple_attacks=2), STURDY, 0).activate()
    game.do("fight", hit=[10, 10, 1], wound=1)
    assert (game.needs("hit"), game.needs("wound")) == ([7, 7, 6], [2, 2])


@pytest.mark.parametrize(("hits", "loser"), [([6, 1], "b1"), ([1, 6], "a1")])
def test_the_side_that_lost_more_wounds_checks_its_morale(hits, loser):
    """V-ASL-8"""
    game = brawl(STURDY, STURDY).do("fight", hit=hits, wound=[6], morale=[4])
    assert [key for key in ("a1", "b1") if game.unit(key).panicked] == [loser]


def test_nobody_checks_after_a_tied_round():
    """V-ASL-8"""
    assert brawl(STURDY, STURDY).do("fight", hit=6, wound=6).needs("morale") == []


def test_excess_wounds_do_not_win_a_round():
    """V-ASL-8: three blows fell a model of one wound, and its unit wounds once in return."""
    ours, theirs = soldier(W=5, multiple_attacks=3), unit(SOLDIER, n=3)
    assert brawl(ours, theirs).do("fight", hit=6, wound=6).needs("morale") == []


def test_every_unit_that_fought_on_the_losing_side_checks():
    """V-ASL-8"""
    theirs = [unit(STURDY, 10 + TOUCH), unit(STURDY, 10, 24 + TOUCH), unit(STURDY, 13)]
    game = Game([unit(STURDY)], theirs).activate().do("fight", hit=[6, 1, 1], wound=[6], morale=1)
    assert [game.unit(key).panicked for key in ("b1", "b2", "b3")] == [True, True, False]


def test_worked_value_3_a_reaper_charges_an_arakterex():
    """V-ASL-4, V-ASL-6, V-DAM-2, V-DAM-3"""
    game = duel("Reaper", "Arakterex", 8).activate()
    assert game.preview("charge:b1").odds[0].expected == pytest.approx(0.24)
    game.do("charge:b1", hit=[8, 1, 1, 1], wound=[6, 6], armour=[9, 9])
    assert (game.needs("hit")[0], game.needs("wound"), game.needs("armour")) == (8, [6, 6], [9, 9])


def test_worked_value_4_an_arakterex_strikes_a_reaper_hydra():
    """V-ASL-4, V-ABL-4, V-DAM-3"""
    game = duel("Arakterex", "Reaper Hydra", 0).activate()
    assert game.preview("fight").odds[0].expected == pytest.approx(0.81)
    game.do("fight", hit=[5, 5, 5, 1, 1, 1, 1, 1], wound=[6, 6, 6], armour=[10, 10, 10])
    assert game.needs("hit")[:3] + game.needs("wound") == [5, 5, 5, 6, 6, 6]
    assert game.needs("armour") == [10, 10, 10]


def test_a_two_handed_weapon_gains_nothing_from_a_pair_that_is_not_used():
    """V-ASL-7"""
    assert own_need(soldier(weapons=(CLUB, CLUB, Weapon("Maul", 2, Melee(dam=4))))) == 6
