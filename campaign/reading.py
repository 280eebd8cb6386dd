"""How far each seat has read, and the log in pages."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet
from django.shortcuts import get_object_or_404

from campaign import log
from campaign.audience import Audience
from campaign.changes import writing
from campaign.models import Campaign, Entry, Member
from campaign.paging import latest

PAGE = 40
_CONTEXT = 3  # entries shown above the first unread one


def entry_or_404(seat: Member, entry_id: int) -> Entry:
    return get_object_or_404(Audience.of(seat).readable(seat.campaign.entries.all()), pk=entry_id)


def _unread(seat: Member) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=seat.campaign_id, pk__gt=seat.read_to, undone=False)
    return Audience.of(seat).readable(entries).exclude(author=seat)


def count_unread(seat: Member) -> dict[str, int]:
    """How many entries, and how many of them are whispers."""
    counts: dict[str, int] = _unread(seat).aggregate(entries=Count("pk"), whispers=Count("pk", filter=Q(secret=True)))
    return counts


def mark_read(seat: Member, entry_id: int) -> None:
    if Entry.objects.filter(campaign=seat.campaign_id, pk=entry_id).exists():
        with writing():
            Member.objects.filter(pk=seat.pk, read_to__lt=entry_id).update(read_to=entry_id)


def caught_up(campaign: Campaign) -> int:
    """What a new seat has read: everything before it sat down."""
    return campaign.entries.order_by("pk").values_list("pk", flat=True).last() or 0


@dataclass(frozen=True)
class Page:
    lines: list[log.Line]
    has_earlier: bool = False
    has_later: bool = False
    first_unread: int | None = None


def earlier(campaign: Campaign, audience: Audience, before: int | None = None, most: int = PAGE) -> Page:
    entries, has_earlier = latest(audience.readable(campaign.entries.all()), before, most)
    return Page(log.lines(reversed(entries), audience), has_earlier)


def later(campaign: Campaign, audience: Audience, after: int) -> Page:
    found = list(audience.readable(campaign.entries.filter(pk__gt=after).order_by("pk"))[: PAGE + 1])
    return Page(log.lines(found[:PAGE], audience), has_later=len(found) > PAGE)


def around(campaign: Campaign, audience: Audience, entry_id: int) -> Page:
    after, before = later(campaign, audience, entry_id - 1), earlier(campaign, audience, entry_id, _CONTEXT)
    return Page(before.lines + after.lines, before.has_earlier, after.has_later)


def opening(seat: Member, audience: Audience) -> Page:
    """The log from just above the first unread entry, or its end."""
    first = _unread(seat).order_by("pk").values_list("pk", flat=True).first() if audience.seat else None
    if first is None:
        return earlier(seat.campaign, audience)
    after = later(seat.campaign, audience, first - 1)
    before = earlier(seat.campaign, audience, first, max(_CONTEXT, PAGE - len(after.lines)))
    return Page(before.lines + after.lines, before.has_earlier, after.has_later, first)
