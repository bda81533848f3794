import pytest

from rules.void.state import Portal
from tests.rules.void.bench import Game, duel
from tests.rules.void.stock import SOLDIER, exact, phazon, soldier, unit


def armies(ours, theirs, **terms):
    return Game(
        [unit(SOLDIER, 10, 6 + 6 * number) for number in range(ours)],
        [unit(SOLDIER, 40, 6 + 6 * number) for number in range(theirs)],
        **terms,
    )


def test_a_turn_is_markers_then_initiative_then_activations():
    """V-TRN-1"""
    spent = unit(soldier(W=3), activated=True, corroding=True)
    game = duel(spent, unit(SOLDIER, activated=True), 20).next()
    game.next(wound=[1], initiative=[8, 2])
    assert (game.beats[0].text, game.beats[0].heading) == ("Turn 2", True)
    assert [roll.label.split("/")[1] for roll in game.rolls] == ["wound", *["initiative"] * 2]
    assert game.do("first").next().asked == "orders"


def test_the_marker_phase_clears_what_lasts_a_turn():
    """V-TRN-2"""
    marked = unit(SOLDIER, 10, 30, activated=True, hold=True, suppressed=True, shell="a1.1")
    portals = (Portal("a1.1", 0, *exact(20, 10)),)
    game = duel(phazon(), SOLDIER, 20, friends=[marked], portals=portals, stage="markers")
    assert game.marks("a2") == {"on hold", "suppressed", "shell"}
    game.next(initiative=[8, 2])
    assert (game.marks("a2"), game.unit("a2").activated, game.state.portals) == (set(), False, ())


def test_wounds_panic_and_corrosion_outlast_the_marker_phase():
    """V-TRN-2"""
    marked = unit(soldier(W=4), hurt=1, corroding=True, panicked=True)
    game = duel(marked, SOLDIER, 20, stage="markers").next(wound=[10], initiative=[8, 2])
    assert (game.marks("a1"), game.marks("a1.1")) == ({"panicked"}, {"corroding"})
    assert game.model("a1.1").hurt == 2


@pytest.mark.parametrize(("dice", "winner"), [([6, 5], 0), ([5, 6], 1)])
@pytest.mark.parametrize("choice", ["first", "second"])
def test_the_higher_roll_says_who_activates_first(dice, winner, choice):
    """V-TRN-3"""
    game = armies(2, 2, stage="markers").next(initiative=dice)
    assert game.seat == winner
    assert game.do(choice).next().seat == (winner if choice == "first" else 1 - winner)


def test_players_alternate_and_the_larger_force_finishes_in_a_row():
    """V-TRN-4"""
    game, seats = armies(4, 2), []
    for key in ("a1", "b2", "a4", "b1", "a2", "a3"):
        seats.append(game.activate(key).seat)
        game.do("hold")
    assert seats == [0, 1, 0, 1, 0, 0]
    assert game.new_turn().state.turn == 2


def test_a_unit_activates_once_a_turn_and_nobody_may_pass():
    """V-TRN-4"""
    game = armies(3, 1).activate("a2").do("hold").activate("b1").do("hold").next()
    assert game.open == {"unit:a1", "unit:a3", "rest"}
    assert {game.verdict(key) for key in ("unit:a2", "unit:b1", "pass")} == {"V-TRN-4"}


def test_holding_with_the_rest_still_takes_one_unit_at_a_time():
    """V-TRN-4"""
    game = armies(3, 2).activate("rest")
    assert sum(game.unit(key).hold for key in ("a1", "a2", "a3")) == 1
    game.activate("b1").do("hold").next()
    assert sum(game.unit(key).hold for key in ("a1", "a2", "a3")) == 2


def test_a_unit_may_move_then_shoot_then_assault():
    """V-TRN-5"""
    game = duel(SOLDIER, SOLDIER, 6).activate()
    assert game.open == {"move", "rush", "hold", "shoot:b1", "charge:b1", "done"}
    assert game.do(game.shift("move", 3)).open == {"hold", "shoot:b1", "charge:b1", "done"}
    assert game.do("shoot:b1", hit=[1]).open == {"charge:b1", "done"}
    assert game.do("charge:b1", hit=1).asked == "pause"


def test_a_unit_that_has_shot_can_no_longer_move_or_hold():
    """V-TRN-5"""
    game = duel(SOLDIER, SOLDIER, 6).activate().do("shoot:b1", hit=[1])
    assert game.open == {"charge:b1", "done"}


@pytest.mark.parametrize("order", ["rush", "hold", "done"])
def test_rushing_and_holding_end_the_activation(order):
    """V-TRN-5"""
    game = duel(SOLDIER, SOLDIER, 6).activate().do(order)
    assert (game.asked, game.unit("a1").activated) == ("pause", True)
    assert game.unit("a1").hold == (order == "hold")


def test_a_unit_with_nothing_else_to_do_after_moving_holds_unasked():
    """V-TRN-5"""
    game = duel(SOLDIER, SOLDIER, 55).activate()
    assert (game.do(game.shift("move", 1)).asked, game.unit("a1").hold) == ("pause", True)
