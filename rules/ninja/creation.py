"""Making a character: ten dice in order, then techniques and gear."""

import re
from typing import Annotated

from pydantic import Field

from rules.dice import Dice, read_faces
from rules.ninja.attributes import ATTRIBUTES, SIDES
from rules.ninja.results import AttributeRolls
from rules.ninja.sheets import COSTUMES, WEAPONS, Sheet, equipped
from rules.ninja.state import Condition, Fighter
from rules.ninja.techniques import STARTERS
from rules.protocol import Recipe
from rules.refusal import Refusal
from rules.schema import Ids, Modifier, Name, plain


def roll_attributes(dice: Dice, typed: str) -> AttributeRolls:
    words = re.findall(r"[^\s,;/、]+", plain(typed))
    if not words:
        return AttributeRolls(faces=[dice.throw(1, sides).faces[0] for sides in SIDES.values()])
    if len(words) != len(SIDES):
        raise Refusal(f"Type ten faces: two d20, seven d4 and a d8. You typed {len(words)}.")
    faces = [read_faces(word, 1, sides)[0] for word, sides in zip(words, SIDES.values(), strict=True)]
    return AttributeRolls(faces=faces, typed=True)


class Training(Recipe):
    techniques: Ids = []
    weapon: str = ""
    costume: str = ""
    armour: Annotated[Modifier, Field(ge=0)] = Field(0, title="Armour rating")
    belt: Name = Field("", title="Belt")

    def build(self, rolled: AttributeRolls | None) -> tuple[Sheet, Condition]:
        if rolled is None:
            raise Refusal("Roll your attributes first.")
        if (
            set(self.techniques) - set(STARTERS)
            or self.weapon not in {"", *WEAPONS}
            or self.costume not in {"", *COSTUMES}
        ):
            raise Refusal("Pick from the lists for now. You can write your own on the sheet.")
        sheet = Sheet.model_validate({**rolled.scores, "armour": self.armour, "belt": self.belt})
        techniques = list(dict.fromkeys(self.techniques))
        return equipped(sheet, techniques, self.weapon, self.costume), Condition(rolled=rolled.scores)


def flags(hero: Fighter) -> list[str]:
    rolled = hero.condition.rolled
    return [
        f"{label} was rolled as {rolled[key]}, and is now {hero.sheet.score(key)}."
        for key, label in ATTRIBUTES.items()
        if key in rolled and rolled[key] != hero.sheet.score(key)
    ]


def roll_hero(dice: Dice, colour: str, rolled: AttributeRolls) -> Training:
    """A blow, a guard and one technique more."""
    blow = dice.pick([name for name, technique in STARTERS.items() if technique.effects("attack")])
    return Training(
        techniques=[blow, dice.pick(["Parry", "Counter"]), dice.pick(["Draw strike", "Accent", "Acting"])],
        weapon=dice.pick(list(WEAPONS)),
        costume=dice.pick(list(COSTUMES)),
        belt="White",
    )
