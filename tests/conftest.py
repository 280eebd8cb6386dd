"""One fixed cast for all tests: a referee, two players, a spectator and an outsider."""

import re

import pytest
from django.db import connection
from django.test import Client

from campaign.models import Campaign, Member, Role, User
from tests.playing import Person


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


@pytest.fixture
def as_referee(referee, browser_of):
    return Person(referee, browser_of(referee))


@pytest.fixture
def as_player(player, browser_of):
    return Person(player, browser_of(player))


@pytest.fixture
def as_friend(friend, browser_of):
    return Person(friend, browser_of(friend))


@pytest.fixture
def as_spectator(spectator, browser_of):
    return Person(spectator, browser_of(spectator))


@pytest.fixture
def mika(as_player):
    """The player's hero."""
    return as_player.build_hero("Mika")


@pytest.fixture
def teo(as_friend):
    """The friend's hero."""
    return as_friend.build_hero("Teo")


@pytest.fixture
def fight(as_referee, mika):
    """Episode 1, with Mika transformed and facing one foe."""
    encounter = as_referee.prepare("Ambush")
    as_referee.make_up(encounter, "Mirage")
    as_referee.moves("start-episode", title="Pilot")
    as_referee.moves("start-fight", encounter=encounter.pk)
    as_referee.moves("shojo.transform", hero=mika.figure_id, form="henshin")
    return encounter


@pytest.fixture
def mirage(fight):
    """The fight's foe."""
    return fight.fighters.get()


_REMEMBERED = re.compile(
    r'(UPDATE|INSERT INTO|DELETE FROM) "(characters_character|combat_encounter|combat_fighter|campaign_episode)"'
)
_NEW_VERSION = re.compile(r'UPDATE "campaign_campaign" SET "version"|(INSERT INTO|DELETE FROM) "campaign_campaign"')


@pytest.fixture(autouse=True)
def _no_request_changes_the_party_without_a_new_version(monkeypatch):
    """`combat.memory` and the live pages rely on it."""
    request = Client.request

    def watched(client, **details):
        queries = []

        def note(execute, sql, *rest):
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            response = request(client, **details)
        assert any(map(_NEW_VERSION.match, queries)) or not list(filter(_REMEMBERED.match, queries))
        return response

    monkeypatch.setattr(Client, "request", watched)
