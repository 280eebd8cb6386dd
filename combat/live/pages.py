"""How an open page names itself."""

import re
from dataclasses import dataclass

from campaign.audience import Audience
from campaign.models import Member

_NAME = re.compile(r"([a-z]*)(?::(player|[0-9]{1,18}))?(?:@([0-9]{1,18}))?")


@dataclass(frozen=True)
class Page:
    """From its template's `live` block: "table", "table:player", "log", "cast", "members" or "episodes", or else
    "sheet", "episode", "note", "editor", "foe" or "encounter" with ":" and a number.
    A table may add "@" and a group.
    """

    name: str = ""
    number: int | None = None
    as_player: bool = False
    group: int | None = None

    @classmethod
    def named(cls, text: str) -> "Page":
        if not (found := _NAME.fullmatch(text)):
            return cls()
        name, which, group = found.groups("")
        return cls(name, int(which) if which.isdecimal() else None, which == "player", int(group) if group else None)

    def audience(self, seat: Member) -> Audience:
        return Audience.of(seat, self.as_player)
