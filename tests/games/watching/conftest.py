import pytest

from games.watching import board


@pytest.fixture(autouse=True)
def _lists_drawn_afresh():
    board._latest.clear()
