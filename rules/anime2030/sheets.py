"""What people write: a fighter's sheet, which heroes and foes share, and the campaign's settings."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from rules import limits
from rules.anime2030.damage import MULTIPLIERS, DamageDice, DamageType
from rules.anime2030.locations import CATEGORIES, Category, Targeting
from rules.anime2030.success import Target
from rules.schema import Model, Name, OptionalScore, Score, choice, plain, rows

ATTRIBUTES = ("ST", "DX", "IQ", "HT")
HACKING, ACROBATICS = "Computer Hacking", "Acrobatics"

Look = Literal["plain", "eye-catching", "shocking", "outrageous"]
DISTRACTION: dict[Look, int] = {"plain": 0, "eye-catching": 1, "shocking": 2, "outrageous": 3}
LOOKS = {look: f"{look.capitalize()} +{bonus}" if bonus else "None" for look, bonus in DISTRACTION.items()}


class Settings(Model):
    up_front: ClassVar[set[str]] = {"pace"}

    pace: Literal["cinematic", "realistic"] = choice(
        "cinematic",
        "Hacking time",
        {"cinematic": "Cinematic: seconds, or minutes if hard", "realistic": "Realistic: minutes, or tens of minutes"},
    )
    high_security: Score = Field(4, title="Security counts as high from a penalty of", description="Medium is 4.")
    quick_exit: Score = Field(2, title="The further penalty for a quick exit")


class Skill(Model):
    name: Name = Field(title="Name")
    level: Score = Field(12, title="Level")

    @property
    def summary(self) -> str:
        return str(self.level)


def _is_damage(typed: str) -> str:
    DamageDice.read(typed)
    return typed


class Attack(Model):
    name: Name = Field(title="Name")
    skill: Name = Field("DX", title="Skill", description="The name of one of the skills, or DX.")
    category: Category = choice("unarmed", "Category", CATEGORIES)
    damage: Annotated[Name, AfterValidator(_is_damage)] = Field("1d", title="Damage dice", description="Like 2d+1.")
    type: DamageType = choice("blunt", "Damage type", {kind: kind.title() for kind in MULTIPLIERS})
    double_knockback: bool = Field(False, title="Double knockback")

    @property
    def summary(self) -> str:
        return f"{self.damage} {self.type}{', double knockback' if self.double_knockback else ''}"


PUNCH = Attack(name="Punch", skill="Brawling")
KICK = Attack(name="Rocket kick", skill="Brawling", damage="2d", double_knockback=True)
KATANA = Attack(name="Katana", skill="Sword", category="melee", damage="2d", type="cutting")
SPEAR = Attack(name="Spear", skill="Spear", category="melee", damage="1d+2", type="impaling")
PISTOL = Attack(name="Pistol", skill="Guns", category="guns", damage="2d+1", type="piercing")
LASER = Attack(name="Laser", skill="Guns", category="guns", damage="3d", type="burning")
CANNON = Attack(name="Shock cannon", skill="Guns", category="guns", damage="3d", type="blast", double_knockback=True)
_SKILLS = [Skill(name=name) for name in ("Brawling", "Guns", "Sword", "Spear", ACROBATICS, HACKING, "Another skill")]
_TARGETING = [
    Targeting(name="Trick shooting", part="hand"),
    Targeting(name="Dead eye"),
    Targeting(name="Duellist", category="melee", part="weapon"),
    Targeting(name="Pressure points", category="unarmed"),
]

_Speed = Annotated[
    Annotated[float, Field(ge=0, le=limits.SCORE, allow_inf_nan=False)] | None,
    BeforeValidator(lambda typed: plain(typed) or None if isinstance(typed, str) else typed),
]


class Sheet(Model):
    st: Score = Field(10, title="ST")
    dx: Score = Field(10, title="DX")
    iq: Score = Field(10, title="IQ")
    ht: Score = Field(10, title="HT")
    dr: Score = Field(0, title="DR")
    hp: OptionalScore = Field(None, title="HP", description="Empty is ST.")
    speed: _Speed = Field(
        None, title="Basic Speed", description="Empty is (DX + HT) / 4.", json_schema_extra={"decimal": True}
    )
    dodge: OptionalScore = Field(None, title="Dodge", description="Empty is Basic Speed + 3.")
    parry: OptionalScore = Field(None, title="Parry", description="Empty is half the skill + 3.")
    untrained: Score = Field(4, title="Untrained penalty", description="Off DX, or off IQ for hacking.")
    distraction: Look = choice("plain", "Distraction", LOOKS, "Adds to active defences.")
    look: Name = Field("", title="Costume or pose")
    unfazed: bool = Field(False, title="No look distracts them")
    teleports: bool = Field(False, title="Can teleport")
    reliability: Score = Field(0, title="Teleport reliability", description="0 to 10.")
    blind_jumps: bool = Field(False, title="Can jump blind")
    skills: dict[str, Skill] = rows("Skills", _SKILLS, _SKILLS[:2])
    attacks: dict[str, Attack] = rows("Attacks", [PUNCH, KICK, KATANA, SPEAR, PISTOL, LASER, CANNON], [PUNCH, PISTOL])
    targeting: dict[str, Targeting] = rows("Targeting levels", _TARGETING)

    @property
    def full_hp(self) -> int:
        return max(1, self.st if self.hp is None else self.hp)

    @property
    def basic_speed(self) -> float:
        return (self.dx + self.ht) / 4 if self.speed is None else self.speed

    @property
    def basic_dodge(self) -> int:
        return int(self.basic_speed) + 3 if self.dodge is None else self.dodge

    @property
    def traits(self) -> list[Target]:
        """All that can be rolled against by name: the four attributes, then the skills."""
        attributes = [Target(name=name, level=getattr(self, name.lower())) for name in ATTRIBUTES]
        return attributes + [Target(name=skill.name, level=skill.level) for skill in self.skills.values()]

    def trait(self, name: str) -> Target | None:
        return next((trait for trait in self.traits if trait.name.casefold() == name.casefold()), None)

    def skill(self, name: str) -> Target:
        """A skill that play asks for, whether or not it is on the sheet."""
        attribute = Target(name="IQ", level=self.iq) if name == HACKING else Target(name="DX", level=self.dx)
        return self.trait(name) or attribute.plus("untrained", -self.untrained)

    @property
    def flags(self) -> list[str]:
        found = [
            f"{attack.name} uses “{attack.skill}”, which is not among the skills, so it is rolled untrained."
            for attack in self.attacks.values()
            if not self.trait(attack.skill)
        ]
        return found + (["Teleport reliability goes up to +10."] if self.reliability > 10 else [])


def describe_foe(sheet: Sheet) -> str:
    return f"HP {sheet.full_hp} · DR {sheet.dr} · Dodge {sheet.basic_dodge} · Speed {sheet.basic_speed:g}"
