"""Hit locations, and the targeting levels that cancel their penalties."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from rules.events import counted
from rules.schema import Model, Name, Score, choice

Location = Literal["torso", "arm", "leg", "vitals", "hand", "foot", "weapon", "face", "neck", "skull", "eye"]
PENALTIES: dict[Location, int] = {
    "torso": 0,
    "arm": 2,
    "leg": 2,
    "vitals": 3,
    "hand": 4,
    "foot": 4,
    "weapon": 4,
    "face": 5,
    "neck": 5,
    "skull": 7,
    "eye": 9,
}
PARTS = {"all": "All parts"} | {part: part.title() for part, penalty in PENALTIES.items() if penalty}

Category = Literal["guns", "melee", "unarmed"]
CATEGORIES: dict[Category, str] = {"guns": "Guns", "melee": "Melee weapons", "unarmed": "Unarmed"}


class Targeting(Model):
    name: Name = Field(title="Name")
    category: Category = choice("guns", "With", CATEGORIES)
    part: Location | Literal["all"] = choice("all", "Against", PARTS, "A level costs 2 for one part, and 5 for all.")
    levels: Score = Field(1, title="Levels")

    @property
    def cost(self) -> int:
        return self.levels * (5 if self.part == "all" else 2)

    @property
    def summary(self) -> str:
        bought = f"{counted(self.levels, 'level')}, {counted(self.cost, 'point')}"
        return f"{CATEGORIES[self.category]}, {'all parts' if self.part == 'all' else self.part}: {bought}"


def cancelled(bought: Iterable[Targeting], category: Category, location: Location) -> int:
    """Levels never give a bonus."""
    levels = sum(row.levels for row in bought if row.category == category and row.part in ("all", location))
    return min(levels, PENALTIES[location])
