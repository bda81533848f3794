"""FUZZ_DEPTH multiplies the number of cases, FUZZ_SEED picks others, and FUZZ_SQLITE=1 replaces
PostgreSQL, which is the stricter about text and numbers.

    FUZZ_DEPTH=10 pytest tests/fuzzing -s -o faulthandler_timeout=0
"""

import os
import random
import sys

import pytest

from tests.fuzzing.oddities import SEED
from tests.fuzzing.witness import Witness
from tests.fuzzing.world import World
from tests.support.site import Site


@pytest.fixture(scope="session")
def world(tmp_path_factory, postgres):
    command = (sys.executable, "-m", "tests.fuzzing.still_site")
    url = "" if os.environ.get("FUZZ_SQLITE") else postgres.new_database()
    with Site(tmp_path_factory.mktemp("fuzzed"), command=command, DATABASE_URL=url) as site:
        site.system = "race"
        yield World(site)


@pytest.fixture
def witness(world):
    """Its `with` block fails if anything went wrong."""
    return Witness(world.site)


@pytest.fixture
def chance():
    return random.Random(SEED)
