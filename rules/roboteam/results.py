"""The results of rolls, and their wording."""

from typing import Literal

from rules.dice import Throw
from rules.events import Die, Event, Telling, Working, listed
from rules.roboteam.ratings import DiceReading, value_of
from rules.schema import Model


def shown(throw: Throw, reading: DiceReading) -> list[Die]:
    first, second = throw.faces
    return [Die(first), Die(second, "×")] if reading == "product" else [Die(first % 10), Die(second % 10)]


class Attempt(Model):
    name: str
    throw: Throw


class TestRoll(Event):
    kind: Literal["test"] = "test"
    title: str  # "Average Wits test"
    reason: str
    target: int
    sum: str
    reading: DiceReading
    attempts: list[Attempt]
    reroll: bool = False

    @property
    def best(self) -> int:
        return max(value_of(attempt.throw.faces, self.reading) for attempt in self.attempts)

    def tell(self, referee: bool) -> Telling:
        lead, *helpers = (attempt.name for attempt in self.attempts)
        who = f"{lead}, with {listed(helpers)}," if helpers else lead
        verb = "spends 1 Fate and rerolls" if self.reroll else "rolls"
        verdict = "a pass" if self.best >= self.target else f"{self.target - self.best} short"
        workings = [
            Working(
                attempt.name if helpers else "",
                shown(attempt.throw, self.reading),
                [f"reads {value_of(attempt.throw.faces, self.reading)}", *([self.sum] if index == 0 else [])],
                attempt.throw.typed,
            )
            for index, attempt in enumerate(self.attempts)
        ]
        heading = f"{self.title} · {self.reason}" if self.reason else self.title
        return Telling(f"{who} {verb} {self.best} against {self.target}: {verdict}.", heading, workings)


class StatRolls(Event):
    """Six times 4d6 without the lowest. Real dice may be typed as just their totals."""

    kind: Literal["stats"] = "stats"
    totals: list[int]
    dice: list[list[int]] = []
    typed: bool = False

    def tell(self, referee: bool) -> Telling:
        workings = [
            Working(
                "",
                [Die(face, dropped=i == faces.index(min(faces))) for i, face in enumerate(faces)],
                [f"= {total}"],
                self.typed,
            )
            for faces, total in zip(self.dice, self.totals, strict=False)
        ]
        real = " on real dice" if self.typed else ""
        return Telling(f"rolls six stats{real}: {listed([str(total) for total in self.totals])}.", "", workings)
