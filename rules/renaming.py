"""Giving figures new ids in what a game has stored, as a copy of a campaign must.

A foe may well be called "f1", and must stay so.
"""

import re
from collections.abc import Callable
from typing import Any

_ID = re.compile(r"[hf][1-9][0-9]{0,17}")
# A state is mostly ids, apart from these fields. An event is mostly words, apart from those.
_WORDS_IN_A_STATE = {"name", "attacker_name", "reason", "text", "remark", "rule", "network", "source", "modifiers"}
_IDS_IN_AN_EVENT = {"figure", "id", "members"}
_MAY_HOLD_IDS = (str, list, dict)


def renamed(stored: Any, new: Callable[[str], str], field: str = "", in_event: bool = False) -> Any:
    """A copy of some JSON, in which each key or value that is a figure's id is its `new` one."""
    if isinstance(stored, str):
        may_be_id = field in _IDS_IN_AN_EVENT if in_event else field not in _WORDS_IN_A_STATE
        return new(stored) if may_be_id and _ID.fullmatch(stored) else stored
    if isinstance(stored, list):
        return [renamed(item, new, field, in_event) if isinstance(item, _MAY_HOLD_IDS) else item for item in stored]
    if not isinstance(stored, dict):
        return stored
    copy, in_event = {}, in_event or "figure" in stored
    for key, item in stored.items():
        name = new(key) if key[-1:].isdigit() and _ID.fullmatch(key) else key
        copy[name] = renamed(item, new, key, in_event) if isinstance(item, _MAY_HOLD_IDS) else item
    return copy
