"""The log's words, folded for searching. A move does nothing for it: each search first indexes what is new.

Entries are worded by their rule set, and differently for the referee, so the database cannot search them as stored.
"""

from collections.abc import Iterator

from django.db.models import Prefetch, QuerySet, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan

from campaign import log
from campaign.audience import Audience
from campaign.changes import writing
from campaign.folding import fold
from campaign.models import Campaign, Comment, Entry, Kind
from campaign.notes.markup import to_words
from henshin.models import SearchMark, SearchText

# A row's readers are one of these, or the one seat that a whisper went to.
EVERYONE, REFEREES, TABLE = 0, -1, -2
BATCH = 1_000  # the most new entries that one search waits for


def words_of(entry: Entry, referee: bool) -> str:
    told = log.tell(entry, referee)
    named = [entry.speaker, told.heading]
    return " · ".join(filter(None, [*named, to_words(told.text) if entry.is_prose else " ".join(told.text.split())]))


def words_of_comment(comment: Comment) -> str:
    return f"{comment.author.name} · {to_words(comment.text)}"


def _by_readers(entry: Entry, for_referees: str, for_others: str) -> dict[int, str]:
    if Audience().may_read(entry):
        return {EVERYONE: for_others} if for_others == for_referees else {REFEREES: for_referees, TABLE: for_others}
    confided = {seat: for_others for seat in [entry.confidant_id] if seat and Audience(seat=seat).may_read(entry)}
    return {REFEREES: for_referees, **confided}


def _rows(entry: Entry) -> Iterator[SearchText]:
    if entry.undone:
        return
    texts: list[tuple[Comment | None, str, str]] = []
    if entry.kind != Kind.RECAP:  # It is found with its episode.
        texts.append((None, words_of(entry, True), words_of(entry, False)))
    texts += [(comment, words_of_comment(comment), words_of_comment(comment)) for comment in entry.comments.all()]
    for comment, *wordings in texts:
        for readers, text in _by_readers(entry, *wordings).items():
            yield SearchText(
                campaign_id=entry.campaign_id, entry=entry, comment=comment, readers=readers, text=fold(text)
            )


def catch_up(campaign: Campaign) -> bool:
    """Index what has changed, and a batch of what is new. Returns whether that was all.

    The campaign was read before its entries are, so a change that this misses has a later version.
    """
    if (mark := SearchMark.objects.filter(campaign=campaign).first()) is None:
        with writing():
            mark, _ = SearchMark.objects.get_or_create(campaign=campaign, defaults={"version": campaign.version})
    comments = Comment.objects.filter(binned_by=None).select_related("author")
    entries = campaign.entries.prefetch_related(Prefetch("comments", comments))
    # Written as an exclusion so that SQLite picks the index of versions, and not that of ids.
    indexed = entries.exclude(pk__gt=mark.entry)
    commented = indexed.filter(marked__gt=0).filter(marked__gt=mark.version)  # the first names a partial index
    changed = {*indexed.filter(version__gt=mark.version), *commented}
    new = list(entries.filter(pk__gt=mark.entry).order_by("pk")[:BATCH])
    if changed or new:
        rows = [row for entry in [*changed, *new] for row in _rows(entry)]
        reached = {"entry": new[-1].pk if new else mark.entry, "version": max(mark.version, campaign.version)}
        with writing():
            # Another search may have done the same meanwhile, and have stopped short of what this one has seen.
            if not SearchMark.objects.filter(pk=mark.pk, entry=mark.entry, version=mark.version).update(**reached):
                return False
            SearchText.objects.filter(entry__in=changed).delete()
            SearchText.objects.bulk_create(rows)
    return len(new) < BATCH


def rebuild(campaign: Campaign) -> None:
    with writing():
        SearchMark.objects.filter(campaign=campaign).delete()
        SearchText.objects.filter(campaign=campaign).delete()
    while not catch_up(campaign):
        pass


def matching(campaign: Campaign, audience: Audience, terms: list[str]) -> QuerySet[SearchText]:
    """Latest first."""
    readers = [EVERYONE, REFEREES] if audience.referee else [EVERYONE, TABLE, audience.seat or TABLE]
    rows = SearchText.objects.filter(campaign=campaign, readers__in=readers)
    for term in terms:
        rows = rows.filter(GreaterThan(StrIndex("text", Value(term)), 0))  # quicker than LIKE
    return rows.order_by("-entry_id", "-pk")
