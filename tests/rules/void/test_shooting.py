import pytest

from rules.void.profiles import Band, Weapon
from tests.rules.void.bench import Game, duel
from tests.rules.void.stock import (
    BRAWLER,
    HAIR,
    PISTOL,
    RIFLE,
    SOLDIER,
    apart,
    box,
    soldier,
    unit,
)

# Each band has its own target number: 6, 7, 8 and 9.
FADING = Weapon("Fading", 2, None, *[Band(4, to_hit=-band) for band in range(4)])
LEADER = soldier(name="Leader", role="leader", cost=20)


@pytest.mark.parametrize("size", range(1, 7))
@pytest.mark.parametrize("band", range(4))
@pytest.mark.parametrize("past", [-HAIR, 0, HAIR])
def test_the_ruler_the_odds_and_the_dice_agree_at_the_limit_of_each_band(size, band, past):
    """V-SHT-1"""
    limit = 12 * (band + 1)
    game = duel(soldier(FADING, SZ=size), SOLDIER, limit + past).activate()
    length, band = (f"{limit}.1″", band + 1) if past > 0 else (f"{limit}″", band)
    name = [" · Short", " · Medium", " · Long", " · Extreme", ""][band]
    assert game.ruler("a1.1", "b1.1") == length + name
    if band == 4:
        assert game.verdict("shoot:b1") == "V-SHT-1"
        assert game.options["shoot:b1"].disabled == "48.1″ away; the range is 48″."
        return
    shown = game.preview("shoot:b1")
    (ring,) = [overlay for overlay in shown.overlays if overlay.kind == "ring"]
    assert ring.radius - game.model("a1.1").radius == 12 * (band + 1) * 2540
    assert length in shown.odds[0].detail
    assert game.do("shoot:b1", hit=1).needs("hit") == [6 + band]


@pytest.mark.parametrize("size", range(1, 7))
@pytest.mark.parametrize("past", [-HAIR, 0, HAIR])
def test_a_target_of_any_size_is_in_range_up_to_the_very_limit(size, past):
    """V-SHT-1"""
    game = duel(soldier(PISTOL), soldier(SZ=size), 12 + past).activate()
    refusal = "12.1″ away; the range is 12″." if past > 0 else ""
    assert game.options["shoot:b1"].disabled == refusal
    assert game.ruler("a1.1", "b1.1").endswith("Medium" if past > 0 else "Short")


def test_each_firer_measures_its_own_range():
    """V-SHT-1"""
    column = unit(soldier(FADING), at=[(10, 24), (8, 24)])
    game = duel(column, SOLDIER, 11).activate()
    assert game.do("shoot:b1", hit=1).needs("hit") == [6, 7]


def test_a_firer_out_of_range_or_sight_does_not_fire():
    """V-SHT-1"""
    squad = unit(soldier(PISTOL), at=[(10, 24), (8, 24), (10.5, 26.9)])
    game = duel(squad, SOLDIER, 11, terrain=[box("building", 11.5, 25.5, 12.5, 29)]).activate()
    assert game.do("shoot:b1", hit=1).needs("hit") == [6]


def test_range_is_to_the_nearest_model_that_the_firer_sees():
    """V-SHT-1"""
    target = unit(SOLDIER, at=[(22, 24), (23.5, 26.4)])
    game = Game([unit(soldier(FADING))], [target], terrain=[box("building", 19, 20, 20, 24.8)])
    assert game.activate().do("shoot:b1", hit=1).needs("hit") == [7]


def test_a_weapon_cannot_use_a_band_that_it_leaves_blank():
    """V-SHT-1"""
    sniper = soldier(Weapon("Long gun", medium=Band(4)))
    assert duel(sniper, SOLDIER, 12).activate().verdict("shoot:b1") == "V-SHT-1"
    assert duel(sniper, SOLDIER, 12 + HAIR).activate().offered("shoot") == {"b1"}


def test_a_model_fires_every_mounted_weapon_and_its_first_carried_one():
    """V-SHT-1"""
    mounts = [Weapon(f"Mount {n}", 0, short=Band(4, to_hit=n)) for n in (1, 2)]
    spare = Weapon("Spare", short=Band(4, to_hit=3))
    game = duel(soldier(weapons=(RIFLE, spare, *mounts)), SOLDIER, 9).activate()
    assert sorted(game.do("shoot:b1", hit=1).needs("hit")) == [4, 5, 6]


