from random import Random

import pytest

from rules.armies.reading import read_roster
from rules.armies.writing import summarise, write_roster
from rules.void.cards import card, is_art
from rules.void.forces import catalogues, check, muster, profiles, random_roster, review, starters
from tests.rules.void.forces.rosters import force, friendly, row

# From the force book: points, then AS SH ST T W CD SZ MV.
BOOK = {
    "Reaper": (16, "4 3 4 5 1 5 3 5"),
    "Harpikon": (30, "3 4 4 4 1 5 3 8"),
    "Brood": (14, "5 4 4 5 1 6 2 4"),
    "Brood Leader": (17, "5 4 4 5 1 6 2 4"),
    "Stinger": (21, "3 4 4 4 1 5 2 4"),
    "Breeder": (70, "3 3 3 5 3 6 4 3"),
    "Skull Swarm": (0, "3 3 3 3 1 5 1 6"),
    "Larvan": (35, "6 5 5 6 2 6 3 4"),
    "Larvan Leader": (56, "6 5 5 6 2 6 3 4"),
    "Stinger Hydra": (111, "5 5 5 5 3 5 5 5"),
    "Reaper Hydra": (50, "5 5 5 5 3 5 5 5"),
    "Arakterex": (115, "6 5 5 6 4 6 6 6"),
    "Phazon": (73, "5 5 5 5 3 6 3 4"),
    "Broodmaster": (106, "6 5 5 6 3 6 4 6"),
}
OFFERS = [
    pytest.param(catalogue, entry, choice, id=f"{entry.name}-{choice.name if choice else ''}")
    for catalogue in catalogues()
    for entry in catalogue.entries
    for choice in (None, *entry.choices)
]
CORE = {"koralon": row("Brood", 3), "garrison": row("Regulars", 4, "Sergeant")}


def test_the_koralon_are_as_printed():
    official = [card(profile) for profile in profiles() if not profile.unofficial]
    assert {c.title: (c.cost, " ".join(s.value for s in c.stats)) for c in official} == BOOK


def test_v_kor_1_names_the_pure_strain():
    pure = {profile.name.split()[0] for profile in profiles() if profile.strain == "pure"}
    assert pure == {"Brood", "Larvan", "Phazon", "Broodmaster"}


@pytest.mark.parametrize(("catalogue", "entry", "choice"), OFFERS)
def test_everything_has_a_cost_and_a_source_and_can_be_fielded(catalogue, entry, choice):
    offer = choice or entry
    assert offer.source
    assert offer.note
    assert offer.cost > 0 or choice.included
    core = CORE[catalogue.id]
    taken = row(entry.name, entry.least, *([choice.name] if choice else []))
    roster = force(core, core, taken, list=catalogue.id)
    assert check(roster).problems == ()
    assert sum(model.cost for model in muster(roster)[2].models) == review(roster).rows[2].cost


def test_the_garrison_is_marked_unofficial_wherever_it_appears():
    garrison = next(catalogue for catalogue in catalogues() if catalogue.id == "garrison")
    assert garrison.title == "Rim Garrison (unofficial)"
    for entry in garrison.entries:
        assert {shown.note for shown in entry.cards} == {"Unofficial"}
        assert all("unofficial" in offer.source for offer in (entry, *entry.choices))
    for points in (500, 750, 1000):
        for roster in starters(points).values():
            assert ("unofficial" in roster.name) == (roster.list == "garrison")
    assert "unofficial" in summarise(review(friendly(row("Officer"), list="garrison")))


def test_each_koralon_model_has_its_own_art():
    art = [card(profile).art for profile in profiles() if not profile.unofficial]
    assert len(set(art)) == len(BOOK)
    assert all(is_art(card(profile).art) for profile in profiles())


def test_a_card_shows_weapons_and_what_was_bought():
    phazon, brood = muster(friendly(row("Phazon", 1, "Portal"), row("Brood", 3, "Leader")))
    assert ("Portal", "V-PWR-4") in [(t.label, t.rule) for t in card(phazon.models[0]).tags]
    (blades,) = card(brood.models[0]).weapons
    assert (blades.label, blades.value) == ("2 × Coraline Blade", "Melee +0 / DAM ST · AP 1")


@pytest.mark.parametrize("points", [500, 750, 1000, 1500, 2000, 5000])
def test_both_lists_have_legal_starters_that_nearly_fill_the_limit(points):
    offered = starters(points).values()
    assert {roster.list for roster in offered} == {"koralon", "garrison"}
    for roster in offered:
        assert (roster.mode, roster.points, check(roster).problems) == ("tournament", points, ())
        assert check(roster).points >= 0.98 * points


def test_an_odd_limit_gets_the_starters_below_it():
    assert list(starters(620)) == list(starters(500))
    assert starters(499) == {}


def test_the_first_two_starters_use_the_four_simplest_units():
    first, second, *_ = starters(500).values()
    used = {unit.type for unit in first.units + second.units}
    assert used == {"Reapers", "Brood", "Stingers", "Larvan"}


@pytest.mark.parametrize("catalogue", catalogues(), ids=lambda catalogue: catalogue.id)
def test_random_forces_are_legal_and_reach_every_unit_and_option(catalogue):
    rng = Random(1)
    reached = set()
    for _ in range(60):
        roster = random_roster(rng, rng.choice([300, 500, 1000]), catalogue.id)
        verdict = check(roster)
        assert verdict.legal
        assert verdict.points == sum(m.cost for unit in muster(roster) for m in unit.models)
        assert sum(unit.leads for unit in muster(roster)) == 1
        assert read_roster(write_roster(roster).encode()) == roster
        reached |= {(unit.type, name) for unit in roster.units for name in ("", *unit.options)}
    assert reached == {
        (entry.name, name)
        for entry in catalogue.entries
        for name in ("", *(choice.name for choice in entry.choices if not choice.included))
    }


def test_a_summary_reads_as_plain_text():
    roster = force(row("brood", 6, "leader"), row("Phazon", 1, "Portal"), name="Few", points=500)
    assert summarise(review(roster)).splitlines() == [
        "Few",
        "Koralon, 194 of 500 points, tournament",
        "",
        "Brood (6 models, Leader): 101",
        "Phazon (Portal): 93 [force Leader]",
        "",
        "Not legal:",
        "V-LST-6 A tournament force needs at least 2 Basic units. This one has 1.",
        "V-LST-7 Each Elite unit needs 2 Basic units. Add 1 Basic, or remove 1 Elite.",
    ]
