"""Tyranid ordnance, and what crippling does to a bio-ship."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    Game,
    exact,
    moving,
    profile,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.brood import (
    BOAT,
    CARRIER,
    CLAWED,
    CRUISER,
    FEEDER,
    FIGHTER,
    HIVE,
    WORM,
    guided,
)
from tests.rules.harness import OK

ENEMY = ship("Lunar", 150, 60)


def launching(stand, **terms):
    return Game([stand], [ENEMY], "launching", **terms).go()


def test_a_bio_ship_launches_only_fighters_boats_and_boarding_torpedoes():  # F-TOR-1
    game = launching(ship(CARRIER))
    (bays,) = game.options["bays:a1"].input.shares
    assert [slot.id for slot in bays.slots] == ["fighter", "assault-boat", "held"]
    assert game.offered("tubes") == {"a1:0:boarding-torpedo"}


@pytest.mark.parametrize(("kind", "speed"), [(FIGHTER, 20), (BOAT, 15)])
def test_living_craft_fly_no_further_than_their_speed(kind, speed):  # F-TOR-1
    game = Game([ship(HIVE, 10, 10)], [ENEMY], "ordnance", flights=[wave(0, 50, 60, kind)]).go()
    flights = [Draft("fly", paths={"f1": (exact(50 + speed + over, 60),)}) for over in (0, 0.1)]
    assert [game.verdict(each) for each in flights] == [OK, "F-AC-1"]


def test_living_torpedoes_run_fifteen():  # F-TOR-1
    flights = [salvo(0, 50, 60, EAST, 4, WORM, launched=1)]
    game = Game([ship(HIVE, 10, 10)], [ENEMY], "ordnance", flights=flights).go()
    assert game.where("f1") == (65, 60)


def test_craft_in_play_put_no_cap_on_a_launch_but_the_bays_do():  # F-TOR-2, case R14
    game = launching(ship(CARRIER), flights=[wave(0, 20, 20, *[BOAT] * 4)])
    assert game.verdict(Draft("bays:a1", counts={"bays": {"assault-boat": 3}})) != OK
    game.do(Draft("bays:a1", counts={"bays": {"assault-boat": 2}}))
    assert sorted(len(flight.craft) for flight in game.flights.values()) == [2, 4]


def test_a_bio_ship_must_reload_but_never_runs_out():  # F-TOR-2
    game = Game([ship(CARRIER, 10, 60)], [ship("Lunar", 175, 60)], "launching")
    for launches in (1, 2, 3):
        game.go().do("bays:a1")
        assert (len(game.flights), game.offered("bays")) == (launches, set())
        game.until("movement").until("movement").go()
        game.do("order:reload", leadership=[4, 4]).until("launching")


@pytest.mark.parametrize(("damage", "asked"), [(4, "launch"), (5, "pause")])
def test_a_crippled_bio_ship_launches_nothing(damage, asked):  # F-TOR-3, F-TCR-1
    assert launching(ship(CARRIER, damage=damage)).asked == asked


def test_a_crippled_bio_ship_is_five_slower():  # F-TCR-1
    game = moving([guided(CRUISER, damage=3)])
    assert [game.judge(15), game.judge(15.1)] == [OK, "F-MOV-1"]


@pytest.mark.parametrize(("damage", "dice"), [(2, 6), (3, 3)])
def test_a_crippled_bio_ship_fires_half_its_pyro_acid(damage, dice):  # F-TCR-1
    game = shooting([ship(CRUISER, damage=damage)], [ship("Murder", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == dice  # firepower 8, then 4


@pytest.mark.parametrize(("damage", "dice"), [(4, 4), (5, 2)])
def test_a_crippled_bio_ship_fires_half_its_bio_plasma(damage, dice):  # F-TCR-1
    hive = ship(profile("Hive ship", "Prow bio-plasma"), damage=damage)
    game = shooting([hive], [ship("Murder", 60, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == dice


@pytest.mark.parametrize("kind", [FEEDER, CLAWED])
def test_a_crippled_bio_ship_uses_neither_tentacles_nor_claws(kind):  # F-TCR-1
    for damage, strikes in ((2, True), (3, False)):
        game = moving([guided(kind, damage=damage)], [ship("Lunar", 63.2, 60)]).sail(10, rest=1)
        assert bool(game.rolls) == strikes
