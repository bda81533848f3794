import pytest

from tests.rules.void.bench import OK, Game, aim, point, spots
from tests.rules.void.stock import HAIR, SOLDIER, apart, belt, box, phazon, radius, soldier, unit

OPENER = phazon("portal")
EDGE = 10 + radius(OPENER)
BASE = radius(SOLDIER)
SCREEN = box("building", 15, 20, 16, 28)


def casting(*terrain):
    return Game([unit(OPENER)], [unit(SOLDIER, 60, 5)], terrain=terrain).activate()


def opened(*friends, foes=(), **terms):
    """An exit at (30, 24). The enemy b1 has acted."""
    foes = [unit(SOLDIER, 60, 5, activated=True), *foes]
    game = Game([unit(OPENER), *friends], foes, **terms).activate()
    return game.do(point("portal", 30, 24), portal=[4])


def is_open(game):
    return "portal:a1.1" in game.position.scene(None)


def through(*places):
    return spots("enter:a1.1", {f"a2.{n}": place for n, place in enumerate(places, 1)})


def test_a_check_opens_an_exit_two_inches_across_and_the_phazon_does_nothing_else():
    """V-PWR-4, V-PWR-1"""
    game = Game([unit(OPENER)], [unit(SOLDIER, 10, 20)]).activate()
    marker = game.do(point("portal", 30, 24), portal=[4]).position.scene(None)["portal:a1.1"]
    assert (marker.radius, game.asked, game.unit("a1").hold) == (2540, "pause", False)
    assert not is_open(casting().do(point("portal", 30, 24), portal=[3]))


@pytest.mark.parametrize(("terrain", "reach"), [([], 36), ([SCREEN], 18)])
@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-PWR-4")])
def test_the_exit_is_within_thirty_six_inches_or_eighteen_unseen(terrain, reach, past, verdict):
    """V-PWR-4"""
    assert casting(*terrain).verdict(point("portal", EDGE + reach + past, 24)) == verdict


@pytest.mark.parametrize("die", [3, 4])
def test_an_unseen_exit_needs_a_second_check(die):
    """V-PWR-4"""
    game = casting(SCREEN).do(point("portal", 25, 24), portal=[4], unseen_exit=[die])
    assert is_open(game) == (die == 4)


def test_the_exit_cannot_stand_in_a_wall():
    """V-PWR-4"""
    assert casting(SCREEN).verdict(point("portal", 14.5, 24)) == "V-PWR-4"


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-PWR-4")])
def test_each_model_is_set_down_within_three_inches_of_the_marker(past, verdict):
    """V-PWR-4"""
    game = opened(unit(SOLDIER, 7, n=2)).activate("a2")
    assert game.verdict(through((32.5, 25), (34 + BASE + past, 24))) == verdict


def test_a_unit_arrives_in_cohesion_and_is_on_hold():
    """V-PWR-4"""
    game = opened(unit(SOLDIER, 7, n=2)).activate("a2")
    assert game.verdict(through((33, 24), (27, 24))) == "V-MOV-4"
    game.do(through((33, 24), (33, 26)))
    assert (game.where("a2.1"), game.marks("a2"), game.asked) == ((33, 24), {"on hold"}, "pause")


def test_any_number_of_units_go_through():
    """V-PWR-4"""
    game = opened(unit(SOLDIER, 7, n=3), unit(SOLDIER, 13, n=3))
    for key in ("a2", "a3"):
        game.activate(key).do("enter:a1.1")
    assert all(game.where(key)[0] > 25 for key in game.alive("a2") + game.alive("a3"))


@pytest.mark.parametrize(("size", "verdict"), [(4, OK), (5, "V-PWR-4")])
def test_only_models_of_size_4_or_less_go_through(size, verdict):
    """V-PWR-4"""
    game = opened(unit(soldier(SZ=size), 7, n=2, step=2.2)).activate("a2")
    assert game.verdict("enter:a1.1") == verdict


@pytest.mark.parametrize(("gap", "verdict"), [(4, OK), (4.05, "V-PWR-4")])
def test_every_model_must_reach_the_phazon_with_a_move(gap, verdict):
    """V-PWR-4"""
    file = unit(SOLDIER, at=[(7, 24), (10 - apart(OPENER, SOLDIER, gap), 24)])
    assert opened(file).activate("a2").verdict("enter:a1.1") == verdict


