"""A post written out for somewhere else: as BBCode, or as tidy Markdown."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import starmap

from markdown_it.tree import SyntaxTreeNode

from campaign.markup import reader


@dataclass(frozen=True)
class Dialect:
    name: str
    escape: Callable[[str], str]
    # By the tree's node types, with {} for the content and {url} for a link's address.
    forms: Mapping[str, str]
    line_break: str
    indent: Callable[[str, str], str]  # a block, given its node type

    def write(self, text: str) -> str:
        return self._node(SyntaxTreeNode(reader.parse(text))).strip()

    def wrap(self, kind: str, content: str, url: str = "") -> str:
        return self.forms.get(kind, "{}").format(self.indent(content, kind), url=url)

    def _node(self, node: SyntaxTreeNode) -> str:
        if node.type in ("softbreak", "hardbreak"):
            return self.line_break
        if node.type in ("text", "code_inline", "fence", "as_typed"):
            # Code is escaped like any text: its own fences are the usual way out of another site's markup.
            text = self.escape(node.content.rstrip("\n")).replace("\n", self.line_break)
            return self.wrap("paragraph" if node.type in ("fence", "as_typed") else "text", text)
        if node.type == "ordered_list":
            return "".join(starmap(self._numbered, enumerate(node.children, int(node.attrs.get("start", 1))))) + "\n"
        url = str(node.attrs["href"]) if node.type == "link" else ""
        url = re.sub(r"[][()<>\"'`\\]", lambda found: f"%{ord(found[0]):02X}", url)
        kind = "text" if node.type == "link" and not re.match("https?://", url) else node.type
        return self.wrap(kind, "".join(map(self._node, node.children)), url)

    def _numbered(self, number: int, item: SyntaxTreeNode) -> str:
        """The number is written out, since a forum's own lists all start at 1."""
        marker, content = f"{number}. ", "".join(map(self._node, item.children)).strip()
        return marker + content.replace("\n", "\n" + " " * len(marker)) + "\n"


def _markdown_block(content: str, kind: str) -> str:
    if kind == "blockquote":
        return "\n".join(f"> {line}".rstrip() for line in content.strip().split("\n"))
    return content.strip().replace("\n", "\n  ") if kind == "list_item" else content


_ESCAPES = str.maketrans({mark: "\\" + mark for mark in "\\`*_[]<>~|&#!"})
_LINE_START = re.compile(r"^([^\S\n]*\d*)([-+=.)])", re.MULTILINE)


def _markdown_text(text: str) -> str:
    return _LINE_START.sub(lambda found: f"{found[1]}\\{found[2]}", text.translate(_ESCAPES))


# BBCode has no escape that forums agree on, so users' brackets become full-width ones.
BBCODE = Dialect(
    "BBCode",
    escape=lambda text: text.translate(str.maketrans("[]<>", "［］＜＞")),
    forms={
        "paragraph": "{}\n\n",
        "strong": "[b]{}[/b]",
        "em": "[i]{}[/i]",
        "s": "[s]{}[/s]",
        "link": "[url={url}]{}[/url]",
        "blockquote": "[quote]{}[/quote]\n\n",
        "bullet_list": "[list]\n{}\n[/list]\n\n",
        "list_item": "[*]{}\n",
        "hr": "* * *\n\n",
    },
    line_break="\n",
    indent=lambda content, kind: content.strip() if kind.endswith(("quote", "list", "item")) else content,
)
MARKDOWN = Dialect(
    "Markdown",
    escape=_markdown_text,
    forms={
        "paragraph": "{}\n\n",
        "strong": "**{}**",
        "em": "*{}*",
        "s": "~~{}~~",
        "link": "[{}]({url})",
        "blockquote": "{}\n\n",
        "bullet_list": "{}\n",
        "list_item": "- {}\n",
        "hr": "* * *\n\n",
    },
    line_break="  \n",
    indent=_markdown_block,
)
DIALECTS = {"bbcode": BBCODE, "markdown": MARKDOWN}
