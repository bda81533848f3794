"""What any sensible player would do, in small positions. Both bots must."""

from dataclasses import replace

import pytest

from rules.bots.fleet import PLAYERS
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import apart, arcs_to
from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    CM,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Game,
    moving,
    profile,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)

FAR = ship("Murder", 170, 10)


@pytest.fixture(params=["steady", "sharp"])
def bot(request):
    """Gives its answer to the open prompt."""
    return lambda game: replace(PLAYERS, ruleset=game.ruleset).answer(
        request.param, game.position, ""
    )


def option(value):
    return value.option if isinstance(value, Draft) else value[0]


def play(bot, game, die=3):
    """To the end of the stage, with every die the same. Returns the options taken."""
    stage, taken = game.state.stage, []
    while game.state.stage == stage and game.asked not in ("pause", ""):
        value = bot(game)
        taken.append(option(value))
        game.do(value, rest=die)
        if game.asked == "pause" and game.state.stage == stage:
            game.go(rest=die)
    return taken


def test_it_locks_on_when_its_broadside_already_bears(bot):
    game = moving([ship("Dominator", 50, 60)], [ship("Murder", 65, 80, EAST)])
    assert option(bot(game)) == "order:lock-on"


@pytest.mark.parametrize("y", [72, 48])
def test_it_brings_a_broadside_to_bear_for_its_last_shot(bot, y):
    game = moving(
        [ship("Dominator", 50, 60, criticals=("prow",))],
        [ship("Murder", 88, y, SOUTH, criticals=("shields",))],
        orders_failed=True,
        rounds=1,
    )
    play(bot, game)
    assert arcs_to(game.ship("a1"), game.ship("b1"))[0] in ("left", "right")
    assert apart(game.ship("a1"), game.ship("b1")) <= 30 * CM


def test_it_reloads_empty_bays(bot):
    weapons = profile("Dictator").weapons
    empty = tuple(n for n, weapon in enumerate(weapons) if weapon.launches)
    game = moving([ship("Dictator", 50, 60, empty=empty)], [ship("Murder", 110, 60)])
    assert option(bot(game)) == "order:reload"


@pytest.mark.parametrize("kind", ["Lunar", "Sword", "Scythe", "Shadow"])
def test_it_keeps_off_the_edge(bot, kind):
    game = moving([ship(kind, 160, 60)], [ship("Murder", 20, 60)], sky=sky())
    play(bot, game)
    assert game.ship("a1").active
    assert game.ship("a1").facing != EAST


@pytest.mark.parametrize("kind", ["asteroids", "rift"])
def test_it_goes_round_a_hazard(bot, kind):
    hazard = Feature(kind, 72 * CM, 60 * CM, 3 * CM, 3 * CM)
    game = moving(
        [ship("Slaughter", 50, 60, leadership=6)], [ship("Lunar", 150, 60)], sky=sky(hazard)
    )
    play(bot, game)
    assert game.state.crossings == {}
    assert game.ship("a1").active


def test_it_steers_out_of_a_salvos_way(bot):
    game = moving(
        [ship("Murder", 50, 60)], [ship("Lunar", 150, 60)], flights=[salvo(1, 105, 60, WEST, 9)]
    )
    play(bot, game)
    assert abs(game.where("a1")[1] - 60) > 1.6 + 1.25
    assert game.damage("a1") == 0


def test_a_ship_too_slow_to_dodge_does_not_rush_into_salvoes(bot):
    flights = [salvo(1, 77, y, WEST, 6) for y in (57, 60, 63)]
    game = moving([ship("Hive ship", 50, 60)], [ship("Lunar", 110, 60, WEST)], flights=flights)
    play(bot, game)
    assert game.damage("a1") == 0
    assert len(game.flights) == 3


def test_a_ship_with_no_shields_keeps_clear_of_spores(bot):
    game = moving([ship("Hemlock", 50, 60)], [ship("Hive ship", 62, 60, EAST)], sky=sky())
    play(bot, game)
    assert game.ship("a1").active


def test_kraken_with_guns_do_not_throw_themselves_on_spores(bot):
    shoal = [ship(profile("Kraken", "Bio-plasma"), 50, y) for y in (52, 56, 60, 64, 68)]
    shoal.append(ship(profile("Kraken", "Massive claws"), 46, 60))
    game = moving([shoal], [ship("Tyranid cruiser", 66, 60, NORTH)])
    play(bot, game, die=2)
    assert game.damage("a1", "a2", "a3", "a4", "a5") == [0] * 5


def test_eldar_leave_a_broadside_with_their_second_move(bot):
    game = Game(
        [ship("Shadow", 70, 60)], [ship("Lunar", 95, 60, NORTH)], "second move", sky=sky()
    ).go()
    play(bot, game)
    eldar, lunar = game.ship("a1"), game.ship("b1")
    lunar.y -= 10 * CM  # the least that it must move before it fires
    assert apart(eldar, lunar) > 30 * CM or arcs_to(lunar, eldar) == ["rear"]


