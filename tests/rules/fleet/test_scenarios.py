"""Setting up and ending Cruiser Clash and Fleet Engagement."""

import pytest

from rules.fleet.state import Flight
from rules.fleet.system import FLEET
from rules.kernel.prompts import Draft
from rules.system import Terms
from tests.rules.fleet.bench import CM, EAST, NORTH, SOUTH, WEST, Game, exact, profile, ship
from tests.rules.fleet.brood import BOAT, CARRIER
from tests.rules.harness import OK

LUNAR, MURDER = ship("Lunar"), ship("Murder")

# As the rules give them, with y = 120 at the top: left, right, low, high and a heading.
THIRDS = [(0, 67.5), (67.5, 112.5), (112.5, 180)]
WHITE = {
    "A": {(60, 120, 90, 120, SOUTH)},
    "B": {(*cut, 90, 120, EAST) for cut in THIRDS},
    "C": {(60, 120, 75, 120, SOUTH)},
    "D": {(45, 135, 90, 120, SOUTH)},
}
GREY = {
    "A": {(0, 30, 0, 120, NORTH + 45), (150, 180, 0, 120, NORTH - 45), (30, 150, 0, 30, NORTH)},
    "B": {(*cut, 0, 30, WEST) for cut in THIRDS},
    "C": {(0, 30, 0, 120, NORTH), (150, 180, 0, 120, NORTH)},
    "D": {(left, left + 60, 0, 30, NORTH) for left in (0, 60, 120)},
}


def zone(game, seat):
    return {
        (d.left / CM, d.right / CM, 120 - d.bottom / CM, 120 - d.top / CM, d.heading)
        for d in game.state.divisions
        if d.seat == seat
    }


def place(unit, *spots):
    first = int(unit[1:])
    ids = [f"{unit[0].lower()}{first + n}" for n in range(len(spots))]
    return Draft(
        f"place:{unit}", spots={key: exact(*at) for key, at in zip(ids, spots, strict=True)}
    )


def clash(die=1, deployment=(1, 6)):
    game = Game([LUNAR] * 2, [MURDER] * 2, "opening", scenario="cruiser-clash")
    return game.go(leadership=4, zone=[die], deployment=list(deployment))


def forming(ours=(LUNAR,), theirs=(LUNAR,), formation="sphere", **terms):
    """Seat 0 has picked its formation."""
    return Game(list(ours), list(theirs), "opening", **terms).go(rest=4).do(formation)


def test_leadership_comes_before_deployment_and_the_first_turn_last():  # F-SCN-1
    game = clash()
    assert {each.leadership for each in game.state.ships} == {8}
    asked = [game.go().asked] + [game.do().asked for _ in range(3)]
    assert [*asked, game.do(first_turn=[6, 1]).asked] == ["deploy"] * 4 + ["first turn"]


@pytest.mark.parametrize(("die", "top"), [(3, 0), (4, 1)])
def test_a_die_gives_out_the_clash_zones(die, top):  # F-CC-2
    game = clash(die)
    assert zone(game, top) == {(45, 135, 90, 120, SOUTH)}
    assert zone(game, 1 - top) == {(45, 135, 0, 30, NORTH)}


def test_a_ship_deploys_with_its_stem_in_its_own_zone():  # F-CC-2
    game = clash().go()
    spots = [(45, 30), (135, 0), (44.9, 30), (90, 30.1), (90, 100)]
    assert [game.verdict(place("A1", at)) for at in spots] == [OK] * 2 + ["F-CC-2"] * 3


@pytest.mark.parametrize(("dice", "seats"), [((1, 6), [0, 1, 0, 1]), ((3, 3, 4, 2), [1, 0, 1, 0])])
def test_the_loser_places_first_and_they_alternate_facing_the_far_edge(dice, seats):  # F-CC-3
    game = clash(deployment=dice).go()
    assert [game.seat] + [game.do().seat for _ in range(3)] == seats
    game.do(first_turn=[1, 6])
    assert [each.facing for each in game.state.ships] == [SOUTH, SOUTH, NORTH, NORTH]


@pytest.mark.parametrize(("choice", "starter"), [("first", 1), ("second", 0)])
def test_the_winner_of_another_roll_off_picks_who_starts(choice, starter):  # F-CC-3, F-FE-4
    game = clash().go().do().do().do().do(first_turn=[1, 6])
    assert game.seat == 1
    assert game.do(choice).go().go().seat == starter


