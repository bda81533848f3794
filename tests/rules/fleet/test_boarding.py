"""Boarding actions, the Tyranids' among them."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import NORTH, Game, moving, profile, ship
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, carried, guided
from tests.rules.harness import OK

OURS, THEIRS = ship("Lunar", 10, 110), ship("Murder", 170, 10)
MARINES = profile("Battle barge", "Marine crew")
KHORNE = profile("Murder", "Chaos Lord", "Mark of Khorne")
WARMASTER = profile("Murder", "Warmaster Ld 8", "Mark of Khorne")


def boarder(kind, y=60, **marks):
    return ship(kind, 50, y, boarding="b1", **marks)


def prey(kind, **marks):
    return ship(kind, 53, 60, **marks)


def boarding(attackers, defender, **terms):
    return Game([*attackers, OURS], [defender, THEIRS], "boarding", **terms)


def fight(attackers, defender, blasts=(), **dice):
    """With no self-destruction, and all the attackers together."""
    game = boarding(attackers, defender, blasts=blasts)
    if len(attackers) > 1:
        return game.go().do("jointly", **dice)
    asks = attackers[0].profile.traits.devours and defender.profile.hits > 1
    return game.go().do("no", **dice) if asks else game.go(**dice)


def modifiers(attackers, defender, blasts=()):
    """The attackers' and the defender's, as the report gives them."""
    game = fight(attackers, defender, blasts, rest=1)
    return tuple(int(roll.text.rpartition("+")[2]) for roll in game.rolls[:2])


def even_fight(margin, **dice):
    """Two sides with no modifiers: 8 hits against 6 and two turrets."""
    return fight([boarder("Lunar")], prey("Lunar", damage=2), boarding=[1 + margin, 1], **dice)


def test_the_mover_declares_on_contact_and_then_neither_shoots_nor_launches():  # F-BRD-1
    foes = [ship("Murder", 63.2, 60), ship("Murder", 60, 80)]
    game = moving([ship("Lunar")], foes).sail(10)
    assert (game.asked, game.seat, game.open) == ("board", 0, {"b1", "no"})
    assert [game.do("b1").go().asked, game.go().asked] == ["pause", "pause"]
    assert game.until("teleports", rest=1).thrown("boarding") == 2
    assert moving([ship("Lunar")], foes).sail(10).do("no").go().asked == "shoot"


def test_there_is_no_boarding_unless_the_bases_touch():  # F-BRD-1
    assert moving([ship("Lunar")], [ship("Murder", 63.3, 60)]).sail(10).asked == "pause"
    assert fight([boarder("Lunar")], ship("Murder", 53.3, 60)).rolls == []


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        (boarder("Lunar"), prey("Lunar", damage=2), (0, 0)),  # 8 against 6 + 2
        (boarder("Lunar"), prey("Lunar", damage=3), (1, 0)),
        (boarder("Lunar"), prey("Lunar"), (0, 1)),
        (boarder("Lunar", damage=3), prey("Lunar"), (0, 2)),  # 5 against 10
        (boarder("Lunar"), prey("Sword"), (2, 0)),  # 8 against 3
        (boarder("Dauntless"), prey("Cobra"), (3, 0)),
        (boarder("Lunar"), prey("Cobra"), (4, 0)),
        (boarder("Emperor"), prey("Cobra"), (4, 0)),
        (boarder("Lunar"), prey("Lunar", damage=5), (2 + 2, 0)),  # 8 against 3 + 1, crippled
        (boarder("Lunar", damage=4), prey("Dauntless", damage=2), (0, 1 + 2)),
        (boarder("Lunar"), prey("Lunar", damage=2, order="brace"), (1, 0)),
        (boarder("Lunar", order="lock-on"), prey("Lunar", damage=2), (0, 1)),
        (boarder("Murder"), prey("Lunar", damage=2), (1, 0)),  # F-CHA-5
        (boarder(MARINES, damage=4), prey("Lunar", damage=2), (2, 0)),  # F-CHA-8
        (boarder(KHORNE), prey("Lunar", damage=2), (2 + 1, 0)),  # F-CHA-3
    ],
)
def test_each_side_adds_its_modifiers(attacker, defender, expected):  # F-BRD-2, F-BRD-3
    assert modifiers([attacker], defender) == expected


@pytest.mark.parametrize(("x", "expected"), [(55.8, (1, 0)), (47.2, (0, 1))])
def test_a_blast_marker_helps_the_other_side(x, expected):  # F-BRD-3
    assert modifiers([boarder("Lunar")], ship("Lunar", 53.2, 60, damage=2), [(x, 60)]) == expected


def test_the_loser_takes_the_margin_past_shields_and_bracing():  # F-BRD-4, case P43
    game = fight([boarder("Lunar")], prey("Murder", damage=2), boarding=[3, 4], boarding_critical=1)
    assert game.damage("a1", "b1") == [2, 2]
    braced = prey("Lunar", damage=2, order="brace")
    game = fight([boarder("Lunar")], braced, boarding=[2, 1], boarding_critical=1)
    assert (game.damage("b1"), game.blasts) == (4, [])


@pytest.mark.parametrize(("margin", "needs"), [(1, [5, 5]), (2, [4, 5]), (3, [3, 6]), (4, [2, 6])])
def test_the_margin_sets_each_ships_risk_of_a_critical(margin, needs):  # F-BRD-5, case P25
    for less, wounds in ((0, ("port",)), (1, ())):
        game = even_fight(margin, boarding_critical=[n - less for n in needs], rest=2)
        assert [game.ship(key).criticals for key in ("a1", "b1")] == [wounds, wounds]
        assert game.damage("a1", "b1") == [0, 2 + margin]


def test_the_overwhelmed_always_suffer_a_critical_and_their_victors_never():  # F-BRD-5
    game = even_fight(5, critical=[3, 4])
    assert [game.ship(key).criticals for key in ("a1", "b1")] == [(), ("fire",)]


@pytest.mark.parametrize(("kind", "needs"), [(WARMASTER, [2, 6]), (KHORNE, [3, 6])])
def test_a_warmaster_of_khorne_inflicts_criticals_more_easily(kind, needs):  # F-CHA-3
    assert (
        fight([boarder(kind)], prey("Lunar", damage=2), rest=1).needs("boarding_critical") == needs
    )


def test_a_ship_of_nurgle_cannot_be_boarded():  # F-CHA-3
    rotten = profile("Murder", "Chaos Lord", "Mark of Nurgle")
    assert moving([ship("Lunar")], [ship(rotten, 63.2, 60)]).sail(10).asked == "pause"


@pytest.mark.parametrize(
    ("kind", "wreck"), [("Lunar", "drifting hulk"), (CRUISER, "drifting carcass")]
)
def test_a_ship_taken_to_nothing_by_the_margin_drifts_with_no_roll(kind, wreck):  # F-BRD-6
    game = fight([boarder("Emperor")], prey(kind, damage=5), boarding=1)
    assert game.marks("b1") == {wreck}


def test_a_ship_finished_by_the_critical_rolls_for_catastrophe():  # F-BRD-6
    game = even_fight(5, critical=[3, 3], catastrophe=[4, 4])
    assert game.marks("b1") == {"blazing hulk"}


def test_a_tie_locks_both_ships_until_one_is_at_nothing():  # F-BRD-7
    game = fight([boarder("Lunar")], prey("Lunar", damage=2, facing=NORTH), boarding=1)
    game.until("shooting")
    assert (game.where("b1"), game.go().asked, game.go().asked) == ((53, 60), "pause", "pause")
    game.until("teleports", boarding=[3, 1], boarding_critical=1)
    assert game.damage("b1") == 4
    game.until("teleports", boarding=[6, 1])
    assert (game.where("a1"), game.ship("b1").fate) == ((50, 60), "hulk")
    assert game.until("shooting", rest=1).until("shooting", rest=1).where("a1") == (60, 60)


def test_after_any_other_first_result_they_part_freely():  # F-BRD-7
    assert even_fight(1, rest=1).until("shooting").where("b1") == (43, 60)


def test_joint_boarders_sum_their_values_and_take_each_modifier_once():  # F-BRD-8, case P26
    pair = [boarder("Murder"), boarder(MARINES, 61, damage=4)]  # 16 against 8 + 2
    assert modifiers(pair, prey("Lunar")) == (3, 0)


def test_joint_boarders_share_the_damage_as_they_like_and_each_risks_a_critical():  # F-BRD-8
    game = fight([boarder("Lunar"), boarder("Sword", 61)], prey("Lunar"), boarding=[1, 3])
    shares = [Draft("share", counts={"damage": {"a1": n, "a2": 3 - n}}) for n in (1, 3)]
    assert (game.seat, [game.verdict(each) for each in shares]) == (0, ["F-BRD-8", OK])
    game.do(shares[1], boarding_critical=[1, 1, 1])
    assert game.damage("a1", "a2") == [3, 0]


def test_boarders_may_go_one_unit_at_a_time():  # F-BRD-8
    game = boarding([boarder("Lunar"), boarder("Lunar", 61)], prey("Lunar")).go()
    game.do("A2", boarding=[1, 1, 1, 3], boarding_critical=1)
    assert game.damage("a1", "a2") == [3, 1]


def test_an_escort_may_board_and_dies_of_a_critical_though_it_wins():  # F-BRD-9
    assert moving([ship("Sword")], [ship("Murder", 65, 60)]).sail(12.5).asked == "board"
    game = fight([boarder("Sword")], prey("Lunar"), boarding=[6, 1], boarding_critical=[1, 5])
    assert (game.damage("b1"), game.ship("a1").fate) == (1, "destroyed")


def test_tyranids_double_their_value_and_keep_the_higher_of_two_dice():  # F-TBD-1, case R22
    game = moving([guided(CRUISER)], [ship("Lunar", 63.2, 60)]).sail(10).do("b1")
    game.until("boarding").go().do("no", boarding=[2, 5, 4], boarding_critical=1)
    assert (game.damage("b1"), game.needs("boarding_critical")) == (3, [3, 6])  # F-TBD-2


def test_tyranids_keep_the_higher_die_in_defence_too():  # F-TBD-1
    game = fight([boarder("Lunar")], prey(CRUISER), boarding=[3, 1, 4], boarding_critical=1)
    assert game.damage("a1") == 2


@pytest.mark.parametrize(
    ("attacker", "marks", "expected"),
    [
        (boarder("Emperor"), {"damage": 1}, (0, 0)),  # 12 against 2 × 5 + 2
        (boarder("Emperor"), {"damage": 1, "criticals": carried(2)}, (1, 0)),  # F-SPO-16
        (boarder("Lunar", damage=2), {"damage": 3}, (2, 1)),  # 6 against 2 × 3 + 2
    ],
)
def test_cysts_defend_as_turrets_after_the_doubling(attacker, marks, expected):  # F-SPO-15
    assert modifiers([attacker], prey(CRUISER, **marks)) == expected


def test_markers_on_tyranids_help_the_enemy_only_when_he_attacks():  # F-TBD-2
    between = [(51.5, 62)]
    assert modifiers([boarder(CRUISER, damage=1)], prey("Lunar"), between) == (1, 0)
    assert modifiers([boarder("Emperor")], prey(CRUISER, damage=1), between) == (1, 1)


@pytest.mark.parametrize(("die", "strength"), [(3, 4), (4, 8)])
def test_a_ship_boarded_by_tyranids_may_blow_itself_up_first(die, strength):  # F-TBD-3
    game = boarding([boarder(HIVE)], prey("Lunar")).go()
    assert (game.asked, game.seat) == ("scuttle", 1)
    game.do("scuttle", leadership=[4, 4], scuttle=[die], burst=1, shooting=[1] * strength)
    assert (game.ship("b1").fate, len(game.blasts)) == ("destroyed", strength)


def test_a_crew_that_fails_the_test_fights_and_an_escort_is_not_asked():  # F-TBD-3
    game = boarding([boarder(CRUISER)], prey("Lunar")).go().do("scuttle", leadership=[4, 5], rest=1)
    assert game.thrown("boarding") == 3
    assert boarding([boarder(DRONE)], prey("Sword")).go(rest=1).thrown("boarding") == 3


def test_a_locked_defender_declares_no_boarding_of_its_own():  # F-BRD-7
    game = moving([boarder("Lunar", locked=True)], [prey("Lunar")], seat=1)
    assert game.do("ahead").asked == "pause"


def test_a_ship_that_dies_on_contact_boards_nothing():  # F-BRD-1, F-SPO-8 (b)
    doomed = ship("Lunar", damage=7, criticals=("shields",))
    game = moving([doomed, ship("Lunar", 10, 110)], [ship(CRUISER, 63.2, 60)])
    assert game.sail(10, catastrophe=1).asked == "move"
