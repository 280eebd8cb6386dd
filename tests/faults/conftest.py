import pytest

from tests.faults.club import WORKERS, Club
from tests.server import Server


@pytest.fixture
def club(tmp_path):
    """On PostgreSQL it has two workers."""
    with Server(tmp_path, *WORKERS) as server:
        club = Club(server)
        yield club
        club.close()
