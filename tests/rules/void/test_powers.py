"""What the powers share, Obliterate, Shockwave, Power Shell and Tremor."""

import pytest

from tests.rules.void.bench import OK, Game, aim, duel, paths, point
from tests.rules.void.stock import (
    BRAWLER,
    FLAMER,
    HAIR,
    SOLDIER,
    apart,
    belt,
    box,
    phazon,
    radius,
    soldier,
    unit,
)

ADEPT = phazon("shockwave", "portal", "shell", "teleport", "tremor")
EDGE = 10 + radius(ADEPT)
BASE = radius(SOLDIER)
STURDY = soldier(W=5, heavy_armour=4, immune_to_panic=True)


@pytest.mark.parametrize(
    ("power", "dice"),
    [
        ("shockwave", {"shockwave": [1]}),
        ("portal", {"portal": [1]}),
        ("teleport:a1", {"teleport": [1]}),
        ("tremor:b1", {"tremor": [1]}),
        ("shell:a1", {}),
    ],
)
def test_after_one_power_even_a_failed_one_a_phazon_can_only_assault(power, dice):
    """V-PWR-1"""
    game = duel(ADEPT, SOLDIER, 6).activate().do(power, **dice)
    assert game.open == {"charge:b1", "done"}
    assert not game.do("done").unit("a1").hold


def test_after_obliterate_there_is_no_second_power():
    """V-PWR-1"""
    game = duel(ADEPT, STURDY, 6).activate().do("shoot:b1").do("fire", wound=1)
    assert game.open == {"charge:b1", "done"}


def test_a_phazon_may_move_before_its_power_and_has_only_those_that_it_bought():
    """V-PWR-1"""
    game = duel(phazon("tremor"), SOLDIER, 20).activate()
    assert game.do(game.shift("move", 1)).open == {"tremor:b1", "hold", "done"}


def test_an_engaged_phazon_uses_no_power():
    """V-PWR-1"""
    assert duel(ADEPT, SOLDIER, 0).activate().open == {"fight", "break"}


def test_a_phazon_that_cast_and_joined_a_squad_does_not_cast_again_with_it():
    """V-PWR-1"""
    game = Game([unit(ADEPT, 6), unit("Brood", n=2)], [unit(SOLDIER, 25, activated=True)])
    game.activate().do("join:a2").do("shell:a2")
    assert game.activate("a2").open == {"move", "rush", "hold", "done"}


@pytest.mark.parametrize(("past", "hits"), [(0, 2), (HAIR, 1)])
def test_obliterate_is_the_large_teardrop_at_dam_5_twice_with_no_check(past, hits):
    """V-PWR-2"""
    game = duel("Phazon", SOLDIER, 3, foes=[unit(SOLDIER, EDGE + 8 + BASE + past)]).activate()
    assert game.do("shoot:b1").do(aim(0), wound=10).needs("wound") == [5, 5] * hits


def test_obliterate_obeys_target_priority():
    """V-PWR-2"""
    game = duel("Phazon", SOLDIER, 3, foes=[unit(SOLDIER, 10, 30)]).activate()
    assert game.verdict("shoot:b2") == "V-SHT-2"


def test_obliterate_is_never_a_reaction():
    """V-PWR-2"""
    game = duel(SOLDIER, unit("Phazon", hold=True), 5).activate()
    assert game.do(game.shift("move", 1)).asked == "orders"


def shockwave(*others, **terms):
    return Game([unit(ADEPT)], [unit(STURDY, 25), *others], **terms).activate()