@pytest.mark.parametrize(("gap", "needs"), [(9, [6]), (20, [5])])
def test_the_carried_weapon_fired_is_the_first_that_suits_the_range(gap, needs):
    """V-SHT-1"""
    firer = soldier(weapons=(Weapon("Long gun", medium=Band(4, to_hit=1)), RIFLE))
    assert duel(firer, SOLDIER, gap).activate().do("shoot:b1", hit=1).needs("hit") == needs


def choice(near=None, **terms):
    """b1 is nearer than b2."""
    return Game([unit(SOLDIER)], [near or unit(SOLDIER, 20), unit(SOLDIER, 20, 10)], **terms)


def test_a_unit_must_shoot_the_nearest_enemy():
    """V-SHT-2"""
    game = choice().activate()
    assert (game.offered("shoot"), game.verdict("shoot:b2")) == ({"b1"}, "V-SHT-2")


def test_either_of_two_equally_near_enemies_may_be_shot():
    """V-SHT-2"""
    game = Game([unit(SOLDIER)], [unit(SOLDIER, 20, 20), unit(SOLDIER, 20, 28)]).activate()
    assert game.offered("shoot") == {"b1", "b2"}


def test_an_unseen_enemy_has_no_priority():
    """V-SHT-2"""
    game = choice(terrain=[box("building", 17, 22, 18, 26)]).activate()
    assert (game.offered("shoot"), game.verdict("shoot:b1")) == ({"b2"}, "V-LOS-1")


@pytest.mark.parametrize(
    ("covered", "targets"), [(1, {"b1"}), (2, {"b1", "b2"}), (4, {"b1", "b2"})]
)
def test_a_unit_with_half_its_models_in_cover_may_be_passed_over(covered, targets):
    """V-SHT-2"""
    rubble = box("broken", 19, 23, 21, 23.2 + 1.5 * covered)
    assert choice(unit(SOLDIER, 20, n=4), terrain=[rubble]).activate().offered("shoot") == targets


def test_unseen_models_do_not_count_toward_being_in_cover():
    """V-SHT-2"""
    game = choice(unit(SOLDIER, 20, n=3, step=2.9), terrain=[box("building", 17, 25, 18, 32)])
    assert game.activate().offered("shoot") == {"b1"}


def test_passing_over_cover_stops_at_the_first_unit_in_the_open():
    """V-SHT-2"""
    foes = [unit(SOLDIER, 20), unit(SOLDIER, 20, 14), unit(SOLDIER, 20, 40)]
    game = Game([unit(SOLDIER)], foes, terrain=[box("broken", 19, 23, 21, 25)]).activate()
    assert game.offered("shoot") == {"b1", "b2"}


def melee(friend=BRAWLER, *, shooters=1, other=(30, 5)):
    """b1 fights a2, which stands behind it; b2 is free."""
    ours = [unit(SOLDIER, n=shooters), unit(friend, 20 + apart(SOLDIER, friend))]
    return Game(ours, [unit(SOLDIER, 20), unit(SOLDIER, *other)]).activate()


def test_an_engaged_enemy_has_no_priority_but_may_be_picked_if_nearer():
    """V-SHT-2"""
    assert melee().offered("shoot") == {"b1", "b2"}
    assert melee(other=(10, 18)).offered("shoot") == {"b2"}


def test_an_engaged_unit_does_not_shoot():
    """V-SHT-2"""
    game = duel(SOLDIER, SOLDIER, 0, foes=[unit(SOLDIER, 10, 18)]).activate()
    assert game.open == {"fight", "break"}


@pytest.mark.parametrize(("skill", "need"), [(3, 7), (4, 6), (7, 3)])
def test_a_shot_hits_on_ten_less_sh(skill, need):
    """V-SHT-3"""
    game = duel(unit(soldier(SH=skill), n=2), unit(SOLDIER, n=3), 9).activate()
    assert len(game.do("shoot:b1", hit=[need, need - 1], wound=[6]).alive("b1")) == 2


def test_a_firer_that_moved_is_at_minus_one():
    """V-SHT-3"""
    game = duel(SOLDIER, SOLDIER, 9).activate()
    assert game.do(game.shift("move", 0.1)).do("shoot:b1", hit=1).needs("hit") == [7]


@pytest.mark.parametrize(
    ("size", "need"), [(1, 7), (2, 6), (3, 6), (4, 5), (5, 5), (6, 4), (7, 4), (8, 3), (10, 3)]
)
def test_larger_targets_are_easier_to_hit(size, need):
    """V-SHT-3"""
    game = duel(SOLDIER, soldier(SZ=size), 9).activate()
    assert game.do("shoot:b1", hit=1).needs("hit") == [need]


