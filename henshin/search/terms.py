"""What was typed into the search box, and showing where it was found."""

import re
from bisect import bisect_right

from markupsafe import Markup

from campaign.folding import fold
from campaign.notes.markup import to_words
from rules.refusal import Refusal

MOST_TERMS = 12
_LEAD, _LENGTH = 50, 180


def terms_of(typed: str) -> list[str]:
    """Words, and phrases in quotation marks. A result holds all of them."""
    found = re.findall(r'["「]([^"」]*)["」]?|([^\s"「]+)', fold(to_words(typed)))
    terms = list(dict.fromkeys(filter(None, (phrase.strip() or word for phrase, word in found))))
    if len(terms) > MOST_TERMS:
        raise Refusal(f"Search for at most {MOST_TERMS} words. Quotation marks make several into one phrase.")
    return terms


def _unfolded(text: str, place: int) -> int:
    """The place in a text that matches a place in its folded form, which may be longer or shorter."""
    return bisect_right(range(len(text) + 1), place, key=lambda end: len(fold(text[:end]))) - 1


def marked(text: str, terms: list[str]) -> Markup:
    pattern = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    html, done = Markup(), 0
    for found in re.finditer(pattern, fold(text)):
        start, end = _unfolded(text, found.start()), _unfolded(text, found.end())
        html += Markup("{}<mark>{}</mark>").format(text[done:start], text[start:end])
        done = end
    return html + text[done:]


def excerpt(text: str, terms: list[str]) -> Markup:
    """The part of a text around its first match."""
    folded = fold(text)
    first = min((place for term in terms if (place := folded.find(term)) >= 0), default=0)
    start = max(0, _unfolded(text, first) - _LEAD) if first > _LENGTH // 2 else 0
    if start:
        start = text.find(" ", start, start + _LEAD // 2) + 1 or start
    end = start + _LENGTH
    return ("…" if start else "") + marked(text[start:end], terms) + ("…" if end < len(text) else "")
