"""A Markdown plugin that bounds the work of reading one text. Marks past its allowance stay as typed.

Prose of the greatest permitted length is within it. The same length of bare marks would take seconds.
"""

import re

from markdown_it import MarkdownIt, rules_core, rules_inline
from markdown_it.common.utils import escapeHtml
from markdown_it.parser_inline import RuleFuncInlineType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# What each character at which the reader stops costs it: one that may start a block, may make a token, or does neither.
_MARK = re.compile(r"(\n\n?|>|(?<![^\s>])[-+*][ \t]|\d[.)][ \t])|([*_~`\\&[<|])|([]!#$%+:=@^{}-]|[ \t]{4})")
_COSTS = (0, 12, 4, 1)
_MOST_MARKS = 50_000  # by their costs
_MOST_LINKED = 20_000  # characters, in all of a text's links
_MOST_LAZY = 5_000  # lines that go on with a quotation and lack its ">", each time that they are read
# Brackets nest one deep, so no stretch of text is searched from more than a few of them.
_WORDS, _ADDRESS = r"[^][\\]++|\\.", r"[^()\\]++|\\."
_LINK = re.compile(
    rf"!?\[(?:{_WORDS}|\[(?:{_WORDS})*+\])*+\]\((?:{_ADDRESS}|\((?:{_ADDRESS})*+\))*+\)"
    r"|<[^<> \n:@]++[:@][^<> \n]*+>",  # <address>, but not <speech>
    re.DOTALL,
)


def _affords(state: StateBlock | StateInline, what: str, amount: int, most: int) -> bool:
    state.env[what] = state.env.get(what, 0) + amount
    return bool(state.env[what] <= most * state.md.options["allowances"])


def _end_of_allowance(text: str, left: int) -> int:
    """The start of the first line that it does not cover."""
    for mark in _MARK.finditer(text):
        if (left := left - _COSTS[mark.lastindex or 0]) < 0:
            return text.rfind("\n", 0, mark.end()) + 1
    return len(text)


def _blocks(state: StateCore) -> None:
    end = _end_of_allowance(state.src, _MOST_MARKS * state.md.options["allowances"])
    state.src, rest = state.src[:end], state.src[end:].strip()
    rules_core.block(state)
    if rest:
        state.tokens.append(Token("as_typed", "", 0, content=rest))


def _draw_as_typed(_self: object, tokens: list[Token], index: int, *_: object) -> str:
    return "<p>" + escapeHtml(tokens[index].content).replace("\n", "<br>\n") + "</p>\n"


def _too_lazy(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return silent and not _affords(state, "lazy", 1, _MOST_LAZY)


def _within_reach(rule: RuleFuncInlineType, opener: str) -> RuleFuncInlineType:
    """Unaided, a rule for links reads to the end of the paragraph from every bracket."""

    def bounded(state: StateInline, silent: bool) -> bool:
        found = state.src[state.pos] == opener and _LINK.match(state.src, state.pos, state.posMax)
        if not (found and _affords(state, "linked", len(found[0]), _MOST_LINKED)):
            return False
        most, state.posMax = state.posMax, found.end()
        linked = rule(state, silent)
        state.posMax = most
        return linked

    return bounded


def allowance(reader: MarkdownIt, times: int) -> None:
    reader.options["allowances"] = times
    reader.core.ruler.at("block", _blocks)
    reader.add_render_rule("as_typed", _draw_as_typed)
    reader.block.ruler.before("paragraph", "too_lazy", _too_lazy, {"alt": ["blockquote"]})
    for name, opener in (("link", "["), ("image", "!"), ("autolink", "<")):
        reader.inline.ruler.at(name, _within_reach(getattr(rules_inline, name), opener))
