import pytest

from tests.rules.void.bench import OK, Game, spots
from tests.rules.void.stock import HAIR, SOLDIER, apart, box, radius, soldier, unit

SCOUT = soldier(infiltrate=True)
SCREEN = box("building", 14, 13, 26, 14)  # just south of the enemy's zone


def sneaking(enemy=None, terrain=(SCREEN,), *friends):
    ours = [unit([SCOUT], at=[]), *friends]
    terrain = [*terrain, box("building", 60, 24, 64, 28)]
    enemy = enemy or unit(SOLDIER, 20, 10)
    return Game(ours, [enemy], terrain=terrain, stage="deployment", turn=0).next()


def at(x, y):
    return spots("infiltrate:a1", {"a1.1": (x, y)})


@pytest.mark.parametrize(("gap", "verdict"), [(12 + HAIR, OK), (12, "V-ABL-8")])
def test_infiltrators_deploy_more_than_twelve_inches_from_enemies(gap, verdict):
    """V-ABL-8"""
    assert sneaking().verdict(at(20, 10 + apart(SCOUT, SOLDIER, gap))) == verdict


def test_infiltrators_deploy_out_of_sight():
    """V-ABL-8"""
    assert sneaking().verdict(at(50, 16)) == "V-ABL-8"


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (-HAIR, "V-ABL-8")])
def test_infiltrators_stay_out_of_the_enemys_zone(past, verdict):
    """V-ABL-8"""
    game = sneaking(terrain=[box("building", 40, 0, 41, 30)])
    assert game.verdict(at(45, 12 + radius(SCOUT) + past)) == verdict


@pytest.mark.parametrize(("gap", "verdict"), [(6 + HAIR, OK), (6 - HAIR, "V-ABL-8")])
def test_they_may_come_within_six_inches_of_enemy_infiltrators(gap, verdict):
    """V-ABL-8"""
    game = sneaking(unit(SCOUT, 20, 12.4, infiltrated=True))
    assert game.verdict(at(20, 12.4 + apart(SCOUT, SCOUT, gap))) == verdict


def test_only_a_unit_with_the_ability_infiltrates():
    """V-ABL-8"""
    game = Game(
        [unit([SOLDIER], at=[])],
        [unit(SOLDIER, 20, 10)],
        terrain=[SCREEN],
        stage="deployment",
        turn=0,
    )
    assert game.next().open == {"deploy:a1", "rest"}


def test_a_side_that_infiltrated_behind_an_obstacle_may_claim_the_first_initiative():
    """V-ABL-9"""
    game = (
        sneaking(None, [SCREEN], unit(SOLDIER, 10, 40), unit(SOLDIER, 30, 40)).do(at(20, 26)).next()
    )
    assert (game.asked, game.seat) == ("ambush", 0)
    game.do("claim").next()
    assert (game.asked, game.state.active) == ("orders", "a1")
    assert game.do("hold").activate("b1").do("hold").next().open == {"unit:a2", "unit:a3", "rest"}


def test_it_may_roll_instead():
    """V-ABL-9"""
    game = sneaking().do(at(20, 26)).next().do("roll", initiative=[1, 2])
    assert (game.asked, game.seat) == ("initiative", 1)


def test_a_unit_deployed_normally_does_not_count():
    """V-ABL-9"""
    assert sneaking().do("deploy:a1").next(initiative=[1, 2]).asked == "initiative"


def test_there_is_no_claim_if_both_sides_infiltrated():
    """V-ABL-9"""
    game = sneaking(unit(SCOUT, 20, 12.4, infiltrated=True)).do(at(20, 26))
    assert game.next(initiative=[1, 2]).asked == "initiative"


@pytest.mark.parametrize(
    ("terrain", "turn", "claims"),
    [
        ([box("jungle", 5, 20, 15, 30)], 0, True),
        ([], 0, False),
        ([box("jungle", 5, 20, 15, 30)], 1, False),
    ],
)
def test_the_claim_needs_terrain_and_is_for_the_first_turn_alone(terrain, turn, claims):
    """V-ABL-9"""
    ours = [unit(SCOUT, infiltrated=True)]
    game = Game(ours, [unit(SOLDIER, 10, 5)], terrain=terrain, stage="markers", turn=turn)
    assert (game.next(**{} if claims else {"initiative": [1, 2]}).asked == "ambush") == claims


@pytest.mark.parametrize("terrain", [box("wall", 5, 30, 15, 31), box("water", 5, 15, 15, 20)])
def test_neither_a_wall_behind_the_unit_nor_flat_ground_before_it_is_an_obstacle(terrain):
    """V-ABL-9"""
    sides = [unit(SCOUT, infiltrated=True)], [unit(SOLDIER, 10, 5)]
    game = Game(*sides, terrain=[terrain], stage="markers", turn=0)
    assert game.next(initiative=[1, 2]).asked == "initiative"
