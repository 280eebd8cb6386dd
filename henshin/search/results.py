"""A search's results, in groups."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from campaign.audience import Audience
from campaign.folding import fold
from campaign.models import Member
from henshin.jinja import url
from henshin.models import SearchText
from henshin.search import index
from henshin.search.pages import Page, shelves
from henshin.search.terms import excerpt, marked

LOG = "Log"
MOST_COUNTED = 1_000


@dataclass(frozen=True)
class Result:
    title: Markup
    address: str
    excerpt: Markup
    label: str


@dataclass(frozen=True)
class Group:
    heading: str
    count: int  # past MOST_COUNTED, counting stops
    results: list[Result]


def _among(heading: str, pages: Iterable[Page], terms: list[str], wanted: slice) -> Group:
    """Those with the most of the terms in their title come first."""
    found = []
    for page in pages:
        title, words = fold(page.title), page.words
        elsewhere = [term for term in terms if term not in title]
        if not elsewhere or all(map(fold(words).__contains__, elsewhere)):
            found.append((len(elsewhere), page, words))
    found.sort(key=lambda match: match[0])
    results = [
        Result(marked(page.title, terms), page.address, excerpt(words, terms), page.label)
        for _, page, words in found[wanted]
    ]
    return Group(heading, len(found), results)


def _in_the_log(seat: Member, terms: list[str], wanted: slice) -> Group:
    matching = index.matching(seat.campaign, Audience.of(seat), terms)
    ids = list(matching.values_list("pk", flat=True)[: MOST_COUNTED + 1])
    rows = SearchText.objects.filter(pk__in=ids[wanted]).select_related("entry__episode", "comment__author")
    results = []
    for row in rows.defer("text").order_by("-entry_id", "pk"):
        entry, comment = row.entry, row.comment
        words = index.words_of_comment(comment) if comment else index.words_of(entry, seat.is_referee)
        label = "comment" if comment else ("whisper" if entry.confidant_id else "secret") if entry.secret else ""
        where = Markup.escape(entry.episode or "Between episodes")
        results.append(Result(where, url("entry-link", seat.campaign_id, entry.pk), excerpt(words, terms), label))
    return Group(LOG, len(ids), results)


def search(seat: Member, terms: list[str], wanted: slice, only: str = "") -> list[Group]:
    groups = [
        _among(heading, pages(seat), terms, wanted) for heading, pages in shelves(seat).items() if only in ("", heading)
    ]
    if only in ("", LOG):
        groups.append(_in_the_log(seat, terms, wanted))
    # The campaign's own words come before the book's.
    return sorted((group for group in groups if group.count), key=lambda group: group.heading == "Rules")
