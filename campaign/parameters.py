"""Numbers that our own links and scripts send. A garbled one counts as left out."""

from collections.abc import Mapping
from typing import Any


def number_in(parameters: Mapping[str, Any], name: str) -> int | None:
    digits = parameters.get(name, "")[:18]  # any more, and the database could not compare it
    return int(digits) if digits.isdecimal() else None
