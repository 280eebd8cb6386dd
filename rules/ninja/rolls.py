"""One die with its bonuses, and how much of it each audience sees."""

from dataclasses import dataclass

from rules.events import Die, Working, signed
from rules.schema import Model

Parts = list[tuple[str, int]]  # bonuses, each with its name


def total_of(parts: Parts) -> int:
    return sum(number for _, number in parts)


def terms(parts: Parts) -> str:
    return " ".join(f"{signed(number)} {label}" for label, number in parts)


class Who(Model):
    id: str
    name: str
    open: bool  # whether players may see its numbers


@dataclass(frozen=True)
class Shown:
    """A roll as one audience may see it."""

    id: str
    name: str
    dice: list[Die]
    typed: bool
    total: int | None
    sum: str

    def working(self, what: str = "") -> Working:
        return Working(f"{self.name}{what}", self.dice, [self.sum] if self.sum else [], self.typed)


class Roll(Who):
    face: int
    typed: bool = False
    parts: Parts = []

    @property
    def total(self) -> int:
        return self.face + total_of(self.parts)

    def shown(self, referee: bool) -> Shown:
        plain = referee or self.open
        sum = f"{self.face} {terms(self.parts)} = {self.total}" if plain and self.parts else ""
        return Shown(self.id, self.name, [Die(self.face)], self.typed, self.total if plain else None, sum)
