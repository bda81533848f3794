import pytest

from tests.rules.void.bench import OK, Game, paths, point
from tests.rules.void.stock import HAIR, HERO, SOLDIER, apart, kind, phazon, unit


def beside(individual=HERO, squad=SOLDIER, enemy=None, **marks):
    """The individual a1, 4" behind the squad a2. The enemy has acted."""
    enemy = enemy or unit(SOLDIER, 30, activated=True)
    return Game([unit(individual, 6), unit(squad, n=3, **marks)], [enemy])


def joined(**sides):
    """The individual in the squad, as the next turn opens."""
    game = beside(**sides, activated=True).activate().do("join:a2")
    if game.asked == "orders":
        game.do("done")
    return game.new_turn()


@pytest.mark.parametrize(("gap", "verdict"), [(2, OK), (2 + HAIR, "V-MOV-6")])
def test_an_individual_joins_by_ending_its_move_in_cohesion(gap, verdict):
    """V-MOV-6"""
    end = (10 - apart(HERO, SOLDIER, gap), 24)
    assert beside().activate().verdict(paths("join:a2", {"a1.1": [end]})) == verdict


def test_ending_in_cohesion_without_declaring_it_joins_nothing():
    """V-MOV-6"""
    game = beside().activate()
    assert game.do(game.shift("move", 2)).do("done").alive("a1") == ["a1.1"]


def test_a_squad_still_shoots_after_its_phazon_opens_a_portal():
    """V-MOV-6, V-PWR-4"""
    game = (
        joined(individual=phazon("portal")).activate("a2").do(point("portal", 10, 34), portal=[10])
    )
    assert len(game.do("shoot:b1", hit=1).needs("hit")) == 3


def test_the_group_activates_as_one():
    """V-MOV-6"""
    game = joined().activate("a2")
    assert set(game.options["move"].input.pieces) == {"a1.1", "a2.1", "a2.2", "a2.3"}
    assert len(game.do("shoot:b1", hit=1).needs("hit")) == 4
    assert game.activate("b1").do("hold").new_turn().state.turn == 3


def test_an_individual_that_has_acted_does_not_act_again_with_its_squad():
    """V-MOV-6"""
    game = beside().activate().do("join:a2").do("shoot:b1", hit=[1]).activate("a2")
    assert "a1.1" in game.alive("a2")
    assert "a1.1" not in game.options["move"].input.pieces
    assert len(game.do("shoot:b1", hit=1).needs("hit")) == 3


def test_an_individual_leaves_in_its_own_move_and_the_squad_acts_later():
    """V-MOV-6"""
    game = joined().activate("leave:a1.1")
    game.do(game.shift("move", -4)).do("done").activate("b1").do("hold").activate("a2")
    assert (game.alive("a1"), game.unit("a1").activated) == (["a1.1"], True)
    assert game.options["move"].input.pieces == ("a2.1", "a2.2", "a2.3")


def test_an_individual_cannot_leave_a_squad_that_has_acted():
    """V-MOV-6"""
    game = joined().activate("a2").do("hold").activate("b1").do("hold").next()
    assert game.state.stage == "markers"


def test_an_individual_outlives_its_squad_as_a_unit_of_its_own():
    """V-MOV-6"""
    game = joined(enemy=unit(SOLDIER, 30, n=3, activated=True))
    game.activate("a2").do("done").activate("b1").do("shoot:a2", hit=10)
    game.do(["a2.1", "a2.2", "a2.3"], rest=10)
    assert (game.alive("a1"), game.alive("a2")) == (["a1.1"], [])
    assert game.unit("a1").activated


@pytest.mark.parametrize(
    ("individual", "may"),
    [
        ("Phazon", True),
        ("Broodmaster", True),
        ("Reaper Hydra", False),
        (kind(HERO, vehicle=True), False),
        (SOLDIER, False),
    ],
)
def test_only_individual_infantry_of_size_4_or_less_join(individual, may):
    """V-MOV-6"""
    assert bool(beside(individual).activate().offered("join")) == may


def test_a_breeder_never_joins():
    """V-MOV-6"""
    game = beside("Breeder").activate("hive").do("stop")
    assert (game.asked, game.offered("join")) == ("orders", set())


def test_nobody_joins_skull_swarms():
    """V-MOV-6"""
    assert beside("Phazon", "Skull Swarm").activate().offered("join") == set()


def test_an_individual_cannot_join_and_leave_in_one_turn():
    """V-MOV-6"""
    game = beside().activate().do("join:a2").do("done")
    assert game.next().asked == "orders"


def test_an_individual_cannot_leave_a_panicked_squad():
    """V-MOV-6, V-MOR-3"""
    game = joined(panicked=True).next(rally=[1])
    assert game.where("a1.1")[1] > 30


def test_an_individual_shot_down_on_its_way_joins_nothing():
    """V-MOV-6, V-HLD-2"""
    game = beside(enemy=unit(SOLDIER, 8, 15, hold=True)).activate().do("join:a2")
    assert game.do("fire:b1", rest=10).alive("a2") == ["a2.1", "a2.2", "a2.3"]
