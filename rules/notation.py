"""`/roll`: sums of `NdM`, with keep highest or lowest, and `+`, `−` and `×`."""

import re
from math import prod

from rules import limits
from rules.dice import Dice, read_faces
from rules.events import Die, Event, Telling, Working
from rules.refusal import Refusal
from rules.schema import Model, plain

_TERM = re.compile(
    r"""\s*(?P<sign>[-+*x×]?)\s*
    (?: (?P<count>[0-9]*)d(?P<sides>[0-9]+|%) (?:(?P<keep>kh|kl|k)(?P<kept>[0-9]*))? | (?P<number>[0-9]+) )""",
    re.VERBOSE | re.IGNORECASE,
)
# What follows a roll must be plainly a reason. "2d6 3" and "2d6 / 2" are mistakes, not labels.
_MORE_NOTATION = re.compile(r"[\s(]*([-+*×/\d]|d\d|k[hl]?\d)", re.IGNORECASE)
# The "=" of "d20 >= 15" or "d20 DC=15" belongs to the reason.
_REAL_DICE = re.compile(r"(?:^| )=")
_MOST_TERMS = 20
_EXAMPLE = "Try /roll 2d6+3, /roll 4d6kh3 or, for real dice, /roll 2d6+3 = 4 5."


class Term(Model):
    sign: str
    number: int = 0  # a constant, or how many dice
    sides: int = 0
    keep: int = 0  # positive keeps the highest, negative the lowest
    faces: list[int] = []

    @property
    def kept(self) -> set[int]:
        """The positions of the dice that count."""
        order = sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=self.keep > 0)
        return set(order[: abs(self.keep) or None])

    @property
    def value(self) -> int:
        return sum(self.faces[index] for index in self.kept) if self.sides else self.number

    @property
    def notation(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.number}d{self.sides}{keep}" if self.sides else str(self.number)


class FreeRoll(Event):
    terms: list[Term]
    reason: str
    typed: bool

    @property
    def total(self) -> int:
        products: list[list[int]] = []
        for term in self.terms:
            if term.sign == "×":
                products[-1].append(term.value)
            else:
                products.append([-term.value if term.sign == "−" else term.value])
        return sum(map(prod, products))

    def tell(self, referee: bool) -> Telling:
        def written(parts: list[str]) -> str:
            pairs = zip(self.terms, parts, strict=True)
            return " ".join(f"{term.sign} {part}" for term, part in pairs).removeprefix("+ ")

        dice = [
            Die(face, dropped=index not in kept)
            for term, kept in ((term, term.kept) for term in self.terms)
            for index, face in enumerate(term.faces)
        ]
        working = Working("", dice, [f"{written([str(t.value) for t in self.terms])} = {self.total}"], self.typed)
        reason = f" ({self.reason})" if self.reason else ""
        return Telling(f"rolls {written([t.notation for t in self.terms])}{reason}: {self.total}", "", [working])


def _term(match: re.Match[str]) -> Term:
    sign = {"-": "−", "+": "+", "": "+"}.get(match["sign"], "×")
    sides = "100" if match["sides"] == "%" else match["sides"]
    number, kept = int(match["number"] or match["count"] or 1), int(match["kept"] or 1)
    if max(number, int(sides or 0)) > limits.SCORE:
        raise Refusal(f"A number in a roll can be at most {limits.SCORE:,}.")
    if not sides:
        return Term(sign=sign, number=number)
    if not number or not int(sides):
        raise Refusal("A roll needs at least one die, with at least one side.")
    if not 1 <= kept <= number:
        raise Refusal(f"You cannot keep {kept} of {number} dice.")
    keep = {"": 0, "kl": -kept}.get((match["keep"] or "").lower(), kept)
    return Term(sign=sign, number=number, sides=int(sides), keep=keep)


def _parse(text: str) -> tuple[list[Term], str]:
    """The terms, and the words after them."""
    terms: list[Term] = []
    end = 0
    while (match := _TERM.match(text, end)) and (match["sign"] or not terms):
        terms.append(_term(match))
        end = match.end()
    rest = text[end:]
    clear = not rest or (rest[0] in " :#,=" and not _MORE_NOTATION.match(rest.removeprefix(",")))
    if not any(term.sides for term in terms) or terms[0].sign == "×" or not clear:
        raise Refusal(f"“{text[:40]}” is not a roll. {_EXAMPLE}")
    if len(terms) > _MOST_TERMS:
        raise Refusal(f"A roll can have at most {_MOST_TERMS} parts.")
    if sum(term.number for term in terms if term.sides) > limits.DICE:
        raise Refusal(f"A roll can have at most {limits.DICE:,} dice.")
    return terms, rest


def _reason(words: str) -> str:
    reason = words.strip(" :#,")
    return reason[1:-1] if re.fullmatch(r"\([^()]*\)", reason) else reason


def roll(typed: str, dice: Dice) -> FreeRoll:
    """Roll `2d6+3 for the door`. After an `=` come the faces of real dice."""
    if len(typed) > limits.LINE:
        raise Refusal(f"A roll can be at most {limits.LINE} characters long.")
    terms, rest = _parse(" ".join(plain(typed).split()))
    words, *real = _REAL_DICE.split(rest, maxsplit=1)
    thrown = [term for term in terms if term.sides]
    faces = read_faces(real[0], sum(t.number for t in thrown), max(t.sides for t in thrown)) if real else []
    for term in thrown:
        own, faces = faces[: term.number], faces[term.number :]
        term.faces = dice.throw(term.number, term.sides, "".join(f"{face} " for face in own)).faces
    return FreeRoll(terms=terms, reason=_reason(words), typed=bool(real))
