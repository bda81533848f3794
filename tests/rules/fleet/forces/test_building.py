"""The rules for building a fleet, each at its limit and one step past it."""

import pytest

from rules.fleet.forces import check, matched, muster, review
from rules.kernel.prompts import Refusal
from tests.rules.fleet.forces.rosters import (
    FLAG,
    WARMASTER,
    broken,
    chaos,
    cruisers,
    drones,
    hive,
    hive_ships,
    kraken,
    navy,
    row,
    vanguard,
)

LORD = row("Murder", 1, "Chaos Lord")
LANCES = "Broadside lances"
GEAR = "Detection gear"
CLASH = {"scenario": "cruiser-clash"}
A = {"squadron": "A"}

# A rule, a fleet that only just keeps it, and one that only just breaks it.
EDGES = [
    ("F-FLT-1", navy(row("Lunar"), points=180), navy(row("Lunar"), points=179)),
    (
        "F-FLT-1",
        navy(row("Lunar", 3), row("Sword", 6)),  # 750 points
        navy(row("Lunar", 2), row("Tyrant"), row("Sword", 6)),
    ),
    ("F-FLT-2", navy(row("Sword")), navy()),
    ("F-FLT-3", navy(FLAG, mode="friendly", waive=("F-IMP-2",)), navy(FLAG, waive=("F-IMP-2",))),
    ("F-SQN-1", navy(row("Sword", 6)), navy(row("Sword", 7))),
    ("F-SQN-1", navy(FLAG, row("Sword")), navy(FLAG, row("Sword"), row("Cobra", 2))),
    (
        "F-SQN-1",
        navy(row("Sword", 1, **A), row("Cobra", 5, **A)),
        navy(row("Sword", 2, **A), row("Cobra", 5, squadron="a")),
    ),
    ("F-SQN-2", navy(FLAG, row("Lunar", 4, **A)), navy(FLAG, row("Lunar", 5, **A))),
    ("F-SQN-2", navy(FLAG, row("Lunar", 2, **A)), navy(FLAG, row("Lunar", 1, **A))),
    (
        "F-SQN-2",
        navy(FLAG, row("Lunar", 2, **A), row("Mars", **A)),
        navy(FLAG, row("Lunar", 2, **A), row("Emperor", **A)),
    ),
    ("F-SQN-2", navy(row("Lunar"), row("Sword", 2)), navy(row("Lunar", **A), row("Sword", 2, **A))),
    (
        "F-SQN-2",
        chaos(row("Styx", 1, "Warmaster"), row("Murder", 5), row("Repulsive", 2, **A)),
        chaos(row("Styx", 1, "Warmaster"), row("Murder", 2, **A), row("Repulsive", **A)),
    ),
    (
        "F-SQN-2",
        navy(FLAG, row("Dauntless", 11), row("Emperor", 3, **A), points=5000),
        navy(FLAG, row("Dauntless", 11), row("Emperor", 4, **A), points=5000),
    ),
    ("F-IMP-1", navy(FLAG, row("Lunar")), navy(FLAG, FLAG)),
    ("F-IMP-1", navy(FLAG, row("Re-roll", 3)), navy(FLAG, row("Re-roll", 2), row("Re-roll", 2))),
    ("F-IMP-1", navy(FLAG, row("Re-roll")), navy(row("Lunar"), row("Re-roll"))),
    ("F-IMP-2", navy(FLAG, row("Dauntless", 11)), navy(FLAG, row("Dauntless", 12))),
    (
        "F-IMP-2",
        navy(FLAG, row("Lunar", 3), row("Mars", 2)),
        navy(FLAG, row("Lunar", 2), row("Mars", 2)),
    ),
    (
        "F-IMP-2",
        navy(FLAG, row("Dauntless"), row("Mars"), row("Emperor")),
        navy(FLAG, row("Dauntless"), row("Emperor")),
    ),
    (
        "F-IMP-6",
        navy(row("Cobra", 2, GEAR, **A), row("Cobra", 1, GEAR, **A)),
        navy(row("Cobra", 2, GEAR, **A), row("Cobra", 1, **A)),
    ),
    (
        "F-IMP-6",
        navy(row("Cobra", 3, GEAR, **A), row("Sword", 2, **A)),
        navy(row("Cobra", 2, GEAR, **A), row("Sword", 2, **A)),
    ),
    ("F-IMP-6", navy(row("Lunar", 1, "Nova cannon")), navy(row("Gothic", 1, "Nova cannon"))),
    ("F-CHA-1", chaos(WARMASTER), chaos(row("Murder"))),
    ("F-CHA-1", chaos(WARMASTER, row("Devastation")), chaos(WARMASTER, WARMASTER)),
    ("F-CHA-1", chaos(row("Infidel", 2, "Ld 8")), chaos(row("Infidel", 2, "Ld 8"), row("Murder"))),
    (
        "F-CHA-1",  # his own cost does not make his ship the dearest
        chaos(row("Carnage", 1, "Ld 9"), row("Inferno", 1, "Lord", "Nurgle")),
        chaos(row("Murder", 1, "Ld 9"), row("Inferno")),
    ),
    ("F-CHA-2", chaos(WARMASTER, *[LORD] * 3), chaos(WARMASTER, *[LORD] * 4)),
    ("F-CHA-2", chaos(WARMASTER, LORD), chaos(row("Murder", 1, "Warmaster", "Lord"))),
    (
        "F-CHA-2",
        chaos(WARMASTER, row("Murder", 1, "Lord", "Khorne")),
        chaos(WARMASTER, row("Murder", 1, "Lord", "Khorne", "Nurgle")),
    ),
    (
        "F-CHA-3",
        chaos(row("Murder", 1, "Ld 8", "Khorne", "Nurgle", "Slaanesh", "Tzeentch")),
        chaos(row("Murder", 1, "Ld 8", "Khorne", "Khorne")),
    ),
    ("F-CHA-3", chaos(WARMASTER, row("Murder")), chaos(WARMASTER, row("Murder", 1, "Khorne"))),
    ("F-CHA-4", chaos(WARMASTER, row("Murder", 11)), chaos(WARMASTER, row("Murder", 12))),
    ("F-CHA-4", chaos(WARMASTER, row("Murder"), row("Acheron")), chaos(WARMASTER, row("Acheron"))),
    (
        "F-CHA-4",
        chaos(row("Desolator", 1, "Ld 8"), row("Repulsive"), row("Hades"), row("Murder", 2)),
        chaos(row("Desolator", 1, "Ld 8"), row("Repulsive", 2), row("Murder", 5)),
    ),
    (
        "F-CHA-4",
        chaos(row("Desolator", 2, "Ld 8"), row("Murder", 6)),
        chaos(row("Desolator", 2, "Ld 8"), row("Murder", 5)),
    ),
    (
        "F-CHA-8",
        chaos(row("Murder", 3, LANCES, "Ld 8"), points=751),
        chaos(row("Murder", 3, LANCES, "Ld 8"), points=750),
    ),
    (
        "F-CHA-8",
        chaos(row("Barge", 1, "Ld 8", "45 cm batteries"), row("Murder", 3)),
        chaos(row("Barge", 1, "Ld 8", "45 cm batteries", "30 cm batteries"), row("Murder", 3)),
    ),
    ("F-TSH-6", hive(kraken(1)), hive(row("Kraken"))),
    ("F-TSH-6", hive(kraken(1)), hive(row("Kraken", 1, "Claws", "Tentacles"))),
    (
        "F-TSH-6",
        hive(row("Vanguard drone", 1, "Tentacles")),
        hive(row("Vanguard drone", 1, "Tentacles", "Claws")),
    ),
    (
        "F-TSH-6",
        hive(hive_ships(1, *["Side bio-plasma"] * 3), drones()),
        hive(hive_ships(1, *["Side bio-plasma"] * 3, "Side pyro-acid"), drones()),
    ),
    (
        "F-TSH-6",
        hive(hive_ships(), drones()),
        hive(row("Hive ship", 1, "Prow pyro-acid"), drones()),
    ),
    (
        "F-HIV-1",
        hive(hive_ships(), drones(), row("Re-roll")),
        hive(hive_ships(), drones(), row("Re-roll", 2)),
    ),
    (
        "F-HIV-2",
        hive(hive_ships(), drones(), row("Imperative")),
        hive(kraken(1), row("Imperative")),
    ),
    (
        "F-HIV-2",
        hive(hive_ships(4), drones(12), drones(12), row("Imperative", 2)),
        hive(hive_ships(3), drones(12), drones(12), row("Imperative", 2)),
    ),
    (
        "F-HIV-3",
        hive(hive_ships(), drones(), cruisers(2)),
        hive(hive_ships(), drones(), cruisers(3)),
    ),
    ("F-HIV-3", hive(kraken(2)), hive(kraken(2), cruisers())),
    # Case R30.
    ("F-HIV-4", hive(hive_ships(), drones(), kraken(12)), hive(hive_ships(), drones(5), kraken(7))),
    (
        "F-HIV-4",
        hive(hive_ships(), drones(), kraken(12)),
        hive(hive_ships(), drones(), kraken(12), kraken(1)),
    ),
    ("F-HIV-4", hive(hive_ships(2), drones(12)), hive(hive_ships(2), drones(11))),
    ("F-HIV-4", hive(kraken(12), kraken(12)), hive(kraken(12), drones(1))),
    ("F-HIV-5", hive(kraken(1), kraken(12)), hive(kraken(1, **A), kraken(12, **A))),
    (
        "F-HIV-5",
        hive(hive_ships(), drones(), cruisers(2)),
        hive(hive_ships(), drones(), cruisers(2, **A)),
    ),
    (
        "F-HIV-6",
        hive(hive_ships(), drones(), row("Fighter", 9), row("Torpedoes"), points=750),
        hive(hive_ships(), drones(), row("Fighter", 9), row("Torpedoes"), points=749),
    ),
    ("F-HIV-6", hive(hive_ships(), drones(), row("Fighter")), hive(kraken(1), row("Fighter"))),
    (
        "F-HIV-6",
        hive(hive_ships(), drones(), row("Fighter", **A), row("Assault boat", **A)),
        hive(hive_ships(), drones(), row("Fighter", **A), row("Torpedoes", **A)),
    ),
    ("F-VAN-1", vanguard(kraken(6)), vanguard(kraken(5))),
    ("F-VAN-1", vanguard(kraken(12)), vanguard(kraken(13))),
    (
        "F-VAN-1",
        vanguard(kraken(1, **A), row("Vanguard drone", 5, "Tentacles", **A)),
        vanguard(kraken(1)),
    ),
    ("F-CC-1", navy(row("Lunar", 4), **CLASH), navy(row("Dauntless", 5), **CLASH)),
    ("F-CC-1", navy(row("Tyrant"), **CLASH), navy(row("Dominator"), **CLASH)),
    (
        "F-CC-1",
        navy(row("Dominator", 1, "Long-range batteries"), **CLASH),
        navy(row("Lunar", 1, "Nova"), **CLASH),
    ),
    ("F-CC-1", navy(row("Dauntless", 1, "Ld 8"), **CLASH), navy(FLAG, **CLASH)),
    ("F-CC-1", chaos(row("Murder"), **CLASH), chaos(row("Murder"), row("Infidel", 2), **CLASH)),
    ("F-CC-6", hive(cruisers(4), **CLASH), hive(cruisers(3), drones(), **CLASH)),
    ("F-CC-6", hive(hive_ships(), cruisers(3), **CLASH), hive(hive_ships(), cruisers(2), **CLASH)),
    ("F-CC-6", hive(hive_ships(), cruisers(3), **CLASH), hive(hive_ships(2), cruisers(3), **CLASH)),
    (
        "F-CC-6",
        hive(hive_ships(), cruisers(3), **CLASH),
        hive(hive_ships(1, "Ld 9"), cruisers(3), **CLASH),
    ),
]


