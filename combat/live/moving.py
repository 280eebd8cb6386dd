"""A move that comes up a socket. It saves what an HTTP request costs, and is checked and made in the same way."""

import json
import logging

from django.db import OperationalError, connection
from django.http import QueryDict
from pydantic import BaseModel, Field, ValidationError

from campaign.access import find_seat
from campaign.devices import still_signed_in
from campaign.forms import nested
from combat.live.rooms import Viewer
from combat.moves import make_move
from rules.refusal import Refusal
from rules.schema import RowId

logger = logging.getLogger(__name__)


class Sent(BaseModel):
    key: str = Field(max_length=64)
    move: str
    group: RowId | None = None
    form: str = ""  # as a POST's body


def _make(campaign_id: int, viewer: Viewer, sent: Sent) -> dict[str, str]:
    seat = find_seat(viewer.user_id, campaign_id)
    if seat is None or not still_signed_in(viewer.session_key):
        return {}
    try:
        return {"redirect": make_move(seat, sent.move, nested(QueryDict(sent.form)), sent.key, group=sent.group)}
    except Refusal as reason:
        return {"refused": str(reason)}


def answer(campaign_id: int, viewer: Viewer, text: str) -> str:
    """With neither `redirect` nor `refused`, the page posts the move under the same key, and is told why there."""
    try:
        sent = Sent.model_validate_json(text)
    except ValidationError:
        return json.dumps({"answer": "", "refused": "That is not a move."})
    try:
        outcome = _make(campaign_id, viewer, sent)
    except Exception as error:
        if not isinstance(error, OperationalError):
            logger.exception("Could not make a move in campaign %s", campaign_id)
        connection.close()  # It may be what broke.
        outcome = {}
    return json.dumps({"answer": sent.key, **outcome})
