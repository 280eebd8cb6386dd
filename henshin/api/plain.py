"""A rule set's views as JSON. They are made for one audience, so all of a view may be sent."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from inspect import getmembers
from typing import Any

from pydantic import BaseModel


def plain(view: Any) -> Any:
    if isinstance(view, BaseModel):
        return view.model_dump(mode="json")
    if is_dataclass(view):
        derived = (name for name, member in getmembers(type(view)) if isinstance(member, property))
        names = [*(field.name for field in fields(view)), *derived]
        return {name: plain(getattr(view, name)) for name in names if not name.startswith("_")}
    if isinstance(view, Mapping):
        return {str(key): plain(value) for key, value in view.items()}
    if isinstance(view, list | tuple):
        return [plain(item) for item in view]
    if isinstance(view, set | frozenset):
        return [plain(item) for item in sorted(view)]
    return float(view) if isinstance(view, Fraction) else view
