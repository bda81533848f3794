"""The Hive Mind's control, and whom a bio-ship may shoot."""

import pytest
from msgspec.structs import replace

from tests.rules.fleet.bench import Game, moving, profile, ship, shooting, wave
from tests.rules.fleet.brood import BOAT, CRUISER, DRONE, HIVE, KRAKEN, SCOUT, guided
from tests.rules.fleet.drills import two_dice
from tests.rules.harness import OK

WISE = profile("Hive ship", "Ld 9")
ABEAM = [ship("Lunar", 50, 5)]  # so that instinct is to drift
SHOALING = replace(KRAKEN, traits=replace(KRAKEN.traits, leadership_by_numbers=True))


def idle(kind, *where, **marks):
    return ship(kind, *where, done=("moved", "fired"), **marks)


def shoal(count, y=60):
    return [ship(SHOALING, 10 + 4 * n, y) for n in range(count)]


def control_needs(fleet, foes=ABEAM, **terms):
    """The highest roll on which a1 takes an order."""
    for total in range(12, 1, -1):
        game = moving(fleet, foes, **terms).do("order:retros", leadership=two_dice(total))
        if game.ship("a1").order == "retros":
            return total
    return None


def test_only_hive_ships_have_leadership_and_it_is_not_rolled():  # F-SYN-1
    game = Game([ship(HIVE), ship(WISE), ship(CRUISER), ship(DRONE)], [ship(KRAKEN)], "opening")
    assert game.go().rolls == []
    assert [each.leadership for each in game.state.ships] == [8, 9, 0, 0, 0]


@pytest.mark.parametrize(("hive", "most"), [(HIVE, 8), (WISE, 9)])
def test_one_check_on_the_hive_ships_leadership_gives_an_order(hive, most):  # F-SYN-2
    assert control_needs([ship(CRUISER), idle(hive, 50, 105)]) == most


def test_a_controlled_ship_is_steered_freely_and_one_that_fails_is_not():  # F-SYN-2, F-SYN-4
    fleet = [ship(CRUISER), idle(HIVE, 50, 105)]
    assert moving(fleet, ABEAM).sail(10, 45, 10, leadership=4).ship("a1").facing == 45
    game = moving(fleet, ABEAM).sail(10, 45, 10, leadership=5).until("shooting")
    assert (game.where("a1"), game.ship("a1").facing) == ((60, 60), 0)


def test_control_reaches_no_further_than_forty_five():  # F-SYN-2, F-SYN-4
    game = Game([ship(CRUISER), idle(HIVE, 50, 105.1)], ABEAM).until("shooting")
    assert (game.where("a1"), game.marks("A1")) == ((60, 60), {"on instinct"})


def test_a_hive_ship_must_check_for_itself():  # F-SYN-2
    assert moving([ship(HIVE)], ABEAM).sail(15, leadership=4).where("a1") == (65, 60)
    assert moving([ship(HIVE)], ABEAM).sail(15, leadership=5).where("a1") == (57.5, 60)


@pytest.mark.parametrize(
    ("blasts", "order", "most"), [([(50, 104)], "", 7), ([(50, 62)], "", 8), ([], "lock-on", 9)]
)
def test_the_check_is_the_hive_ships_own_command_check(blasts, order, most):  # F-SYN-2
    fleet, foes = [ship(CRUISER), idle(HIVE, 50, 100)], [ship("Lunar", 50, 5, order=order)]
    assert control_needs(fleet, foes, blasts=blasts) == most


def test_a_failure_ends_that_hive_ships_attempts_for_the_turn_only():  # F-SYN-3
    game = moving([ship(HIVE), ship(CRUISER, 50, 80)], ABEAM).do("order:retros", leadership=6)
    assert game.until("shooting").where("a2") == (60, 80)
    game.until("movement").until("movement").go()
    assert game.do("order:retros", leadership=4).ship("a1").order == "retros"


@pytest.mark.parametrize("kind", [CRUISER, HIVE])
def test_another_hive_ship_may_try_for_the_same_unit(kind):  # F-SYN-3
    game = moving([ship(kind), idle(HIVE, 50, 80), idle(HIVE, 50, 100)], ABEAM)
    game.do("order:retros", leadership=[6, 6])
    assert game.do("order:retros", leadership=[4, 4]).ship("a1").order == "retros"


def test_ordnance_is_steered_with_no_hive_ship_at_all():  # F-SYN-4
    game = Game([ship(KRAKEN)], ABEAM, "ordnance", flights=[wave(0, 90, 90, BOAT)]).go()
    assert game.verdict("fly") == OK


@pytest.mark.parametrize(
    ("hives", "most"),
    [
        ([], 7),
        ([ship(WISE, 95.1, 60)], 7),
        ([ship(WISE, 95, 60)], 9),
        ([ship(WISE, 95, 60), ship(HIVE, 90, 80)], 8),
    ],
)
def test_bracing_uses_the_nearest_hive_ship_in_range_or_seven(hives, most):  # F-SYN-5
    for total, order in ((most, "brace"), (most + 1, "")):
        game = shooting([ship("Gothic", 50, 40)], [ship(CRUISER), *hives], braces=True)
        game.do("fire:B1").do("brace", leadership=two_dice(total), shooting=1)
        assert game.ship("b1").order == order


