"""A story in pieces of bounded size. Each is cut at an entry's id, so that none is skipped or repeated."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from django.db.models import Q, QuerySet

from campaign import log, marks, story
from campaign.audience import Audience
from campaign.models import Entry, Episode, Kind

PIECE = 50  # lines
FOLD = 24  # the most lines of a fight that come with its fold, which counts as half that many
_CONTEXT = 5  # lines above the one that a link leads to

Show = Literal["", "story", "dice", "fights", "starred"]
_SHOWN: dict[Show, Q] = {
    "": Q(),
    "story": Q(kind__in=[Kind.SCENE, Kind.NARRATION, Kind.SPEECH, Kind.FIGHT, Kind.OUTCOME]),
    "dice": Q(kind__in=[Kind.ROLL, Kind.CREATION]) | (Q(kind=Kind.EVENT) & ~Q(data__kind="note")),
    "fights": Q(fight__isnull=False),
    "starred": marks.STARRED,
}


@dataclass
class Piece:
    """`before` and `after` are where to ask for more, if there is more."""

    items: "list[marks.Moment | Fold]" = field(default_factory=list)
    before: int | None = None
    after: int | None = None
    fight: int | None = None  # if it is the inside of a fold


@dataclass
class Fold:
    start: Entry
    outcome: str
    inside: Piece

    @property
    def order(self) -> int:
        return self.start.pk


class Reader:
    """One episode, as one audience may read it. A fight is folded, unless a filter picks lines out of it."""

    def __init__(self, episode: Episode, audience: Audience, show: Show = "", character: int | None = None) -> None:
        self.audience, self._folding = audience, character is None and show in ("", "fights")
        self.told = story.entries_of(episode, audience).filter(undone=False)
        self.starts = self.told.filter(kind=Kind.FIGHT)
        self._outer = self.told.filter(_SHOWN[show], Q() if character is None else Q(character=character))
        if self._folding:  # What was said in a fight whose start was undone has no fold to be in.
            folded = Q(fight__isnull=False, fight__in=self.starts.values("fight")) & ~Q(kind=Kind.FIGHT)
            self._outer = self._outer.exclude(folded)

    def piece(self, after: int = 0, before: int | None = None, fight: int | None = None) -> Piece:
        """What follows `after`, or else what leads up to `before`: in the story, or inside one fight."""
        return self._cut(fight, after, before, PIECE)

    def around(self, entry: Entry) -> Piece:
        """The piece that holds an entry, with its fold opened at that entry."""
        start = self.starts.filter(fight=entry.fight).first() if self._folding and entry.fight else None
        found = self._both_ways(None, (start or entry).pk)
        for item in found.items:
            if isinstance(item, Fold) and item.start == start != entry:
                item.inside = self._both_ways(entry.fight, entry.pk)
        return found

    def items(self, entries: Sequence[Entry]) -> list[marks.Moment | Fold]:
        """Each fight's start as a fold with its first lines, and any other entry as a moment."""
        starts = {entry.fight: entry for entry in entries if entry.kind == Kind.FIGHT and self._folding}
        wanted = Q(pk__in=self.told.filter(kind=Kind.OUTCOME, fight__in=starts).values("pk") if starts else [0])
        for fight in starts:
            wanted |= Q(pk__in=self.inside(fight).values("pk")[: FOLD + 1])
        inner = list(Entry.objects.filter(wanted).order_by("pk"))
        moments = {moment.order: moment for moment in marks.moments(log.lines([*entries, *inner], self.audience))}
        folds = {}
        for fight, start in starts.items():
            own = [entry for entry in inner if entry.fight == fight]
            outcome = next((entry.text for entry in own if entry.kind == Kind.OUTCOME), "")
            after = own[FOLD - 1].pk if len(own) > FOLD else None
            folds[start.pk] = Fold(
                start, outcome, Piece([moments[entry.pk] for entry in own[:FOLD]], None, after, fight)
            )
        return [folds.get(entry.pk) or moments[entry.pk] for entry in entries]

    def inside(self, fight: int | None) -> QuerySet[Entry]:
        return self.told.filter(fight=fight).exclude(kind=Kind.FIGHT)

    def _both_ways(self, fight: int | None, order: int) -> Piece:
        above, below = self._cut(fight, 0, order, _CONTEXT), self._cut(fight, order - 1, None, PIECE)
        return Piece(above.items + below.items, above.before, below.after, fight)

    def _cut(self, fight: int | None, after: int, before: int | None, room: int) -> Piece:
        entries = self._outer if fight is None else self.inside(fight)
        entries = entries.filter(pk__gt=after) if before is None else entries.filter(pk__lt=before).reverse()
        near, taken = list(entries[: room + 1]), []
        for entry in near:
            if room > 0:
                taken.append(entry)
                room -= FOLD // 2 if entry.kind == Kind.FIGHT and self._folding else 1
        edge = taken[-1].pk if len(taken) < len(near) else None
        if before is None:
            return Piece(self.items(taken), None, edge, fight)
        return Piece(self.items(taken[::-1]), edge, None, fight)
