"""A character's page: their episodes, growth, best moments and earlier sheets."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, OuterRef

from campaign import log, marks
from campaign.audience import Audience
from campaign.games import rule_sets_of
from campaign.models import Entry, Episode, Member
from campaign.models.log import NOTABLE
from characters import versions
from characters.models import Character
from characters.screens import game_sheets
from combat import guide

MOST_MOMENTS = 6
MOST_GROWTH = 30
_MOST_READ = 30  # transformations, to find the first of each kind


@dataclass(frozen=True)
class Growth:
    when: datetime
    episode: Episode | None
    words: list[str]


def _appearances(seat: Member, hero: Character) -> list[tuple[int, str, bool]]:
    """The number and title of each of their episodes, and whether they were its focus."""
    parts = Audience().readable(Entry.objects.filter(guide.TAKES_PART, episode=OuterRef("pk"), character=hero.pk))
    episodes = seat.campaign.episodes.annotate(present=Exists(parts), starring=guide.FOCUS).order_by("number")
    rows = episodes.values_list("number", "title", "present", "starring")
    return [(number, title, focus == hero.pk) for number, title, present, focus in rows if present or focus == hero.pk]


def career_screen(seat: Member, hero: Character, before: int | None) -> dict[str, Any]:
    """`before` is a version's id, for a later page of them."""
    campaign, audience = seat.campaign, Audience.of(seat)
    own = audience.readable(Entry.objects.filter(NOTABLE, character=hero.pk, undone=False)).order_by("pk")
    own = own.select_related("episode").defer("episode__synopsis", "episode__recap", "episode__notes")
    starred = own.filter(marks.STARRED).annotate(count=Count("stars")).order_by("-count", "-pk")[:MOST_MOMENTS]
    firsts: dict[str, Entry] = {}
    for entry in own.filter(beat="transformation")[:_MOST_READ]:
        firsts.setdefault(log.tell(entry, audience.referee).text, entry)
    best = list(dict.fromkeys([*starred, *firsts.values()]))[:MOST_MOMENTS]
    earned = own.filter(beat="growth").reverse()[:MOST_GROWTH]
    history = versions.history(seat, hero, before)
    growth = [
        *(Growth(entry.created_at, entry.episode, [log.tell(entry, audience.referee).text]) for entry in earned),
        *(Growth(edit.version.replaced_at, edit.version.episode, edit.growth) for edit in history.edits if edit.growth),
    ]
    return {
        "hero": hero,
        "games": game_sheets(campaign, hero),
        "appearances": _appearances(seat, hero),
        "moments": marks.moments(log.lines(best, audience)),
        "growth": sorted(growth, key=lambda step: step.when, reverse=True),
        "history": history,
        "may_restore": hero.may_be_edited_by(seat),
        "titles": {"": "Name and story", **{rules.key: rules.title for rules in rule_sets_of(campaign)}},
    }
