"""Tyranid evolutions: buying them, and what each does."""

import pytest

from rules.fleet.forces import check
from rules.fleet.leadership import leadership
from rules.fleet.system import FLEET
from rules.system import Terms
from tests.rules.fleet.bench import EAST, Game, moving, profile, salvo, ship, shooting, wave
from tests.rules.fleet.brood import SCOUT, guided
from tests.rules.fleet.drills import BYSTANDER, volley
from tests.rules.fleet.forces.rosters import broken, drones, hive, hive_ships, row
from tests.rules.harness import OK

CYST, CARAPACE = "Extra spore cyst", "Reinforced carapace"
FAR = ship("Murder", 170, 60)


def cruiser(*evolutions):
    return profile("Tyranid cruiser", "Prow pyro-acid", "Thorax massive claws", *evolutions)


def brood(*options, others=(), mode="friendly"):
    return hive(hive_ships(1, *options), drones(), *others, mode=mode)


def test_a_hive_ship_takes_three_kinds():
    """F-EVO-1, case P39"""
    three = [CARAPACE] * 4 + [CYST] * 2 + ["Tenacity"]
    assert [broken(brood(*three)), broken(brood(*three, "Solar vanes"))] == [[], ["F-EVO-1"]]


@pytest.mark.parametrize(
    ("kind", "options", "rules"),
    [
        ("Tyranid cruiser", ["Tenacity", "Solar vanes", CYST], ["F-EVO-1"]),
        ("Tyranid cruiser", [CARAPACE] * 3 + [CYST] * 2, []),
        ("Tyranid cruiser", [CARAPACE] * 4, ["F-EVO-7"]),
        ("Tyranid cruiser", [CYST] * 3, ["F-EVO-6"]),
        ("Tyranid cruiser", ["Psychic scream"], ["F-EVO-4"]),
        ("Tyranid cruiser", ["Solar vanes"] * 2, ["F-EVO-2"]),
        ("Kraken", ["Tenacity", "Solar vanes"], ["F-EVO-1"]),
        ("Kraken", [CYST], ["F-EVO-6"]),
        (
            "Kraken",
            ["More discharge vents", CARAPACE, "Accelerated healing"],
            ["F-EVO-5", "F-EVO-7", "F-EVO-9"],
        ),
    ],
)
def test_each_evolution_has_its_limits(kind, options, rules):
    arms = ["Claws"] if kind == "Kraken" else ["Prow claws", "Thorax claws"]
    assert broken(brood(others=[row(kind, 1, *arms, *options)])) == rules


def test_the_prices():
    names = [
        "Solar vanes",
        "Adrenaline sacs",
        "Psychic scream",
        "More discharge vents",
        CYST,
        CARAPACE,
    ]
    names += ["Mucous membrane", "Accelerated healing", "Drone link", "Tenacity"]
    prices = [check(brood(name)).points - check(brood()).points for name in names]
    assert prices == [15, 10, 20, 15, 10, 10, 20, 10, 20, 20]


@pytest.mark.parametrize(("options", "rules"), [({}, ["F-EVO-1"]), ({"evolutions": "yes"}, [])])
def test_evolutions_need_the_hosts_leave(options, rules):
    """F-EVO-1"""
    terms = FLEET.settle(Terms(options=options))
    assert broken(FLEET.held_to(terms, 0, brood("Tenacity"))) == rules
    assert FLEET.held_to(terms, 0, brood()).mode == "friendly"


def test_solar_vanes_and_discharge_vents():
    """F-EVO-2, F-EVO-5"""
    game = moving([guided(cruiser("Solar vanes", "More discharge vents"))])
    assert [game.judge(5, 45, 20), game.judge(4, 45, 20), game.judge(26)] == [
        OK,
        "F-MOV-4",
        "F-MOV-1",
    ]


def test_adrenaline_sacs_add_a_die_under_control_and_on_instinct():
    """F-EVO-3"""
    kind = cruiser("Adrenaline sacs")
    assert moving([guided(kind)]).do("order:full-ahead", full_ahead=1).where("a1") == (75, 60)
    assert Game([ship(kind)], [FAR]).go(full_ahead=1).where("a1") == (73, 60)


def test_a_psychic_scream_unnerves_enemies_within_fifteen():
    """F-EVO-4"""
    state = Game(
        [ship(profile("Hive ship", "Psychic scream"))], [ship("Lunar", x, 60) for x in (65, 66)]
    ).state
    assert [leadership(state, each) for each in state.side(1)] == [6, 8]


def test_cysts_and_carapace():
    """F-EVO-6, F-EVO-7"""
    kind = cruiser(CYST, CARAPACE, CARAPACE)
    assert (Game([ship(kind)], [FAR]).shields("a1"), kind.hits, kind.large_base) == (3, 8, True)


def test_a_mucous_membrane_hinders_all_ordnance():
    """F-EVO-8"""

    def under(flight):
        return Game([BYSTANDER], [ship(cruiser("Mucous membrane"))], "ordnance", flights=[flight])

    assert under(salvo(0, 40, 60, EAST, 1)).go(rest=1).needs("torpedoes") == [6]
    game = under(wave(0, 40, 60, "bomber")).go().do("attack:b1", bomber_runs=[6], rest=1)
    assert game.thrown("bombs") == 3
    game = under(wave(0, 40, 60, "assault-boat")).go().do("attack:b1", turrets=1, hit_and_run=3)
    assert game.ship("b1").criticals == ("cysts",)


def test_accelerated_healing_adds_dice_after_halving():
    """F-EVO-9"""
    game = Game(
        [ship(cruiser("Accelerated healing"), criticals=("prow",))],
        [FAR],
        "repairs",
        blasts=[(50, 60)],
    )
    assert game.go(repair=1).thrown("repair") == 5


@pytest.mark.parametrize(("x", "dice"), [(35, 7), (34, 6)])
def test_a_drone_link_shifts_left(x, dice):
    """F-EVO-10"""
    game = shooting([ship(cruiser("Drone link")), ship(SCOUT, x, 60)], [ship("Murder", 70, 60)])
    assert len(volley(game)) == dice


def test_a_drone_links_shift_comes_first():
    """F-EVO-10: it is wasted on the first column, and the marker's shift then stands."""
    ours, still = (
        [ship(cruiser("Drone link")), ship(SCOUT, 36, 60)],
        ship("Murder", 70, 60, travelled=0),
    )
    assert len(volley(shooting(ours, [still], blasts=[(60, 60)]))) == 6


@pytest.mark.parametrize(("order", "dice"), [("retros", 6), ("full-ahead", 6), ("brace", 3)])
def test_tenacity_keeps_its_fire_on_all_orders_but_bracing(order, dice):
    """F-EVO-11"""
    assert (
        len(volley(shooting([ship(cruiser("Tenacity"), order=order)], [ship("Murder", 70, 60)])))
        == dice
    )
