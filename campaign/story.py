"""An episode as a story: its lines in order, with each fight folded into one."""

from dataclasses import dataclass, field

from django.db.models import Q, QuerySet

from campaign import log
from campaign.audience import Audience
from campaign.models import Entry, Episode, Kind
from campaign.queries import prepared


@dataclass
class Passage:
    """One entry, or all of one fight's. It is empty where everything in it was undone."""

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


def entries_of(episode: Episode, audience: Audience) -> QuerySet[Entry]:
    """What belongs in its story, in order, undone or not."""
    housekeeping = Q(kind__in=[Kind.UNDO, Kind.EPISODE, Kind.RECAP]) | Q(kind=Kind.NOTICE, colour="")  # about no figure
    return audience.readable(episode.entries.exclude(housekeeping).order_by("pk"))


_seen_by_all = prepared(lambda episode_id: entries_of(Episode(pk=episode_id), Audience()))


def passages(episode: Episode) -> list[Passage]:
    """The whole story at once, as the whole table saw it. `campaign.pieces` reads it a piece at a time."""
    found: dict[str, Passage] = {}
    for entry in _seen_by_all(episode.pk):
        id = f"fight-{entry.fight}" if entry.fight else f"passage-{entry.pk}"
        passage = found.setdefault(id, Passage(entry.pk))
        if not entry.undone:
            passage.lines += log.lines([entry], Audience())
            if entry.kind == Kind.FIGHT:  # An earlier start of the same fight may have been undone.
                passage.order = entry.pk
    return sorted(found.values(), key=lambda passage: passage.order)
