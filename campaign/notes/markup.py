"""A note is Markdown with headings, tables, [[links]] and its own pictures. Raw HTML stays text."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from campaign.markup import Reader

# [[Name]] or [[Name|other words]]. In a table the bar is written \|.
LINK = re.compile(r"\[\[([^][|\\\n]{1,200})(?:\\?\|([^][\n]{1,200}))?\]\]")
# Given a link's name and its words, the HTML for it.
DrawLink = Callable[[str, str], str]


def _read_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not (found and found[1].strip()):
        return False
    if not silent:
        token = state.push("wiki", "", 0)
        token.info, token.content = found[1].strip(), (found[2] or found[1]).strip()
    state.pos = found.end()
    return True


def _draw_link(_self: Any, tokens: Sequence[Token], index: int, _options: Any, env: Mapping[str, Any]) -> str:
    return str(env["link"](tokens[index].info, tokens[index].content))


def _draw_picture(_self: Any, tokens: Sequence[Token], index: int, _options: Any, env: Mapping[str, Any]) -> str:
    """One from elsewhere would tell that site who is reading, so it becomes a link."""
    source, words = str(tokens[index].attrs["src"]), tokens[index].content
    if re.match("https?://", source):
        return f'<a href="{escape(source)}">{escape(words or source)}</a>'
    return str(env["picture"](source))


_reader = Reader(allowances=3)  # for long lists and tables
_reader.inline.ruler.before("link", "wiki", _read_link)
_reader.add_render_rule("wiki", _draw_link)
_reader.add_render_rule("image", _draw_picture)


def _inline(text: str) -> Iterator[Token]:
    return (child for token in _reader.parse(text) for child in token.children or ())


def links_in(text: str) -> list[str]:
    return [token.info for token in _inline(text) if token.type == "wiki"]


def _rank_headings(tokens: list[Token], top: int) -> None:
    """However many #s were typed, headings start under the page's own and skip no level."""
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, top + len(above) - 1)}"


def to_html(text: str, link: DrawLink, picture: Callable[[str], str], top: int = 2) -> Markup:
    tokens = _reader.parse(text)
    _rank_headings(tokens, top)
    html = _reader.renderer.render(tokens, _reader.options, {"link": link, "picture": picture})
    return Markup(html.replace('<a href="', '<a rel="nofollow noopener" href="'))


# Each starts with a fixed character, to which the engine can skip.
_PICTURE = re.compile(r"!\[[^][\n]*\]\([^()\n]*\)")
_LINE_START = re.compile(r"\n(?:#{1,6} |>+|[-+] |[-|: ]{3,}$)", re.MULTILINE)


def to_words(text: str) -> str:
    """Roughly what a reader sees, on one line. It is quick enough for a search to run over every note."""
    text = _PICTURE.sub("", _LINE_START.sub("\n", "\n" + LINK.sub(lambda found: found[2] or found[1], text)))
    return " ".join(text.replace("~~", "").replace("*", "").replace("`", "").replace("|", " ").split())
