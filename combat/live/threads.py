"""The threads in which sockets' work meets the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

# SQLite never waits on a network, so a second thread would only fight the first for the interpreter.
_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 6, "live")


def in_thread(work: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    return asyncio.get_running_loop().run_in_executor(_threads, work, *args)
