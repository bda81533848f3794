import pytest

from rules.kernel.prompts import Refusal
from rules.system import Terms
from rules.void.system import VOID
from tests.rules.void.bench import OK, Game, duel, spots
from tests.rules.void.stock import HAIR, SOLDIER, box, exact, radius, soldier, unit

BASE = radius(SOLDIER)
TOWER = {"scenario": "tower", "terrain": [box("building", 34, 22, 38, 26)]}  # seat 0 attacks
OPENING = {"stage": "edges", "turn": 0, "south_seat": None}
DEPLOYING = {"stage": "deployment", "turn": 0}


def waiting(model=SOLDIER, n=1):
    return unit([model] * n, at=[])


def done(model, x, y=24, **marks):
    return unit(model, x, y, activated=True, **marks)


def turn_ends(turn, ours=None, theirs=None, **terms):
    return Game(
        ours or [done(SOLDIER, 5, 5)], theirs or [done(SOLDIER, 60, 5)], turn=turn, **terms
    ).next()


def winner(game):
    return game.position.result.winner


@pytest.mark.parametrize(("dice", "seat"), [([7, 2], 0), ([2, 7], 1)])
@pytest.mark.parametrize("edge", ["south", "north"])
def test_the_winner_of_the_roll_off_picks_an_edge_and_the_loser_deploys_first(dice, seat, edge):
    """V-SCN-1"""
    game = Game([waiting()], [waiting()], **OPENING).next(roll_off=dice)
    assert game.seat == seat
    assert game.do(edge).next().seat == 1 - seat
    _, y = game.do().where(["b1.1", "a1.1"][seat])
    assert y < 12 if edge == "south" else y > 36


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-SCN-1")])
def test_a_zone_is_twelve_inches_deep(past, verdict):
    """V-SCN-1"""
    game = Game([waiting()], [waiting()], **DEPLOYING).next()
    assert game.verdict(spots("deploy:a1", {"a1.1": (20, 36 + BASE - past)})) == verdict


def test_a_unit_deploys_whole_in_cohesion_and_clear_of_walls():
    """V-SCN-1"""
    game = Game([waiting(n=2)], [waiting()], terrain=[box("wall", 30, 38, 34, 42)], **DEPLOYING)
    game.next()
    places = [{}, {"a1.2": (24, 40)}, {"a1.2": (31, 40)}, {"a1.2": (20, 40)}, {"a1.2": (22, 40)}]
    verdicts = [game.verdict(spots("deploy:a1", {"a1.1": (20, 40)} | p)) for p in places]
    assert verdicts == ["V-SCN-1", "V-MOV-4", "V-MOV-3", "V-TAB-2", OK]


def test_players_deploy_in_turn_with_infiltrators_last():
    """V-SCN-1"""
    scout = waiting(soldier(infiltrate=True))
    game, order = Game([scout, waiting()], [waiting(), waiting(), waiting()], **DEPLOYING), []
    for _ in range(5):
        key = min(game.next().offered("deploy"))
        order.append(key)
        game.do(f"deploy:{key}")
    assert order == ["a2", "b1", "b2", "b3", "a1"]
    assert game.next(initiative=[2, 1]).state.turn == 1


def test_a_zone_with_no_room_left_is_deepened():
    """V-SCN-1"""
    game = Game([waiting(n=3)], [waiting()], terrain=[box("wall", 0, 36, 72, 48)], **DEPLOYING)
    assert all(30 < game.where(key)[1] < 36 for key in game.next().do().alive("a1"))


def test_a_game_ends_after_six_turns():
    """V-SCN-1"""
    assert turn_ends(5).position.result is None
    assert turn_ends(6).position.result is not None


def test_a_side_with_no_models_left_loses_at_once_whatever_the_score():
    """V-SCN-1"""
    game = duel(SOLDIER, SOLDIER, 20, losses=(400, 0), friends=[unit(SOLDIER, 5, 5)]).activate()
    assert winner(game.do("shoot:b1", rest=10)) == 0


def test_if_both_sides_are_wiped_out_it_is_a_draw():
    """V-SCN-1"""
    assert winner(duel(SOLDIER, soldier(cost=90), 0).activate().do("fight", rest=10)) is None


def test_each_enemy_model_lost_scores_its_cost():
    """V-SCN-2: wounds score nothing."""
    theirs = unit([soldier(cost=17), soldier(cost=21), soldier(W=2), soldier(W=2), soldier(W=2)])
    game = duel(unit(SOLDIER, n=5), theirs, 20).activate().do("shoot:b1", rest=10)
    assert game.position.scene(None)["status"].score == (38, 0)


@pytest.mark.parametrize(
    ("losses", "seat"), [((100, 124), None), ((100, 125), 0), ((125, 100), 1), ((0, 0), None)]
)
def test_a_lead_under_a_twentieth_of_the_limit_is_a_draw(losses, seat):
    """V-SCN-2"""
    result = turn_ends(6, losses=losses).position.result
    assert (result.winner, result.score) == (seat, losses[::-1])


