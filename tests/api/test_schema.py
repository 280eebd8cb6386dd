"""The OpenAPI document, held against the application by schemathesis."""

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from campaign.models import Member
from henshin.api import tokens
from rules.registry import RULE_SETS
from tests.planted import plant
from tests.playing import new_key
from tests.walk import MOVES, ids_of

EXAMPLES = 12  # for each operation, in each mode


@pytest.fixture
def schema(db):
    """Django's own test client also keeps a request from closing the connection that holds the test's transaction."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.parametrize("mode", schemathesis.GenerationMode, ids=lambda mode: mode.value)
def test_no_request_meets_a_server_error_or_an_undocumented_answer(schema, mode):
    world, answered = plant(), {}
    token = tokens.issue(Member.objects.get(pk=world.referee).user, "Tests")
    # Generated ids would all meet a 404.
    real = {**ids_of(world), "campaign_id": [world.campaign], "game": list(RULE_SETS), "name": MOVES}

    def fuzz(operation):
        @seed(1)
        @settings(
            max_examples=EXAMPLES,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode), st.randoms(use_true_random=False))
        def send(case, random):
            case.path_parameters = {name: random.choice(real[name]) for name in case.path_parameters or ()}
            headers = {"Authorization": f"Bearer {token}", "X-Move-Key": new_key(), "Accept-Encoding": "identity"}
            checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
            response = case.call_and_validate(headers=headers, checks=checks)
            answered.setdefault(operation.label, set()).add(response.status_code)

        send()

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        if mode.is_positive or operation.body or operation.query:
            fuzz(operation)
    if mode.is_positive:
        assert len(answered) == len(operations) > 20
        assert [label for label, statuses in answered.items() if statuses <= {401, 403, 404}] == []
    else:
        assert sum(422 in statuses for statuses in answered.values()) > 8
