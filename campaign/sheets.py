"""Edits to a rule set's model that is stored as JSON: to one of its fields, or to a row in one of its lists.

A field is named like `attack`, a row like `techniques.3`, and a row's field like `techniques.3.ki`.
"""

import re
from collections.abc import Callable
from typing import Any

from django.db import models
from django.http import HttpResponse

from campaign import autosave
from campaign.actions import done
from campaign.forms import Control, controls
from rules import limits
from rules.refusal import Refusal
from rules.schema import Model

# Given the whole new value, and what changed in words. Those are empty where only a name or a text changed.
Store = Callable[[dict[str, Any], str], None]


def _in_words(control: Control, before: Any, after: Any, owner: str = "") -> str:
    if control.wordy:
        return ""
    return f"{owner}{control.label} from {control.in_words(before)} to {control.in_words(after)}"


def _change_rows(edit: autosave.Edit, control: Control, rows: dict[str, Any], id: str) -> str:
    """The page names the new row's id, so a double tap adds one."""
    if edit.row == "remove":
        return f"{control.label}, removing {rows.pop(id)['name']}" if id in rows else ""
    if edit.value not in control.presets:
        raise Refusal("Pick what to add.")
    row = control.presets[edit.value]
    if rows.get(id) == row:
        return ""
    if id in rows:
        raise Refusal("Someone else has just added to that list. Try again.")
    if len(rows) >= limits.ROWS:
        raise Refusal(f"A list holds at most {limits.ROWS} rows.")
    rows[id] = row
    return f"{control.label}, adding {row['name']}"


def save(edit: autosave.Edit, model: type[Model], stored: dict[str, Any], store: Store) -> HttpResponse:
    whole = model.model_validate(stored).model_dump(mode="json")
    path = re.fullmatch(r"(\w+)(?:\.([0-9]{1,6})(?:\.(\w+))?)?", edit.field)
    name, id, field = path.groups() if path else ("", None, None)
    control = controls(model).get(name)
    if control is None or (control.row is None) != (id is None) or bool(edit.row) != bool(id and not field):
        raise Refusal("You cannot change that field.")
    if id and edit.row:
        if change := _change_rows(edit, control, whole[name], id):
            store(whole, change)
        return done()
    if id and id not in whole[name]:
        raise Refusal("That row has been removed.")
    part, values, field = (control.row or model, whole[name][id], field or "") if id else (model, whole, name)

    def keep(value: Any) -> None:
        change = _in_words(controls(part)[field], values[field], value, f"{values['name']}: " if id else "")
        values[field] = value
        store(whole, change)

    return autosave.save(edit.model_copy(update={"field": field}), part, values, keep)


def save_in_column(edit: autosave.Edit, model: type[Model], row: models.Model, column: str) -> HttpResponse:
    def store(value: dict[str, Any], _change: str) -> None:
        setattr(row, column, value)
        row.save(update_fields=[column])

    return save(edit, model, getattr(row, column), store)
