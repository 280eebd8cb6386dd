"""Work that the server does by itself."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection

logger = logging.getLogger(__name__)


@contextmanager
def repeating(job: Callable[[], None], seconds: float, purpose: str, stay_connected: bool = False) -> Iterator[None]:
    """Run a job in a thread, at once and then after each pause, whether or not it fails."""
    stop = threading.Event()

    def watch() -> None:
        while True:
            try:
                job()
            except Exception:
                logger.exception("Could not %s", purpose)
                connection.close()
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
