"""Making a character: six rolls of 4d6 without the lowest, placed, and an archetype."""

import re
from typing import Literal

from pydantic import Field, model_validator

from rules.dice import Dice, read_faces
from rules.protocol import Recipe
from rules.refusal import Refusal
from rules.roboteam.results import StatRolls
from rules.roboteam.sheets import ARCHETYPES, STATS, ArchetypeKey, Sheet
from rules.roboteam.state import Condition, Hero
from rules.schema import plain


def roll_stats(dice: Dice, typed: str) -> StatRolls:
    """Real dice are six totals, or all 24 faces."""
    words = re.findall(r"[^\s,;/、]+", plain(typed))
    if words and len(words) <= len(STATS) and all(len(word) <= 2 for word in words):
        if len(words) < len(STATS) or not all(word.isdecimal() and 3 <= int(word) <= 18 for word in words):
            raise Refusal("Type six totals, each from 3 to 18, or all 24 faces.")
        return StatRolls(totals=[int(word) for word in words], typed=True)
    faces = read_faces("".join(words), 24, 6, "Six rolls of 4d6") if words else dice.throw(24, 6).faces
    rolls = [faces[start : start + 4] for start in range(0, 24, 4)]
    return StatRolls(totals=[sum(roll) - min(roll) for roll in rolls], dice=rolls, typed=bool(words))


class Placing(Recipe, Sheet):
    archetype: ArchetypeKey = Field(title="The archetype")
    standing: Literal["member", "ronin"] = "member"

    @model_validator(mode="before")
    @classmethod
    def _all_placed(cls, typed: object) -> object:
        if isinstance(typed, dict) and not all(str(typed.get(stat, "")).strip() for stat in STATS):
            raise Refusal("Roll your six stats, and place them all.")
        return typed

    def build(self, rolled: StatRolls | None) -> tuple[Sheet, Condition]:
        condition = Condition(ronin=self.standing == "ronin", rolled=rolled.totals if rolled else [])
        return Sheet(**self.model_dump(exclude={"standing"})), condition


def flags(hero: Hero) -> list[str]:
    placed = sorted(getattr(hero.sheet, stat) for stat in STATS)
    return [] if placed == sorted(hero.condition.rolled) else ["The six stats are not the ones that were rolled."]


_ANIMALS = "Tiger, Crane, Wolf, Mammoth, Shark, Phoenix, Stag Beetle, Otter, Triceratops, Owl"
_WEAPONS = "Twin daggers, War fan, Longbow, Great axe, Yo-yo, Lance, Boomerang, Gauntlets"


def roll_hero(dice: Dice, colour: str, rolled: StatRolls) -> Placing:
    return Placing.model_validate(
        {
            **dict(zip(STATS, rolled.totals, strict=True)),
            "archetype": dice.pick(list(ARCHETYPES)),
            "animal": dice.pick(_ANIMALS.split(", ")),
            "weapon": dice.pick(_WEAPONS.split(", ")),
        }
    )
