"""Work outside any request, whose failure must stop nothing else."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import OperationalError, connection

logger = logging.getLogger(__name__)
T = TypeVar("T")


def attempt(purpose: str, work: Callable[..., T], *args: Any) -> T | None:
    """None if it fails."""
    try:
        return work(*args)
    except OperationalError as error:
        logger.warning("Could not %s: %s", purpose, error)
    except Exception:
        logger.exception("Could not %s", purpose)
    connection.close()  # It may be what broke, and no request's end will replace it.
    return None