def test_a_wall_keeps_a_unit_from_the_phazon():
    """V-PWR-4"""
    game = opened(unit(SOLDIER, 7), terrain=[belt("wall", 8, 8.5)]).activate("a2")
    assert game.verdict("enter:a1.1") == "V-PWR-4"


@pytest.mark.parametrize(("gap", "verdict"), [(1, "V-PWR-4"), (1 + HAIR, OK)])
def test_an_enemy_within_an_inch_of_the_exit_blocks_it(gap, verdict):
    """V-PWR-4"""
    guard = unit(SOLDIER, 31 + gap + BASE, activated=True)
    game = opened(unit(SOLDIER, 7), foes=[guard]).activate("a2")
    assert (game.verdict("enter:a1.1"), is_open(game)) == (verdict, True)


def test_there_must_be_room_at_the_exit():
    """V-PWR-4"""
    moat = [box("wall", 31.1, 18, 36, 30), box("wall", 24, 18, 31.1, 22.9)]
    moat.append(box("wall", 24, 25.1, 31.1, 30))
    game = opened(unit(soldier(SZ=4, MV=9), 7, n=4, step=1.6), terrain=moat).activate("a2")
    assert game.options["enter:a1.1"].disabled == "There is no room at the exit."


def test_the_enemy_cannot_use_it():
    """V-PWR-4"""
    assert "enter:a1.1" not in opened(foes=[unit(SOLDIER, 7)]).activate("b2").options


@pytest.mark.parametrize(("wound", "stays"), [(1, True), (10, False)])
def test_it_closes_when_the_phazon_is_wounded(wound, stays):
    """V-PWR-4"""
    game = opened(foes=[unit(SOLDIER, 10, 5)]).activate("b2")
    assert is_open(game.do("shoot:a1", hit=[10], wound=[wound], nerve=[10])) == stays


def test_it_closes_when_the_phazon_is_engaged():
    """V-PWR-4"""
    assert not is_open(opened(foes=[unit(SOLDIER, 10, 20)]).activate("b2").do("charge:a1", hit=1))


def test_acid_closes_it_and_eats_at_the_phazon_in_the_marker_phase():
    """V-PWR-4, V-ABL-1"""
    game = opened(foes=[unit("Arakterex", 10, 16, facing=90)]).activate("b2").do("shoot:a1")
    game.do(aim(90), wound=[10], nerve=[10]).do("done")
    assert (is_open(game), game.marks("a1.1")) == (False, {"corroding"})
    assert game.new_turn(wound=[8]).model("a1.1").hurt == 2


def test_a_corroding_phazons_portal_lasts_until_the_marker_phase_that_kills_it():
    """V-PWR-4, V-ABL-1"""
    ours = [unit(OPENER, corroding=True, hurt=2), unit(SOLDIER, 5, 5, activated=True)]
    game = Game(ours, [unit(SOLDIER, 60, activated=True)]).activate()
    assert is_open(game.do(point("portal", 30, 24), portal=[4]))
    game.new_turn(wound=[8])
    assert (is_open(game), game.alive("a1")) == (False, [])


def test_arriving_draws_reaction_fire():
    """V-PWR-4, V-HLD-2"""
    game = opened(unit(SOLDIER, 7), foes=[unit(SOLDIER, 40, 30, hold=True, activated=True)])
    assert game.activate("a2").do(through((33, 26))).open == {"fire:b2", "pass"}


def test_the_exit_cannot_lie_on_a_base_or_over_the_tables_edge():
    """V-PWR-4"""
    assert {casting().verdict(point("portal", *at)) for at in [(11, 24), (0.5, 24)]} == {"V-PWR-4"}


def test_the_squad_that_the_phazon_has_joined_cannot_take_it_through():
    """V-PWR-4"""
    game = Game([unit(OPENER), unit("Brood", 13, n=2)], [unit(SOLDIER, 60, activated=True)])
    game.activate().do("join:a2").do(point("portal", 20, 10), portal=[4]).activate("a2")
    assert (is_open(game), game.offered("enter")) == (True, set())