@pytest.mark.parametrize(
    ("dice", "hits", "wound", "rolls", "save"),
    [((1, 3), 2, 5, 1, 6), ((4, 6), 4, 5, 1, 6), ((7, 9), 4, 4, 1, 7), ((10,), 4, 4, 2, 7)],
)
def test_a_shockwaves_die_sets_its_size_and_strength(dice, hits, wound, rolls, save):
    """V-PWR-3: models stand at the rim of each circle, and just past it."""
    reaches = [1.5 + BASE, 1.5 + BASE + HAIR, 2.5 + BASE, 2.5 + BASE + HAIR]
    places = [
        (25, 24 + reaches[0]),
        (25, 24 - reaches[1]),
        (25 + reaches[2], 24),
        (25 - reaches[3], 24),
    ]
    for die in dice:
        game = Game([unit(ADEPT, 15, 14)], [unit(STURDY, at=[(25, 24), *places])]).activate()
        game.do(point("shockwave", 25, 24), shockwave=[4], shockwave_strength=[die], rest=10)
        assert game.needs("wound") == [wound] * hits * rolls
        assert set(game.needs("armour")) == {save}


def test_a_shockwave_needs_its_check():
    """V-PWR-3"""
    assert shockwave().do(point("shockwave", 25, 24), shockwave=[3]).needs("wound") == []


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-PWR-3")])
def test_a_shockwave_reaches_a_point_within_twenty_four_inches(past, verdict):
    """V-PWR-3"""
    game = Game([unit(ADEPT)], [unit(SOLDIER, 35, 25)]).activate()
    assert game.verdict(point("shockwave", EDGE + 24 + past, 24)) == verdict


def test_a_shockwave_needs_sight_of_its_point_but_no_priority():
    """V-PWR-3"""
    game = shockwave(unit(SOLDIER, 10, 20), terrain=[box("building", 5, 30, 15, 31)])
    assert game.verdict(point("shockwave", 25, 24)) == OK
    assert game.verdict(point("shockwave", 10, 35)) == "V-LOS-1"


def test_a_shockwave_that_halves_a_unit_takes_a_morale_check():
    """V-PWR-3, V-MOR-1"""
    game = Game([unit(ADEPT)], [unit(SOLDIER, 25, n=2)]).activate()
    game.do(
        point("shockwave", 25, 24), shockwave=[4], shockwave_strength=[4], wound=[5, 1], morale=[4]
    )
    assert game.unit("b1").panicked


def shelled(enemy=SOLDIER, friend=SOLDIER, gap=6, foes=()):
    """The Phazon a1 has shelled a2, and b1 stands `gap` east of that."""
    friend = unit(friend, 10, 34)
    game = Game([unit(ADEPT), friend], [unit(enemy).east_of(friend, gap), *foes])
    game.activate().do("shell:a2")
    return game.do("done") if game.asked == "orders" else game


@pytest.mark.parametrize(("past", "units"), [(0, {"a1", "a2"}), (HAIR, {"a1"})])
def test_a_shell_goes_on_a_friend_within_twelve_inches(past, units):
    """V-PWR-7"""
    friend = unit(SOLDIER, 10, 24 + apart(ADEPT, SOLDIER, 12 + past))
    assert duel(ADEPT, SOLDIER, 9, friends=[friend]).activate().offered("shell") == units


def test_a_shell_needs_a_friend_that_is_seen_and_unengaged():
    """V-PWR-7"""
    friends = [unit(SOLDIER, 4), unit(SOLDIER, 10 + apart(ADEPT, SOLDIER, 6), 24 + 2 * BASE)]
    game = duel(ADEPT, SOLDIER, 6, friends=friends, terrain=[belt("building", 6, 7)])
    assert game.activate().offered("shell") == {"a1"}


@pytest.mark.parametrize(("own", "need"), [(0, 6), (3, 6), (6, 4)])
def test_a_shell_is_heavy_armour_4_or_the_units_own_if_higher(own, need):
    """V-PWR-7"""
    game = shelled(friend=soldier(heavy_armour=own)).activate("b1")
    assert game.do("shoot:a2", rest=10).needs("armour") == [need]


def test_a_shell_holds_under_a_template():
    """V-PWR-7, V-TPL-2"""
    game = shelled(soldier(FLAMER)).activate("b1").do("shoot:a2")
    assert game.do(aim(180), wound=[6], armour=[6], nerve=[10]).alive("a2") == ["a2.1"]


def test_enemies_cannot_charge_a_shelled_unit():
    """V-PWR-7"""
    assert shelled().activate("b1").verdict("charge:a2") == "V-PWR-7"


