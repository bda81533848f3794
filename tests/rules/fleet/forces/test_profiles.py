"""What a roster's ships bring to the table."""

import msgspec
import pytest

from rules.fleet.cards import card
from rules.fleet.forces import classes, muster, ship
from rules.fleet.profiles import Fleet
from tests.rules.fleet.forces.rosters import (
    FLAG,
    chaos,
    drones,
    hive,
    hive_ships,
    kraken,
    navy,
    row,
    vanguard,
)

KINDS = {"battery": "WB", "lance": "lance", "bays": "bays", "torpedoes": "torpedoes"}


def guns(profile):
    """In the shorthand of the published tables, with a broadside given once."""
    port = [(w.kind, w.strength, w.range) for w in profile.weapons if w.location == "port"]
    assert port == [(w.kind, w.strength, w.range) for w in profile.weapons if "starb" in w.location]
    found = []
    for weapon in profile.weapons:
        place = {"port": "sides"}.get(weapon.location, weapon.location)
        if weapon.kind not in KINDS:
            found.append(f"{place} {weapon.kind}")
        elif place != "starboard":
            reach = f"/{weapon.range}" if weapon.range else ""
            arcs = " LFR" if len(weapon.arcs) == 3 else ""
            found.append(f"{place} {KINDS[weapon.kind]} {weapon.strength}{reach}{arcs}")
    return "; ".join(found)


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Hive ship", (200, "battleship", 10, 15, 45, 5, 5, 4, 4)),  # F-TSH-1
        ("Tyranid cruiser", (80, "cruiser", 6, 20, 45, 5, 5, 2, 2)),  # F-TSH-2
        ("Kraken", (25, "escort", 1, 25, 90, 6, 6, 0, 0)),  # F-TSH-3
        ("Vanguard drone", (20, "escort", 1, 25, 90, 5, 5, 1, 1)),  # F-TSH-4
        ("Escort drone", (10, "escort", 1, 15, 45, 5, 5, 1, 1)),  # F-TSH-5
        ("Retribution", (345, "battleship", 12, 20, 45, 6, 5, 4, 4)),  # F-IMP-4
        ("Dictator", (220, "cruiser", 8, 20, 45, 6, 5, 2, 3)),
        ("Cobra", (30, "escort", 1, 30, 90, 4, 4, 1, 1)),
        ("Repulsive", (230, "cruiser", 10, 20, 45, 5, 5, 2, 3)),  # F-CHA-6
        ("Slaughter", (165, "cruiser", 8, 30, 45, 5, 5, 2, 2)),
    ],
)
def test_hulls(name, figures):  # F-SHP-1, F-SHP-2
    fields = "cost type hits speed turn front_armour armour shields turrets"
    assert tuple(getattr(ship(name), field) for field in fields.split()) == figures


