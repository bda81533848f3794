import pytest

from rules.kernel import run
from tests.rules.void.bench import Game, aim, duel
from tests.rules.void.stock import (
    BRAWLER,
    FLAMER,
    HAIR,
    PISTOL,
    SOLDIER,
    apart,
    belt,
    soldier,
    unit,
)


def watched(gap, mover=SOLDIER, watcher=SOLDIER, **terms):
    return duel(mover, unit(watcher, hold=True), gap, **terms).activate()


def stepped(game, east=1, order="move"):
    return game.do(game.shift(order, east))


def test_a_unit_that_holds_may_react_later_in_the_turn():
    """V-HLD-1"""
    game = duel(SOLDIER, SOLDIER, 10).activate().do("hold").activate("b1")
    assert (stepped(game, -1).asked, game.seat) == ("reaction", 0)


def test_a_unit_with_no_hold_marker_is_not_asked():
    """V-HLD-1"""
    assert stepped(duel(SOLDIER, SOLDIER, 10).activate()).seat == 0


@pytest.mark.parametrize(("dice", "shots"), [({"react": [4]}, 0), ({"react": [5], "hit": 1}, 1)])
def test_a_reaction_takes_a_check_and_spends_the_marker_pass_or_fail(dice, shots):
    """V-HLD-1"""
    game = stepped(watched(5)).do("fire:b1", **dice)
    assert (len(game.needs("hit")), game.unit("b1").hold) == (shots, False)
    assert game.do("charge:b1", hit=1).asked == "pause"


def test_declining_to_react_keeps_the_marker():
    """V-HLD-1"""
    assert stepped(watched(10)).do("pass").unit("b1").hold


def test_an_engaged_unit_can_neither_take_a_marker_nor_use_one():
    """V-HLD-1"""
    game = watched(0, friends=[unit(SOLDIER, 10, 14)])
    assert "hold" not in game.open
    game = duel(SOLDIER, unit(SOLDIER, hold=True), 0, friends=[unit(SOLDIER, 10, 14)])
    assert stepped(game.activate("a2")).asked != "reaction"


def test_a_reaction_never_triggers_another():
    """V-HLD-1: a2 is on hold under the reacting template, and may not evade."""
    game = watched(5, watcher=soldier(FLAMER), friends=[unit(SOLDIER, 9, hold=True)])
    stepped(game).do("fire:b1", react=[5]).do(aim(180), wound=[6, 6])
    assert game.state.side(0) == []


def test_several_units_may_react_to_one_move():
    """V-HLD-1"""
    game = stepped(watched(10, foes=[unit(SOLDIER, 20, 20, hold=True)]))
    assert game.offered("fire") == {"b1", "b2"}
    assert game.do("fire:b2", react=[5], hit=[1]).offered("fire") == {"b1"}


@pytest.mark.parametrize("order", ["move", "rush"])
@pytest.mark.parametrize(("past", "asked"), [(0, True), (HAIR, False)])
def test_reaction_fire_needs_the_move_to_end_in_range(order, past, asked):
    """V-HLD-2"""
    game = stepped(watched(14 + past, watcher=soldier(PISTOL)), 2, order)
    assert (game.asked == "reaction") == asked


def test_a_move_that_ends_out_of_sight_draws_no_fire():
    """V-HLD-2"""
    game = watched(10, terrain=[belt("jungle", 4, 9)])
    assert stepped(game, -7, "rush").asked == "pause"


def test_shooting_or_holding_without_moving_draws_no_fire():
    """V-HLD-2"""
    assert watched(20).do("shoot:b1", hit=[1]).asked == "pause"
    assert watched(20).do("hold").asked == "pause"


def test_reaction_fire_ignores_target_priority():
    """V-HLD-2"""
    game = stepped(watched(10, friends=[unit(SOLDIER, 21, 20)]))
    assert game.do("fire:b1", react=[5], hit=[6], wound=[6]).alive("a1") == []


@pytest.mark.parametrize(("gap", "need"), [(12, 5), (12 + HAIR, 6), (30, 7), (40, 8)])
def test_the_check_to_fire_is_at_minus_one_for_each_band_past_short(gap, need):
    """V-HLD-2"""
    assert stepped(watched(gap + 1)).do("fire:b1", react=1).needs("react") == [need]


def test_survivors_go_on_with_their_activation():
    """V-HLD-2"""
    game = stepped(watched(10, unit(SOLDIER, n=3))).do("fire:b1", react=[5], hit=[6], wound=[6])
    assert game.do("shoot:b1", hit=1).needs("hit") == [7, 7]


def test_a_charge_is_shot_at_where_it_is_declared():
    """V-HLD-2"""
    game = watched(7).do("charge:b1")
    assert (game.asked, game.where("a1.1")) == ("reaction", (10, 24))


