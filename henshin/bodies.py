"""Reads a request's whole body on the event loop, so that a slow upload never holds one of Django's threads."""

import asyncio
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote

from django.core.signing import BadSignature, TimestampSigner

from rules.limits import IMPORT_BYTES, PICTURE_BYTES

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]

MEGABYTE = 1024 * 1024
LARGEST = PICTURE_BYTES + 64 * 1024  # the largest picture, and the form around it
STALL_SECONDS = 30.0
TOTAL_SECONDS = 300.0
IMPORT_SECONDS = 3600.0
TICKET_SECONDS = 24 * 60 * 60

TOO_LARGE = f"That is too large: a picture can be up to {PICTURE_BYTES // MEGABYTE} MB."
IMPORT_TOO_LARGE = f"That is too large: an import can be up to {IMPORT_BYTES // MEGABYTE} MB once it is unpacked."
TOO_SLOW = "That took too long to send, so check your connection and try again."
STOPPING = "The server is stopping, so send that again once it is back."


def import_ticket() -> str:
    """For the address of an import's form. A body is read before anyone is authorised, so only this raises its cap."""
    return TimestampSigner(salt="import").sign("")


def _allowance(scope: Message) -> tuple[int, float, str]:
    """The most bytes, the most seconds, and what to say of more."""
    if scope["path"].endswith("/import/"):
        ticket = unquote(scope["query_string"].removeprefix(b"ticket="))
        try:
            TimestampSigner(salt="import").unsign(ticket, max_age=TICKET_SECONDS)
        except BadSignature:
            return LARGEST, TOTAL_SECONDS, "That page is out of date. Go back, reload it, and choose the file again."
        return IMPORT_BYTES + MEGABYTE, IMPORT_SECONDS, IMPORT_TOO_LARGE
    return LARGEST, TOTAL_SECONDS, TOO_LARGE


async def _read(receive: Receive, body: IO[bytes], largest: int, seconds: float) -> int | None:
    """The body's size, or None if the client left.

    What passes the cap is still read, and dropped: a browser that is cut off while sending shows no answer.
    """
    size = 0
    async with asyncio.timeout(seconds):
        while True:
            async with asyncio.timeout(STALL_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                return None
            size += len(message["body"])
            if size <= largest:
                body.write(message["body"])
            if not message["more_body"]:
                return size


async def refuse(
    send: Send, status: int, sentence: str, header: tuple[bytes, bytes] = (b"connection", b"close")
) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8"), header]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": sentence.encode()})


async def with_whole_body(application: Application, scope: Message, receive: Receive, send: Send) -> None:
    largest, seconds, too_large = _allowance(scope)
    with SpooledTemporaryFile(MEGABYTE) as body:
        try:
            size = await _read(receive, body, largest, seconds)
        except TimeoutError:
            return await refuse(send, 408, TOO_SLOW)
        except asyncio.CancelledError:
            return await refuse(send, 503, STOPPING)
        if size is None:
            return None
        if size > largest:
            return await refuse(send, 413, too_large)

        async def replay() -> Message:
            return {"type": "http.request", "body": body.read(MEGABYTE), "more_body": body.tell() < size}

        body.seek(0)
        # Django reads only as much as Content-Length says, and a chunked request has none.
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        return await application({**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}, replay, send)
