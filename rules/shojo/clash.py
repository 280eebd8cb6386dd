"""A round of combat between two sides, step by step. Nothing here knows of prompts, logs or screens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import prod

from rules.shojo.sheets import DAMAGE_RULES, DamageRule, Kind, Settings

FEWEST_PILOTS = 2  # in a merge


@dataclass(slots=True)
class Fighter:
    id: str
    name: str
    kind: Kind
    attack: int  # for an ordinary fighter, both are the ability chosen for this round
    defence: int
    lower_ability: int
    stamina: int
    mega: bool = False
    ultra: bool = False
    damage: DamageRule = "lower"

    @property
    def ordinary(self) -> bool:
        return self.kind == "ordinary"


Gang = Sequence[Fighter]


@dataclass(frozen=True)
class Side:
    attack: int
    defence: int
    multiplies: bool
    dice: int  # two, then the mega-die, then the ultra-mega-die
    damage: DamageRule


def all_ordinary(gang: Gang) -> bool:
    return all(member.ordinary for member in gang)


def line_up(gang: Gang, against: Gang, settings: Settings) -> Side:
    """A side, from its standing members."""
    # Beside anyone who is not ordinary, an ordinary member counts for the lower of their two abilities.
    mixed = not all_ordinary(gang)
    attack = sum(m.lower_ability if m.ordinary and mixed else m.attack for m in gang)
    defence = sum(m.lower_ability if m.ordinary and mixed else m.defence for m in gang)

    # Ordinary people add their dice against anyone who is not, except against giants in a world without heroes.
    outclassed = not mixed and not all_ordinary(against)
    giants = any(foe.kind in ("kaiju", "mecha") for foe in against)
    multiplies = not outclassed or (giants and not settings.henshin_heroes)

    dice = 2 + any(m.mega for m in gang) + any(m.ultra for m in gang)
    best = max([settings.damage, *(m.damage for m in gang)], key=list(DAMAGE_RULES).index)
    return Side(attack, defence, multiplies, dice, best)


def combine(first: int, second: int, multiplies: bool) -> int:
    return first * second if multiplies else first + second


def totals(side: Side, faces: Sequence[int]) -> tuple[int, int]:
    """Attack and Defence: the two dice are added to each, and the mega-dice multiply both."""
    first, second, *mega = faces
    dice = combine(first, second, side.multiplies)
    return (side.attack + dice) * prod(mega), (side.defence + dice) * prod(mega)


def hits(attack: int, defence: int) -> bool:
    """A side hits when its Attack total is strictly higher than the other's Defence total."""
    return attack > defence


def damage_of(side: Side, faces: Sequence[int]) -> int:
    """What it deals if it hits."""
    first, second = faces[:2]
    return {"lower": min(first, second), "higher": max(first, second), "total": first + second}[side.damage]


def damage_dealt(side: Side, faces: Sequence[int], other: Side, other_faces: Sequence[int]) -> int:
    return damage_of(side, faces) if hits(totals(side, faces)[0], totals(other, other_faces)[1]) else 0


def can_hurt(side: Side, other: Side) -> bool:
    return damage_dealt(side, [6] * side.dice, other, [1] * other.dice) > 0


def takers(stamina: Sequence[int]) -> Iterator[int]:
    """Who takes each point of damage, until all are out: whoever has the most left, the first listed on a tie."""
    left = list(stamina)
    while any(left):
        taker = left.index(max(left))
        left[taker] -= 1
        yield taker


def propose_split(damage: int, stamina: Sequence[int]) -> list[int]:
    taken = list(islice(takers(stamina), damage))
    return [taken.count(member) for member in range(len(stamina))]