def test_modifiers_to_hit_add_up():
    """V-SHT-3: Medium −1, moved −1 and SZ 1 −1."""
    game = duel(soldier(FADING), soldier(SZ=1), 20).activate()
    assert game.do(game.shift("move", 1)).do("shoot:b1", hit=1).needs("hit") == [9]


@pytest.mark.parametrize(("gap", "needs"), [(12, [6, 6]), (13, [7])])
def test_a_times_two_band_rolls_two_dice_a_shot(gap, needs):
    """V-SHT-4"""
    assert duel("Stinger", SOLDIER, gap).activate().do("shoot:b1", hit=1).needs("hit") == needs


def two_hits_on_a_led_squad():
    squad = unit([LEADER, *[SOLDIER] * 4])
    return duel(unit(SOLDIER, n=2), squad, 9).activate().do("shoot:b1", hit=[6, 6])


def test_the_proposed_casualties_spare_the_leader():
    """V-SHT-5"""
    game = two_hits_on_a_led_squad()
    assert (game.asked, game.seat) == ("casualties", 1)
    game.do(wound=[6, 6])
    assert (len(game.alive("b1")), game.alive("b1")[0]) == (3, "b1.1")


def test_the_owner_may_give_a_hit_to_the_leader_but_not_two():
    """V-SHT-5"""
    game = two_hits_on_a_led_squad()
    assert {game.verdict(ids) for ids in (["b1.1", "b1.1"], ["b1.1"])} == {"V-SHT-5"}
    assert game.do(["b1.1", "b1.5"], wound=[6, 6]).alive("b1") == ["b1.2", "b1.3", "b1.4"]


def test_every_model_takes_a_hit_before_any_takes_a_second():
    """V-SHT-5"""
    game = duel(unit(SOLDIER, n=5), unit(soldier(W=4), n=3), 9).activate()
    game.do("shoot:b1", rest=10)
    assert sorted(model.hurt for model in game.unit("b1").models) == [1, 2, 2]


def test_the_owner_is_asked_if_like_models_differ_in_wounds():
    """V-SHT-5"""
    game = duel(SOLDIER, unit(soldier(W=2), n=2, hurt=[1, 0]), 9).activate()
    assert game.do("shoot:b1", hit=[6]).do(wound=[6]).alive("b1") == ["b1.1", "b1.2"]


def test_models_out_of_range_take_no_hits():
    """V-SHT-5"""
    column = unit(SOLDIER, at=[(0, 0), (1.5, 0), (3, 0)])
    game = duel(soldier(PISTOL, multiple_shots=3), column, 11).activate()
    assert game.do("shoot:b1", rest=10).alive("b1") == ["b1.2", "b1.3"]


def test_models_out_of_sight_take_no_hits():
    """V-SHT-5"""
    squad, wall = unit(SOLDIER, n=3, step=2.9), box("building", 17, 25, 18, 32)
    game = duel(soldier(multiple_shots=3), squad, 9, terrain=[wall]).activate()
    assert game.do("shoot:b1", rest=10).alive("b1") == ["b1.2", "b1.3"]


def test_a_unit_that_fails_its_check_does_not_shoot_into_a_combat():
    """V-SHT-6"""
    game = melee().do("shoot:b1", risk_friends=[4])
    assert (game.needs("risk_friends"), game.needs("hit"), game.asked) == ([5], [], "pause")


@pytest.mark.parametrize(("side", "victim"), [(6, "b1"), (5, "a2")])
def test_a_hit_into_a_combat_goes_to_either_side_alike(side, victim):
    """V-SHT-6"""
    game = melee().do("shoot:b1", risk_friends=[5], hit=[6], side=[side], wound=[6])
    assert [key for key in ("a2", "b1") if not game.alive(key)] == [victim]


def test_each_hit_into_a_combat_finds_its_own_side():
    """V-SHT-6"""
    game = melee(shooters=2).do("shoot:b1", side=[1, 10], rest=10)
    assert game.alive("a2") == game.alive("b1") == []


def test_a_stray_hit_finds_a_friend_that_the_firer_cannot_see():
    """V-SHT-6"""
    ours = [unit(SOLDIER), unit(SOLDIER, 20, 24 + apart(SOLDIER, SOLDIER))]
    game = Game(ours, [unit(SOLDIER, 20)], terrain=[box("building", 18, 24.1, 19, 30)]).activate()
    assert game.do("shoot:b1", side=[1], rest=10).alive("a2") == []
