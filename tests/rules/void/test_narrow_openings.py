"""An order is open whenever the rules allow it, even if the obvious way to give it is barred."""

from rules.void.terrain import Terrain
from tests.rules.void.bench import OK, Game, aim, paths, point, spots
from tests.rules.void.stock import SOLDIER, box, exact, phazon, soldier, unit


def test_a_shockwave_may_catch_a_hidden_enemy_from_a_point_that_is_seen():
    """V-PWR-3"""
    corner = box("building", 20, 22, 21, 25)
    game = Game([unit(phazon("shockwave"))], [unit(SOLDIER, 25)], terrain=[corner]).activate()
    assert game.verdict(point("shockwave", 25, 26.5)) == OK


def test_a_shockwave_may_be_laid_off_centre_to_spare_a_pure_strain():
    """V-PWR-3, V-KOR-1"""
    game = Game([unit(phazon("shockwave")), unit("Brood", 25, 26.5)], [unit(SOLDIER, 25)])
    assert game.activate().verdict(point("shockwave", 25, 22)) == OK


def test_a_cascade_may_be_laid_beside_what_hides_the_straight_line():
    """V-KOR-11"""
    post = box("building", 15, 23.9, 16, 24.1)
    game = Game([unit("Stinger Hydra")], [unit(SOLDIER, 24)], terrain=[post]).activate()
    assert game.verdict(point("cascade", 20, 24.6)) == OK


def test_a_teardrop_may_graze_its_target_to_spare_a_pure_strain():
    """V-PWR-2, V-KOR-1"""
    game = Game([unit("Phazon"), unit("Brood", 17, 24.3)], [unit(SOLDIER, 13.5)]).activate()
    assert game.verdict("shoot:b1") == OK
    assert game.do("shoot:b1").verdict(aim(343)) == OK


def test_infiltrators_may_hide_behind_a_long_building():
    """V-ABL-8"""
    scouts, screen = unit([soldier(infiltrate=True)], at=[]), box("building", 0, 13, 50, 14)
    game = Game([scouts], [unit(SOLDIER, 20, 10)], terrain=[screen], stage="deployment", turn=0)
    assert game.next().verdict(spots("infiltrate:a1", {"a1.1": (20, 26)})) == OK


def test_a_unit_may_break_off_along_the_only_gap():
    """V-MOV-7"""
    walls = [box("wall", 5, 20, 9.4, 24), box("wall", 5, 24.6, 9.4, 28)]
    walls += [box("wall", 9.4, 24.6, 14, 28)]
    game = Game([unit(SOLDIER)], [unit(SOLDIER, 10.99)], terrain=walls).activate()
    assert game.verdict(paths("break", {"a1.1": [(10, 21)]})) == OK


def test_a_charge_may_skirt_the_rough_that_a_straight_one_would_founder_in():
    """V-ASL-1"""
    corners = [(19.9, 33.1), (19, 29.6), (21.2, 26.8), (22.9, 26.5), (24.6, 27.4), (25.7, 30.2)]
    jungle = Terrain("jungle", tuple(exact(*corner) for corner in [*corners, (24.6, 32.8)]))
    places = [(26.233, 32.822), (26.935, 31.303), (25.385, 32.278), (28.05, 30.876)]
    game = Game([unit("Arakterex", 20)], [unit(SOLDIER, at=places)], terrain=[jungle]).activate()
    assert game.verdict(paths("charge:b1", {"a1.1": [(26.263, 29.762)]})) == OK


def test_a_charge_may_take_the_one_place_left_beside_its_target():
    """V-ASL-1"""
    theirs = [unit(SOLDIER, 19.115, 22.508), unit("Reaper", 20.374, 22.781)]
    theirs.append(unit("Arakterex", 17.578, 23.664))
    game = Game([unit("Brood", 20)], theirs).activate()
    assert game.verdict(paths("charge:b1", {"a1.1": [(19.47, 23.445)]})) == OK


def test_a_squad_may_break_off_by_a_step_that_is_not_straight_away_from_its_opponent():
    """V-MOV-7"""
    places = [(20.355, 23.892), (18.132, 23.803), (21.512, 24.305)]
    theirs = unit("Brood", at=[(17.994, 24.797), (17.176, 22.961), (17.176, 24.109)])
    game = Game([unit(SOLDIER, at=places)], [theirs]).activate()
    east = {f"a1.{n}": [(x + 1, y)] for n, (x, y) in enumerate(places, 1)}
    assert game.verdict(paths("break", east)) == OK