@pytest.mark.parametrize(("rule", "keeps", "breaks"), EDGES, ids=[edge[0] for edge in EDGES])
def test_each_rule_holds_up_to_its_limit_and_no_further(rule, keeps, breaks):
    assert broken(keeps) == []
    assert broken(breaks) == [rule]


@pytest.mark.parametrize(
    ("roster", "text"),
    [
        (
            navy(FLAG, row("Mars")),
            (
                "A fleet may have 1 battlecruiser for every 2 cruisers, which makes none. "
                "This fleet has 1."
            ),
        ),
        (
            hive(hive_ships(2), drones()),
            "A fleet needs 6 escort drones for each hive ship: 12 in all. This fleet has 6.",
        ),
        (navy(row("Lunar"), row("Re-roll")), "Re-roll: none is allowed without an admiral."),
        (chaos(row("Murder")), "The fleet needs a Warmaster: pick one among a ship's options."),
        (
            chaos(row("Murder", 1, "Ld 8"), row("Carnage")),
            (
                "The Warmaster must be on the dearest ship. That is the Carnage, at 180 points "
                "against 170."
            ),
        ),
    ],
)
def test_a_breach_gives_the_rule_and_the_fleets_own_figures(roster, text):
    assert [problem.text for problem in check(roster).problems] == [text]


