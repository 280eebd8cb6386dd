"""What to send an open page to bring it up to date, over a socket or to a poll."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from campaign.models import Member
from campaign.parameters import number_in
from campaign.reading import count_unread
from combat.live.lines import MOST_ENTRIES
from combat.live.pages import Page
from combat.live.screens import Screens


@dataclass(eq=False)
class Follower:
    """An open page, and what it has been sent."""

    page: Page
    version: int
    regions: dict[str, int] = field(default_factory=dict)  # hashes

    @classmethod
    def from_query(cls, query: Mapping[str, Any]) -> "Follower":
        return cls(Page.named(query.get("page", "")), number_in(query, "version") or 0)

    def catch_up(self, screens: Screens, seat: Member) -> bytes:
        """The message, as JSON. The page is then taken to have it."""
        campaign, audience = screens.campaign, self.page.audience(seat)
        changed = screens.lines.changed_since(self.version)
        if len(changed) == MOST_ENTRIES or self.version > campaign.version:
            return orjson.dumps({"reload": True})
        regions = screens.regions(self.page, seat)
        hashes = {id: hash(html) for id, html in regions.items()}
        message = {
            "version": campaign.version,
            "seat": seat.id,
            "role": seat.role,
            "group": screens.group(self.page, seat),
            "waiting": len(screens.tables[audience.referee].waiting_for(seat)) if audience.seat else 0,
            "unread": None if self.regions else count_unread(seat),  # From here on the page counts for itself.
            "regions": {id: html for id, html in regions.items() if self.regions.get(id) != hashes[id]},
            "entries": screens.lines.drawn(changed, audience),
            "passages": screens.passages(self.page, changed, audience, self.version),
        }
        self.version, self.regions = campaign.version, hashes
        return orjson.dumps(message)
