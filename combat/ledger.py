"""The before and after of just the fields that a move changed.

A change is `{"model", "pk", "path", "before", "after"}`. The path is a column and then keys inside its JSON.
`before` or `after` is missing where that key did not exist.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal, TypeVar

from django.db import models

from campaign.models import Campaign, Episode
from campaign.queries import update
from characters.models import Character
from combat.models import Encounter, Fighter

Change = dict[str, Any]
Row = TypeVar("Row", bound=models.Model)

# All that undo may touch. Prose, sheets that players type, and what has been revealed are not here.
_COLUMNS: dict[type[models.Model], tuple[str, ...]] = {
    Campaign: ("tables", "groups", "episode_id"),
    Episode: ("ended_at", "to_be_continued"),
    Character: ("conditions", "benched", "gone", "group", "lent_to_id"),
    Encounter: ("status", "group", "fight", "outcome", "line_up"),
    Fighter: ("sheet", "condition", "ally", "present", "debut_id"),
}
_MODELS = {model.__name__: model for model in _COLUMNS}
_ABSENT: Any = object()


def _differences(path: list[str], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences([*path, key], before.get(key, _ABSENT), after.get(key, _ABSENT))
    else:
        sides = {side: value for side, value in (("before", before), ("after", after)) if value is not _ABSENT}
        yield {"path": path, **{s: v.isoformat() if isinstance(v, datetime) else v for s, v in sides.items()}}


class Ledger:
    """Watches rows. A JSON column must be assigned a new value, not changed in place."""

    def __init__(self) -> None:
        self._watched: dict[models.Model, dict[str, Any]] = {}

    def watch(self, row: Row) -> Row:
        self._watched.setdefault(row, {column: getattr(row, column) for column in _COLUMNS[type(row)]})
        return row

    def save(self) -> list[Change]:
        changes: list[Change] = []
        for row, was in self._watched.items():
            found = [change for column in was for change in _differences([column], was[column], getattr(row, column))]
            if found:
                update(row, {change["path"][0]: None for change in found})
                changes += [{"model": type(row).__name__, "pk": row.pk, **change} for change in found]
        return changes


def put(columns: dict[str, Any], change: Change, side: Literal["before", "after"]) -> None:
    *parents, key = change["path"]
    for parent in parents:
        columns = columns.setdefault(parent, {})
    if side in change:
        columns[key] = change[side]
    else:
        columns.pop(key, None)


def restore(changes: list[Change], side: Literal["before", "after"]) -> None:
    by_row = defaultdict(list)
    for change in changes:
        by_row[change["model"], change["pk"]].append(change)
    for (model, pk), own in by_row.items():
        row = _MODELS[model]._default_manager.filter(pk=pk)
        columns = row.values(*{change["path"][0] for change in own}).get()
        for change in own:
            put(columns, change, side)
        row.update(**columns)
