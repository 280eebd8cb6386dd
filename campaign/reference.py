"""A game's rules, read from its page under docs/."""

import re
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from rules.registry import RULE_SETS

_reader = MarkdownIt("js-default")


def anchor(heading: str) -> str:
    """As GitHub makes it, so that a link to a heading works in the repository too."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@dataclass(frozen=True)
class Reference:
    contents: list[str]  # its main headings
    html: Markup
    sections: list[tuple[str, str]]  # every heading, with the words under it


def _relink(token: Token) -> None:
    """A link to another game's page stays in the app. One to any other file of the repository is left as its words."""
    href = str(token.attrs["href"])
    game = re.fullmatch(r"(\w+)\.md(#.*)?", href)
    if game and game[1] in RULE_SETS:
        token.attrs["href"] = f"../{game[1]}/{game[2] or ''}"
    elif not href.startswith(("#", "https://")):
        del token.attrs["href"]


@cache
def reference(key: str) -> Reference:
    tokens = _reader.parse((settings.BASE_DIR / "docs" / f"{key}.md").read_text(encoding="utf-8"))
    contents, sections = [], []
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
            token.attrs["id"] = anchor(heading)
            if token.tag == "h2":
                contents.append(heading)
            sections.append((heading, ""))
        elif token.type == "inline" and tokens[index - 1].type != "heading_open":
            words = "".join(" " if child.type == "softbreak" else child.content for child in token.children or ())
            sections[-1] = (sections[-1][0], f"{sections[-1][1]} {words}")
        for child in token.children or ():
            if child.type == "link_open":
                _relink(child)
    html = _reader.renderer.render(tokens, _reader.options, {})
    # A wide table scrolls by itself on a phone, so the keyboard must be able to reach it.
    html = html.replace("<table>", '<table tabindex="0">').replace("<th></th>", "<td></td>")
    return Reference(contents, Markup(html), sections)