@pytest.mark.parametrize(
    ("bought", "cost", "weapons"),
    [
        # F-IMP-6
        (("Lunar",), 180, "prow torpedoes 6; sides WB 6/30; sides lance 2/30"),
        (("Lunar", "Nova"), 200, "prow nova; sides WB 6/30; sides lance 2/30"),
        (("Dominator", "Long-range batteries"), 185, "prow nova; sides WB 6/45"),
        (("Tyrant", "Long-range batteries", "Nova"), 215, "prow nova; sides WB 10/45"),
        (("Dauntless", "Torpedoes"), 110, "prow torpedoes 6; sides WB 4/30"),
        (("Cobra", "Detection gear"), 30, "prow torpedoes 2"),
        # F-CHA-8
        (("Murder", "Broadside lances"), 170, "prow lance 2/60; sides WB 4/45; sides lance 2/45"),
        (
            ("Repulsive", "Long-range lances"),
            240,
            "prow torpedoes 6; sides WB 14/45; dorsal lance 3/45 LFR",
        ),
        (
            ("Barge", "Torpedoes", "30 cm batteries", "Heavy dorsal lances"),
            430,
            "prow bays 2; prow torpedoes 8; sides bays 3; sides WB 10/30; dorsal lance 4/45 LFR",
        ),
        # F-TSH-6, with the cheapest and dearest builds of case R29
        (
            ("Hive ship", "Prow tentacles and claws", "Thorax bays"),
            235,
            "prow tentacles; prow claws; thorax bays 2",
        ),
        (
            (
                "Hive ship",
                "Ld 9",
                "Prow pyro-acid",
                "Thorax pyro-acid",
                "Side bays",
                *["Side bio-plasma"] * 2,
            ),
            360,
            "prow WB 8/45; sides lance 2/15; sides lance 2/15; sides bays 1; thorax WB 8/45",
        ),
        (("Cruiser", "Prow claws", "Thorax claws"), 90, "prow claws; thorax claws"),
        (
            ("Cruiser", "Prow pyro-acid", "Thorax torpedoes", *["Side bio-plasma"] * 2),
            150,
            "prow WB 8/30 LFR; sides lance 2/15; sides lance 2/15; thorax torpedoes 4",
        ),
        (("Kraken", "Pyro-acid"), 40, "prow WB 6/30"),
        (("Vanguard drone", "Pyro-acid"), 25, "prow WB 2/30"),
        (("Escort drone", "Pyro-acid"), 20, "prow WB 4/30"),
    ],
)
def test_options_change_the_weapons_and_the_cost(bought, cost, weapons):
    assert (ship(*bought).cost, guns(ship(*bought))) == (cost, weapons)


def flown(*bought):
    return {(c.kind, c.speed) for weapon in ship(*bought).weapons for c in weapon.launches}


def test_each_fleet_launches_its_own_ordnance():
    navy_craft = {("fighter", 30), ("bomber", 20)}
    assert flown("Dictator") == navy_craft | {("torpedo", 30)}  # F-IMP-3
    assert flown("Emperor") == navy_craft
    assert flown("Emperor", "Assault boats") == flown("Styx") == navy_craft | {("assault-boat", 30)}
    assert flown("Infidel") == {("torpedo", 30), ("boarding-torpedo", 30)}  # F-CHA-5
    living = {("fighter", 20), ("assault-boat", 15), ("boarding-torpedo", 15)}
    assert flown("Hive ship", "Prow torpedoes", "Side bays") == living  # F-TOR-1


def test_special_rules_stay_with_their_classes():  # F-IMP-5, F-CHA-7, F-TSH-7, F-TSH-8, F-TSH-9
    from_lists = [ship(name) for name in classes()]

    def having(test):
        return {profile.name for profile in from_lists if test(profile.traits)}

    assert having(lambda t: t.no_new_heading) == {
        *("Hive ship", "Emperor", "Retribution", "Battle barge", "Despoiler", "Desolator")
    }
    assert having(lambda t: t.full_ahead_dice == 5) == {"Dauntless", "Slaughter"}
    assert having(lambda t: t.leadership_bonus == 1 and not t.sails) == {"Emperor"}
    assert having(lambda t: t.always_braced) == {"Kraken"}
    assert having(lambda t: t.screens) == {"Escort drone"}
    assert [p.name for p in from_lists for w in p.weapons if w.no_long_shift] == ["Idolator"]
    crews = [ship("Lunar"), ship("Murder"), ship("Barge", "Marine crew")]
    assert [profile.traits.boarding_bonus for profile in crews] == [0, 1, 2]


@pytest.mark.parametrize(
    ("bought", "large"),
    [
        (("Hive ship",), True),
        (("Emperor",), True),
        (("Repulsive",), False),
        (("Repulsive", "Third shield"), True),
        (("Repulsive", "Lord", "Nurgle"), True),
        (("Lunar", "Large base"), True),
    ],
)
def test_three_shields_or_eleven_hits_take_a_large_base(bought, large):  # F-GEN-4
    assert ship(*bought).large_base is large


