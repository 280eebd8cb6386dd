"""The ASGI entry: sockets stay on the event loop, and Django runs as WSGI in a few threads."""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from henshin.floods import in_line

THREADS = 4

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "henshin.settings")
# An unbounded queue, so that a slow download never holds a thread.
pages = WSGIMiddleware(cast(Any, get_wsgi_application()), workers=THREADS, send_queue_size=0)

from combat.live import socket  # noqa: E402 (it imports models, so Django must be set up first)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await socket.application(scope, receive, send)
    elif scope["type"] == "http":
        await in_line(pages, scope, receive, send)
