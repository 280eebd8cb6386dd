import pytest

from tests.api.script import Script


@pytest.fixture
def referees(referee):
    return Script(referee)


@pytest.fixture
def players(player):
    return Script(player)
