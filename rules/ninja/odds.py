"""The exact chance of each single roll."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod

from rules.ninja.melee import lands

D6 = range(1, 7)
MOST_TIES = 20_000  # The ways that ties can nest, past which a Control Roll is too crowded to work out at once.
Field = tuple[tuple[int, int], ...]  # each bonus, and how many roll with it


def to_hit(action_bonus: int) -> float:
    """Against a plain Reaction."""
    return sum(lands(action + action_bonus, reaction) for action, reaction in product(D6, D6)) / 36


def to_block(action: int, reaction_bonus: int) -> float:
    return sum(not lands(action, reaction + reaction_bonus) for reaction in D6) / 6


def to_exceed(bonus: int, difficulty: int) -> float:
    return sum(face + bonus > difficulty for face in D6) / 6


def to_win(ours: int, theirs: int) -> float:
    """An opposed test, with ties rolled again."""
    margins = [one + ours - other - theirs for one, other in product(D6, D6)]
    return sum(margin > 0 for margin in margins) / sum(margin != 0 for margin in margins)


@lru_cache(maxsize=16384)
def _wins(field: Field) -> dict[int, float]:
    """For each bonus, the chance that control goes to someone who has it."""
    if len(field) == 1:
        return {field[0][0]: 1.0}
    best = field[-1][0]
    # The chance of each set of leaders, as how many of each bonus share the highest total.
    leaders = dict.fromkeys(product(*(range(count + 1) for _, count in field)), 0.0)
    for top in range(best + 1, best + 13):
        ways = []
        for bonus, count in field:
            at, under = (top - bonus <= 12) / 12, min(12, top - bonus - 1) / 12
            ways.append([comb(count, tied) * at**tied * under ** (count - tied) for tied in range(count + 1)])
        for key, chances in zip(leaders, product(*ways), strict=True):
            leaders[key] += prod(chances)
    again = leaders.pop(tuple(count for _, count in field))
    wins = dict.fromkeys((bonus for bonus, _ in field), 0.0)
    for key, chance in leaders.items():
        if chance and any(key):
            tie = tuple((bonus, tied) for (bonus, _), tied in zip(field, key, strict=True) if tied)
            for bonus, share in _wins(tie).items():
                wins[bonus] += chance * share / (1 - again)
    return wins


def to_control(own: int, others: Sequence[int]) -> float | None:
    """With ties for the highest rolled again. None in a crowd that is too mixed."""
    counts = Counter([own, *others])
    if prod(comb(count + 2, 2) for count in counts.values()) > MOST_TIES:
        return None
    if all(own - other >= 12 for other in others):
        return 1.0
    return _wins(tuple(sorted(counts.items())))[own] / counts[own]
