"""Saving one field at a time, without ever writing over words that the typist has not seen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Literal

from django.db import models
from django.http import HttpRequest, HttpResponse, JsonResponse
from pydantic import Field

from rules.refusal import Refusal
from rules.schema import Model, read


class Edit(Model):
    overwrites: ClassVar[bool] = False  # whatever is there, seen or not
    field: str
    value: str
    # What the typist started from, and any of their own saves that went unanswered.
    bases: list[str] = Field(max_length=10)
    row: Literal["", "add", "remove"] = ""  # see campaign.sheets

    @classmethod
    def posted(cls, request: HttpRequest) -> "Edit":
        return read(cls, {**request.POST.dict(), "bases": request.POST.getlist("base")})


def as_typed(value: object) -> str:
    return "" if value is None else str(value)


def save(edit: Edit, model: type[Model], stored: Mapping[str, Any], store: Callable[[Any], None]) -> HttpResponse:
    """Store the edit and answer with it as tidied, or answer 409 with what someone else has written there."""
    if edit.field not in model.model_fields:
        raise Refusal("You cannot change that field.")

    def tidied(text: str) -> Any:
        return getattr(read(model, {**stored, edit.field: text}), edit.field)

    value, current = tidied(edit.value), stored[edit.field]
    seen = [value]
    for base in edit.bases:
        with suppress(Refusal):
            seen.append(tidied(base))
    if current not in seen and not edit.overwrites:
        return JsonResponse({"value": as_typed(current)}, status=409)
    if value != current:
        store(value)
    return JsonResponse({"value": as_typed(value)})


def save_column(edit: Edit, model: type[Model], row: models.Model) -> HttpResponse:
    """`save`, where the model's fields are columns of a row."""

    def store(value: Any) -> None:
        setattr(row, edit.field, value)
        row.save(update_fields=[edit.field])

    return save(edit, model, {field: getattr(row, field) for field in model.model_fields}, store)
