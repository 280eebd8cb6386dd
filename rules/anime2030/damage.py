"""From damage dice to injury, crippling and hexes of knockback."""

import re
from dataclasses import dataclass
from typing import Literal

from rules import limits
from rules.anime2030.locations import Location
from rules.schema import plain

DamageType = Literal["blunt", "blast", "cutting", "impaling", "piercing", "burning"]
MULTIPLIERS: dict[DamageType, float] = {
    "blunt": 1,
    "blast": 1,
    "cutting": 1.5,
    "impaling": 2,
    "piercing": 1,
    "burning": 1,
}
_CRIPPLED_PAST: dict[Location, int] = {"arm": 2, "leg": 2, "hand": 3, "foot": 3}  # HP divided by this
_DICE = re.compile(r"([0-9]{0,7}) ?d6? ?(?:([+-]) ?([0-9]{1,7}))?")


@dataclass(frozen=True)
class DamageDice:
    count: int
    adds: int

    @classmethod
    def read(cls, typed: str) -> "DamageDice":
        match = _DICE.fullmatch(plain(typed).lower())
        if match is None:
            raise ValueError(f"“{typed[:40]}” is not damage. Write six-sided dice, like 2d, 1d+2 or 3d6−1.")
        dice = cls(int(match[1] or 1), int(f"{match[2]}{match[3]}") if match[2] else 0)
        if not 1 <= dice.count <= limits.DICE or abs(dice.adds) > limits.SCORE:
            raise ValueError(f"Damage takes 1 to {limits.DICE:,} dice, and adds at most {limits.SCORE:,}.")
        return dice


def multiplier(kind: DamageType, location: Location) -> float:
    if location in ("skull", "eye"):
        return 4
    return 3 if location == "vitals" and kind in ("piercing", "impaling") else MULTIPLIERS[kind]


def injury(damage: int, dr: int, kind: DamageType, location: Location) -> int:
    return int(max(0, damage - dr) * multiplier(kind, location))


def cripples(injury: int, full_hp: int, location: Location) -> bool:
    return location in _CRIPPLED_PAST and injury * _CRIPPLED_PAST[location] > full_hp


def knocks_back(kind: DamageType) -> bool:
    return kind in ("blunt", "blast")


def hexes(damage: int, doubled: bool, round_up: bool = False) -> int:
    """One for each full 10 points rolled, before DR."""
    return (damage * (2 if doubled else 1) + (9 if round_up else 0)) // 10
