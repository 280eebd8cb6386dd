"""One round: the chance of each pair of damages, counted over every throw of both sides' dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from rules.shojo.clash import Side, damage_of, hits, totals

FACES = range(1, 7)

# By (damage dealt, damage taken).
Exchange = Mapping[tuple[int, int], float]


class Throws(NamedTuple):
    """A side's throws, each of them one bit. A set of throws is then an integer, and `bit_count` is its size."""

    alike: list[tuple[int, int, int, int]]  # Attack total, Defence total, damage, and how many throws give them
    attacks: list[tuple[int, int]]  # each total with its set, highest first
    defences: list[tuple[int, int]]  # lowest first
    damages: dict[int, int]


@cache
def _distinct_faces(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Throws that can differ in effect, with how many are like each. Order is nothing, and mega-dice multiply."""
    pairs = Counter(tuple(sorted(pair)) for pair in product(FACES, repeat=2))
    megas = Counter(map(prod, product(FACES, repeat=dice - 2)))
    return [((*pair, mega), ways * more) for pair, ways in pairs.items() for mega, more in megas.items()]


@lru_cache(maxsize=128)
def _throws(side: Side) -> Throws:
    attacks, defences, damages = (defaultdict[int, int](int) for _ in range(3))
    alike, used = [], 0
    for faces, ways in _distinct_faces(side.dice):
        (attack, defence), damage = totals(side, faces), damage_of(side, faces)
        alike.append((attack, defence, damage, ways))
        bits = ((1 << ways) - 1) << used
        used += ways
        attacks[attack] |= bits
        defences[defence] |= bits
        damages[damage] |= bits
    return Throws(alike, sorted(attacks.items(), reverse=True), sorted(defences.items()), damages)


def _sweep(
    ours: list[tuple[int, int]], theirs: list[tuple[int, int]], counts: Callable[[int, int], bool]
) -> dict[int, int]:
    """For each of our totals, the set of their throws that count. Both are ordered so that the set only grows."""
    found, bits, index = {}, 0, 0
    for total, _ in reversed(ours):
        while index < len(theirs) and counts(total, theirs[index][0]):
            bits |= theirs[index][1]
            index += 1
        found[total] = bits
    return found


@lru_cache(maxsize=1024)
def exchange(side: Side, other: Side) -> Exchange:
    if side.dice > other.dice:  # the loop below is shorter from the other side
        return {(dealt, taken): chance for (taken, dealt), chance in exchange(other, side).items()}
    ours, theirs = _throws(side), _throws(other)
    beaten_by = _sweep(ours.attacks, theirs.defences, hits)
    beating = _sweep(ours.defences, theirs.attacks, lambda defence, attack: hits(attack, defence))

    counted = defaultdict[tuple[int, int], int](int)
    for attack, defence, damage, ways in ours.alike:
        we_hit, they_hit = beaten_by[attack], beating[defence]
        counted[damage, 0] += ways * (we_hit & ~they_hit).bit_count()
        counted[0, 0] += ways * (6**other.dice - (we_hit | they_hit).bit_count())
        for taken, bits in theirs.damages.items():
            if hurt := they_hit & bits:
                both = (hurt & we_hit).bit_count()
                counted[damage, taken] += ways * both
                counted[0, taken] += ways * (hurt.bit_count() - both)
    every = 6 ** (side.dice + other.dice)
    return {damages: ways / every for damages, ways in counted.items() if ways}


def forget() -> None:
    """Empty the caches, to time a first calculation."""
    for cached in (_distinct_faces, _throws, exchange):
        cached.cache_clear()
