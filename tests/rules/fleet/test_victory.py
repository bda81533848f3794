"""Scores and victory points."""

import pytest

from tests.rules.fleet.bench import Game, hulk, moving, profile, ship, shooting, wave
from tests.rules.fleet.brood import BOAT, CRUISER, HIVE

OURS, THEIRS = ship("Lunar", 10, 110), ship("Murder", 170, 10)
LOST, GONE = {"fate": "destroyed", "damage": 1}, {"fate": "disengaged"}


def result(ours, theirs, **terms):
    """As the last round ends."""
    return Game(ours, theirs, "clearing", turn=20, **terms).go().position.result


def yielded(*units, **terms):
    return result([OURS], [*units, THEIRS], **terms).score[0]


def swords(*fates):
    return [ship("Sword", **fate) for fate in fates]


@pytest.mark.parametrize(
    ("enemy", "points"),
    [
        (ship("Murder", damage=3), 3),
        (ship("Murder", damage=5), 6),  # case P33
        (ship("Murder", damage=5, **GONE), 6),
        (hulk("Murder"), 11),
        (hulk("Murder", fate="destroyed"), 11),
    ],
)
def test_a_clash_scores_damage_and_one_for_crippling_or_three_for_a_kill(enemy, points):  # F-CC-5
    assert yielded(enemy, scenario="cruiser-clash") == points


def test_a_clash_ends_with_a_fleet_wiped_out_and_overkill_does_not_count():  # F-CC-4, F-CC-5
    game = shooting([ship("Gothic", 50, 40)], [ship("Murder", damage=7)], scenario="cruiser-clash")
    ended = game.do("fire:B1", shooting=6, catastrophe=1).position.result
    assert (ended.winner, ended.score) == (0, (11, 0))


@pytest.mark.parametrize("scenario", ["cruiser-clash", "fleet-engagement"])
@pytest.mark.parametrize(("ours", "theirs", "winner"), [(0, 4, 0), (4, 0, 1), (4, 4, None)])
def test_the_higher_score_wins(scenario, ours, theirs, winner):  # F-CC-5, F-FE-5
    fleets = [ship("Lunar", damage=ours)], [ship("Lunar", damage=theirs)]
    assert result(*fleets, scenario=scenario).winner == winner


def test_an_engagement_ends_when_a_fleet_has_left_though_it_may_win():  # F-FE-5
    game = moving([ship("Lunar", 175, 60)], [ship("Murder", damage=4)]).do("ahead")
    assert (game.position.result.winner, game.position.result.score) == (0, (43, 18))


@pytest.mark.parametrize(
    ("enemy", "points"),
    [
        (hulk("Murder", fate="destroyed"), 170),  # F-VP-1
        (hulk("Murder"), 170),
        (hulk("Murder", fate="blazing"), 170),
        (hulk(profile("Lunar", "Nova cannon", "Admiral Ld 8")), 180 + 20 + 50),  # as case P34
        (ship("Murder", damage=3), 0),
        (ship("Murder", damage=4), 43),  # F-VP-2
        (ship("Slaughter", damage=3, **GONE), 17),  # F-VP-3
        (ship("Murder", damage=4, **GONE), 43),
    ],
)
def test_a_capital_ship_yields_a_share_of_its_value_rounded_up(enemy, points):
    assert yielded(enemy) == points


def test_escorts_yield_nothing_until_the_whole_squadron_is_destroyed():  # F-VP-4
    assert [yielded(swords(LOST, LOST, last)) for last in ({}, LOST)] == [0, 105]


@pytest.mark.parametrize(
    ("fates", "points"),
    [([GONE] * 3, 11), ([LOST, GONE, GONE], 11), ([LOST, LOST, GONE], 27), ([LOST, GONE] * 2, 35)],
)
def test_a_disengaged_squadron_yields_a_tenth_or_a_quarter_if_half_is_lost(fates, points):  # F-VP-5
    assert yielded(swords(*fates)) == points


def test_holding_the_field_adds_half_of_every_hulk():  # F-VP-6
    theirs = [hulk("Slaughter"), hulk("Murder", fate="destroyed")]
    assert result([OURS, hulk("Lunar")], theirs).score == (165 + 170 + 83 + 90, 180)
    assert result([hulk("Lunar")], theirs).score == (165 + 170, 180)


def test_bio_ships_yield_as_others_do_and_their_other_purchases_nothing():  # F-TVP-1
    bought = {"flights": [wave(1, 90, 90, BOAT)], "rerolls": [0, 1], "imperatives": [0, 1]}
    assert yielded(hulk(HIVE), ship(CRUISER, damage=3), **bought) == 275 + 28
