"""Episodes as the whole table saw them. No seat is asked for, so nothing made from these can hold a secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from campaign import story, transcript
from campaign.dialects import MARKDOWN
from campaign.models import Campaign, Episode, Kind
from characters.models import Character
from combat.guide import billings
from rules.events import listed


@dataclass(frozen=True)
class Chapter:
    episode: Episode
    date: str
    cast: list[Character]
    foes: list[str]
    passages: list[story.Passage]


def chapters(campaign: Campaign, episodes: Sequence[Episode], offset: timedelta) -> list[Chapter]:
    """`offset` is how far the reader's clock is ahead of UTC."""
    found = []
    for billing in billings(campaign, episodes):
        episode = billing.episode
        passages = [passage for passage in story.passages(episode) if passage.lines]
        day = episode.started_at + offset
        found.append(Chapter(episode, f"{day.day} {day:%B %Y}", billing.parts, billing.foes, passages))
    return found


def _blocks(chapter: Chapter) -> Iterator[str]:
    episode, escape = chapter.episode, MARKDOWN.escape
    yield f"## {escape(str(episode))}"
    credits = {"With": [hero.name for hero in chapter.cast], "Against": chapter.foes}
    yield escape(" · ".join([chapter.date, *(f"{word} {listed(names)}" for word, names in credits.items() if names)]))
    yield MARKDOWN.write(episode.synopsis)
    if episode.recap:
        yield f"**Previously…**\n\n{MARKDOWN.write(episode.recap)}\n\n* * *"
    for passage in chapter.passages:
        if passage.fight:
            yield f"### Fight: {escape(passage.fight)}"
        yield transcript.write((line for line in passage.lines if line.entry.kind != Kind.FIGHT), MARKDOWN)
    if episode.to_be_continued:
        yield "*To be continued…*"


def as_markdown(title: str, chapters: Sequence[Chapter]) -> str:
    blocks = [f"# {MARKDOWN.escape(title)}", *(block for chapter in chapters for block in _blocks(chapter))]
    return "\n\n".join(filter(None, blocks)) + "\n"
