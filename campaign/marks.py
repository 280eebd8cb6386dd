"""Stars and comments: what readers add to an entry afterwards."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Q

from campaign.log import Line
from campaign.models import Comment, Entry, Member, Star
from campaign.models.log import NOTABLE
from rules.refusal import Refusal

MOST_COMMENTS = 100
LONGEST_COMMENT = 2000
STARRED = NOTABLE & Q(Exists(Star.objects.filter(entry=OuterRef("pk"))))


@dataclass(frozen=True)
class Moment:
    line: Line
    stars: dict[int, str] = field(default_factory=dict)  # names, by seat
    comments: list[Comment] = field(default_factory=list)  # those in the bin too

    @property
    def order(self) -> int:
        return self.line.entry.pk


def moments(lines: Iterable[Line]) -> list[Moment]:
    """These lines with their stars and comments, in two queries."""
    found = {line.entry.pk: Moment(line) for line in lines}
    stars = Star.objects.filter(entry__in=found).order_by("pk")
    for entry, seat, name in stars.values_list("entry", "member", "member__name"):
        found[entry].stars[seat] = name
    for remark in Comment.objects.filter(entry__in=found).select_related("author"):
        found[remark.entry_id].comments.append(remark)
    return list(found.values())


def _touch(seat: Member, entry: Entry) -> None:
    entry.marked = seat.campaign.version
    entry.save(update_fields=["marked"])


def set_star(seat: Member, entry: Entry, starred: bool) -> None:
    if starred:
        entry.stars.get_or_create(member=seat)
    else:
        entry.stars.filter(member=seat).delete()
    _touch(seat, entry)


def comment(seat: Member, entry: Entry, text: str) -> None:
    if not (text := text.strip()):
        raise Refusal("Write something first.")
    if len(text) > LONGEST_COMMENT:
        raise Refusal(f"A comment can be at most {LONGEST_COMMENT:,} characters long.")
    if entry.comments.count() >= MOST_COMMENTS:
        raise Refusal(f"An entry holds at most {MOST_COMMENTS} comments.")
    entry.comments.create(author=seat, text=text)
    _touch(seat, entry)


def set_binned(seat: Member, entry: Entry, comment_id: int, binned: bool) -> None:
    found = entry.comments.filter(pk=comment_id).first()
    if found is None or not found.is_in_hands_of(seat):
        raise Refusal("That comment is not yours to change.")
    found.binned_by = seat if binned else None
    found.save(update_fields=["binned_by"])
    _touch(seat, entry)
