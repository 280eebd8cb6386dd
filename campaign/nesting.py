"""A Markdown plugin: marks that are nested deeper, or tables that are larger, than anyone means stay as typed.

Unaided, the reader drops whatever lies past its depth in quotes and lists, nests emphasis without end, and pads
short rows into millions of cells.
"""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_core import StateCore

_DEEPEST = 16
_MOST_CELLS = 20_000  # in all of a text's tables


def _deep_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return state.level >= _DEEPEST and paragraph(state, start, end, silent)


def _modest_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.env.get("cells", 0) > _MOST_CELLS or not table(state, start, end, True):
        return False
    if silent:
        return True
    columns = state.getLines(start + 1, start + 2, 0, False).strip("| \t").count("|") + 1
    rows = next((line for line in range(start, end) if state.isEmpty(line)), end) - start - 1
    state.env["cells"] = state.env.get("cells", 0) + columns * rows
    return state.env["cells"] <= _MOST_CELLS and table(state, start, end, False)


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
    reader.block.ruler.at("table", _modest_table, {"alt": ["paragraph", "reference"]})
    reader.core.ruler.after("inline", "deep_emphasis", _deep_emphasis)
