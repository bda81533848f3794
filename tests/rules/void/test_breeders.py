import pytest

from tests.rules.void.bench import Game, aim, duel
from tests.rules.void.stock import FLAMER, SOLDIER, apart, belt, box, soldier, unit

BRAVE = soldier(fearless=True)


def swarms(game):
    return [m.id for u in game.state.units for m in u.models if m.size == 1]


def hive(*breeders, **terms):
    return Game(breeders or [unit("Breeder")], [unit(SOLDIER, 60)], **terms).activate("hive")


def test_a_breeder_gets_one_swarm_free_and_touching_it():
    """V-KOR-2"""
    game = hive()
    (swarm,) = swarms(game)
    assert (game.rolls, game.gap("a1.1", swarm) <= 0.02) == ([], True)
    assert len(swarms(game.do("stop"))) == 1


def test_worked_value_6_each_further_swarm_is_one_harder_until_it_needs_a_ten():
    """V-KOR-2"""
    game = hive().do("all", spawn=[5, 6, 7, 8, 9, 10, 9])
    chances = [(11 - need) / 10 for need in game.needs("spawn")]
    assert chances == [0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.1]
    assert len(swarms(game)) == 7
    expected, reached = 1, 1
    for chance in chances:
        reached *= chance
        expected += reached
    assert round(expected, 2) == 2.06


def test_spawning_ends_at_the_first_failure():
    """V-KOR-2"""
    game = hive().do("one", spawn=[5]).do("one", spawn=[5])
    assert (len(swarms(game)), game.asked) == (2, "orders")


def test_all_breeders_spawn_before_any_acts_and_in_one_activation():
    """V-KOR-2"""
    game, asked = hive(unit("Breeder"), unit("Breeder", 10, 10)), []
    for option in ("stop", "stop", "hold", "hold"):
        asked.append((game.asked, game.state.active))
        game.do(option)
    assert asked == [("spawn", "a1"), ("spawn", "a2"), ("orders", "a1"), ("orders", "a2")]
    assert game.asked == "pause"


def test_spawning_stops_when_there_is_no_room():
    """V-KOR-2"""
    game = hive().do("all", spawn=10)
    assert game.asked == "orders"
    assert 6 <= len(swarms(game)) <= 8  # eight 25 mm bases at most fit round one of 40 mm


def test_a_walled_in_breeder_spawns_nothing():
    """V-KOR-2"""
    walls = [belt("wall", 8, 9), belt("wall", 11, 12)]
    walls += [box("wall", 9, 22, 11, 23), box("wall", 9, 25, 11, 26)]
    assert swarms(hive(terrain=walls)) == []


def test_an_engaged_breeder_still_spawns():
    """V-KOR-2"""
    assert len(swarms(duel("Breeder", BRAVE, 0).activate("hive"))) == 1


def test_a_breeder_that_counts_as_activated_is_skipped_and_the_rest_act():
    """V-KOR-2"""
    game = hive(unit("Breeder", activated=True), unit("Breeder", 10, 10)).do("stop").do("hold")
    assert (len(swarms(game)), game.asked, game.unit("a1").hold) == (1, "pause", False)


def test_a_breeder_may_heal_one_wound_in_place_of_its_free_swarm():
    """V-KOR-3"""
    game = hive(unit("Breeder", hurt=2)).do("heal")
    assert (game.model("a1.1").hurt, swarms(game), game.asked) == (1, [], "spawn")
    assert game.do("one", spawn=[5]).needs("spawn") == [5]
    assert len(swarms(game)) == 1


def test_a_wounded_breeder_may_spawn_instead_and_an_unhurt_one_must():
    """V-KOR-3"""
    game = hive(unit("Breeder", hurt=1)).do("spawn")
    assert (game.model("a1.1").hurt, len(swarms(game))) == (1, 1)
    assert hive().asked == "spawn"


def test_a_breeder_never_rushes_or_charges():
    """V-KOR-8"""
    game = duel("Breeder", BRAVE, 2).activate("hive").do("stop")
    assert game.open == {"move", "hold", "done"}


def test_a_breeder_never_counter_charges_or_strikes():
    """V-KOR-8"""
    game = duel(BRAVE, unit("Breeder", hold=True), 5).activate().do("charge:b1", hit=[1])
    assert game.asked == "pause"


def test_a_breeder_does_not_strike_in_its_own_round():
    """V-KOR-8"""
    reach = apart("Breeder", SOLDIER)
    game = Game([unit("Breeder", 10, 0.79)], [unit(BRAVE, 10 + reach, 0.79)]).activate("hive")
    game.do("stop").do("fight", hit=1)
    assert game.needs("hit")[0] == 5
    assert next(b for b in game.beats if b.rolls).seat == 1


@pytest.mark.parametrize(
    ("model", "evades"),
    [
        ("Breeder", False),
        ("Stinger Hydra", False),
        ("Reaper Hydra", False),
        ("Arakterex", False),
        ("Broodmaster", False),
        ("Phazon", True),
        ("Larvan", True),
    ],
)
def test_the_great_beasts_never_evade(model, evades):
    """V-KOR-9"""
    game = duel(soldier(FLAMER, fearless=True), unit(model, hold=True), 4).activate()
    assert (game.do("shoot:b1").do(aim(0), rest=1).asked == "evade") == evades
