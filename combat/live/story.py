"""Keeping an open episode up to date, a line at a time."""

from django.template.loader import render_to_string

from campaign import story
from campaign.audience import Audience
from campaign.marks import Moment
from campaign.models import Entry, Episode, Kind
from campaign.models.log import NOTABLE
from campaign.pieces import PIECE, Fold, Reader

# An element's id, its place in the order, its HTML (none, to remove it), and the id of the list that it belongs in.
Placed = tuple[str, int, str, str]


def story_changes(episode: Episode, audience: Audience, changed: list[Entry], since: int) -> list[Placed]:
    reader = Reader(episode, audience)
    own = story.entries_of(episode, audience).filter(pk__in=[entry.pk for entry in changed])
    touched = {*own, *reader.told.filter(NOTABLE, marked__gt=since)}
    if not touched:
        return []
    starts = {start.fight: start for start in reader.starts.filter(fight__in={entry.fight for entry in touched})}

    def draw(part: str, item: Moment | Fold) -> str:
        context = {"part": part, "item": item, "episode": episode, "me": audience.seat}
        return render_to_string("combat/story/item.html", context)

    # What was said in a fight moves out of its fold when its start is undone, and back in when it starts again.
    restarted = {entry.fight for entry in touched if entry.kind == Kind.FIGHT and entry.version > since}
    moved = {entry for fight in restarted for entry in reader.inside(fight)[:PIECE]}
    placed: list[Placed] = [
        (f"{'fight' if entry.kind == Kind.FIGHT else 'moment'}-{entry.pk}", entry.pk, "", "")
        for entry in touched | moved
        if entry.undone or entry in moved
    ]
    ended = {starts[entry.fight] for entry in touched if entry.kind == Kind.OUTCOME and entry.fight in starts}
    shown = sorted((entry for entry in touched | moved | ended if not entry.undone), key=lambda entry: entry.pk)
    for item in reader.items(shown):
        if isinstance(item, Moment):
            fight = item.line.entry.fight
            where = f"inside-{fight}" if fight in starts else "story"
            placed.append((f"moment-{item.order}", item.order, draw("moment", item), where))
        elif item.start.fight in restarted:
            placed.append((f"fight-{item.order}", item.order, draw("fold", item), "story"))
        else:
            placed.append((f"summary-{item.order}", item.order, draw("summary", item), ""))
    return placed
