"""Each visitor's requests wait in a line of their own, so that one visitor's flood cannot starve the other tables.

Nothing here counts requests a second, or asks the database: whoever waits for an answer before sending the next
request is never slowed. A process needs to know only its own lines, since they guard only its own threads.
"""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, parse_cookie

from henshin.bodies import Application, Message, Receive, Send, refuse, with_whole_body
from henshin.errors import View

AT_ONCE = 2
# How long a line may grow. A whole club can share one address.
OF_AN_ACCOUNT = 64
OF_AN_ADDRESS = 256
TOO_MANY = "Too much is being sent from here at once: at most {} requests can wait. Try again in a moment."
_MOST_KNOWN = 50_000


@dataclass
class _Line:
    length: int = 0
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))


_lines: dict[tuple[str, str], _Line] = {}
# The account of each sign-in that Django has accepted. Anyone can make up a cookie, so others go by their address.
_accounts: dict[str, str] = {}


def recognise(get_response: View) -> View:
    """Middleware that notes whose sign-in a request carried, if answering it meant looking that up anyway."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, cookie = request.session, request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        if cookie and session.accessed:
            if len(_accounts) >= _MOST_KNOWN:
                _accounts.clear()
            if (account := session.get(auth.SESSION_KEY)) and session.session_key == cookie:
                _accounts[cookie] = account
            else:
                _accounts.pop(cookie, None)
        return response

    return middleware


def _visitor(scope: Message) -> tuple[tuple[str, str], int]:
    """Whose line a request joins, and how long that may be."""
    address = scope["client"][0] if scope["client"] else ""  # None, if they have already hung up
    cookies = parse_cookie(b"; ".join(value for name, value in scope["headers"] if name == b"cookie").decode("latin-1"))
    if scope["path"].startswith(settings.STATIC_URL):  # A first visit asks for many at once.
        return ("files", address), OF_AN_ADDRESS
    if account := _accounts.get(cookies.get(settings.SESSION_COOKIE_NAME, "")):
        return ("account", account), OF_AN_ACCOUNT
    return ("address", address), OF_AN_ADDRESS


async def _take_turn(line: _Line, application: Application, scope: Message, receive: Receive, send: Send) -> None:
    """A turn ends as the answer begins, so a slow download holds none."""
    await line.turns.acquire()
    held = True

    async def answer(message: Message) -> None:
        nonlocal held
        if held:
            held = False
            line.turns.release()
        await send(message)

    try:
        await application(scope, receive, answer)
    finally:
        if held:
            line.turns.release()


async def in_line(application: Application, scope: Message, receive: Receive, send: Send) -> None:
    """Read the request's body, which takes no turn, and pass the request on when its turn comes."""
    visitor, longest = _visitor(scope)
    line = _lines.get(visitor) or _lines.setdefault(visitor, _Line())
    if line.length >= longest:
        return await refuse(send, 429, TOO_MANY.format(longest), (b"retry-after", b"1"))
    line.length += 1
    try:
        return await with_whole_body(partial(_take_turn, line, application), scope, receive, send)
    finally:
        line.length -= 1
        if not line.length:
            del _lines[visitor]
