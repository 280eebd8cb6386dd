"""Hears, through PostgreSQL, of the changes that other processes make."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection

from campaign.changes import CHANNEL, PROCESS
from combat.live import rooms

logger = logging.getLogger(__name__)
_WAIT_SECONDS = 0.5


def _listen(stop: threading.Event) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {CHANNEL}")
    rooms.refresh_all()  # for whatever changed while nobody was listening
    while not stop.is_set():
        for notice in connection.connection.notifies(timeout=_WAIT_SECONDS):
            campaign_id, _, process = notice.payload.partition(" ")
            if process != PROCESS:
                rooms.refresh(int(campaign_id))


def _keep_listening(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            with connection.wrap_database_errors:
                _listen(stop)
        except Error as error:
            logger.warning("Lost touch with the database, and will try again: %s", error)
            stop.wait(_WAIT_SECONDS)
        finally:
            connection.close()


@contextmanager
def running() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    stop = threading.Event()
    thread = threading.Thread(target=_keep_listening, args=[stop], name="relay")
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
