"""“Previously on…”: the moments of an episode that the next one opens with."""

from dataclasses import dataclass

from django.db.models import Count
from django.utils.text import Truncator

from campaign import log, story
from campaign.audience import Audience
from campaign.dialects import MARKDOWN
from campaign.marks import STARRED
from campaign.models import Entry, Episode, Kind
from campaign.models.log import NOTABLE

MOST_LINES = 10
_MOST_READ = 40  # of each kind
_WIDTH = 240


@dataclass(frozen=True)
class _Candidate:
    entries: list[Entry]
    stars: int = 0

    @property
    def weight(self) -> tuple[int, bool, bool, int]:
        """Stars count most, then outcomes, then finishing blows. Of two alike, the later stays."""
        first = self.entries[0]
        return self.stars, first.kind == Kind.OUTCOME, first.beat == "finish", first.pk

    def words(self, fights: dict[int | None, str]) -> str:
        first = self.entries[0]
        told = " ".join(log.tell(entry, referee=False).text[: _WIDTH * 4] for entry in self.entries)
        text = Truncator(" ".join(told.split())).chars(_WIDTH)
        text = text if first.is_prose else _escaped(text)
        if first.kind == Kind.OUTCOME and first.fight in fights:
            return f"**{_escaped(fights[first.fight])}:** {text}"
        return f"{_escaped(first.speaker)}: {text}" if first.kind in (Kind.SPEECH, Kind.CHAT, Kind.ROLL) else text


def _escaped(text: str) -> str:
    return MARKDOWN.escape(text).replace("\\!", "!")  # The referee edits this, and a "!" alone is harmless.


def write(episode: Episode | None) -> str:
    """A Markdown list. It is read to the whole table, so it is made from what the whole table saw."""
    if episode is None:
        return ""
    seen = story.entries_of(episode, Audience()).filter(undone=False).reverse()
    starred = list(seen.filter(STARRED).annotate(count=Count("stars")).order_by("-count", "-pk")[:_MOST_READ])
    outcomes = list(seen.filter(kind=Kind.OUTCOME)[:_MOST_READ])
    beats = list(seen.filter(NOTABLE, beat__in=["transformation", "finish"])[:_MOST_READ])
    together: dict[tuple[int, str], list[Entry]] = {}  # A team that transforms in one move gets one line.
    for entry in reversed(outcomes + beats):
        if entry not in starred:
            together.setdefault((entry.version, entry.beat or str(entry.pk)), []).append(entry)
    found = [*(_Candidate([entry], entry.count) for entry in starred), *map(_Candidate, together.values())]
    fights = dict(seen.filter(kind=Kind.FIGHT).values_list("fight", "text"))
    lines: dict[str, int] = {}
    for candidate in sorted(found, key=lambda candidate: candidate.weight, reverse=True):
        if len(lines) < MOST_LINES:
            lines.setdefault(candidate.words(fights), candidate.entries[0].pk)
    return "\n".join(f"- {words}" for words in sorted(lines, key=lines.__getitem__))
