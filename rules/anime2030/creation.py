"""Making a hero: a role to start from, four attributes, and a look. The base game's points are not counted."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from pydantic import Field

from rules import limits
from rules.anime2030.locations import Targeting
from rules.anime2030.sheets import ACROBATICS, HACKING, KATANA, KICK, PISTOL, PUNCH, Attack, Look, Sheet, Skill
from rules.anime2030.state import Condition
from rules.dice import Dice
from rules.protocol import Recipe
from rules.schema import Name, OptionalScore

T = TypeVar("T")


def _numbered(items: list[T]) -> dict[str, T]:
    return {str(number): item for number, item in enumerate(items, 1)}


def make_sheet(skills: dict[str, int], attacks: list[Attack], *targeting: Targeting, **fields: Any) -> Sheet:
    return Sheet(
        skills=_numbered([Skill(name=name, level=level) for name, level in skills.items()]),
        attacks=_numbered(attacks),
        targeting=_numbered(list(targeting)),
        **fields,
    )


@dataclass(frozen=True)
class Role:
    name: str
    blurb: str
    attributes: dict[str, int]
    skills: dict[str, int]  # above DX, or above IQ for hacking
    attacks: list[Attack]
    targeting: list[Targeting] = field(default_factory=list)
    others: dict[str, Any] = field(default_factory=dict)


RoleKey = Literal["gunslinger", "blade", "cyborg", "hacker", "jumper"]
ROLES: dict[RoleKey, Role] = {
    "gunslinger": Role(
        "Gunslinger",
        "Shoots the gun out of a hand.",
        {"st": 11, "dx": 13, "iq": 10, "ht": 11},
        {"Guns": 2, "Brawling": 0, ACROBATICS: -1},
        [PISTOL, PUNCH],
        [Targeting(name="Trick shooting", part="weapon", levels=3)],
        {"dr": 2},
    ),
    "blade": Role(
        "Blade",
        "A katana, and a parry to match.",
        {"st": 12, "dx": 13, "iq": 10, "ht": 12},
        {"Sword": 3, "Brawling": 0, ACROBATICS: 1},
        [KATANA, PUNCH],
        [Targeting(name="Sure cut", category="melee", levels=2)],
        {"dr": 2},
    ),
    "cyborg": Role(
        "Cyborg",
        "Armoured. Kicks foes through walls.",
        {"st": 16, "dx": 11, "iq": 9, "ht": 12},
        {"Brawling": 3, "Guns": 0},
        [KICK, PISTOL],
        others={"dr": 5},
    ),
    "hacker": Role(
        "Hacker",
        "In and out of a network in seconds.",
        {"st": 9, "dx": 11, "iq": 14, "ht": 10},
        {HACKING: 3, "Guns": 1, "Brawling": -1},
        [PISTOL, PUNCH],
        others={"dr": 2},
    ),
    "jumper": Role(
        "Jumper",
        "Teleports, with reliability +5.",
        {"st": 10, "dx": 12, "iq": 13, "ht": 11},
        {"Guns": 1, "Brawling": 0, ACROBATICS: 1},
        [PISTOL, PUNCH],
        others={"dr": 1, "teleports": True, "reliability": 5},
    ),
}


class Casting(Recipe):
    """An attribute that is left empty is the role's."""

    role: RoleKey = Field("gunslinger", title="The role")
    st: OptionalScore = Field(None, title="ST")
    dx: OptionalScore = Field(None, title="DX")
    iq: OptionalScore = Field(None, title="IQ")
    ht: OptionalScore = Field(None, title="HT")
    distraction: Look = "plain"
    look: Name = Field("", title="The costume or pose")

    def build(self, rolled: None) -> tuple[Sheet, Condition]:
        role = ROLES[self.role]
        fields = role.attributes | role.others | self.model_dump(exclude={"role"}, exclude_none=True)
        skills = {
            name: min(limits.SCORE, max(0, fields["iq" if name == HACKING else "dx"] + above))
            for name, above in role.skills.items()
        }
        return make_sheet(skills, role.attacks, *role.targeting, **fields), Condition()


_LOOKS: list[tuple[Look, str]] = [
    ("plain", "A grey raincoat"),
    ("eye-catching", "A scarf three metres long"),
    ("eye-catching", "A mirrored helmet with cat ears"),
    ("shocking", "A cape of live neon"),
    ("shocking", "A full mascot suit"),
    ("outrageous", "Fireworks behind every pose"),
]


def roll_hero(dice: Dice, colour: str, rolled: None) -> Casting:
    role, (distraction, look) = dice.pick(list(ROLES)), dice.pick(_LOOKS)
    attributes = {key: score + dice.pick([-1, 0, 0, 1]) for key, score in ROLES[role].attributes.items()}
    return Casting(role=role, distraction=distraction, look=look, **attributes)
