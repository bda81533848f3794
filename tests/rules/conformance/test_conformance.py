import pytest
from msgspec import to_builtins

from rules.registry import SYSTEMS
from rules.void import forces
from rules.void.profiles import Abilities
from tests.rules.conformance.suite import PAIRINGS, conforms, pairing, random_game

SEEDS = range(40)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_seeded_random_game_conforms(system, seed):
    cited = conforms(SYSTEMS[system], seed)
    assert sum(cited.values()) > 20


def test_these_games_field_every_void_model_ability_and_power():
    states = [random_game(SYSTEMS["void"], seed) for seed in SEEDS]
    fielded = {profile for state in states for profile in state.setup.profiles}
    assert {profile.name for profile in fielded} == {profile.name for profile in forces.profiles()}
    abilities = {name for profile in fielded for name in to_builtins(profile.abilities)}
    assert abilities == set(Abilities.__struct_fields__)
    assert len({power for profile in fielded for power in profile.abilities.powers}) == 6


def test_a_force_with_unofficial_models_says_so_on_the_table():
    for state in [random_game(SYSTEMS["void"], seed) for seed in SEEDS]:
        for unit in state.units:
            marked = state.setup.forces[unit.seat].count("unofficial")
            assert marked == state.profile(unit.reserve[0]).unofficial


def test_these_games_meet_every_pairing_of_fleets_and_every_phenomenon():
    assert {pairing(seed) for seed in SEEDS if seed % 4} == set(PAIRINGS)
    skies = [random_game(SYSTEMS["fleet"], seed).setup.sky for seed in SEEDS]
    kinds = {feature.kind for sky in skies for feature in sky.features}
    assert kinds == {"cloud", "asteroids", "rift", "planet", "moon"}
    assert any(sky.flares for sky in skies)
    assert any(sky.bursts for sky in skies)