def seized(turn, ours, theirs=None, **terms):
    return turn_ends(turn, ours, theirs, scenario="seize-ground", **terms)


def score(game):
    return game.position.scene(None)["status"].score


def test_three_objectives_lie_on_the_centre_line():
    """V-SCN-3"""
    scene = VOID.layout(VOID.settle(Terms(500, "seize-ground"))).values()
    assert [e.y for e in scene if getattr(e, "look", "") == "objective"] == [*exact(24, 24, 24)]


@pytest.mark.parametrize(("turn", "points"), [(1, (0, 0)), (2, (2, 1))])
def test_each_objective_scores_one_from_the_second_turn(turn, points):
    """V-SCN-3"""
    assert (
        score(seized(turn, [done(SOLDIER, 18), done(SOLDIER, 36)], [done(SOLDIER, 54)])) == points
    )


@pytest.mark.parametrize(("past", "points"), [(0, (1, 0)), (HAIR, (0, 0))])
def test_a_model_counts_within_three_inches(past, points):
    """V-SCN-3"""
    assert score(seized(2, [done(SOLDIER, 36 + 3 + BASE + past)])) == points


@pytest.mark.parametrize(("cost", "points"), [(19, (1, 0)), (20, (0, 0)), (21, (0, 1))])
def test_an_objective_goes_to_more_points_and_not_more_models(cost, points):
    """V-SCN-3"""
    assert score(seized(2, [done(SOLDIER, 34, n=2)], [done(soldier(cost=cost), 38)])) == points


def test_a_panicked_unit_holds_no_objective():
    """V-SCN-3, V-MOR-4"""
    assert score(seized(2, [done(SOLDIER, 34, n=2, panicked=True)], [done(SOLDIER, 38)])) == (0, 1)


@pytest.mark.parametrize(("points", "seat"), [((3, 2), 0), ((2, 2), 1)])
def test_objectives_decide_and_a_tie_goes_to_points_destroyed(points, seat):
    """V-SCN-3"""
    assert winner(seized(6, None, ground_points=points, losses=(200, 0))) == seat


@pytest.mark.parametrize(("role", "limits"), [("attack", [625, 500]), ("defend", [500, 625])])
def test_the_attacker_of_the_tower_has_a_quarter_more_points(role, limits):
    """V-SCN-4"""
    terms = VOID.settle(Terms(500, "tower", options={"role": role}))
    assert [VOID.limit(terms, seat) for seat in (0, 1)] == limits


def test_the_attackers_extra_points_may_not_pass_the_sites_limit():
    """V-SCN-4"""
    assert VOID.settle(Terms(4000, "tower")).points == 4000
    with pytest.raises(Refusal, match="more than 5,000"):
        VOID.settle(Terms(4001, "tower"))


def test_a_building_four_inches_across_stands_in_the_centre():
    """V-SCN-4"""
    scene = VOID.layout(VOID.settle(Terms(500, "tower"))).values()
    buildings = [e.outline for e in scene if getattr(e, "look", "") == "building"]
    assert box("building", 22, 22, 26, 26).outline in buildings


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-SCN-1")])
def test_the_attacker_deploys_by_a_short_edge_and_the_defender_by_the_tower(past, verdict):
    """V-SCN-4"""
    game = Game([waiting()], [waiting()], **TOWER, **DEPLOYING).next()
    for x in (6 - BASE + past, 66 + BASE - past):
        assert game.verdict(spots("deploy:a1", {"a1.1": (x, 24)})) == verdict
    game.do().next()
    assert game.verdict(spots("deploy:b1", {"b1.1": (46 - BASE + past, 24)})) == verdict


def test_units_flee_from_the_tower_to_the_nearest_edge():
    """V-SCN-4"""
    game = Game([unit(SOLDIER, 15, panicked=True)], [unit(SOLDIER, 60)], **TOWER)
    assert game.activate(rally=[1]).where("a1.1") == pytest.approx((7, 24), abs=0.01)


@pytest.mark.parametrize(("turn", "past", "over"), [(3, 0, False), (4, 0, True), (4, HAIR, False)])
def test_the_attacker_wins_by_holding_the_tower_from_the_fourth_turn(turn, past, over):
    """V-SCN-4"""
    result = turn_ends(turn, [done(SOLDIER, 31 - BASE - past)], **TOWER).position.result
    assert (result and result.winner) == (0 if over else None)


def test_the_defender_wins_if_the_tower_is_never_taken():
    """V-SCN-4"""
    contested = [done(SOLDIER, 32)], [done(SOLDIER, 40)]
    assert turn_ends(5, *contested, **TOWER).position.result is None
    assert winner(turn_ends(6, *contested, losses=(0, 400), **TOWER)) == 1