def test_a_move_that_drew_reaction_fire_cannot_be_undone():
    """V-HLD-2"""
    game = stepped(watched(10))
    assert game.step.final == "Your opponent has been asked to respond."
    assert game.do("fire:b1", react=[5], hit=[1]).step.final == "Dice have been rolled since."


def test_a_move_that_drew_no_reaction_can_be_undone():
    """V-HLD-2"""
    game = duel(SOLDIER, SOLDIER, 10).activate()
    before = game.position
    assert stepped(game).step.final == ""
    undone = run.undo(game.position, 0, before.save).position
    assert (undone.scene(0), undone.prompt) == (before.scene(0), before.prompt)


def test_a_counter_charge_stays_put_and_strikes_with_the_chargers():
    """V-HLD-3: both are at +1 to hit and +1 DAM, and both fall."""
    game = watched(6, BRAWLER, BRAWLER, friends=[unit(SOLDIER, 5, 5)]).do("charge:b1")
    game.do("counter:b1", react=[5], hit=[5, 5], wound=[5, 5])
    assert game.alive("a1") == game.alive("b1") == []
    assert not any("b1.1" in beat.cue.paths for beat in game.beats if beat.cue)


def test_a_failed_counter_charge_gets_no_bonus():
    """V-HLD-3"""
    game = watched(6, BRAWLER, BRAWLER).do("charge:b1").do("counter:b1", react=[4], hit=1)
    assert game.needs("hit") == [5, 6]


def test_only_the_unit_charged_may_counter_and_only_instead_of_firing():
    """V-HLD-3"""
    game = watched(6, foes=[unit(SOLDIER, 17, 20, hold=True)]).do("charge:b1")
    assert game.open == {"fire:b1", "fire:b2", "counter:b1", "pass"}
    assert game.do("fire:b1", react=[5], hit=[1]).open == {"fire:b2", "pass"}


def flamed():
    return watched(4, soldier(FLAMER)).do("shoot:b1").do(aim(0))


def test_a_unit_on_hold_may_evade_a_template_by_up_to_its_mv():
    """V-HLD-4"""
    game = flamed()
    assert (game.asked, game.seat) == ("evade", 1)
    assert game.verdict(game.shift("evade", 0, 4 + HAIR)) == "V-HLD-4"
    game.do(game.shift("evade", 0, 4), evade=[5])
    assert (game.where("b1.1")[1], game.unit("b1").hold) == (28, False)


def test_a_unit_that_fails_to_evade_is_hit_where_it_stands():
    """V-HLD-4"""
    assert flamed().do("evade", evade=[4], wound=[6]).alive("b1") == []


def test_a_model_that_evades_too_little_is_still_hit():
    """V-HLD-4"""
    game = flamed()
    assert game.do(game.shift("evade", 1), evade=[5], wound=[6]).alive("b1") == []


def test_the_proposed_evasion_gets_clear():
    """V-HLD-4"""
    assert flamed().do(evade=[5]).alive("b1") == ["b1.1"]


def test_evading_draws_no_reaction_fire():
    """V-HLD-4, V-HLD-1"""
    game = watched(4, soldier(FLAMER), friends=[unit(SOLDIER, 10, 18, hold=True)])
    assert game.do("shoot:b1").do(aim(0)).do("evade", evade=[5]).asked != "reaction"


def test_an_engaged_unit_cannot_evade():
    """V-HLD-4"""
    held = unit(SOLDIER, 15, hold=True)
    ours = [unit(soldier(FLAMER)), unit(BRAWLER, 15 + apart(SOLDIER, SOLDIER))]
    game = Game(ours, [held]).activate().do("shoot:b1").do(aim(0), rest=10)
    assert game.alive("b1") == []


def test_a_unit_that_is_split_or_already_engaged_cannot_counter_charge():
    """V-HLD-3, V-MOV-5"""
    game = duel(BRAWLER, unit(BRAWLER, n=2, step=6, hold=True), 6).activate()
    assert game.do("charge:b1", hit=1).asked == "pause"
    game = watched(6, BRAWLER, BRAWLER, friends=[unit(BRAWLER, 16 + 2 * apart(SOLDIER, SOLDIER))])
    assert game.do("charge:b1", hit=1).asked == "pause"


def test_breaking_off_draws_reaction_fire():
    """V-HLD-2, V-MOV-7"""
    game = duel(SOLDIER, SOLDIER, 0, foes=[unit(SOLDIER, 10, 10, hold=True)]).activate()
    assert game.do("break", hit=[1], break_off=[5]).open == {"fire:b2", "pass"}
