import pytest

from tests.rules.void.bench import Game, aim, duel
from tests.rules.void.stock import BRAWLER, FLAMER, SOLDIER, belt, radius, soldier, unit


def volley(kills, models, **dice):
    game = duel(unit(SOLDIER, n=kills), unit(SOLDIER, n=models, hold=True), 20).activate()
    return game.do("shoot:b1", hit=6, wound=6, **dice)


def panicked(y=24, **terms):
    return Game([unit(SOLDIER, 10, y, panicked=True)], [unit(SOLDIER, 30)], **terms)


@pytest.mark.parametrize(("kills", "models"), [(2, 4), (3, 5), (1, 2)])
def test_losing_half_its_models_to_one_volley_takes_a_check(kills, models):
    """V-MOR-1"""
    assert volley(kills, models, morale=[5]).marks("b1") == {"on hold"}
    assert volley(kills, models, morale=[4]).unit("b1").panicked


@pytest.mark.parametrize(("kills", "models"), [(1, 4), (2, 5)])
def test_losing_fewer_than_half_takes_none(kills, models):
    """V-MOR-1"""
    assert volley(kills, models).needs("morale") == []


def test_losses_from_separate_volleys_do_not_add_up():
    """V-MOR-1"""
    ours = [unit(SOLDIER), unit(SOLDIER, 10, 30)]
    game = Game(ours, [unit(SOLDIER, 30, n=4, activated=True)])
    for key in ("a1", "a2"):
        game.activate(key).do("shoot:b1", hit=[6], wound=[6])
    assert len(game.alive("b1")) == 2


def test_guns_and_templates_fired_together_are_one_volley():
    """V-MOR-1"""
    theirs = unit(SOLDIER, at=[(16, 24), (16, 26.9), (16, 29.8), (16, 21.1)])
    game = Game([unit([soldier(FLAMER), SOLDIER])], [theirs]).activate().do("shoot:b1")
    game.do(aim(0), hit=[6], wound=6, morale=[4])
    assert (len(game.alive("b1")), game.unit("b1").panicked) == (2, True)


def test_a_round_that_is_lost_with_half_the_unit_takes_one_check():
    """V-MOR-1, V-ASL-8"""
    game = duel(BRAWLER, unit(BRAWLER, n=2, step=2.5), 0).activate()
    assert not game.do("fight", hit=[6, 1], wound=[6], morale=[5]).unit("b1").panicked


def test_the_winner_of_a_round_still_checks_if_it_lost_half_its_models():
    """V-MOR-1"""
    ours = unit(soldier(MV=1, multiple_attacks=2), n=2, step=2.9)
    game = duel(ours, soldier(W=5), 0).activate().do("fight", hit=6, wound=6, morale=[4, 5])
    assert (game.unit("a1").panicked, game.unit("b1").panicked) == (True, False)


def test_a_squads_last_model_checks_at_the_start_of_each_activation():
    """V-MOR-2"""
    game = duel(unit(SOLDIER, squad=True), unit(SOLDIER, activated=True), 20)
    assert game.activate(morale=[5]).asked == "orders"
    game.do("hold").new_turn().activate(morale=[4])
    assert (game.marks("a1"), game.where("a1.1")[1]) == ({"panicked"}, pytest.approx(32, abs=0.01))


@pytest.mark.parametrize("models", [1, 2])
def test_an_individual_and_a_pair_make_no_such_check(models):
    """V-MOR-2"""
    assert duel(unit(SOLDIER, n=models), SOLDIER, 20).activate().rolls == []


def test_a_unit_that_panics_loses_its_hold_marker():
    """V-MOR-3"""
    assert volley(2, 4, morale=[4]).marks("b1") == {"panicked"}


def test_a_unit_that_rallies_acts_normally():
    """V-MOR-3"""
    game = panicked().activate(rally=[5])
    assert (game.marks("a1"), game.open) == (set(), {"move", "rush", "shoot:b1", "hold", "done"})


