import pytest


@pytest.fixture(autouse=True)
def _no_bot_falls_back(caplog):
    """A failing bot takes the default and plays on, so only its log shows it."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.name == "rules.bots"] == []
