import pytest

from tests.support.server import Server
from tests.support.services import Postgres


def clean(server):
    with server:
        yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """As a family runs it, with every limit as it comes."""
    yield from clean(Server(tmp_path_factory.mktemp("server")))


@pytest.fixture(scope="session")
def impatient(tmp_path_factory):
    """Takes someone to be gone after a second, and drops a table from memory after five."""
    yield from clean(Server(tmp_path_factory.mktemp("impatient"), "--limit", "patience_seconds=1"))


@pytest.fixture
def own(tmp_path):
    """One to kill, or to spoil the database of."""
    yield from clean(Server(tmp_path))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """What `--db` takes, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()
