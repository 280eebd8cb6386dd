"""The success roll: 3d6, at or under the modified skill."""

from collections import Counter
from itertools import product
from typing import Literal

from rules.events import signed
from rules.schema import Model

Outcome = Literal["critical success", "success", "failure", "critical failure"]
_WAYS = Counter(map(sum, product(range(1, 7), repeat=3)))


def outcome(total: int, skill: int) -> Outcome:
    if total <= 4 or (total == 5 and skill >= 15) or (total == 6 and skill >= 16):
        return "critical success"
    if total == 18 or (total == 17 and skill <= 15) or total - skill >= 10:
        return "critical failure"
    return "success" if total <= min(skill, 16) else "failure"


def passes(result: Outcome) -> bool:
    return result in ("success", "critical success")


def written(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


class Target(Model):
    """What a roll is made against: a level, and each modifier with its reason."""

    name: str
    level: int
    modifiers: list[tuple[str, int]] = []

    def plus(self, reason: str, modifier: int) -> "Target":
        return self.model_copy(update={"modifiers": [*self.modifiers, (reason, modifier)]})

    @property
    def value(self) -> int:
        return self.level + sum(modifier for _, modifier in self.modifiers)

    @property
    def sum(self) -> str:
        parts = "".join(f" {signed(modifier)} {reason}" for reason, modifier in self.modifiers if modifier)
        return f"{self.name} {written(self.level)}" + (f"{parts} = {written(self.value)}" if parts else "")

    @property
    def ways(self) -> int:
        """How many of the 216 rolls succeed."""
        skill = self.value
        return sum(ways for total, ways in _WAYS.items() if passes(outcome(total, skill)))

    @property
    def odds(self) -> str:
        return f"{self.ways / 216:.1%}"
