"""Small positions in which any sensible player would do the same."""

import pytest

from rules.bots.players import Players
from rules.bots.simulate import play_out
from rules.bots.void import PLAYERS
from rules.void.bodies import unit_gap
from rules.void.scenarios import holder, objectives
from rules.void.sight import view
from tests.rules.void.bench import Game, arrange
from tests.rules.void.stock import (
    BRAWLER,
    FLAMER,
    INCH,
    LAUNCHER,
    PISTOL,
    SOLDIER,
    box,
    phazon,
    soldier,
    unit,
)

both = pytest.mark.parametrize("bot", ["steady", "sharp"])


def answer(game, bot):
    return Players(game.ruleset, PLAYERS.bots).answer(bot, game.position, "seed")


def orders(game, bot, key="a1", **dice):
    """Let the bot give one unit its orders. By default every die is a 1. Returns the options."""
    given, dice = [], {"rest": 1} | dice
    game.activate(key, rest=dice["rest"])
    while game.asked in ("orders", "aim", "jump"):
        value = answer(game, bot)
        given.append(getattr(value, "option", None) or value[0])
        game.do(value, **dice)
    return given


@both
def test_fighters_charge_gunners_in_reach(bot):
    game = Game([unit("Brood", n=6)], [unit("Stinger", 16, n=6)])
    assert orders(game, bot)[-1] == "charge:b1"


@both
def test_fighters_pick_the_fight_that_they_can_win(bot):
    game = Game([unit("Brood", n=5)], [unit("Arakterex", 4, 27), unit("Stinger", 17, n=5)])
    assert orders(game, bot)[-1] == "charge:b2"


@both
def test_gunners_stand_and_shoot_at_short_range_and_do_not_charge_duellists(bot):
    game = Game([unit("Stinger", n=6)], [unit("Larvan", 17, n=3, activated=True)], turn=6)
    assert orders(game, bot) == ["shoot:b1", "done"]


@both
def test_gunners_step_into_range(bot):
    game = Game([unit(soldier(PISTOL), n=5)], [unit(BRAWLER, 25, n=5)], turn=6)
    assert orders(game, bot) == ["move", "shoot:b1"]


@both
def test_gunners_step_round_a_building_for_a_shot(bot):
    building = box("building", 14, 22.5, 16, 25.5)
    game = Game([unit(SOLDIER)], [unit(BRAWLER, 28, activated=True)], terrain=[building], turn=6)
    assert view(game.state, game.unit("a1"), game.unit("b1")).closest is None
    assert orders(game, bot) == ["move", "shoot:b1"]


@both
def test_a_unit_that_cannot_strike_back_takes_cover(bot):
    ruin = box("building", 12, 12, 16, 21)
    game = Game([unit(BRAWLER, n=3)], [unit(SOLDIER, 45, n=8)], terrain=[ruin], turn=6)
    orders(game, bot)
    seen, watcher = view(game.state, game.unit("b1"), game.unit("a1")), game.model("b1.1")
    assert all(not seen.sees(watcher, m) or seen.cover(watcher, m) for m in game.unit("a1").models)


@both
@pytest.mark.parametrize("seed", "123")
def test_fighters_go_to_an_enemy_that_will_not_come_to_them(bot, seed):
    def sit(view):
        return ("hold",) if "hold" in [option.id for option in view.options] else view.default

    state = arrange([unit("Larvan", n=4)], [unit("Stinger", 45, n=4)])
    sitting = Players(PLAYERS.ruleset, {**PLAYERS.bots, "sit": sit})
    assert play_out(sitting, (bot, "sit"), state, seed)[0].score[0] > 0


def test_steady_hurries_fighters_that_are_far_from_the_enemy():
    game = Game([unit("Larvan", n=3)], [unit("Stinger", 45, n=6)], turn=2)
    before = unit_gap(game.unit("a1"), game.unit("b1"))
    assert orders(game, "steady") == ["rush"]
    assert unit_gap(game.unit("a1"), game.unit("b1")) < before - 6 * INCH


@both
def test_a_unit_takes_an_objective_on_the_last_turn(bot):
    foe = unit(BRAWLER, 70, 2, activated=True)
    game = Game([unit(SOLDIER, 18, 35, n=4)], [foe], scenario="seize-ground", turn=6)
    orders(game, bot)
    assert holder(game.state, objectives(game.state.setup)[0]) == 0


@both
def test_a_unit_on_an_objective_waits_there_on_hold(bot):
    ours, foe = unit("Brood", 18, 22.5, n=3), unit("Brood", 18, 4, n=3)
    game = Game([ours], [foe], scenario="seize-ground", turn=6)
    orders(game, bot)
    assert game.unit("a1").hold
    assert holder(game.state, objectives(game.state.setup)[0]) == 0


@both
def test_a_phazon_blasts_a_crowd_out_of_reach_of_its_teardrop(bot):
    crowd = unit("Stinger", at=[(28 + x * 1.2, 24 + y * 1.2) for x in range(3) for y in range(3)])
    assert orders(Game([unit(phazon("shockwave"))], [crowd], turn=6), bot)[-1] == "shockwave"


@both
def test_a_phazon_shields_the_friend_that_is_about_to_be_shot(bot):
    friends = [unit(phazon("shell"), 4), unit("Harpikon", 15, n=5, activated=True)]
    game = Game(friends, [unit("Stinger", 25, n=8)], turn=6)
    assert orders(game, bot)[-1] == "shell:a2"


@both
def test_no_template_is_laid_over_more_friends_than_enemies(bot):
    screen = unit(SOLDIER, at=[(12 + n * 1.1, 24) for n in range(4)], activated=True)
    game = Game([unit(soldier(FLAMER)), screen], [unit(BRAWLER, 17.5, activated=True)], turn=6)
    orders(game, bot, rest=10)
    assert len(game.alive("a2")) == 4


def test_sharp_acts_first_with_the_unit_that_would_be_caught():
    """The nearest pair have nothing to gain; the gunners must fire before they are charged."""
    ours = [unit(BRAWLER, 10, 5), unit("Stinger", 40, 30, n=8)]
    theirs = [unit(BRAWLER, 13, 5, activated=True), unit("Brood", 47, 32, n=6)]
    game = Game(ours, theirs, turn=6).next()
    assert game.prompt.default == ("unit:a1",)
    assert answer(game, "sharp") == ("unit:a2",)


@both
def test_bots_play_models_that_no_list_has(bot):
    oddity = soldier(LAUNCHER, W=3, SZ=7, MV=9, jump_trooper=True, heavy_armour=2, cost=90)
    state = arrange([unit(oddity), unit(soldier(FLAMER), 10, 10, n=3)], [unit(BRAWLER, 40, n=4)])
    assert play_out(PLAYERS, (bot, "random"), state, "1")[0].winner == 0
