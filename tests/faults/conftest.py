import pytest

from tests.faults.cluster import Cluster
from tests.support.mail import MailServer


@pytest.fixture(scope="session")
def mail():
    with MailServer() as running:
        yield running


@pytest.fixture(scope="session")
def cluster(tmp_path_factory, mail):
    with Cluster.started(tmp_path_factory.mktemp("cluster"), EMAIL_URL=mail.url) as running:
        yield running
