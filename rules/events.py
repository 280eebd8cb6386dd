"""What happened, and the one wording of it that every outlet uses."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.schema import Model

# What an event is to the story. Recaps and a character's page are made from these.
Beat = Literal["", "transformation", "finish", "growth", "focus"]


@dataclass(slots=True)
class Die:
    face: int
    lead: str = ""  # what stands before it: "×", "+", "mega"
    special: bool = False
    dropped: bool = False


@dataclass(slots=True)
class Working:
    """One roll, with its arithmetic."""

    label: str
    dice: Sequence[Die]
    sums: Sequence[str]
    typed: bool


@dataclass(slots=True)
class Telling:
    text: str
    heading: str = ""
    workings: Sequence[Working] = ()
    rule: str = field(default="", compare=False)  # the heading in the game's doc that explains it

    @property
    def summary(self) -> str:
        return self.heading or self.text


class Event(Model):
    """Holds all that it needs, as it stood, so that it is told the same way for ever."""

    figure: str = ""  # whose colour it wears
    secret: bool = False  # for the referee alone

    @property
    def subject(self) -> str:
        """What it is about, among a rule set's `headings`."""
        return str(getattr(self, "kind", ""))

    def tell(self, referee: bool) -> Telling:
        raise NotImplementedError

    def beat(self) -> Beat:
        return ""


class Note(Event):
    kind: Literal["note"] = "note"
    topic: str
    text: str
    aside: str = ""  # the part that only the referee reads

    @property
    def subject(self) -> str:
        return self.topic

    def tell(self, referee: bool) -> Telling:
        return Telling(f"{self.text} {self.aside}".strip() if referee else self.text)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def signed(number: int) -> str:
    return f"{'−' if number < 0 else '+'} {abs(number)}"


def percent(chance: float) -> str:
    """To the nearest point, but a slim chance is not called 0%, nor a near certainty 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
