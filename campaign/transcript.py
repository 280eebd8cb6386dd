"""Log entries, with their dice, as text to paste into a forum."""

from collections.abc import Iterable

from campaign.dialects import Dialect
from campaign.log import Line
from campaign.models import Kind
from rules.events import Working


def _working(working: Working) -> str:
    dice = " ".join(f"{die.lead} ({die.face}{', dropped' if die.dropped else ''})".strip() for die in working.dice)
    parts = [f"{dice} real dice" if working.typed else dice, *working.sums]
    return (f"{working.label}: " if working.label else "") + " · ".join(filter(None, parts))


def _line(line: Line, dialect: Dialect) -> str:
    told, escape = line.told, dialect.escape
    parts = [dialect.wrap("strong", escape(line.label))] if line.label else []
    if line.entry.is_prose or line.entry.kind == Kind.RECAP:
        return "\n\n".join([*parts, dialect.write(told.text)])
    parts += map(escape, told.text.split("\n"))
    return dialect.line_break.join([*parts, *(escape(_working(working)) for working in told.workings)])


def write(lines: Iterable[Line], dialect: Dialect) -> str:
    return "\n\n".join(_line(line, dialect) for line in lines)
