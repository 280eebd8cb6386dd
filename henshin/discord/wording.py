"""Log lines and prompts as Discord messages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from campaign import transcript
from campaign.dialects import MARKDOWN
from campaign.log import Line
from combat.table import Waiting
from henshin.discord.wire import Message
from rules.events import listed

MESSAGE_LENGTH = 2000
ENTRY_LENGTH = 10_000  # The longest post would otherwise be a hundred messages.
_DIALECT = replace(MARKDOWN, line_break="\n", forms={**MARKDOWN.forms, "hr": "⁂\n\n"})


def _length(text: str) -> int:
    """An emoji counts as two, which is within the limit however Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def _defused(text: str) -> str:
    """`allowed_mentions` stops the notification. This stops the text from even looking like a mention."""
    return re.sub(r"@(?=everyone|here|[\\!&]*\d)", "@\u200b", text)


def escaped(text: str) -> str:
    return _defused(_DIALECT.escape(text))


def _pieces(text: str) -> Iterator[str]:
    """Cut at a line's end if one is near, or else at a space, and never between a backslash and what it escapes."""
    while _length(text) > MESSAGE_LENGTH:
        head = text.encode("utf-16-le")[: 2 * MESSAGE_LENGTH].decode("utf-16-le", "ignore")
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > len(head) // 2), len(head))
        cut -= (cut - len(head[:cut].rstrip("\\"))) % 2
        yield text[:cut].strip()
        text = text[cut:].lstrip()
    yield text


def _packed(texts: Iterable[str]) -> list[str]:
    packed: list[str] = []
    for piece in (piece for text in texts for piece in _pieces(text) if piece):
        if packed and _length(joined := f"{packed[-1]}\n\n{piece}") <= MESSAGE_LENGTH:
            packed[-1] = joined
        else:
            packed.append(piece)
    return packed


def _line(line: Line) -> str:
    if len(line.told.text) > ENTRY_LENGTH:
        text = f"{line.told.text[:ENTRY_LENGTH]}… (the rest is in Henshin)"
        line = replace(line, told=replace(line.told, text=text))
    return _defused(transcript.write([line], _DIALECT))


def of_log(lines: Iterable[Line]) -> list[Message]:
    return [Message(text=text, mentions=[]) for text in _packed(map(_line, lines))]


def _prompt(waiting: Waiting) -> str:
    heroes = f" ({listed(waiting.heroes)})" if waiting.heroes else ""
    due = f", or the default is taken <t:{int(waiting.due.timestamp())}:R>" if waiting.due else ""
    return f"\n- {escaped(waiting.title + heroes)}{due}"


def of_waiting(name: str, mention: str, prompts: list[Waiting], link: str) -> list[Message]:
    """One person's notice, which can notify nobody else."""
    text = f"**Waiting for {escaped(name)}**" + (mention and f" <@{mention}>") + "".join(map(_prompt, prompts))
    text += link and f"\n\n[Open the table]({link})"
    return [Message(text=piece, mentions=[mention] if mention else []) for piece in _pieces(text)]
