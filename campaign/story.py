"""An episode as a story: its lines in order, with each fight folded into one."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Q

from campaign import log
from campaign.audience import Audience
from campaign.models import Entry, Episode, Kind


@dataclass
class Passage:
    """One entry, or all of one fight's. It is empty where everything in it was undone."""

    id: str
    order: int
    lines: list[log.Line] = field(default_factory=list)

    def _text(self, kind: Kind) -> str:
        return next((line.entry.text for line in self.lines if line.entry.kind == kind), "")

    @property
    def fight(self) -> str:
        return self._text(Kind.FIGHT)

    @property
    def outcome(self) -> str:
        return self._text(Kind.OUTCOME)


def passages(episode: Episode, audience: Audience, touching: Iterable[Entry] | None = None) -> list[Passage]:
    """The whole story, or just the passages that some entries fall in."""
    housekeeping = Q(kind__in=[Kind.UNDO, Kind.EPISODE]) | Q(kind=Kind.NOTICE, colour="")  # about no figure
    entries = audience.readable(episode.entries.exclude(housekeeping).order_by("pk"))
    if touching is not None:
        touched = [entry for entry in touching if entry.episode_id == episode.pk]
        entries = entries.filter(Q(pk__in=[e.pk for e in touched]) | Q(fight__in={e.fight for e in touched if e.fight}))
    found: dict[str, Passage] = {}
    for entry in entries:
        id = f"fight-{entry.fight}" if entry.fight else f"passage-{entry.pk}"
        passage = found.setdefault(id, Passage(id, entry.pk))
        if not entry.undone:
            passage.lines += log.lines([entry], audience)
            if entry.kind == Kind.FIGHT:  # An earlier start of the same fight may have been undone.
                passage.order = entry.pk
    return sorted(found.values(), key=lambda passage: passage.order)
