"""A move that comes up a socket. It saves what an HTTP request costs, and is checked and made in the same way."""

import orjson
from django.http import QueryDict
from pydantic import BaseModel, Field, ValidationError

from campaign.access import find_seat
from campaign.attempts import attempt
from campaign.devices import still_signed_in
from campaign.forms import nested
from combat.live.viewers import Viewer
from combat.memory import Memory
from combat.moves import make_move
from rules.refusal import Refusal
from rules.schema import RowId


class Sent(BaseModel):
    key: str = Field(max_length=64)
    move: str
    group: RowId | None = None
    form: str = ""  # as a POST's body


def _make(campaign_id: int, viewer: Viewer, sent: Sent, memory: Memory) -> dict[str, str]:
    seat = find_seat(viewer.user_id, campaign_id)
    if seat is None or not still_signed_in(viewer.session_key):
        return {}
    try:
        typed = nested(QueryDict(sent.form))
        return {"redirect": make_move(seat, sent.move, typed, sent.key, group=sent.group, memory=memory)}
    except Refusal as reason:
        return {"refused": str(reason)}


def answer(campaign_id: int, viewer: Viewer, text: str, memory: Memory) -> bytes:
    """With neither `redirect` nor `refused`, the page posts the move under the same key, and is told why there."""
    try:
        sent = Sent.model_validate_json(text)
    except ValidationError:
        return orjson.dumps({"answer": "", "refused": "That is not a move."})
    outcome = attempt(f"make a move in campaign {campaign_id}", _make, campaign_id, viewer, sent, memory)
    return orjson.dumps({"answer": sent.key, **(outcome or {})})
