"""Who is watching each campaign, and telling them when it changes.

All of this runs on the server's event loop. Only `_prepare` runs in a thread, so an idle viewer holds neither a
thread nor a database connection.
"""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import OperationalError, connection
from django.dispatch import receiver

from campaign.changes import changed, one_moment
from campaign.devices import still_signed_in
from campaign.models import Campaign
from campaign.queries import prepared
from combat.live.screens import Screens
from combat.live.updates import Follower

logger = logging.getLogger(__name__)
T = TypeVar("T")

# Close codes: no longer welcome, and "try again later".
REFUSED, RETRY = 4403, 1013
_MOST_UNSENT = 20

# The page takes twice this much silence to mean that the connection is dead.
HEARTBEAT_SECONDS = 10
# Moves and updates. SQLite never waits on a network, so a second thread would only fight the first for the interpreter.
_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 6, "live")
_campaign = prepared(lambda id: Campaign.objects.filter(pk=id))
_rooms: dict[int, "Room"] = {}


async def in_thread(work: Callable[..., T], *args: Any) -> T:
    def guarded() -> T:
        try:
            return work(*args)
        except Exception:
            connection.close()  # It may be what broke, and no request's end will replace it.
            raise

    return await asyncio.get_running_loop().run_in_executor(_threads, guarded)


@dataclass(eq=False)
class Viewer:
    user_id: int
    session_key: str
    follower: Follower
    # Messages to send, then perhaps a code to close with.
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)


@one_moment()
def _prepare(campaign_id: int, viewers: list[Viewer]) -> list[str | int]:
    """Each viewer's update. Their seat and their sign-in are checked afresh every time."""
    if not (found := _campaign(campaign_id)):
        return [REFUSED] * len(viewers)
    screens = Screens(*found)
    seats = {seat.user_id: seat for seat in screens.members}
    signed_in = still_signed_in(*{viewer.session_key for viewer in viewers})
    return [
        viewer.follower.catch_up(screens, seats[viewer.user_id])
        if viewer.user_id in seats and viewer.session_key in signed_in
        else REFUSED
        for viewer in viewers
    ]


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.loop = asyncio.get_running_loop()
        self.viewers: set[Viewer] = set()
        # One move at a time from each person, however many sockets they open, so a flood starves no other table.
        self.turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._behind: set[Viewer] = set()
        self._task: asyncio.Task[None] | None = None
        self.loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        if _rooms.get(self.campaign_id) is self:
            self.tell_presence()
            self.loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def refresh(self, *only: Viewer) -> None:
        """Changes that arrive while an update is being drawn are gathered into the next one."""
        self._behind.update(only or self.viewers)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._deliver())

    async def _deliver(self) -> None:
        while viewers := list(self._behind & self.viewers):
            self._behind.clear()
            try:
                messages = await in_thread(_prepare, self.campaign_id, viewers)
            except OperationalError as error:
                logger.warning("Could not read campaign %s: %s", self.campaign_id, error)
                messages = [RETRY] * len(viewers)
            except Exception:
                logger.exception("Could not update the open pages of campaign %s", self.campaign_id)
                messages = [RETRY] * len(viewers)
            for viewer, message in zip(viewers, messages, strict=True):
                self.post(viewer, message)

    def post(self, viewer: Viewer, message: str | int) -> None:
        """One who has stopped reading is dropped, and catches up on coming back."""
        if viewer not in self.viewers:
            return
        if viewer.outbox.qsize() >= _MOST_UNSENT:
            message = RETRY
        viewer.outbox.put_nowait(message)
        if isinstance(message, int):
            self.viewers.discard(viewer)

    def tell_presence(self) -> None:
        message = json.dumps({"here": len({viewer.user_id for viewer in self.viewers})})
        for viewer in self.viewers:
            if viewer.outbox.empty():
                viewer.outbox.put_nowait(message)


def enter(campaign_id: int, viewer: Viewer) -> Room:
    room = _rooms.get(campaign_id) or _rooms.setdefault(campaign_id, Room(campaign_id))
    room.viewers.add(viewer)
    room.refresh(viewer)
    room.tell_presence()
    return room


def leave(room: Room, viewer: Viewer) -> None:
    room.viewers.discard(viewer)
    room.tell_presence()
    if not room.viewers and _rooms.get(room.campaign_id) is room:
        del _rooms[room.campaign_id]


@receiver(changed)
def refresh(campaign_id: int, **_signal: Any) -> None:
    """From any thread."""
    if (room := _rooms.get(campaign_id)) and not room.loop.is_closed():
        room.loop.call_soon_threadsafe(room.refresh)


def refresh_all() -> None:
    for campaign_id in list(_rooms):
        refresh(campaign_id)
