"""The Eldar and Necron lists, and the fortress, against the rules' own figures."""

import pytest

from rules.fleet.forces import check, muster, ship
from tests.rules.fleet.forces.rosters import broken, chaos, fleet, row

PRINCE = row("Solaris", 1, "Pirate Prince")


def eldar(*rows, **terms):
    return fleet("corsair-eldar", *rows, **terms)


def necrons(*rows, **terms):
    return fleet("necron-harvest", *rows, **terms)


def arms(profile):
    return sorted(
        f"{w.kind} {w.strength}" + f"/{w.range} {''.join(arc[0] for arc in w.arcs)}" * bool(w.range)
        for w in profile.weapons
    )


@pytest.mark.parametrize(
    ("name", "cost", "hits", "speeds", "weapons"),
    [
        (
            "Void Stalker",
            380,
            10,
            (10, 20, 25),
            "battery 8/45 lfr,bays 4,lance 2/45 fr,lance 2/45 lf",
        ),
        ("Eclipse", 250, 6, (10, 20, 25), "bays 4,lance 2/30 f"),
        ("Shadow", 210, 6, (10, 20, 25), "battery 12/30 f,torpedoes 4"),
        ("Aurora", 140, 4, (15, 20, 30), "lance 2/30 f,torpedoes 4"),
        ("Solaris", 130, 4, (15, 20, 30), "battery 8/30 f"),
        ("Hellebore", 65, 1, (10, 20, 30), "battery 1/30 f,lance 1/30 f,torpedoes 2"),
        ("Aconite", 55, 1, (10, 20, 30), "battery 5/30 f"),
        ("Hemlock", 40, 1, (15, 20, 30), "lance 1/30 f"),
        ("Nightshade", 40, 1, (15, 20, 30), "battery 1/30 f,torpedoes 2"),
    ],
)
def test_eldar_profiles(name, cost, hits, speeds, weapons):  # F-ELD-11
    it = ship(name)
    assert (it.cost, it.hits, it.traits.sails, arms(it)) == (cost, hits, speeds, weapons.split(","))
    assert (it.speed, it.armour, it.shields, it.turrets) == (max(speeds), 4, 0, 0)


@pytest.mark.parametrize(
    ("name", "figures", "weapons"),
    [
        (
            "Cairn",
            (500, 12, 20, 45, 4, 4),
            "battery 20/30 lfr,lance 6/45 lfr,portal 3/10 lfrr,pulse 1/20 lfrr",
        ),
        (
            "Scythe",
            (275, 8, 30, 45, 5, 3),
            "battery 8/30 lr,lance 4/45 lfr,portal 2/10 lfr,pulse 1/20 lfrr",
        ),
        ("Shroud", (155, 4, 30, 45, 5, 1), "battery 10/30 lfr"),
        ("Jackal", (50, 1, 40, 90, 6, 1), "battery 4/30 f,portal 1/10 lfrr"),
        ("Dirge", (40, 1, 50, 90, 6, 1), "battery 3/30 f"),
        ("Blackstone", (750, 16, 10, 180, 0, 0), "lance 8/90 lfrr"),
    ],
)
def test_necron_and_fortress_profiles(name, figures, weapons):  # F-NEC-12, F-WRP-2
    it = ship(name)
    assert (it.cost, it.hits, it.speed, it.turn, it.traits.hull_save, it.turrets) == figures
    assert (it.armour, arms(it)) == (6, weapons.split(","))


@pytest.mark.parametrize(
    ("roster", "rules"),
    [
        (eldar(row("Eclipse", 3)), []),
        (eldar(row("Eclipse", 3), row("Hemlock")), ["F-FLT-1"]),
        (eldar(PRINCE, PRINCE), ["F-ELD-10"]),
        (eldar(PRINCE, row("Solaris", 12)), ["F-ELD-10"]),
        (eldar(PRINCE, row("Re-roll", 4)), ["F-ELD-10"]),
        (eldar(PRINCE, row("Void Stalker", 2), points=2000), []),
        (eldar(PRINCE, row("Void Stalker", 2), points=1999), ["F-ELD-10"]),
        (necrons(row("Cairn", 2), row("Scythe", 2)), []),
        (necrons(row("Cairn", 2), row("Scythe")), ["F-NEC-11"]),
        (necrons(row("Cairn", 2, "Sepulchre"), row("Scythe", 2)), ["F-NEC-8"]),
        (necrons(row("Scythe", 7), row("Shroud", 4)), ["F-NEC-11"] * 2),
        (necrons(*[row(kind, 5) for kind in ("Jackal", "Dirge") * 3]), ["F-NEC-11"] * 2),
        (necrons(row("Scythe"), row("Re-roll", 3)), ["F-NEC-11"]),
    ],
)
def test_the_lists_limits(roster, rules):
    assert broken(roster) == rules


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("battleship", ["Void Stalker", "Cairn"]),
        ("cruiser", ["Eclipse", "Shadow", "Aurora", "Solaris", "Scythe", "Shroud"]),
        ("escort", ["Hellebore", "Aconite", "Hemlock", "Nightshade", "Jackal", "Dirge"]),
        ("defence", ["Blackstone Fortress"]),
    ],
)
def test_each_is_of_its_type_and_answers_to_it(kind, names):  # F-ELD-11, F-NEC-12, F-WRP-2
    found = [ship(f"{name} {kind}") for name in names]
    assert [(it.name, it.type) for it in found] == [(name, kind) for name in names]


