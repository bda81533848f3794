"""Reading a fleet's roster, and what a player is told about it."""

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

CLASH = {"scenario": "cruiser-clash"}
A = {"squadron": "A"}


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
