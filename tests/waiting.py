"""Waiting on a condition, rather than for a time."""

import time

from tests.server import PATIENCE


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found