def test_shields_locations_and_ordnance():  # F-WRP-2, F-ELD-7, F-ELD-11
    assert [ship(name).shields for name in ("Blackstone", "Cairn", "Dirge")] == [6, 0, 0]
    stalker, shadow = ship("Void Stalker").weapons, ship("Shadow").weapons
    places = {(w.kind, w.location) for w in stalker}, {(w.kind, w.location) for w in shadow}
    assert places == (
        {("bays", "keel"), ("battery", "keel"), ("lance", "prow")},
        {("torpedoes", "keel"), ("battery", "prow")},
    )
    assert {c.kind: c.speed for w in stalker for c in w.launches} == {"fighter": 30, "bomber": 20}


def test_rosters_take_ships_by_their_full_names():
    corsairs = ["Aurora light cruiser", "Solaris class light cruiser", "Void Stalker battleship"]
    escorts = ["Hellebore frigate", "Aconite frigate", "Hemlock destroyer", "Nightshade destroyer"]
    rows = [PRINCE, *map(row, corsairs), *[row(name, 2) for name in escorts]]
    harvest = ["Cairn tombship", "Scythe class harvest ship", "Shroud light cruiser"]
    verdicts = [
        check(eldar(*rows)),
        check(necrons(*map(row, harvest), row("Jackal raider", 2), row("Dirge escort", 2))),
    ]
    assert [(each.points, list(each.problems)) for each in verdicts] == [(1280, []), (1110, [])]
    assert ship("Activated Blackstone Fortress").cost == 750


def test_no_fleet_has_more_than_three_fortresses():  # F-WRP-2
    others = row("Despoiler", 1, "Warmaster Ld 9"), row("Murder", 8), row("Iconoclast", 6)
    others += tuple(row("Idolator", 6, squadron=letter) for letter in "ABCDE")
    rosters = [chaos(*others, row("Blackstone", n), mode="friendly", points=9000) for n in (3, 4)]
    assert check(chaos(*others, points=9000)).points >= 3000
    assert [broken(each) for each in rosters] == [[], ["F-WRP-2"]]


def test_re_rolls():  # F-ELD-10, F-NEC-11
    assert [check(eldar(PRINCE, row("Re-roll", n))).points - 230 for n in (1, 2, 3)] == [
        25,
        50,
        100,
    ]
    assert [check(necrons(row("Scythe"), row("Re-roll", n))).points - 275 for n in (1, 2)] == [
        25,
        75,
    ]
    assert [muster(each).rerolls for each in (eldar(PRINCE), necrons(row("Scythe")))] == [0, 1]


@pytest.mark.parametrize(
    ("murders", "fortresses", "mode", "rules"),
    [
        (4, 1, "friendly", []),
        (4, 1, "tournament", ["F-WRP-2"]),
        (3, 1, "friendly", ["F-WRP-2"]),
        (4, 2, "friendly", ["F-WRP-2"]),
    ],
)
def test_a_fortress_needs_a_friendly_game_and_a_fleet_round_it(murders, fortresses, mode, rules):
    rows = row("Murder", murders, "Warmaster Ld 9"), row("Blackstone Fortress", fortresses)
    assert broken(chaos(*rows, mode=mode)) == rules


def test_the_sepulchres_price_and_the_attack_ratings():  # F-NEC-8, F-SCN-2
    assert ship("Cairn", "Sepulchre").cost == 550
    assert [muster(it).attack_rating for it in (eldar(PRINCE), necrons(row("Scythe")))] == [4, 4]
