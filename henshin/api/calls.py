"""What the operations share: the caller's seat, one-time keys, and edits."""

import json
import re
from collections.abc import Callable
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from ninja.errors import HttpError
from ninja.params.functions import Header
from pydantic import BaseModel, ConfigDict, Field

from campaign.access import require_seat
from campaign.autosave import Edit, as_typed
from campaign.changes import changing
from campaign.models import Member, Role, User
from rules.refusal import Refusal

Key = Annotated[str, Header(alias="X-Move-Key", pattern="^[A-Za-z0-9_-]{8,64}$", description="A one-time key.")]
Value = bool | int | float | str | None


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid")


def caller(request: Any) -> User:
    user: User = request.auth
    return user


def seat_of(request: HttpRequest, campaign_id: int, least: Role = Role.SPECTATOR) -> Member:
    return require_seat(caller(request).pk, campaign_id, least)


def created(page: str, parameter: str) -> int:
    """A key remembers the page of what it made, so a retry learns the same id."""
    named = resolve(page).kwargs if page else {}
    if parameter not in named:
        raise Refusal("That one-time key was used for something else. Send a new one.")
    return int(named[parameter])


class Changes(Input):
    changes: dict[str, Value] = Field(
        min_length=1, max_length=200, description="New values, by field. All are saved, or none."
    )
    bases: dict[str, Value] = Field({}, description="What you last read. A field that has changed since gives 409.")


class _Overwrite(Edit):
    overwrites = True


def save(seat: Member, body: Changes, store: Callable[[Edit], HttpResponse]) -> None:
    """Pass each change to what saves a page's field."""
    with changing(seat.campaign_id) as seat.campaign:
        for field, value in body.changes.items():
            kind = Edit if field in body.bases else _Overwrite
            edit = kind(field=field, value=as_typed(value), bases=[as_typed(body.bases.get(field))])
            if re.fullmatch(r"\w+\.\d+", field):
                edit.row = "remove" if value is None else "add"
            try:
                answer = store(edit)
            except Refusal as refusal:
                raise Refusal(f"{field}: {refusal}") from None
            if answer.status_code == 409:
                theirs = json.loads(answer.content)["value"]
                raise HttpError(409, f"{field}: Someone has changed that to “{theirs[:200]}”.")
