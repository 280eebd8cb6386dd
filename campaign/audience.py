"""Who may read what. Every outlet of the log asks here."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaign.models import Entry, Member


@dataclass(frozen=True)
class Audience:
    referee: bool = False
    seat: int | None = None

    @classmethod
    def of(cls, seat: Member, as_player: bool = False) -> "Audience":
        """A referee who looks as a player gets just what the whole table sees."""
        return cls() if as_player and seat.is_referee else cls(seat.is_referee, seat.id)

    def may_read(self, entry: Entry) -> bool:
        return self.referee or not entry.secret or (self.seat is not None and entry.confidant_id == self.seat)

    def readable(self, entries: QuerySet[Entry]) -> QuerySet[Entry]:
        """`may_read` as a query."""
        if self.referee:
            return entries
        return entries.filter(Q(secret=False) | Q(confidant__in=[self.seat]))
