"""What people write: a sheet, which is the same for a hero and a foe, and the campaign's settings."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules.ninja.attributes import Attribute
from rules.ninja.techniques import STARTERS, Technique, bonus
from rules.schema import Count, Line, Model, Modifier, Name, RequiredName, Score, rows

KNOCKOUT = 10  # the Health at which a fighter falls


class Settings(Model):
    up_front: ClassVar[set[str]] = set()

    death: Annotated[Score, Field(le=KNOCKOUT - 1)] = Field(0, title="A fighter dies at this Health")
    most_rounds: Annotated[Count, Field(le=1000)] = Field(1000, title="Playing on stops after this many rounds")


class Weapon(Model):
    name: RequiredName = Field(title="Name")
    damage: Modifier = Field(0, title="Damage bonus")
    control: Modifier = Field(0, title="Control Roll bonus")

    @property
    def summary(self) -> str:
        return " · ".join(filter(None, [bonus(self.damage, "damage"), bonus(self.control, "Control")]))


class Costume(Model):
    name: RequiredName = Field(title="Name")
    summary: Line = Field("", title="What it looks like")


WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon(name="Katana", damage=3),
        Weapon(name="Ninjatō", damage=2, control=1),
        Weapon(name="Bō staff", damage=1, control=2),
        Weapon(name="Kanabō", damage=5, control=-2),
    )
}
COSTUMES = {name: Costume(name=name) for name in ("Monk", "Merchant", "Farmer", "Courtier", "Castle guard")}


class Sheet(Model):
    health: Count = Field(110, title="Health")
    ki: Score = Field(20, title="Ki")
    strength: Score = Field(2, title="Strength")
    stamina: Score = Field(2, title="Stamina")
    defense: Score = Field(2, title="Defense")
    beauty: Score = Field(2, title="Physical Beauty")
    movement: Score = Field(2, title="Movement")
    awareness: Score = Field(2, title="Awareness")
    stealth: Score = Field(2, title="Stealth")
    carry: Score = Field(4, title="Carry")
    armour: Score = Field(0, title="Armour rating")
    torso: RequiredName = Field("torso", title="Torso, or largest part")
    belt: Name = Field("", title="Belt")
    xp: Score = Field(0, title="XP")
    techniques: dict[str, Technique] = rows("Techniques", [*STARTERS.values(), Technique(name="My own technique")])
    weapons: dict[str, Weapon] = rows("Weapons", [*WEAPONS.values(), Weapon(name="Another weapon")])
    costumes: dict[str, Costume] = rows("Costumes", [*COSTUMES.values(), Costume(name="Another costume")])

    def score(self, attribute: Attribute) -> int:
        return int(getattr(self, attribute))


def equipped(sheet: Sheet, techniques: list[str], weapon: str = "", costume: str = "") -> Sheet:
    """The sheet with these from the starter lists."""
    lists = {
        "techniques": {str(number): STARTERS[name] for number, name in enumerate(techniques, 1)},
        "weapons": {"1": WEAPONS[weapon]} if weapon else {},
        "costumes": {"1": COSTUMES[costume]} if costume else {},
    }
    return sheet.model_copy(update=lists)


def describe_foe(sheet: Sheet) -> str:
    scores = f"Health {sheet.health} · Strength {sheet.strength} · Stamina {sheet.stamina} · Defense {sheet.defense}"
    return f"{scores} · armour {sheet.armour}" if sheet.armour else scores
