"""The one way to write to a campaign, and the announcement that follows."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.dispatch import Signal

from campaign.models import Campaign
from campaign.queries import prepared

# Sent with `campaign_id` once a change is committed. Open pages are brought up to date from it.
changed = Signal()

# SQLite's own busy handler sleeps and retries, which stalls competing writers for seconds. A lock queues them.
_writing = threading.RLock()
_locked = prepared(lambda id: Campaign.objects.select_for_update().filter(pk=id))


def announce(campaign_id: int) -> None:
    transaction.on_commit(partial(changed.send, Campaign, campaign_id=campaign_id))


@contextmanager
def writing() -> Iterator[None]:
    """For a write that no other page needs to hear of."""
    with _writing, transaction.atomic():
        yield


@contextmanager
def changing(campaign_id: int) -> Iterator[Campaign]:
    """Lock a campaign in a transaction and yield it, freshly read, at its next version."""
    with writing():
        (campaign,) = _locked(campaign_id)
        campaign.version += 1
        campaign.save(update_fields=["version"])
        yield campaign
        announce(campaign_id)
