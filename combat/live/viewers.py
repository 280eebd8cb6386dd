"""One open socket."""

import asyncio
from dataclasses import dataclass, field

from combat.live.updates import Follower

# Close codes: no longer welcome, and "try again later".
REFUSED, RETRY = 4403, 1013
Message = bytes | int  # JSON, or a code to close with


@dataclass(eq=False)
class Viewer:
    user_id: int
    session_key: str
    follower: Follower
    outbox: asyncio.Queue[Message] = field(default_factory=asyncio.Queue)
