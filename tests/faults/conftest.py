import pytest

from tests.faults.club import WORKERS, Club
from tests.server import Server


@pytest.fixture
def club(tmp_path):
    """On PostgreSQL it has two workers. With one heap for all threads, memory that is freed is used again at once."""
    with Server(tmp_path, *WORKERS, env={"MALLOC_ARENA_MAX": "1"}) as server:
        club = Club(server)
        yield club
        club.close()