@pytest.mark.parametrize(
    ("scenario", "options", "rounds"),
    [("cruiser-clash", {}, 8), ("", {}, 10), ("fleet-engagement", {"rounds": "6"}, 6)],
)
def test_a_game_ends_at_its_round_limit(scenario, options, rounds):  # F-CC-4, F-FE-5
    terms = FLEET.settle(Terms(scenario=scenario, options=options))
    roster, *_ = FLEET.starters(terms.points, terms.scenario).values()
    setup = FLEET.begin(terms, (roster, roster)).setup
    ended = [
        Game([LUNAR], [MURDER], "clearing", rounds=setup.rounds, turn=turn).go().position.result
        for turn in (2 * rounds - 1, 2 * rounds)
    ]
    assert [result is not None for result in ended] == [False, True]


def test_the_default_is_a_fleet_engagement_of_750_points():  # F-FE-1
    terms = FLEET.settle(Terms())
    assert (terms.scenario, terms.points) == ("fleet-engagement", 750)


@pytest.mark.parametrize(
    ("ours", "theirs", "maps"),
    [
        ("sphere", "wedge", [("A", 0), ("C", 0)]),
        ("sphere", "cross", [("A", 0), ("D", 0)]),
        ("wedge", "sphere", [("A", 1), ("C", 1)]),
        ("cross", "sphere", [("A", 1), ("D", 1)]),
        ("wedge", "wedge", [("D", 0), ("D", 1)]),
    ],
)
def test_some_formations_give_a_choice_of_two_maps(ours, theirs, maps):  # F-FE-1, F-FE-3
    for choice, (name, grey) in enumerate(maps):
        game = forming(formation=ours).do(theirs, map=[6, 1])
        assert len(game.options) == 2
        game.do(str(choice), deployment=[1, 6])
        assert (zone(game, grey), zone(game, 1 - grey)) == (GREY[name], WHITE[name])


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("sphere", "sphere"), ("wedge", "cross"), ("cross", "wedge"), ("cross", "cross")],
)
def test_the_other_formations_give_map_b(ours, theirs):  # F-FE-1, F-FE-3
    game = forming(formation=ours).do(theirs, deployment=[1, 6])
    assert [zone(game, 0), zone(game, 1)] in ([GREY["B"], WHITE["B"]], [WHITE["B"], GREY["B"]])


def test_the_first_formation_is_secret_until_both_are_picked():  # F-FE-1
    games = [forming(formation=name) for name in ("sphere", "cross")]
    assert games[0].beats == games[1].beats
    assert games[0].position.scene(1) == games[1].position.scene(1)


@pytest.mark.parametrize(
    ("ours", "theirs", "lead"),
    [
        ([LUNAR], [LUNAR], 0),
        ([MURDER], [LUNAR], 1),
        ([ship(profile("Lunar", "Admiral Ld 9"))], [ship(profile("Lunar", "Admiral Ld 8"))], 1),
        ([MURDER, ship("Sword")], [MURDER], 1),
        ([ship(profile("Lunar", "Admiral Ld 8")), ship("Sword")], [LUNAR], 3),
    ],
)
def test_speed_command_and_escorts_each_help_the_choice_of_map(ours, theirs, lead):  # F-FE-2
    assert forming(ours, theirs).do("wedge", map=[1, 2 + lead]).seat == 1
    assert forming(ours, theirs).do("wedge", map=[2, 1 + lead]).seat == 0


def test_units_deploy_by_turns_on_their_divisions_heading_and_fill_every_one():  # F-FE-4
    game = forming([[ship("Sword")] * 2, LUNAR, LUNAR], [MURDER] * 2).do("wedge", map=[6, 1])
    game.do("0", deployment=[1, 6]).go()
    assert game.verdict(place("A1", (10, 60), (10, 75.1))) == "F-SQN-3"
    assert game.do(place("A1", (10, 60), (10, 75))).seat == 1
    assert game.do().verdict(place("A3", (10, 20))) == "F-FE-4"
    game.do(place("A3", (170, 60))).do().do(place("A4", (90, 100)), first_turn=[6, 1])
    assert [each.facing for each in game.state.side(0)] == [315, 315, 225, NORTH]


def test_bought_ordnance_deploys_like_a_squadron_with_no_launcher():  # F-TOR-4, F-HIV-6
    game = forming([ship(CARRIER)], formation="cross", reserve=(Flight("f1", 0, (BOAT, BOAT)),))
    game.do("cross", deployment=[1, 6]).go()
    assert game.verdict(Draft("place:wave:f1", spots={"f1": exact(90, 60)})) == "F-FE-3"
    game.do("place:wave:f1")
    assert (game.seat, game.flights["f1"].craft) == (1, (BOAT, BOAT))
