"""The rules for building a fleet, each at its limit and one step past it."""

import pytest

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
