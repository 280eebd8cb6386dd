"""One fixed cast for all tests: a referee, two players, a spectator and an outsider."""

import pytest
from django.test import Client

from campaign.models import Campaign, Member, Role, User


@pytest.fixture
def campaign(db):
    return Campaign.objects.create(name="Neon Guard", rule_sets=["shojo"])


def _seat(campaign, name, role):
    return Member.objects.create(campaign=campaign, user=User.objects.create(name=name), name=name, role=role)


@pytest.fixture
def referee(campaign):
    return _seat(campaign, "Referee", Role.REFEREE)


@pytest.fixture
def player(campaign):
    return _seat(campaign, "Player", Role.PLAYER)


@pytest.fixture
def friend(campaign):
    return _seat(campaign, "Friend", Role.PLAYER)


@pytest.fixture
def spectator(campaign):
    return _seat(campaign, "Spectator", Role.SPECTATOR)


@pytest.fixture
def outsider(db):
    return User.objects.create(name="Outsider")


@pytest.fixture
def browser_of():
    """A test client signed in as a seat's user, or as a user."""

    def sign_in(who):
        client = Client()
        client.force_login(getattr(who, "user", who), backend="django.contrib.auth.backends.ModelBackend")
        return client

    return sign_in
