"""Posts are Markdown, drawn as HTML.

Raw HTML stays text, and there are no pictures, which would tell another site who is reading.
"""

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from campaign.allowance import allowance
from campaign.nesting import shallow

# A post has no headings of its own inside a page, and an indented line is prose.
reader = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable(
    ["image", "heading", "lheading", "table", "code", "reference"]
)
reader.use(shallow).use(allowance)


def _render(text: str) -> Markup:
    return Markup(reader.render(text).replace('<a href="', '<a rel="nofollow noopener" href="'))


_short, _long = lru_cache(maxsize=1024)(_render), lru_cache(maxsize=8)(_render)


def to_html(text: str) -> Markup:
    return _short(text) if len(text) < 5000 else _long(text)
