"""A webhook's address, and one request to it."""

import json
import re
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, Literal, TypedDict

from henshin.models import Webhook
from rules.refusal import Refusal

ID = "[0-9]{17,20}"
TIMEOUT_SECONDS = 10.0
_ADDRESS = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks/"
    rf"(?P<number>{ID})/(?P<token>[A-Za-z0-9_-]{{20,200}})/?(?:\?thread_id=(?P<thread>{ID}))?"
)
_HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (henshin, 1)"}
_SUPPRESS_EMBEDS = 4
_NEEDS_A_THREAD = 220001
_LONGEST_WAIT = 24 * 60 * 60


class Message(TypedDict):
    text: str
    mentions: list[str]  # the only users whom Discord may notify


@dataclass(frozen=True)
class Answer:
    outcome: Literal["taken", "limited", "failed", "rejected", "gone"]
    problem: str = ""  # in our own words, since an error's may quote the address
    wait: float = 0  # seconds
    everywhere: bool = False  # the wait is for all of this server's webhooks


def read_address(typed: str) -> dict[str, str]:
    if found := _ADDRESS.fullmatch(typed.strip().strip("<>")):
        return found.groupdict("")
    raise Refusal("That is not a Discord webhook’s whole address, which starts with https://discord.com/api/webhooks/.")


def connect() -> HTTPConnection:
    return HTTPSConnection("discord.com", timeout=TIMEOUT_SECONDS)


def _seconds(value: Any) -> float:
    try:
        seconds = float(value)
    except (TypeError, ValueError):
        return 0
    return min(seconds, _LONGEST_WAIT) if seconds > 0 else 0


def _fields(body: bytes) -> dict[str, Any]:
    try:
        found = json.loads(body)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def post(hook: Webhook, message: Message) -> Answer:
    """`wait=true` has Discord confirm that it saved the message. A redirect is not followed."""
    path = f"/api/v10/webhooks/{hook.number}/{hook.token}?wait=true" + (hook.thread and f"&thread_id={hook.thread}")
    allowed = {"parse": [], "users": message["mentions"]}
    body = json.dumps({"content": message["text"], "allowed_mentions": allowed, "flags": _SUPPRESS_EMBEDS})
    try:
        with closing(connect()) as connection:
            connection.request("POST", path, body, _HEADERS)
            response = connection.getresponse()
            status, headers, fields = response.status, response.headers, _fields(response.read(65536))
    except TimeoutError:
        return Answer("failed", "Discord did not answer in time.")
    except (OSError, HTTPException):
        return Answer("failed", "Discord could not be reached from this server.")
    wait = _seconds(headers["X-RateLimit-Reset-After"]) if headers["X-RateLimit-Remaining"] == "0" else 0
    if 200 <= status < 300:
        return Answer("taken", wait=wait)
    if status == 429:
        wait = max(wait, _seconds(fields.get("retry_after")), _seconds(headers["Retry-After"]))
        # One that is not the API's own JSON is a block on this server's address.
        return Answer("limited", "Discord is limiting how fast we post.", wait, bool(fields.get("global", not fields)))
    if status in (401, 403, 404):
        return Answer("gone", f"Discord no longer accepts this webhook (error {status}). It may have been deleted.")
    if fields.get("code") == _NEEDS_A_THREAD:
        return Answer("gone", "That channel is a forum. Add ?thread_id= and a post’s ID to the webhook’s address.")
    if status == 400:
        return Answer("rejected", "Discord rejected a message, which was left out.", wait)
    return Answer("failed", f"Discord answered with error {status}.", wait)
