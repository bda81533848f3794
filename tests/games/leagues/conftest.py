from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.leagues import deadlines


@pytest.fixture(autouse=True)
def _unlimited(settings):
    settings.RATE_LIMITS = False


@pytest.fixture
def later():
    """Move the clock on, and do whatever has fallen due."""
    with time_machine.travel(timezone.now()) as clock:

        def wait(**span):
            clock.shift(timedelta(**span))
            deadlines.attend()

        yield wait
