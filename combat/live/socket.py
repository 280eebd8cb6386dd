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
from django.db import OperationalError
from django.urls import Resolver404, resolve

from campaign.access import find_seat
from combat.live import moving, rooms
from combat.live.updates import Follower

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]


def _authorise(scope: Mapping[str, Any]) -> tuple[int, rooms.Viewer] | None:
    request = ASGIRequest({**scope, "method": "GET"}, BytesIO())
    try:
        match, host = resolve(request.path_info), request.get_host()
        origin = request.headers.get("Origin", "").lower()
        is_ours = urlsplit(origin).netloc == host.lower() or origin in settings.CSRF_TRUSTED_ORIGINS
    except (Resolver404, DisallowedHost, ValueError):
        return None
    if match.url_name != "live" or not is_ours:
        return None
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    seat = find_seat(auth.get_user(request).pk, match.kwargs["campaign_id"])
    if seat is None:
        return None
    return seat.campaign_id, rooms.Viewer(
        seat.user_id, str(request.session.session_key), Follower.from_query(request.GET)
    )


async def _send_all(viewer: rooms.Viewer, send: Send) -> None:
    with suppress(OSError):  # the other end has gone
        while True:
            message = await viewer.outbox.get()
            if isinstance(message, int):
                await send({"type": "websocket.close", "code": message})
                return
            await send({"type": "websocket.send", "text": message})


async def application(scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    try:
        admitted, refusal = await rooms.in_thread(_authorise, scope), rooms.REFUSED
    except OperationalError:
        admitted, refusal = None, rooms.RETRY
    # A browser can read a close code only from a socket that was accepted.
    await send({"type": "websocket.accept"})
    if admitted is None:
        await send({"type": "websocket.close", "code": refusal})
        return
    campaign_id, viewer = admitted
    room = rooms.enter(campaign_id, viewer)
    sending = asyncio.create_task(_send_all(viewer, send))
    try:
        while (message := await receive())["type"] != "websocket.disconnect":
            async with room.turns[viewer.user_id]:
                if viewer in room.viewers:
                    text = message.get("text") or ""
                    room.post(viewer, await rooms.in_thread(moving.answer, campaign_id, viewer, text))
    finally:
        sending.cancel()
        rooms.leave(room, viewer)
