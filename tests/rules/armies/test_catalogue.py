"""The catalogue serves a game that is nothing like Void: hulls, weapon mounts and squadrons."""

import pytest

from rules.armies.catalogue import Catalogue, Choice, ChoiceGroup, Entry
from rules.armies.limits import row_breaches
from rules.armies.picks import Matcher
from rules.armies.roster import Roster, Row
from rules.kernel.prompts import Refusal


def choice(name, cost, **details):
    return Choice(name=name, cost=cost, source="test", rule="X-2", each=True, **details)


def entry(name, cost, **details):
    return Entry(name=name, cost=cost, slot="Ships", source="test", rule="X-1", **details)


CRUISER = entry(
    "Cruiser",
    80,
    choices=(
        choice("Massive claws", 5, aliases=("Claws",), group="Prow"),
        choice("Torpedoes", 10, group="Prow"),
        choice("Side guns", 20, limit=2),
        choice("Short barrels", -5),
    ),
    groups=(ChoiceGroup(name="Prow", least=1, most=1, rule="X-3"),),
)
DRONE = entry("Drone", 10, most=12, squadrons=True, choices=(choice("Plasma", 5),))
FLEET = Catalogue(
    id="ships", name="Ships", blurb="", unofficial=True, slots=("Ships",), entries=(CRUISER, DRONE)
)


def picks(*rows):
    return Matcher(FLEET).match(Roster(list="ships", points=500, units=rows)).picks


def broken(row):
    return [breach.rule for breach in row_breaches(picks(row)[0], FLEET)]


def test_options_repeat_cost_less_or_are_paid_for_each_model():
    cruiser, drones = picks(
        Row("cruiser", 1, ("claws", "Side guns", "side-guns", "Short barrels")),
        Row("Drones", 6, ("Plasma",), "A"),
    )
    assert (cruiser.cost, drones.cost) == (120, 90)
    for pick in (cruiser, drones):
        assert sum(charge.count * charge.each for charge in pick.charges) == pick.cost


def test_a_mount_takes_exactly_its_number():
    assert broken(Row("Cruiser", 1, ("Claws",))) == []
    assert broken(Row("Cruiser")) == ["X-3"]
    assert broken(Row("Cruiser", 1, ("Claws", "Torpedoes"))) == ["X-3"]
    assert broken(Row("Cruiser", 1, ("Claws", *["Side guns"] * 3))) == ["X-2"]


@pytest.mark.parametrize("row", [Row("Cruiser", squadron="A"), Row("Drone", leads=True)])
def test_a_field_that_does_not_apply_is_refused_not_dropped(row):
    with pytest.raises(Refusal, match=r"Unit 1 \(\w+\), (squadron|leads)"):
        picks(row)


def test_letters_go_on_past_z():
    names = [pick.name for pick in picks(*[Row("Drone")] * 28)]
    assert names[0] == "Drone A"
    assert names[25:] == ["Drone Z", "Drone AA", "Drone AB"]
