"""The server's own watch on deadlines, so that they pass whether or not anyone is looking."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection
from django.utils import timezone

from campaign.models import Campaign
from combat.moves import take_defaults

logger = logging.getLogger(__name__)
EVERY_SECONDS = 5


def pass_deadlines() -> None:
    for campaign_id in Campaign.objects.filter(due_at__lte=timezone.now(), binned=False).values_list("pk", flat=True):
        try:
            take_defaults(campaign_id)
        except Exception:  # One campaign's fault must not stop the others' clocks.
            logger.exception("Could not pass the deadlines of campaign %s", campaign_id)


@contextmanager
def running() -> Iterator[None]:
    stop = threading.Event()

    def watch() -> None:
        while not stop.wait(EVERY_SECONDS):
            try:
                pass_deadlines()
            except Exception:
                logger.exception("Could not look for deadlines")
            finally:
                connection.close()

    thread = threading.Thread(target=watch, name="deadlines")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
