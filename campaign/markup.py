"""Posts are Markdown, drawn as HTML.

Raw HTML stays text, and there are no pictures, which would tell another site who is reading.
"""

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from campaign.allowance import allowance
from campaign.nesting import shallow


class Reader(MarkdownIt):
    """Of what people type, in which an indented line is prose."""

    def __init__(self, allowances: int = 1) -> None:
        super().__init__("js-default", {"breaks": True, "maxNesting": 20})
        self.disable(["code", "reference"]).use(shallow).use(allowance, allowances)

    def normalizeLinkText(self, link: str) -> str:
        """An address is shown as typed. Decoded, it can hold half a character, and no page could then be sent."""
        return link


# A post has no headings of its own inside a page.
reader = Reader().disable(["image", "heading", "lheading", "table"])


def _render(text: str) -> Markup:
    return Markup(reader.render(text).replace('<a href="', '<a rel="nofollow noopener" href="'))


_short, _long = lru_cache(maxsize=1024)(_render), lru_cache(maxsize=8)(_render)


def to_html(text: str) -> Markup:
    return _short(text) if len(text) < 5000 else _long(text)
