"""The Hydras and the Arakterex."""

import pytest

from tests.rules.void.bench import OK, Game, aim, duel, point
from tests.rules.void.stock import (
    CLUB,
    HAIR,
    SOLDIER,
    box,
    kind,
    radius,
    soldier,
    unit,
)

HYDRA = "Stinger Hydra"
EDGE = 10 + radius(HYDRA)
BASE = radius(SOLDIER)


@pytest.mark.parametrize(("hurt", "gap", "dice"), [(0, 9, 10), (1, 9, 8), (2, 9, 6), (1, 20, 4)])
def test_each_wound_costs_a_stinger_hydra_a_shot(hurt, gap, dice):
    """V-KOR-10, V-SHT-4"""
    game = duel(unit(HYDRA, hurt=hurt), SOLDIER, gap).activate()
    assert len(game.do("shoot:b1", hit=1).needs("hit")) == dice


@pytest.mark.parametrize(
    ("model", "hurt", "attacks"),
    [("Reaper Hydra", 0, 5), ("Reaper Hydra", 1, 4), ("Reaper Hydra", 2, 3), (HYDRA, 2, 2)],
)
def test_each_wound_costs_a_reaper_hydra_an_attack(model, hurt, attacks):
    """V-KOR-10"""
    game = duel(unit(model, hurt=hurt), SOLDIER, 0).activate()
    assert game.do("fight", hit=1).needs("hit") == [5] * attacks + [7]


def test_a_reaper_hydra_wounded_by_a_charger_strikes_back_the_weaker():
    """V-KOR-10"""
    game = duel(soldier(fearless=True), "Reaper Hydra", 6).activate()
    game.do("charge:b1", hit=[10, 1, 1, 1, 1], wound=[10], armour=[1], morale=[10])
    assert game.model("b1.1").hurt == 1


def test_a_hydra_gets_nothing_for_two_weapons():
    """V-KOR-10"""
    game = duel(kind("Reaper Hydra", weapons=(CLUB, CLUB)), SOLDIER, 0).activate()
    assert game.do("fight", hit=1).needs("hit")[0] == 5


def charged(*others, friends=(), **terms):
    return Game([unit(HYDRA), *friends], [unit(SOLDIER, 24), *others], **terms).activate()


@pytest.mark.parametrize(("past", "hits"), [(-HAIR, 2), (HAIR, 1)])
def test_a_cascade_lays_the_large_teardrop_away_from_the_hydra_at_dam_5(past, hits):
    """V-KOR-11"""
    game = charged(unit(SOLDIER, 28 + BASE + past), unit(SOLDIER, 18, 40))
    game.do(point("cascade", 20, 24), cascade=[5], wound=10)
    assert game.needs("wound") == [5] * hits
    assert game.asked == "pause"


def test_a_cascade_fails_on_four_or_less_and_the_hydra_does_not_shoot():
    """V-KOR-11"""
    game = charged().do(point("cascade", 20, 24), cascade=[4])
    assert (game.alive("b1"), game.asked) == (["b1.1"], "pause")


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-KOR-11")])
def test_the_point_of_a_cascade_is_within_short_range(past, verdict):
    """V-KOR-11"""
    assert charged().verdict(point("cascade", EDGE + 12 + past, 24)) == verdict


def test_a_cascade_goes_only_into_the_front_arc_though_the_gun_fires_all_round():
    """V-KOR-11"""
    game = Game([unit(HYDRA, facing=180)], [unit(SOLDIER, 24)]).activate()
    assert ("cascade" in game.open, "shoot:b1" in game.open) == (False, True)


def test_the_point_of_a_cascade_must_be_in_sight():
    """V-KOR-11"""
    game = charged(terrain=[box("building", 15, 24.2, 16, 25)])
    assert game.verdict(point("cascade", 20, 24.8)) == "V-LOS-1"


def test_a_cascade_obeys_target_priority():
    """V-KOR-11"""
    game = charged(unit(SOLDIER, 16, 30))
    assert game.verdict(point("cascade", 20, 24)) == "V-SHT-2"


def test_a_cascade_goes_over_friends():
    """V-KOR-11"""
    game = charged(friends=[unit("Arakterex", 15)])
    assert game.offered("shoot") == set()
    assert game.do(point("cascade", 20, 24), cascade=[5], wound=[5]).alive("b1") == []


@pytest.mark.parametrize("die", [4, 5])
def test_a_cascade_is_never_used_two_turns_running_even_if_it_failed(die):
    """V-KOR-11"""
    game = charged().do(point("cascade", 20, 24), cascade=[die], rest=1)
    game.activate("b1").do("done").new_turn().activate()
    assert game.verdict("cascade") == "V-KOR-11"
    game.do("done").activate("b1").do("done").new_turn().activate()
    assert game.verdict("cascade") == OK


def test_an_engaged_hydra_and_a_reaper_hydra_have_no_cascade():
    """V-KOR-11"""
    assert "cascade" not in duel(HYDRA, SOLDIER, 0).activate().options
    assert "cascade" not in duel("Reaper Hydra", SOLDIER, 9).activate().options


def jets(*others, target=SOLDIER, gap=3, **terms):
    return duel("Arakterex", target, gap, foes=others, **terms).activate().do("shoot:b1")


def test_a_model_under_both_small_jets_is_hit_twice():
    """V-KOR-12"""
    game = jets(target=soldier(W=5, T=6)).do(aim(0, "small"))
    game.do(aim(3, "second"), wound=[5, 5], nerve=[10])
    assert (game.needs("wound"), game.model("b1.1").hurt) == ([5, 5], 2)


def test_both_small_jets_go_at_one_unit():
    """V-KOR-12"""
    game = jets(unit(SOLDIER, 10, 29)).do(aim(0, "small"))
    assert game.verdict(aim(90, "second")) == "V-TPL-3"


def test_only_the_large_jet_reaches_past_five_inches():
    """V-KOR-12, V-TPL-1"""
    assert jets(gap=6).open == {"fire"}


def test_acid_jets_fire_only_into_the_front_arc():
    """V-KOR-12, V-TAB-3"""
    assert duel(unit("Arakterex", facing=180), SOLDIER, 3).activate().offered("shoot") == set()


@pytest.mark.parametrize(
    ("dice", "mark"),
    [({"wound": [5, 1], "morale": [1]}, "panicked"), ({"wound": 1, "nerve": [1]}, "suppressed")],
)
def test_a_cascade_is_a_volley(dice, mark):
    """V-KOR-11, V-MOR-1, V-SHT-7"""
    game = Game([unit(HYDRA)], [unit(SOLDIER, 26, 23.3, n=2)]).activate()
    assert game.do(point("cascade", 20, 24), cascade=[5], **dice).marks("b1") == {mark}


def test_a_cascade_spares_the_pure_strain_and_its_combats():
    """V-KOR-11, V-KOR-1"""
    game = charged(friends=[unit("Brood", 28)])
    assert [game.verdict(point("cascade", x, 24)) for x in (17, 20)] == [OK, "V-KOR-1"]
    assert "cascade" not in charged(friends=[unit("Brood", 24 + 2 * BASE)]).open