def test_one_lists_requirement_never_leaks_into_another():
    """Each fleet is over 750 points, and would break a rule of each other list."""
    fleets = [
        hive(hive_ships(), drones(12), cruisers(2), kraken(1), kraken(5)),  # no commander
        vanguard(kraken(12), kraken(12)),  # no commander or hive ship; squadrons over six
        navy(row("Sword", 2, "Ld 8"), row("Lunar", 4, **A)),  # he is not on the dearest ship
        chaos(WARMASTER, row("Murder", 4, **A), row("Infidel", 2)),
    ]
    for roster in fleets + fleets[::-1]:
        assert check(roster).points > 750
        assert broken(roster) == []
    assert broken(navy(row("Lunar"))) == []  # only Chaos needs a commander at any size


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        (hive(row("Kraken", 1, "Claws", "Warmaster")), "is not an option of Kraken"),
        (navy(row("Lunar", 1, "Mark of Khorne")), "is not an option of Lunar"),
        (chaos(WARMASTER, row("Re-roll")), "is not a unit in the Chaos Incursion list"),
        (vanguard(hive_ships()), r"only the Kraken and Vanguard drone \(F-VAN-1\)"),
        (navy(row("Admiral")), 'option of his ship: add "Admiral Ld 8"'),
        (navy(row("Lunr")), 'Did you mean "Lunar"'),
        (navy(FLAG, row("Re-roll", **A)), "does not form squadrons"),
        (hive(row("Cruiser", 1, "Claws")), '"Prow massive claws" or "Thorax massive claws"'),
    ],
)
def test_a_name_that_does_not_fit_is_refused_with_advice(roster, message):
    with pytest.raises(Refusal, match=message):
        check(roster)


