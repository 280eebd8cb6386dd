"""The same odds from icepool, written from the rules and sharing no code with ours. The tests use it as an oracle.

Each round's dice are reduced once for a pair of sides, and `icepool.map` then solves the chain of Stamina.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import icepool
from icepool import d6

Stamina = tuple[int, ...]
Position = tuple[Stamina, Stamina, int]  # and the rounds of merging left


@dataclass(frozen=True)
class Member:
    attack: int  # or an ordinary member's two abilities
    defence: int
    stamina: int = 6
    ordinary: bool = False
    mega: bool = False
    damage: str = "lower"

    def __str__(self) -> str:
        """As `henshin odds` reads it."""
        flags = ",ordinary" * self.ordinary + ",mega" * self.mega
        return f"{self.attack}/{self.defence},stamina={self.stamina},damage={self.damage}{flags}"


Gang = tuple[Member, ...]


def _throw(gang: Gang, against: Gang, merged: bool) -> Any:
    """A die of Attack total, Defence total and damage."""
    plain = all(member.ordinary for member in gang)
    pick = max if plain else min
    attack = sum(pick(m.attack, m.defence) if m.ordinary else m.attack for m in gang)
    defence = sum(pick(m.attack, m.defence) if m.ordinary else m.defence for m in gang)
    adds = plain and not all(member.ordinary for member in against)
    megas, rules = sum(member.mega for member in gang), {member.damage for member in gang}
    factor = d6 * d6 if merged and megas > 1 else d6 if megas else icepool.Die([1])

    def read(first: int, second: int, times: int) -> tuple[int, int, int]:
        dice = first + second if adds else first * second
        damage = first + second if "total" in rules else max(first, second) if "higher" in rules else min(first, second)
        return (attack + dice) * times, (defence + dice) * times, damage

    return icepool.map(read, d6, d6, factor)


def _share(stamina: Stamina, damage: int) -> Stamina:
    left = list(stamina)
    for _ in range(min(damage, sum(left))):
        left[left.index(max(left))] -= 1
    return tuple(left)


def solve(heroes: Gang, foes: Gang, merged: int = 0, with_rounds: bool = False) -> dict[str, float]:
    @cache
    def blows(ours: Gang, theirs: Gang, merging: bool) -> Any:
        def compare(a: tuple[int, int, int], b: tuple[int, int, int]) -> tuple[int, int]:
            return a[2] if a[0] > b[1] else 0, b[2] if b[0] > a[1] else 0

        return icepool.map(compare, _throw(ours, theirs, merging), _throw(theirs, ours, False), star=False)

    @cache
    def play(position: Position) -> Any:
        ours, theirs, merging = position
        if not any(ours) or not any(theirs):
            return position
        standing = [
            tuple(member for member, left in zip(gang, stamina, strict=True) if left)
            for gang, stamina in ((heroes, ours), (foes, theirs))
        ]
        return blows(standing[0], standing[1], merging > 0).map(
            lambda blow: (_share(ours, blow[1]), _share(theirs, blow[0]), max(0, merging - 1)), star=False
        )

    start: Any = icepool.Die([(tuple(m.stamina for m in heroes), tuple(m.stamina for m in foes), merged)])
    names = {(True, False): "win", (False, True): "lose", (False, False): "both_fall", (True, True): "stalemate"}
    ends = start.map(play, star=False, repeat="inf").map(lambda end: names[any(end[0]), any(end[1])], star=False)
    found = {name: float(ends.probability(name)) for name in names.values()}
    if with_rounds:
        found["rounds"] = float(start.mean_time_to_absorb(play, star=False))
    return found
