"""The WebSocket that keeps a page live, and takes its moves."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.urls import Resolver404, resolve

from campaign.access import find_seat
from campaign.attempts import attempt
from combat.live import rooms
from combat.live.threads import in_thread
from combat.live.updates import Follower
from combat.live.viewers import REFUSED, RETRY, Viewer

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]


def _authorise(scope: Mapping[str, Any]) -> tuple[int, Viewer] | int:
    """The campaign and its new viewer, or a code to close with."""
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    try:
        match, host = resolve(request.path_info), request.get_host()
        origin = request.headers.get("Origin", "").lower()
        is_ours = urlsplit(origin).netloc == host.lower() or origin in settings.CSRF_TRUSTED_ORIGINS
    except (Resolver404, DisallowedHost, ValueError):
        return REFUSED
    if match.url_name != "live" or not is_ours:
        return REFUSED
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    seat = find_seat(auth.get_user(request).pk, match.kwargs["campaign_id"])
    if seat is None:
        return REFUSED
    return seat.campaign_id, Viewer(seat.user_id, str(request.session.session_key), Follower.from_query(request.GET))


async def _send_all(viewer: Viewer, send: Send) -> None:
    with suppress(OSError):  # the other end has gone
        while isinstance(message := await viewer.outbox.get(), bytes):
            await send({"type": "websocket.send", "bytes": message})
            del message  # or an idle viewer would hold it until the next
        await send({"type": "websocket.close", "code": message})


async def application(scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    admitted = await in_thread(attempt, "open a socket", _authorise, scope) or RETRY
    # A browser can read a close code only from a socket that was accepted.
    await send({"type": "websocket.accept"})
    if isinstance(admitted, int):
        await send({"type": "websocket.close", "code": admitted})
        return
    campaign_id, viewer = admitted
    room = rooms.enter(campaign_id, viewer)
    sending = asyncio.create_task(_send_all(viewer, send))
    try:
        while (message := await receive())["type"] != "websocket.disconnect":
            await room.move(viewer, message.get("text") or "")
    finally:
        sending.cancel()
        rooms.leave(room, viewer)
