import pytest

from tests.rules.fleet.bench import EAST, WEST, Game, moving, salvo, ship, wave


def deployed(dice):
    """At the roll for the first turn."""
    return Game([ship("Lunar")], [ship("Murder", 150)], "deployment").go(first_turn=dice)


@pytest.mark.parametrize(("dice", "winner"), [([4, 3], 0), ([3, 4], 1), ([2, 2, 5, 5, 1, 6], 1)])
@pytest.mark.parametrize("choice", ["first", "second"])
def test_the_higher_die_picks_who_starts_and_ties_are_rolled_again(dice, winner, choice):
    """F-TRN-1"""
    game = deployed(dice)
    assert game.seat == winner
    game.do(choice).until("movement").go()
    assert game.seat == (winner if choice == "first" else 1 - winner)


def test_players_alternate_whole_turns_of_four_phases():
    """F-TRN-1, F-TRN-2"""
    game, seen = Game([ship("Lunar")], [ship("Murder", 170, 10)]), []
    for _ in range(3):
        for stage in ("shooting", "ordnance", "repairs", "movement"):
            seen.append((game.state.seat, game.position.scene(None)["status"].phase))
            game.until(stage)
    phases = ("Movement", "Shooting", "Ordnance", "End")
    turns = ((0, 1), (1, 1), (0, 2))
    assert seen == [(seat, f"Round {n} of 10 · {phase}") for seat, n in turns for phase in phases]


def test_the_owner_picks_the_order_in_which_units_move():
    """F-TRN-3"""
    game = moving([ship("Emperor"), ship("Lunar", 50, 30)]).do("pick:A2").sail(10)
    assert (game.where("a1"), game.where("a2")) == ((50, 60), (60, 30))
    assert game.sail(10).state.stage == "shooting"


def test_a_squadrons_ships_may_move_one_at_a_time_in_any_order():
    """F-TRN-3"""
    game = moving([[ship("Sword"), ship("Sword", 50, 65)]]).sail(20, option="alone:a2")
    assert (game.where("a1"), game.where("a2")) == ((50, 60), (70, 65))
    assert game.sail(15).where("a1") == (65, 60)


def test_ordnance_is_launched_once_all_shooting_is_done():
    """F-TRN-4"""
    game = Game([ship("Lunar")], [ship("Murder", 50, 80), ship("Murder", 120)], "shooting").go()
    assert (game.asked, game.offered("tubes")) == ("shoot", set())
    assert game.do("fire:B1", shooting=1).go().asked == "launch"


def test_both_sides_ordnance_moves_in_every_ordnance_phase():
    """F-TRN-5"""
    flights = [salvo(0, 20, 100, EAST), salvo(1, 160, 110, WEST)]
    game = Game([ship("Lunar")], [ship("Murder", 170, 10)], "ordnance", flights=flights).go()
    assert (game.where("f1"), game.where("f2")) == ((50, 100), (130, 110))
    game.until("ordnance").go()
    assert (game.where("f1"), game.where("f2")) == ((80, 100), (100, 110))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_active_players_ordnance_moves_first(seat):
    """F-TRN-5"""
    flights = [wave(0, 20, 100, "bomber"), wave(1, 160, 110, "bomber")]
    game = Game([ship("Lunar")], [ship("Murder", 170, 10)], "ordnance", flights=flights, seat=seat)
    assert [game.go().seat, game.do("stay").seat] == [seat, 1 - seat]


def test_the_end_phase_runs_boarding_teleports_repairs_fires_and_then_markers():
    """F-TRN-6, F-END-3"""
    ours = [ship("Lunar", boarding="b1"), ship("Lunar", 100, criticals=("fire",))]
    theirs = [ship("Murder", 52), ship("Murder", 108, criticals=("shields",))]
    game = Game(ours, theirs, "claws", blasts=[(10, 10)])
    game.until("start", boarding=[4, 1], rest=1)
    cited = [rule for beat in game.beats for rule in (*[r.rule for r in beat.rolls], beat.rule)]
    steps = ("F-BRD", "F-HR", "F-END-1", "F-END-2", "F-BM-12")
    order = [step for rule in cited for step in steps if rule.startswith(step)]
    assert list(dict.fromkeys(order)) == list(steps)


def test_a_round_is_a_turn_of_each_player():
    """F-TRN-1"""
    game = Game([ship("Lunar")], [ship("Murder", 170, 10)], "start")
    turns = [game.until("start").beats for _ in range(3)]
    headings = [[beat.text for beat in beats if beat.heading] for beats in turns]
    assert headings == [["Round 1"], [], ["Round 2"]]
