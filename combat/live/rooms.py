"""Who is watching each campaign, and telling them when it changes.

All of this runs on the server's event loop. Only the desk works in a thread, so an idle viewer holds neither a
thread nor a database connection.
"""

import asyncio
from collections import defaultdict
from typing import Any

import orjson
from django.dispatch import receiver

from campaign.attempts import attempt
from campaign.changes import changed
from combat.live.desk import Desk
from combat.live.threads import in_thread
from combat.live.viewers import RETRY, Message, Viewer

_MOST_UNSENT = 20
MOST_TABS = 50  # of one seat
# The page takes twice this much silence to mean that the connection is dead.
HEARTBEAT_SECONDS = 10
_rooms: dict[int, "Room"] = {}


class Room:
    def __init__(self, campaign_id: int) -> None:
        self.campaign_id, self.desk = campaign_id, Desk(campaign_id)
        self.loop = asyncio.get_running_loop()
        self.viewers: set[Viewer] = set()
        # One move at a time from each person, however many sockets they open, so a flood starves nobody else.
        self._turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._moves: dict[asyncio.Event, tuple[Viewer, str]] = {}
        self._behind: set[Viewer] = set()
        self._task: asyncio.Task[None] | None = None
        self.loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def _beat(self) -> None:
        if _rooms.get(self.campaign_id) is self:
            self.tell_presence()
            self.loop.call_later(HEARTBEAT_SECONDS, self._beat)

    async def move(self, viewer: Viewer, text: str) -> None:
        """Return once it is answered."""
        async with self._turns[viewer.user_id]:
            if viewer in self.viewers:
                self._moves[answered := asyncio.Event()] = viewer, text
                self._wake()
                await answered.wait()

    def refresh(self, *only: Viewer) -> None:
        self._behind.update(only or self.viewers)
        self._wake()

    def _wake(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._deliver())

    async def _deliver(self) -> None:
        """Moves and changes that arrive while the desk is at work are gathered into its next turn."""
        while (behind := list(self._behind & self.viewers)) or self._moves:
            moves, self._moves, self._behind = self._moves, {}, set()
            everyone = list(self.viewers)
            post = await in_thread(attempt, "serve a table", self.desk.serve, list(moves.values()), behind, everyone)
            for viewer, message in post or [(viewer, RETRY) for viewer in everyone]:
                self._post(viewer, message)
            for answered in moves:
                answered.set()

    def _post(self, viewer: Viewer, message: Message) -> None:
        """One who has stopped reading is dropped, and catches up on coming back."""
        if viewer not in self.viewers:
            return
        if viewer.outbox.qsize() >= _MOST_UNSENT:
            message = RETRY
        viewer.outbox.put_nowait(message)
        if isinstance(message, int):
            self.viewers.discard(viewer)

    def tell_presence(self) -> None:
        message = orjson.dumps({"here": len({viewer.user_id for viewer in self.viewers})})
        for viewer in self.viewers:
            if viewer.outbox.empty():
                viewer.outbox.put_nowait(message)


def enter(campaign_id: int, viewer: Viewer) -> Room:
    room = _rooms.get(campaign_id) or _rooms.setdefault(campaign_id, Room(campaign_id))
    if sum(other.user_id == viewer.user_id for other in room.viewers) >= MOST_TABS:
        viewer.outbox.put_nowait(RETRY)
        return room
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
    if (room := _rooms.get(campaign_id)) and not room.desk.made_the_change() and not room.loop.is_closed():
        room.loop.call_soon_threadsafe(room.refresh)


def refresh_all() -> None:
    for campaign_id in list(_rooms):
        refresh(campaign_id)