def test_swarms_do_not_charge_a_shelled_unit():
    """V-PWR-7, V-KOR-5"""
    game = shelled("Skull Swarm", gap=3).activate("hive", rest=1)
    assert "engaged" not in game.marks("a2")


def test_a_shell_ends_when_its_unit_charges_but_not_when_it_moves():
    """V-PWR-7"""
    game = shelled(BRAWLER, gap=4).activate("b1").do("done").activate("a2")
    assert game.do(game.shift("move", 1)).marks("a2") == {"shell"}
    assert game.do("charge:b1", hit=1).marks("a2") == {"engaged"}


@pytest.mark.parametrize(("wound", "marks"), [(10, set()), (1, {"shell"})])
def test_a_shell_ends_when_its_phazon_is_wounded(wound, marks):
    """V-PWR-7"""
    game = shelled(foes=[unit(SOLDIER, 10, 5)]).activate("b2")
    assert game.do("shoot:a1", hit=[10], wound=[wound], nerve=[10]).marks("a2") == marks


def test_a_shell_cast_on_a_squad_by_the_phazon_that_joins_it_lasts():
    """V-PWR-7, V-MOV-6"""
    game = Game([unit(ADEPT, 6), unit("Brood", n=2)], [unit(SOLDIER, 25)])
    assert game.activate().do("join:a2").do("shell:a2").marks("a2") == {"shell"}


def quaking(**marks):
    foes = [unit(SOLDIER, 15, 20), unit(SOLDIER, 65, **marks), unit(SOLDIER, 3)]
    return Game([unit(ADEPT)], foes, terrain=[belt("building", 6, 7)]).activate()


def test_a_tremor_reaches_any_unit_in_sight():
    """V-PWR-8"""
    assert quaking().offered("tremor") == {"b1", "b2"}


@pytest.mark.parametrize(
    ("dice", "shaken"),
    [
        ({"tremor": [3]}, False),
        ({"tremor": [4], "keep_footing": [7]}, False),
        ({"tremor": [4], "keep_footing": [6]}, True),
    ],
)
def test_a_unit_that_fails_at_minus_two_counts_as_activated_and_loses_its_hold(dice, shaken):
    """V-PWR-8"""
    target = quaking(hold=True).do("tremor:b2", **dice).unit("b2")
    assert (target.activated, target.hold) == (shaken, not shaken)


def test_a_breeder_thrown_down_by_a_tremor_leaves_its_swarms_to_act():
    """V-PWR-8, V-KOR-2"""
    game = Game([unit(ADEPT)], [unit("Breeder", 60), unit("Skull Swarm", 60, 10, squad=True)])
    game.activate().do("tremor:b1", tremor=[10], keep_footing=[1]).activate("hive")
    assert (game.where("b2.1")[0] < 55, len(game.state.side(1))) == (True, 2)


def test_enemies_cannot_close_into_a_shelled_unit():
    """V-PWR-7"""
    ours = unit(BRAWLER, at=[(10, 24), (10, 26.5)])
    shelled_foe = unit(SOLDIER, 10 + 2 * BASE, 28, shell="b3.1")
    game = duel(ours, SOLDIER, 0, foes=[shelled_foe, unit(ADEPT, 20)]).activate()
    assert game.verdict(paths("fight", {"a1.2": [(10, 28)]})) == "V-MOV-3"


def test_a_tremor_can_shake_the_hold_of_a_unit_that_has_acted():
    """V-PWR-8"""
    game = quaking(hold=True, activated=True)
    assert not game.do("tremor:b2", tremor=[4], keep_footing=[6]).unit("b2").hold


def test_a_shell_ends_when_its_phazon_flees_the_table():
    """V-PWR-7, V-MOR-3"""
    ours = [unit(ADEPT, 10, 45, panicked=True), unit(SOLDIER, 15, 40, shell="a1.1")]
    assert Game(ours, [unit(SOLDIER, 60)]).activate(rally=[1]).marks("a2") == set()
