"""The whole of every list: its entries, its starters and its random fleets."""

from random import Random

import msgspec
import pytest

from rules.armies.names import plain
from rules.armies.reading import read_roster
from rules.armies.writing import write_roster
from rules.fleet.forces import (
    catalogues,
    check,
    matched,
    muster,
    random_roster,
    review,
    starters,
)
from rules.fleet.profiles import Fleet
from tests.rules.fleet.forces.rosters import broken, drones, fleet, hive_ships, navy, row

LISTS = [catalogue.id for catalogue in catalogues()]
ENTRIES = [(catalogue.id, entry) for catalogue in catalogues() for entry in catalogue.entries]


def fielding(list_id, entry, choice):
    """The smallest fleet that this list's other rules allow round one row."""
    options = [choice.name] if choice else []
    group = choice.group if choice else None
    unfilled = [needed.name for needed in entry.groups if needed.least and needed.name != group]
    options += [next(c.name for c in entry.choices if c.group == name) for name in unfilled]
    rest = []
    if list_id == "hive-fleet":
        rest = [drones()] if entry.name == "Hive ship" else [hive_ships(), drones()]
    elif list_id == "corsair-eldar":
        rest = [] if group == "Commander" else [row("Solaris", 1, "Pirate Prince")]
    elif list_id == "necron-harvest":
        rest = [row("Scythe")]
    elif list_id != "vanguard-fleet":
        filler = "Dauntless" if list_id == "gothic-sector" else "Slaughter"
        commands = group == "Commander" and "Lord" not in choice.name
        if group == "Marks":
            options.append("Chaos Lord")
        if commands:
            rest = [] if entry.slot == "Escort" else [row(filler, 3)]
        elif list_id == "gothic-sector":
            rest = [row(filler, 3, "Ld 8")]
        else:
            rest = [row(filler, 6), row("Barge", 1, "Ld 8", "Marine crew")]
    return fleet(list_id, row(entry.name, entry.usual, *options), *rest, mode="friendly")


@pytest.mark.parametrize(("list_id", "entry"), ENTRIES, ids=[entry.name for _, entry in ENTRIES])
def test_every_entry_and_option_has_a_cost_and_a_source_and_can_be_fielded(list_id, entry):
    assert entry.cost > 0
    assert entry.note
    for choice in (None, *entry.choices):
        roster = fielding(list_id, entry, choice)
        assert broken(roster) == [], choice
        costed = review(roster).rows[0]
        assert all("BFG Remastered" in charge.source for charge in costed.charges)
        assert sum(charge.count * charge.each for charge in costed.charges) == costed.cost
        assert muster(roster).cost == check(roster).points
        if choice:
            assert choice.note
            assert choice.name in [charge.label for charge in costed.charges]


def test_no_name_means_two_things():
    choices = [entry.choices for _, entry in ENTRIES]
    for things in [*choices, *(catalogue.entries for catalogue in catalogues())]:
        names = [name for it in things for name in {*map(plain, (it.name, *it.aliases))}]
        assert len(names) == len(set(names))


def test_everything_has_its_own_silhouette():
    art = {entry.name: entry.cards[0].art for _, entry in ENTRIES}
    assert len(set(art.values())) == len(art)


@pytest.mark.parametrize("points", [500, 750, 1000, 1500])
def test_each_list_has_a_legal_starter_that_nearly_fills_the_limit(points):
    offered = starters(points).values()
    assert [roster.list for roster in offered] == LISTS
    for roster in offered:
        assert broken(roster) == []
        assert 0.97 * points <= check(roster).points <= points


@pytest.mark.parametrize("points", [499, 749, 751, 5000])
def test_an_odd_limit_gets_the_starters_below_it(points):
    assert [broken(roster) for roster in starters(points).values()] == [[]] * 6 * (points > 500)


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_cruiser_clash_starters_match_the_hosts_numbers(size):  # F-CC-1
    host = navy(row("Lunar", size), scenario="cruiser-clash")
    offered = starters(750, "cruiser-clash", host).values()
    assert [(broken(roster), matched(roster, host)) for roster in offered] == [([], None)] * 5


def test_cruiser_clash_starters_fit_a_small_limit():
    assert list(starters(400, "cruiser-clash")) == [
        "hunting-pair",
        "navy-pair",
        "chaos-pair",
        "corsair-pair",
        "shroud-pair",
    ]


@pytest.mark.parametrize("list_id", LISTS)
def test_random_fleets_are_legal_whole_and_use_the_whole_list(list_id):
    seen = set()
    for seed in range(60):
        roster = random_roster(
            Random(seed), (750, 1500, 3000)[seed % 3], list_id, friendly=seed % 2
        )
        assert broken(roster) == []
        assert read_roster(write_roster(roster).encode()) == roster
        mustered = muster(roster)
        assert msgspec.json.decode(msgspec.json.encode(mustered), type=Fleet) == mustered
        names = [name for unit in mustered.units for name in unit.names]
        assert len(names) == len(set(names))
        afloat = sum(ship.cost for unit in mustered.units for ship in unit.ships)
        rows = review(roster).rows
        assert afloat == sum(it.cost for it in rows if it.cards[0].weapons)
        seen |= {unit.type for unit in roster.units}
    assert seen == {entry.name for owner, entry in ENTRIES if owner == list_id}


@pytest.mark.parametrize("list_id", [each for each in LISTS if each != "vanguard-fleet"])
def test_random_cruiser_clash_fleets_have_the_ships_asked_for(list_id):
    for seed in range(20):
        roster = random_roster(Random(seed), 750, list_id, "cruiser-clash", seed % 4 + 1)
        assert broken(roster) == []
        assert len(muster(roster).units) == seed % 4 + 1
