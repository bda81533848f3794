import pytest

from rules.void.profiles import Band, Weapon
from tests.rules.void.bench import Game, aim, duel
from tests.rules.void.stock import FLAMER, SOLDIER, soldier, unit


def gunner(dam=4, wounds=1, piercing=0):
    return soldier(Weapon("Gun", short=Band(dam, wounds=wounds), piercing=piercing))


def shot(firer, target, **dice):
    return duel(firer, target, 10).activate().do("shoot:b1", hit=[10], **dice)


@pytest.mark.parametrize(
    ("dam", "toughness", "need"), [(4, 4, 6), (5, 4, 5), (4, 6, 8), (9, 1, 2), (1, 9, 10)]
)
def test_a_hit_wounds_on_six_plus_t_less_dam(dam, toughness, need):
    """V-DAM-1"""
    firer, target = gunner(dam), soldier(T=toughness)
    assert shot(firer, target, wound=[need]).alive("b1") == []
    assert shot(firer, target, wound=[need - 1], nerve=[10]).alive("b1") == ["b1.1"]


def test_close_combat_dam_comes_from_strength():
    """V-DAM-1"""
    game = duel(soldier(ST=6), SOLDIER, 0).activate().do("fight", hit=[10, 1], wound=1)
    assert game.needs("wound") == [4]


@pytest.mark.parametrize(("facing", "need"), [(180, 7), (90, 7), (89, 6), (0, 6)])
def test_a_shield_adds_one_to_t_against_the_front_arc(facing, need):
    """V-DAM-1, V-TAB-3"""
    assert shot(gunner(5), unit("Brood", facing=facing), rest=10).needs("wound") == [need]


def test_a_shield_faces_the_nearest_firer():
    """V-DAM-1, V-TAB-3"""
    firers = unit(gunner(5), at=[(10, 23), (12, 25)])
    game = Game([firers], [unit("Brood", 20, facing=90)]).activate()
    assert game.do("shoot:b1", rest=10).needs("wound") == [7, 7]


def test_a_shield_counts_against_blows_and_templates():
    """V-DAM-1"""
    game = duel(SOLDIER, "Brood", 0).activate().do("fight", hit=[10, 1], wound=1)
    assert game.needs("wound") == [8]
    game = duel(soldier(FLAMER), "Brood", 4).activate().do("shoot:b1").do(aim(0), wound=10)
    assert game.needs("wound") == [8]


def test_worked_value_1_a_stinger_at_a_broods_front():
    """V-SHT-3, V-SHT-4, V-DAM-1"""
    game = duel("Stinger", "Brood", 10).activate()
    assert game.preview("shoot:b1").odds[0].expected == pytest.approx(0.40)
    game.do("shoot:b1", rest=10)
    assert (game.needs("hit"), game.needs("wound")) == ([6, 6], [7, 7])


def test_worked_value_2_a_stinger_behind_a_brood_at_medium_range():
    """V-SHT-1, V-SHT-3, V-DAM-1"""
    game = duel("Stinger", unit("Brood", facing=0), 20).activate()
    assert game.preview("shoot:b1").odds[0].expected == pytest.approx(0.16)
    game.do("shoot:b1", rest=10)
    assert (game.needs("hit"), game.needs("wound")) == ([7], [7])


@pytest.mark.parametrize(("dice", "hurt"), [([6, 6], 2), ([5, 6], 1), ([5, 5], 0)])
def test_dam_times_two_rolls_twice_against_one_model(dice, hurt):
    """V-DAM-2"""
    game = shot(gunner(wounds=2), soldier(W=3), wound=dice, nerve=[10])
    assert game.model("b1.1").hurt == hurt


def test_excess_wounds_are_lost():
    """V-DAM-2"""
    assert len(shot(gunner(wounds=2), unit(SOLDIER, n=3), wound=[6, 6]).alive("b1")) == 2


@pytest.mark.parametrize(
    ("armour", "piercing", "need"), [(3, 0, 7), (3, 2, 9), (3, 3, 10), (1, 0, 9)]
)
def test_heavy_armour_ignores_a_wound_on_ten_less_its_level_plus_ap(armour, piercing, need):
    """V-DAM-3, V-ABL-5"""
    firer, target = gunner(piercing=piercing), soldier(heavy_armour=armour)
    assert shot(firer, target, wound=[6], armour=[need], nerve=[10]).alive("b1") == ["b1.1"]
    assert shot(firer, target, wound=[6], armour=[need - 1]).alive("b1") == []


def test_armour_is_rolled_for_each_wound():
    """V-DAM-3"""
    target = soldier(W=3, heavy_armour=3)
    game = shot(gunner(wounds=2), target, wound=[6, 6], armour=[7, 6], nerve=[10])
    assert game.model("b1.1").hurt == 1


def test_a_model_without_heavy_armour_gets_no_roll():
    """V-DAM-3"""
    assert shot(SOLDIER, SOLDIER, rest=10).needs("armour") == []


@pytest.mark.parametrize(("hurt", "alive"), [(1, ["b1.1"]), (2, [])])
def test_a_model_is_removed_when_it_has_lost_w_wounds(hurt, alive):
    """V-DAM-4"""
    game = shot(SOLDIER, unit(soldier(W=3), hurt=hurt), rest=10)
    assert game.alive("b1") == alive
    assert ("b1.1" in game.position.scene(None)) == bool(alive)
