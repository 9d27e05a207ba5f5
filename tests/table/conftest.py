import pytest

from tests.table.host import Host


@pytest.fixture
def host():
    return Host()