def test_short_and_full_names_read_alike():
    typed = hive(
        row("HIVE SHIPS", 1, "ld9", "prow bio-plasma spines", "Thorax bays", "sides pyro acid"),
        row("Cruiser", 1, "Prow massive claws", "thorax torpedoes", "Bio-plasma"),
        row("Krakens", 2, "Massive claws"),
        row("escort-drone", 6, "Pyro-acid batteries"),
    )
    assert [unit.options for unit in review(typed).roster.units] == [
        ("Ld 9", "Prow bio-plasma", "Thorax launch bays", "Side pyro-acid"),
        ("Prow massive claws", "Thorax boarding torpedoes", "Side bio-plasma"),
        ("Massive claws",),
        ("Pyro-acid",),
    ]


@pytest.mark.parametrize(
    ("rows", "cost"), [([1], 25), ([2], 75), ([3], 150), ([1, 1], 75), ([1, 2], 150)]
)
def test_extra_rerolls_cost_the_same_in_one_row_or_several(rows, cost):  # F-IMP-1
    roster = navy(FLAG, *(row("Re-roll", count) for count in rows))
    assert check(roster).points == 230 + cost
    assert muster(roster).rerolls == 1 + sum(rows)


def test_a_friendly_fleet_may_waive_a_ratio_but_not_a_squadrons_size():  # F-FLT-3
    assert broken(navy(row("Emperor"), mode="friendly")) == ["F-IMP-2"]
    assert broken(navy(row("Emperor"), mode="friendly", waive=("F-IMP-2",))) == []
    with pytest.raises(Refusal, match="not a rule that can be waived"):
        check(navy(row("Sword", 9), mode="friendly", waive=("F-SQN-1",)))


def test_only_cruiser_clash_needs_equal_numbers():  # F-CC-1
    three, pair = navy(row("Lunar", 2), row("Gothic"), **CLASH), hive(cruisers(2), **CLASH)
    assert matched(three, hive(cruisers(3), **CLASH)) is None
    assert matched(three, pair).rule == "F-CC-1"
    assert matched(navy(FLAG), hive(kraken(5))) is None
