"""Distances and times: reading them as people type them, and writing them back."""

import re
from fractions import Fraction

from rules.refusal import Refusal
from rules.schema import plain

MINUTE, HOUR, DAY = 60, 3600, 86400
MILE = 1760  # yards
_METRE = Fraction(10000, 9144)

Units = dict[str, tuple[Fraction | int, str]]  # by name: its size, and its other spellings
_DISTANCES: Units = {
    "foot": (Fraction(1, 3), "feet ft"),
    "yard": (1, "yd y hex hexes"),
    "mile": (MILE, "mi"),
    "metre": (_METRE, "m meter"),
    "kilometre": (1000 * _METRE, "km kilometer"),
}
_TIMES: Units = {"second": (1, "s sec"), "minute": (MINUTE, "m min"), "hour": (HOUR, "h hr"), "day": (DAY, "d")}
_PART = re.compile(r"((?:[0-9]{1,3}(?: [0-9]{3})+|[0-9.,]*[0-9])) ?([a-z]*)\.?(?:,? (?:and )?)?")
_TWO_WAYS = re.compile(r"[0-9] ?(?:[-:~/]|to|or) ?[0-9]")
_MOST_DIGITS = 15


def _number(text: str) -> Fraction:
    if sum(map(str.isdigit, text)) > _MOST_DIGITS:
        raise Refusal(f"A distance or a time can have at most {_MOST_DIGITS} digits.")
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        whole, decimal = text.replace(".", ""), f"{text}0" if text[-1] != "0" else f"{float(text):g}"
        raise Refusal(f"“{text}” is ambiguous: the point could mark thousands or decimals. Type {whole} or {decimal}.")
    if re.fullmatch(r"[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]+)?", text):
        return Fraction(re.sub("[, ]", "", text))
    if re.fullmatch(r"[0-9]*[.,]?[0-9]+", text):
        return Fraction(text.replace(",", "."))
    raise Refusal(f"“{text}” is not a number.")


def _read(typed: str, units: Units, noun: str, examples: str) -> tuple[Fraction, str]:
    """The amount in the smallest whole unit, and the words that it was taken for."""
    text, quoted = " ".join(plain(typed).lower().split()), f"“{typed.strip()[:40]}”"
    if not text:
        raise Refusal(f"Type a {noun}, like {examples}.")
    if _TWO_WAYS.search(text):
        raise Refusal(f"{quoted} is ambiguous. Type one {noun} with its unit, like {examples}.")
    if _PART.sub("", text):
        raise Refusal(f"{quoted} is not a {noun}. Type one like {examples}.")
    names = {word: name for name, (_, others) in units.items() for word in [name, *others.split()]}
    total, words = Fraction(0), []
    for digits, unit in _PART.findall(text):
        number = _number(digits)
        if not unit:
            raise Refusal(f"{quoted} has no unit. Add one, like {examples}.")
        name = names.get(unit) or (names.get(unit.removesuffix("s")) if len(unit) > 2 else None)
        if name is None:
            raise Refusal(f"“{unit[:40]}” is not a unit of {noun} that Henshin knows. Try {examples}.")
        total += number * units[name][0]
        words.append(f"{float(number):,.15g} {name if number == 1 else 'feet' if name == 'foot' else name + 's'}")
    return total, " ".join(words)


def read_distance(typed: str) -> tuple[Fraction, str]:
    """In yards, and spelled out, so that whoever typed `5 m` sees that it is metres."""
    return _read(typed, _DISTANCES, "distance", "100 yd, 2 miles or 400 km")


def read_time(typed: str) -> int:
    """In whole seconds."""
    if plain(typed).lower() in ("none", "0"):
        return 0
    return int(_read(typed, _TIMES, "time", "8 s, 2 min or 1 h 30 min")[0])


def duration(seconds: int) -> str:
    parts = {"d": seconds // DAY, "h": seconds % DAY // HOUR, "min": seconds % HOUR // MINUTE, "s": seconds % MINUTE}
    return " ".join(f"{count:,} {unit}" for unit, count in parts.items() if count) or "0 s"


def clock_face(seconds: int) -> str:
    return f"{seconds // HOUR}:{seconds % HOUR // MINUTE:02}:{seconds % MINUTE:02}"
