"""Every operation, as every kind of visitor: who gets in, and what they are sent."""

from itertools import product

import pytest
from django.db import transaction

from campaign.models import Member, Role
from henshin.api.site import api
from tests.api.script import Script
from tests.planted import SECRETS, plant, secrets_in
from tests.playing import everything
from tests.walk import MOVES, form_for, ids_of

_OPERATIONS = {
    "anyone": "list_rule_sets read_rule_set list_moves list_campaigns",
    Role.SPECTATOR: "read_campaign read_log read_table list_prompts list_characters read_character",
    Role.PLAYER: "play_move create_character roll_creation_dice change_character add_sheet change_sheet",
    Role.REFEREE: "hand_over list_foes list_encounters create_encounter read_encounter change_encounter change_fighter",
}
LEAST = {name: list(_OPERATIONS).index(role) for role, names in _OPERATIONS.items() for name in names.split()}
PREFIX = "/api/v1/campaigns/{campaign_id}"


@pytest.fixture
def world(db):
    return plant()


def operations():
    for path, methods in api.get_openapi_schema(path_prefix="/api/v1/")["paths"].items():
        for method, operation in methods.items():
            yield operation["operationId"], method.upper(), path


def walk(world, script):
    """Each request meets the campaign as it was planted. The edits are stale, so that they answer with the field."""
    values = {**ids_of(world), "game": ["shojo"], "name": MOVES}
    stale = [{"changes": {field: "x"}, "bases": {field: "y"}} for field in ("notes", "tactics")]
    bodies = {"play_move": [form_for(world)], "create_encounter": [{"rule_set": "shojo", "name": "x"}]}
    for name, method, path in operations():
        if not path.startswith(PREFIX):
            continue
        used = [parameter for parameter in values if f"{{{parameter}}}" in path]
        sent = bodies.get(name) or {"GET": [None], "POST": [{}], "PATCH": [*stale, {"changes": {"name": "x"}}]}[method]
        for *filled, body in product(*(values[parameter] for parameter in used), sent):
            address = path.removeprefix(PREFIX).format(**dict(zip(used, filled, strict=True)))
            with transaction.atomic():
                yield name, address, script.send(method, address, body)
                transaction.set_rollback(True)


def script_of(world, role):
    return Script(Member.objects.filter(campaign=world.campaign, role=role).earliest("pk"))


def test_the_walk_knows_every_operation():
    assert {name: path.startswith(PREFIX) for name, _, path in operations()} == {n: bool(r) for n, r in LEAST.items()}


def test_someone_without_a_seat_finds_nothing(world, referees):
    referees.seat.campaign_id = world.campaign
    assert {response.status_code for _, _, response in walk(world, referees)} == {404}
    referees.client.defaults.clear()
    referees.client.headers = {}
    assert {response.status_code for _, _, response in walk(world, referees)} == {401}


@pytest.mark.parametrize("role", [Role.SPECTATOR, Role.PLAYER])
def test_a_member_gets_in_by_their_role_and_is_sent_no_secret(world, role):
    rank, admitted = list(_OPERATIONS).index(role), set()
    for name, address, response in walk(world, script_of(world, role)):
        assert not secrets_in(response.text), address
        if response.status_code != 403:
            admitted.add(name)
    assert admitted == {name for name, least in LEAST.items() if 0 < least <= rank}


def test_the_referee_is_sent_the_secrets_of_foes_sheets_and_the_log(world):
    found = set().union(*(secrets_in(response.text) for *_, response in walk(world, script_of(world, Role.REFEREE))))
    assert found >= {name for name in SECRETS if name.startswith(("a secret foe", "a secret check", "the bestiary"))}
    assert found >= {"a hidden foe", "an encounter in preparation", "another player's notes", "referee-only text"}


def test_another_campaigns_ids_give_nothing_and_change_nothing(world, referees):
    before = everything()
    for name, address, response in walk(world, referees):
        assert not secrets_in(response.text), address
        if any(map(str.isdigit, address)):
            assert response.status_code in (404, 422), address
            assert everything() == before, name
