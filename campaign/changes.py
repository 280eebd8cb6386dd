"""The one way to write to a campaign, and the announcement that follows."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from django.db import connection, connections, transaction
from django.dispatch import Signal

from campaign.models import Campaign
from campaign.queries import prepared, update

# Sent with `campaign_id` once a change is committed. Open pages are brought up to date from it.
changed = Signal()
# Other processes hear of it on this PostgreSQL channel, as "<campaign id> <process>".
CHANNEL, PROCESS = "henshin", secrets.token_hex(8)

# SQLite's own busy handler sleeps and retries, which stalls competing writers for seconds. A lock queues them.
_writing = threading.RLock()
_locked = prepared(lambda id: Campaign.objects.select_for_update().filter(pk=id).defer("created_at"))


def announce(campaign_id: int) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{campaign_id} {PROCESS}"])
    transaction.on_commit(partial(changed.send, Campaign, campaign_id=campaign_id))


@contextmanager
def writing() -> Iterator[None]:
    """For a write that no other page needs to hear of."""
    with _writing if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def changing(campaign_id: int) -> Iterator[Campaign]:
    """Lock a campaign in a transaction and yield it, freshly read, at its next version."""
    with writing():
        (campaign,) = _locked(campaign_id)
        campaign.version += 1
        update(campaign, ["version"])
        yield campaign
        announce(campaign_id)


@contextmanager
def one_moment() -> Iterator[None]:
    """Read the database as it stood at the first query, so that no move is seen half made. It holds no writer up."""
    database = connections["default"]
    if database.in_atomic_block:
        yield
        return
    with database.cursor() as cursor:
        cursor.execute("BEGIN" if database.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
    try:
        yield
    finally:
        database.commit()
