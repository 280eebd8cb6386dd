"""Reads a request's whole body on the event loop, so that a slow upload never holds one of Django's threads."""

import asyncio
from collections.abc import Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from rules.limits import PICTURE_BYTES

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]

MEGABYTE = 1024 * 1024
LARGEST = PICTURE_BYTES + 64 * 1024  # the largest picture, and the form around it
STALL_SECONDS = 30.0
TOTAL_SECONDS = 300.0

TOO_LARGE = f"That is too large: a picture can be up to {PICTURE_BYTES // MEGABYTE} MB."
TOO_SLOW = "That took too long to send, so check your connection and try again."
STOPPING = "The server is stopping, so send that again once it is back."


async def _read(receive: Receive, body: IO[bytes]) -> int | None:
    """The body's size, or None if the client left.

    What passes the cap is still read, and dropped: a browser that is cut off while sending shows no answer.
    """
    size = 0
    async with asyncio.timeout(TOTAL_SECONDS):
        while True:
            async with asyncio.timeout(STALL_SECONDS):
                message = await receive()
            if message["type"] == "http.disconnect":
                return None
            size += len(message["body"])
            if size <= LARGEST:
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
    with SpooledTemporaryFile(MEGABYTE) as body:
        try:
            size = await _read(receive, body)
        except TimeoutError:
            return await refuse(send, 408, TOO_SLOW)
        except asyncio.CancelledError:
            return await refuse(send, 503, STOPPING)
        if size is None:
            return None
        if size > LARGEST:
            return await refuse(send, 413, TOO_LARGE)

        async def replay() -> Message:
            return {"type": "http.request", "body": body.read(MEGABYTE), "more_body": body.tell() < size}

        body.seek(0)
        # Django reads only as much as Content-Length says, and a chunked request has none.
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        return await application({**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}, replay, send)
