"""A Markdown plugin: marks that are nested deeper than anyone means stay as they were typed.

Unaided, the reader drops whatever lies past its depth in quotes and lists, and nests emphasis without end.
"""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_core import StateCore

_DEEPEST = 16


def _deep_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return state.level >= _DEEPEST and paragraph(state, start, end, silent)


def _deep_emphasis(state: StateCore) -> None:
    for block in state.tokens:
        depth = 0
        for token in block.children or ():
            if token.tag in ("em", "strong", "s"):
                depth += token.nesting
                if depth + (token.nesting < 0) > _DEEPEST:
                    token.type, token.tag, token.nesting, token.content = "text", "", 0, token.markup


def shallow(reader: MarkdownIt) -> None:
    reader.block.ruler.before("blockquote", "deep_block", _deep_block)
    reader.core.ruler.after("inline", "deep_emphasis", _deep_emphasis)
