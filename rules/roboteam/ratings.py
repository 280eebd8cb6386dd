"""The arithmetic of a test: its rating, target, dice and chance."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import Literal

from rules.dice import Dice, Throw
from rules.schema import plain

Rating = Literal["kid", "easy", "average", "hard", "ludicrous"]
TargetReading = Literal["printed", "strong"]
DiceReading = Literal["percentile", "product"]

RATINGS: dict[Rating, str] = {
    "kid": "Kid Stuff",
    "easy": "Easy",
    "average": "Average",
    "hard": "Hard",
    "ludicrous": "Ludicrous",
}
MULTIPLIER: dict[Rating, float] = {"kid": 1, "easy": 1.5, "average": 2, "hard": 2.5, "ludicrous": 3}
FATIGUE: dict[Rating, int] = {"kid": 0, "easy": 1, "average": 2, "hard": 3, "ludicrous": 4}
# The highest Friendship of each band, and how many steps harder aid makes a test.
FRIENDSHIP_STEPS = {5: 3, 8: 2, 10: 1, 12: -1, 15: -2, 18: -3}
STRONG_FROM = 24


def target_for(stat: int, rating: Rating, reading: TargetReading) -> int:
    """A half rounds up."""
    return ceil(MULTIPLIER[rating] * (stat if reading == "printed" else max(0, STRONG_FROM - stat)))


def aid_steps(friendship: int) -> int:
    return next(steps for highest, steps in FRIENDSHIP_STEPS.items() if friendship <= highest)


def aided_rating(rating: Rating, friendship: int) -> Rating:
    """It stops at either end of the scale."""
    scale = list(RATINGS)
    return scale[max(0, min(len(scale) - 1, scale.index(rating) + aid_steps(friendship)))]


def value_of(faces: Sequence[int], reading: DiceReading) -> int:
    """Faces are 1 to 10. In a percentile the first is the tens, a 10 is a 0, and 00 is 100."""
    first, second = faces
    return first * second if reading == "product" else (first % 10 * 10 + second % 10) or 100


@lru_cache(maxsize=512)
def chance(target: int, reading: DiceReading, rollers: int = 1) -> float:
    """That any of the rollers reaches the target."""
    misses = sum(value_of(faces, reading) < target for faces in product(range(1, 11), repeat=2))
    return 1 - (misses / 100) ** rollers if misses else 1.0


def throw(dice: Dice, typed: str, owner: str) -> Throw:
    """Real d10 show 0 for 10, and are typed as `7 3`, `73`, or `70 3` with a tens die."""
    text = plain(typed)
    text = re.sub(r"^(\d)(\d)$|^1(0)(0)$", lambda digits: " ".join(filter(None, digits.groups())), text)
    text = re.sub(r"^([02-9])0(?=\D)", r"\1", text)
    return dice.throw(2, 10, re.sub(r"(?<!\d)0(?!\d)", "10", text), owner)
