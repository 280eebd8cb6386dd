"""Hears, through PostgreSQL, of the changes that other processes make."""

from contextlib import AbstractContextManager, nullcontext
from threading import Event

from django.db import connection

from campaign.changes import CHANNEL, PROCESS
from campaign.repeating import repeating
from combat.live import rooms

_WAIT_SECONDS = 0.5


def _listen(stop: Event) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {CHANNEL}")
    rooms.refresh_all()  # for whatever changed while nobody was listening
    with connection.wrap_database_errors:
        while not stop.is_set():
            for notice in connection.connection.notifies(timeout=_WAIT_SECONDS):
                campaign_id, _, process = notice.payload.partition(" ")
                if process != PROCESS:
                    rooms.refresh(int(campaign_id))


def running() -> AbstractContextManager[None]:
    if connection.vendor != "postgresql":
        return nullcontext()
    return repeating(_listen, _WAIT_SECONDS, "hear from the other processes")