def test_a_bio_ship_closes_to_board_a_cripple(bot):
    prey = ship("Lunar", 62, 60, NORTH, damage=4)
    game = moving([ship("Hive ship", 50, 60)], [prey])
    play(bot, game, die=2)
    assert game.ship("a1").boarding == "b1"


def test_a_cripple_under_heavy_guns_disengages(bot):
    ours = [ship("Lunar", 80, 60, damage=7), ship("Sword", 10, 10)]
    theirs = [ship("Carnage", 85, 85, EAST), ship("Carnage", 85, 35, EAST)]
    game = moving(ours, theirs)
    assert "leave:a1" in play(bot, game)


def test_the_last_ship_does_not_disengage_into_a_defeat(bot):
    game = moving([ship("Lunar", 80, 60, damage=7)], [ship("Carnage", 85, 85, EAST)])
    assert "leave:a1" not in play(bot, game)


@pytest.mark.parametrize(("damage", "leaves"), [(0, False), (4, True)])
def test_sharp_breaks_off_from_a_stronger_fleet_only_with_a_lead(damage, leaves):
    """Going unhurt gives 10% of 180, and a cripple has given it 25% of 180 (F-VP-2, F-VP-3)."""
    theirs = [ship("Carnage", 85, 95, EAST, damage=damage), ship("Carnage", 85, 25, EAST)]
    game = moving([ship("Lunar", 80, 60, leadership=9)], theirs)
    value = replace(PLAYERS, ruleset=game.ruleset).answer("sharp", game.position, "")
    assert (option(value) == "leave:a1") == leaves


def test_it_finishes_off_a_cripple_though_another_is_nearer(bot):
    theirs = [ship("Murder", 50, 78, EAST), ship("Murder", 58, 82, EAST, damage=7)]
    game = shooting([ship("Gothic", 50, 60, leadership=10)], theirs)
    assert option(bot(game)) == "fire:B2"


def test_it_fires_at_the_ship_whose_shields_are_down(bot):
    theirs = [ship("Murder", 45, 80, EAST), ship("Murder", 60, 82, EAST)]
    game = shooting([ship("Gothic", 50, 60, leadership=10)], theirs, blasts=[(60, 84), (62, 82)])
    assert option(bot(game)) == "fire:B2"


def test_batteries_fire_before_lances_raise_blast_markers(bot):
    ours = [ship("Gothic", 50, 60), ship("Dominator", 60, 60)]
    assert option(bot(shooting(ours, [ship("Murder", 55, 80, EAST)]))) == "pick:A2"


def test_it_launches_torpedoes_at_a_ship_in_reach(bot):
    game = Game([ship("Lunar", 50, 60)], [ship("Murder", 70, 70)], "launching").go()
    play(bot, game)
    (launched,) = game.flights.values()
    assert abs(launched.facing - 27) <= 7


def test_it_launches_no_torpedoes_through_a_friend(bot):
    ours = [ship("Lunar", 50, 60), ship("Murder", 58, 60)]
    game = Game(ours, [ship("Murder", 75, 60)], "launching").go()
    assert option(bot(game)) == "done"


def test_a_carrier_meets_a_salvo_with_a_fighter(bot):
    flights = [salvo(1, 75, 60, WEST, 9)]
    game = Game(
        [ship("Devastation", 50, 60)], [ship("Murder", 120, 60)], "launching", flights=flights
    ).go()
    play(bot, game)
    assert sum(flight.count("fighter") for flight in game.flights.values()) == 1


def test_fighters_intercept_bombers(bot):
    flights = [wave(0, 55, 60, "fighter", "fighter"), wave(1, 70, 62, "bomber", "bomber")]
    game = Game([ship("Lunar", 50, 60)], [FAR], "ordnance", flights=flights).go()
    game.do(bot(game))
    assert game.flights == {}


def test_idle_fighters_patrol_round_a_capital_ship(bot):
    ours = [ship("Lunar", 50, 60), ship("Sword", 50, 50)]
    game = Game(ours, [FAR], "ordnance", flights=[wave(0, 55, 55, "fighter")]).go()
    assert option(bot(game)) == "patrol:a1"


def test_bombers_go_for_the_ship_with_fewer_turrets(bot):
    theirs = [ship("Emperor", 70, 55), ship("Murder", 70, 65)]
    flights = [wave(0, 60, 60, "bomber", "bomber", "bomber")]
    assert (
        option(bot(Game([ship("Lunar")], theirs, "ordnance", flights=flights).go())) == "attack:b2"
    )


@pytest.mark.parametrize(("strength", "wanted"), [(12, "brace"), (2, "no")])
def test_it_braces_only_for_a_heavy_blow(bot, strength, wanted):
    flights = [salvo(1, 50, 50, SOUTH, strength)]
    ours, theirs = [ship("Dauntless", 50, 60)], [ship("Murder", 90, 60, NORTH)]
    game = Game(ours, theirs, "ordnance", flights=flights, braces=True, seat=1, turn=2).go()
    assert (game.asked, option(bot(game))) == ("brace", wanted)
