import pytest

from tests.support.services import Postgres, Redis
from tests.support.site import Site


def pytest_addoption(parser):
    parser.addoption("--forbid-skips", action="store_true", help="fail any test that is skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return fail_if_skipped((yield), collector.config)


def fail_if_skipped(report, config):
    if report.skipped and config.getoption("--forbid-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skips are forbidden: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A running `voidsite serve` that tests share. To kill or restart one, use `own_site`."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def own_site(tmp_path):
    with Site(tmp_path / "site") as running:
        yield running


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """A shared server that also hosts the toy game of tests/support/race.py."""
    with Site.with_toy(tmp_path_factory.mktemp("toy")) as running:
        yield running


@pytest.fixture
def own_toy(tmp_path):
    with Site.with_toy(tmp_path / "toy") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running