def test_a_braced_ship_moves_as_its_instinct_says_and_stays_braced():  # F-SYN-5
    braced = ship(CRUISER, order="brace", braced_until=1)
    game = Game([braced], [ship("Lunar", 150, 60)]).until("shooting", full_ahead=[3, 4])
    assert (game.where("a1"), game.ship("a1").order) == ((77, 60), "brace")
    game = moving([braced], [ship("Lunar", 78, 60)])
    assert game.judge(10, 45, 5) != OK
    assert game.sail(10).ship("a1").order == "brace"


def test_all_ahead_full_adds_four_dice_under_control():  # F-SYN-7
    game = moving([ship(HIVE)], ABEAM).do("order:full-ahead", leadership=4, full_ahead=[1, 2, 3, 4])
    assert game.where("a1") == (75, 60)


@pytest.mark.parametrize(("total", "rams"), [(9, True), (10, False)])
def test_a_controlled_ship_rams_on_the_hive_ships_leadership(total, rams):  # F-SYN-8
    game = moving([ship(CRUISER), idle(WISE, 50, 100)], [ship("Lunar", 68, 60)])
    game.do("order:full-ahead", leadership=1).do("b1", leadership=two_dice(total), rest=1)
    assert bool(game.thrown("ram")) == rams


@pytest.mark.parametrize(("total", "fate"), [(9, "disengaged"), (10, "active")])
def test_a_controlled_ship_disengages_on_the_hive_ships_leadership(total, fate):  # F-SYN-8
    game = moving([ship(CRUISER), idle(WISE, 50, 100)], ABEAM).do("leave:a1")
    assert game.do("ahead", leadership=[1, 1, *two_dice(total)]).ship("a1").fate == fate


def test_a_ship_on_instinct_does_not_disengage():  # F-SYN-8
    assert not moving([ship(CRUISER)], [ship("Lunar", 75, 60)]).offered("leave")
    game = moving([ship(CRUISER), idle(WISE, 50, 100)], ABEAM).do("leave:a1")
    assert game.do("ahead", leadership=[6, 6]).until("shooting").ship("a1").fate == "active"


def test_an_imperative_passes_one_check_with_no_dice():  # F-HIV-2
    game = moving([ship(HIVE), ship(CRUISER, 50, 80)], ABEAM, imperatives=[1, 0])
    assert game.do("imperative").do("order:retros").ship("a1").order == "retros"
    assert "imperative" not in game.do("ahead").options


def test_an_imperative_braces_with_no_dice():  # F-HIV-2
    game = shooting([ship("Gothic", 50, 40)], [ship(CRUISER)], braces=True, imperatives=[0, 1])
    game.do("fire:B1")
    game.do("imperative", shooting=1)
    assert (game.ship("b1").order, game.state.imperatives) == ("brace", [0, 0])


def test_a_re_roll_may_save_a_synapse_check():  # F-HIV-1
    game = moving([ship(HIVE)], ABEAM, rerolls=[1, 0]).do("order:retros", leadership=6)
    assert game.do("re-roll", leadership=4).ship("a1").order == "retros"


@pytest.mark.parametrize(("count", "most"), [(6, 6), (9, 9), (12, 10)])
def test_a_vanguard_squadron_checks_on_its_own_numbers(count, most):  # F-VAN-2
    assert control_needs([shoal(count)]) == most


def test_only_survivors_count_toward_a_vanguards_leadership():  # F-VAN-2
    lost = ship(SHOALING, fate="destroyed", damage=1)
    assert control_needs([[*shoal(5), lost]], ABEAM) == 5


def test_one_vanguard_squadrons_failure_does_not_stop_the_next():  # F-VAN-2
    game = moving([shoal(6), shoal(6, 90)], ABEAM).do("order:retros", leadership=6).do("ahead")
    assert game.do("order:retros", leadership=3).ship("a7").order == "retros"


def test_a_bio_ship_may_shoot_only_the_nearest_ship_and_never_ordnance():  # F-TTG-1
    foes = [ship("Lunar", 70, 60), ship("Lunar", 75, 65)]
    game = shooting([ship(HIVE)], foes, flights=[wave(1, 60, 60, "bomber")])
    assert (game.offered("fire"), "split" in game.options) == ({"B1"}, False)


@pytest.mark.parametrize(("y", "targets"), [(80, {"B1", "B2", "f1"}), (80.1, {"B1"})])
def test_anything_within_fifteen_of_a_vanguard_drone_is_fair_game(y, targets):  # F-TTG-2
    foes, flights = [ship("Lunar", 65, 55), ship("Lunar", 80, 65)], [wave(1, 80, 65, "bomber")]
    game = shooting([ship(HIVE), idle(SCOUT, 80, y)], foes, flights=flights)
    assert game.offered("fire") == targets
    assert game.do(f"fire:{max(targets)}", shooting=1).thrown("leadership") == 0


def test_a_vanguard_drone_does_not_spot_for_itself():  # F-TTG-2
    game = shooting([ship(SCOUT)], [ship("Lunar", 58, 60), ship("Lunar", 62, 64)])
    assert game.offered("fire") == {"B1"}


def test_an_imperative_serves_for_ramming_and_for_disengaging():  # F-HIV-2
    game = moving([guided(CRUISER)], [ship("Lunar", 68, 60)], imperatives=[1, 0])
    assert game.do("order:full-ahead").do("b1").do("imperative", rest=1).thrown("ram")
    assert not game.thrown("leadership")
    game = moving([guided(CRUISER)], ABEAM, imperatives=[1, 0]).do("leave:a1").do("ahead")
    assert game.do("imperative").ship("a1").fate == "disengaged"