@pytest.mark.parametrize(("south_seat", "y"), [(0, 32), (1, 16)])
def test_a_unit_that_fails_to_rally_flees_twice_its_mv_toward_its_own_edge(south_seat, y):
    """V-MOR-3"""
    game = panicked(south_seat=south_seat).activate(rally=[4])
    assert game.where("a1.1") == pytest.approx((10, y), abs=0.01)
    assert (game.asked, game.marks("a1")) == ("pause", {"panicked"})


def test_rough_terrain_slows_flight():
    """V-MOR-3"""
    game = panicked(terrain=[belt("water", 0, 20)]).activate(rally=[4])
    assert game.where("a1.1") == pytest.approx((10, 28), abs=0.01)


@pytest.mark.parametrize(("short", "lost"), [(7.9, True), (8.1, False)])
def test_a_fleeing_unit_is_lost_on_reaching_the_edge(short, lost):
    """V-MOR-3, V-SCN-2"""
    game = panicked(48 - radius(SOLDIER) - short).activate(rally=[4])
    assert (game.alive("a1") == []) == lost
    assert game.position.scene(None)["status"].score == (0, 10 * lost)


def test_opponents_in_contact_strike_before_a_unit_flees():
    """V-MOR-3: it is not a round, so there is no check for losing it."""
    game = duel(unit(soldier(W=2), panicked=True), SOLDIER, 0)
    game.activate(rally=[4], hit=[6], wound=[6])
    assert (game.model("a1.1").hurt, game.marks("a1")) == (1, {"panicked"})
    assert game.where("a1.1")[1] > 31


def test_a_unit_panicked_in_mid_activation_does_nothing_more():
    """V-MOR-4"""
    game = duel(unit(SOLDIER, n=2), unit(SOLDIER, hold=True), 4).activate()
    game.do(game.shift("move", 1)).do("fire:b1", react=[5], hit=[6], wound=[6], morale=[4])
    assert (game.asked, game.marks("a1")) == ("pause", {"panicked"})


def test_a_panicked_unit_is_not_held_with_the_rest():
    """V-MOR-4"""
    ours = [unit(SOLDIER, panicked=True), unit(SOLDIER, 10, 10)]
    game = Game(ours, [unit(SOLDIER, 30, activated=True)]).activate("rest").next(rally=[1])
    assert (game.marks("a1"), game.marks("a2")) == ({"panicked"}, {"on hold"})


def test_a_panicked_unit_still_strikes_back():
    """V-MOR-4"""
    game = duel(SOLDIER, unit(SOLDIER, panicked=True), 0).activate()
    assert game.do("fight", hit=[1, 6], wound=[6]).alive("a1") == []


def test_parting_blows_that_halve_a_unit_take_a_check():
    """V-MOR-1, V-MOV-7"""
    game = duel(unit(SOLDIER, n=2), SOLDIER, 0).activate()
    assert game.do("break", hit=[6], wound=[6], morale=[4], rest=10).unit("a1").panicked


def test_a_unit_that_flees_draws_reaction_fire():
    """V-MOR-3, V-HLD-2"""
    game = duel(unit(SOLDIER, panicked=True), unit(SOLDIER, hold=True), 20)
    assert game.activate(rally=[1]).open == {"fire:b1", "pass"}


def test_a_panicked_unit_checks_for_nothing_but_to_rally():
    """V-MOR-3, V-SHT-7"""
    game = duel(unit(SOLDIER, n=2), unit(SOLDIER, n=2, panicked=True), 20).activate()
    assert game.do("shoot:b1", hit=[6, 6], wound=[6, 1]).marks("b1") == {"panicked"}


def test_activating_a_unit_that_must_check_warns_that_dice_will_be_rolled():
    """V-MOR-2, V-MOR-3, V-ABL-17"""
    marks = [{"squad": True}, {"panicked": True}, {}, {}]
    ours = [unit(SOLDIER, 10, 10 * n, **own) for n, own in enumerate(marks, 1)]
    game = Game(ours, [unit("Arakterex", 15, 30)]).next()
    assert [game.options[f"unit:a{n}"].rolls for n in (1, 2, 3, 4)] == [True, True, True, False]