def test_marks_change_the_ship_that_bears_them():  # F-CHA-3
    flagship = ship("Murder", "Warmaster Ld 9", "Khorne", "Nurgle", "Slaanesh", "Tzeentch")
    traits = flagship.traits
    assert (flagship.cost, flagship.leadership, flagship.hits) == (380, 9, 9)
    assert (traits.dread, traits.boarding_multiplier, traits.unboardable) == (2, 2, True)
    assert traits.boarding_critical_bonus == 1
    assert ship("Murder", "Lord", "Khorne").traits.boarding_critical_bonus == 0
    assert muster(chaos(row("Murder", 1, "Warmaster", "Tzeentch"))).rerolls == 2


def test_a_commander_is_aboard_the_first_ship_of_his_row():  # F-FLT-2, F-VP-1
    fleet = muster(navy(row("Lunar", 2, "Nova", "Admiral Ld 10")))
    flagship, other = (unit.ships[0] for unit in fleet.units)
    assert (flagship.cost, flagship.leadership, flagship.commander.flag) == (350, 10, True)
    assert (other.cost, other.leadership, other.commander) == (200, 0, None)
    assert fleet.cost == 550


def test_labels_make_squadrons_and_every_name_is_distinct():
    wolves = {"squadron": "Wolf"}
    rows = [row("Sword", 2, **wolves), row("Lunar", 2, squadron="A"), row("Cobra", **wolves)]
    fleet = muster(navy(FLAG, *rows, row("Sword", 2), row("Firestorm", 2, squadron="Squadron A")))
    assert [(unit.name, unit.names) for unit in fleet.units] == [
        ("Lunar A", ("Lunar A",)),
        ("Wolf squadron", ("Sword A1", "Sword A2", "Cobra")),
        ("Squadron A A", ("Lunar B1", "Lunar B2")),
        ("Sword squadron B", ("Sword B1", "Sword B2")),
        ("Squadron A B", ("Firestorm 1", "Firestorm 2")),
    ]


def test_a_hive_fleet_musters_its_purchases():  # F-HIV-1, F-HIV-2, F-HIV-6, F-TOR-4
    craft = [row("Fighter", 2, squadron="W"), row("Assault boat", squadron="W")]
    tokens = [row("Re-roll"), row("Imperative")]
    fleet = muster(hive(hive_ships(), drones(), *craft, row("Torpedoes", 2), *tokens))
    wave, salvo = fleet.waves
    assert [marker.kind for marker in wave.craft] == ["fighter", "fighter", "assault-boat"]
    assert (len(salvo.craft), salvo.strength) == (1, 8)
    assert (fleet.rerolls, fleet.imperatives) == (1, 1)
    assert fleet.cost == 250 + 90 + 14 + 8 + 24 + 30 + 40
    assert msgspec.json.decode(msgspec.json.encode(fleet), type=Fleet) == fleet


def test_attack_ratings():  # F-SCN-2
    rosters = [navy(FLAG), chaos(row("Murder")), hive(kraken(1)), vanguard(kraken(6))]
    assert [muster(roster).attack_rating for roster in rosters] == [2, 2, 3, 3]


def test_only_a_vanguard_fleet_takes_its_leadership_from_its_numbers():  # F-VAN-2
    fleets = [muster(vanguard(kraken(6))), muster(hive(kraken(6)))]
    assert [f.units[0].ships[0].traits.leadership_by_numbers for f in fleets] == [True, False]


def test_a_card_adds_up_like_weapons_and_shows_a_broadside_once():
    shown = card(ship("Cruiser", "Prow pyro-acid", "Thorax claws", *["Side pyro-acid"] * 2))
    assert [(line.label, line.value) for line in shown.weapons] == [
        ("Prow pyro-acid", "8 · 30 cm · L/F/R"),
        ("Side pyro-acid", "8 · 30 cm · L, R"),
        ("Thorax massive claws", "contact · F"),
    ]
    assert [stat.value for stat in card(ship("Lunar")).stats] == [
        "8",
        "20",
        "45°",
        "6+/5+",
        "2",
        "2",
    ]
