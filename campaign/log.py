"""Writing to the log, and reading it back as an audience may."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from campaign.audience import Audience
from campaign.models import Campaign, Entry, Kind
from campaign.queries import new
from rules.events import Telling
from rules.notation import FreeRoll
from rules.registry import RULE_SETS

_FRAMES: dict[str, str] = {Kind.SCENE: "Scene", Kind.FIGHT: "Fight", Kind.OUTCOME: "Outcome", Kind.RECAP: "Previously…"}


def draft(campaign: Campaign, kind: Kind, text: str = "", **fields: Any) -> Entry:
    """An entry for the open episode, or for between episodes. The campaign must come from `changing`."""
    return new(
        Entry,
        campaign_id=campaign.pk,
        episode_id=campaign.episode_id,
        version=campaign.version,
        kind=kind,
        text=text,
        **fields,
    )


def write(campaign: Campaign, kind: Kind, text: str = "", **fields: Any) -> Entry:
    entry = draft(campaign, kind, text, **fields)
    entry.save()
    return entry


def tell(entry: Entry, referee: bool) -> Telling:
    if entry.rule_set:
        if referee not in entry.tellings:
            entry.tellings[referee] = RULE_SETS[entry.rule_set].tell(entry.data, referee)
        return entry.tellings[referee]
    if entry.kind == Kind.ROLL:
        return FreeRoll.model_validate(entry.data).tell(referee)
    return Telling(entry.text)


@dataclass(slots=True)
class Line:
    entry: Entry
    told: Telling

    @property
    def label(self) -> str:
        entry = self.entry
        parts = (
            entry.group,
            _FRAMES.get(entry.kind),
            self.told.heading,
            entry.speaker,
            "out of character" if entry.kind == Kind.CHAT else "",
            entry.secret and ("whisper" if entry.confidant_id else "secret"),
            entry.is_prose and entry.data.get("earlier") and "edited",
            entry.undone and "undone",
        )
        return " · ".join(part for part in parts if isinstance(part, str) and part)


def lines(entries: Iterable[Entry], audience: Audience) -> list[Line]:
    return [Line(entry, tell(entry, audience.referee)) for entry in entries if audience.may_read(entry)]
