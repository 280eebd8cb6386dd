"""Work that the server does by itself."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection

from campaign.attempts import attempt


@contextmanager
def repeating(
    job: Callable[[threading.Event], None], seconds: float, purpose: str, stay_connected: bool = False
) -> Iterator[None]:
    """Run a job in a thread, at once and after each pause, whether or not it fails. It is given the sign to stop."""
    stop = threading.Event()

    def watch() -> None:
        while True:
            attempt(purpose, job, stop)
            if not stay_connected:
                connection.close()
            if stop.wait(seconds):
                connection.close()
                return

    thread = threading.Thread(target=watch, name=purpose)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
