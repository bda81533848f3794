import pytest

from rules.registry import SYSTEMS
from tests.rules.conformance.suite import conforms


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_seeded_random_game_conforms(system, seed):
    cited = conforms(SYSTEMS[system], seed)
    assert sum(cited.values()) > 20
