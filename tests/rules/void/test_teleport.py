import pytest

from tests.rules.void.bench import OK, Game, spots
from tests.rules.void.stock import HAIR, SOLDIER, apart, belt, box, phazon, radius, unit

SENDER = phazon("teleport")
EDGE = 10 + radius(SENDER)


def casting(*friends, foes=(), **terms):
    return Game([unit(SENDER), *friends], [unit(SOLDIER, 60, 5), *foes], **terms).activate()


def to(key, *places):
    return spots(f"teleport:{key}", {f"{key}.{n}": spot for n, spot in enumerate(places, 1)})


def astray(game, place, directions, distances):
    dice = {"scatter_direction": directions, "scatter_distance": distances}
    return game.do(to("a1", place), teleport=[10], aim=[3], **dice).where("a1.1")


@pytest.mark.parametrize(
    ("model", "count", "need"),
    [("Brood", 1, 4), ("Brood", 2, 5), ("Brood", 4, 7), ("Brood", 6, 9), ("Reaper Hydra", 1, 6)],
)
def test_the_check_is_one_harder_for_each_two_of_total_size_over_two(model, count, need):
    """V-PWR-5, and worked value 7."""
    game = casting(unit(model, 7, n=count))
    assert game.options["teleport:a2"].odds == f"check {need}+, {110 - 10 * need}%"
    game.do("teleport:a2", teleport=[need - 1])
    assert (game.needs("teleport"), game.where("a2.1")) == ([need], (7, 24))
    assert not game.unit("a2").activated


def test_a_ten_always_passes():
    """V-PWR-5"""
    game = casting(unit("Reaper", 7, 18, n=8)).do("teleport:a2", teleport=[10])
    assert game.unit("a2").activated


def test_a_phazon_that_teleports_itself_is_on_hold_and_does_not_assault():
    """V-PWR-5, V-PWR-1"""
    game = casting(foes=[unit(SOLDIER, 20, 28)]).do(to("a1", (20, 24)), teleport=[5])
    assert (game.needs("teleport"), game.where("a1.1")) == ([5], (20, 24))
    assert (game.marks("a1"), game.asked) == ({"on hold"}, "pause")


def test_a_teleported_unit_is_on_hold_and_activated_and_the_phazon_may_still_assault():
    """V-PWR-5, V-PWR-1"""
    game = casting(unit("Brood", 7), foes=[unit(SOLDIER, 10, 18)])
    game.do(to("a2", (20, 24)), teleport=[4])
    assert (game.marks("a2"), game.unit("a2").activated) == ({"on hold"}, True)
    assert game.open == {"charge:b2", "done"}


@pytest.mark.parametrize(("past", "units"), [(0, {"a1", "a2"}), (HAIR, {"a1"})])
def test_the_unit_must_be_within_six_inches(past, units):
    """V-PWR-5"""
    assert (
        casting(unit("Brood", 10 - apart(SENDER, "Brood", 6 + past))).offered("teleport") == units
    )


def test_the_unit_must_be_unactivated_and_unengaged():
    """V-PWR-5"""
    foes = [unit(SOLDIER, 10, 28 + apart(SOLDIER, "Brood"))]
    game = casting(unit("Brood", 7, activated=True), unit("Brood", 10, 28), foes=foes)
    assert game.offered("teleport") == {"a1"}


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-PWR-5")])
def test_the_point_is_within_twenty_four_inches(past, verdict):
    """V-PWR-5"""
    assert casting().verdict(to("a1", (EDGE + 24 + past, 24))) == verdict


def test_the_point_must_be_in_sight_and_the_rest_in_cohesion():
    """V-PWR-5"""
    game = casting(unit("Brood", 7, n=2), terrain=[box("building", 15, 20, 16, 24.5)])
    assert game.verdict(to("a2", (20, 24), (20, 22))) == "V-PWR-5"
    assert game.verdict(to("a2", (20, 24), (20, 26))) == OK
    assert game.verdict(to("a2", (20, 22), (20, 26))) == "V-MOV-4"


@pytest.mark.parametrize(("gap", "legal"), [(1 + HAIR, True), (1, False)])
def test_models_land_more_than_an_inch_from_enemies(gap, legal):
    """V-PWR-5"""
    game = casting(foes=[unit(SOLDIER, 20 + apart(SENDER, SOLDIER, gap))])
    assert (game.verdict(to("a1", (20, 24))) == OK) == legal


def test_a_phazon_in_a_squad_teleports_with_it():
    """V-PWR-5: SZ 3 and two of SZ 2 make 7, so −3."""
    ours = [unit(SENDER, 6), unit("Brood", n=2, activated=True)]
    game = Game(ours, [unit(SOLDIER, 60, activated=True)]).activate().do("join:a2").do("done")
    game.new_turn().activate("a2").do("teleport:a2", teleport=[7])
    assert game.needs("teleport") == [7]
    assert all(game.where(key)[0] > 15 for key in ("a1.1", "a2.1", "a2.2"))


def test_only_a_teleport_beyond_short_range_takes_a_second_unmodified_check():
    """V-PWR-6"""
    assert casting().do(to("a1", (EDGE + 12, 24)), teleport=[5]).needs("aim") == []
    game = casting().do(to("a1", (EDGE + 12 + HAIR, 24)), teleport=[5], aim=[4])
    assert (game.needs("aim"), game.where("a1.1")[1]) == ([4], 24)


@pytest.mark.parametrize(("die", "inches"), [(1, 1), (4, 2), (5, 3), (10, 5)])
def test_a_failed_second_check_scatters_half_a_d10_rounded_up(die, inches):
    """V-PWR-6"""
    assert astray(casting(), (30, 24), [90], [die]) == (30, 24 + inches)


def test_a_squad_scatters_as_a_body():
    """V-PWR-6"""
    dice = {"aim": [3], "scatter_direction": [360], "scatter_distance": [6]}
    game = casting(unit("Brood", 7, n=2)).do(to("a2", (30, 24), (31, 25)), teleport=[5], **dice)
    assert (game.where("a2.1"), game.where("a2.2")) == ((33, 24), (34, 25))


@pytest.mark.parametrize("die", [4, 10])
def test_a_scatter_off_the_tables_edge_is_rolled_again(die):
    """V-PWR-6"""
    assert astray(casting(), (10, 46), [90, 270], [die, 2]) == (10, 45)


def test_a_scatter_into_a_wall_is_rolled_again():
    """V-PWR-6"""
    game = casting(terrain=[belt("wall", 31.8, 32.2)])
    assert astray(game, (30, 24), [360, 180], [4, 4]) == (28, 24)


def test_a_scatter_to_within_an_inch_of_an_enemy_is_rolled_again():
    """V-PWR-6"""
    game = casting(foes=[unit(SOLDIER, 32 + apart(SENDER, SOLDIER, 0.9))])
    assert astray(game, (30, 24), [360, 180], [4, 4]) == (28, 24)


def test_after_twenty_tries_the_chosen_point_is_used():
    """V-PWR-6"""
    assert astray(casting(), (10, 46), [90] * 20, [10] * 20) == (10, 46)
