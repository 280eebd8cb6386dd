"""Searching for the numbers that give a foe the odds that the referee wants."""

from collections.abc import Callable
from functools import cache

from rules import limits
from rules.shojo.odds.contest import Contest
from rules.shojo.odds.outcome import LARGEST, odds
from rules.shojo.sheets import FoeSheet

# The clash that follows from giving the foe this sheet.
Against = Callable[[FoeSheet], Contest]

LARGEST_TO_TUNE = 20_000
CLOSE_ENOUGH = 0.005
EFFORT = 400_000  # in situations: once it is spent, no further Stamina is tried
CHART_STEPS = 20
FINALE = {"kind": "kaiju", "mega": True, "damage": "total"}
FINALE_STAMINA = (12, 9, 6)


def rescaled(sheet: FoeSheet, score: int, stamina: int) -> FoeSheet:
    """A second Attack and a separate Defence keep their proportion to the score."""

    def follow(other: int | None) -> int | None:
        if other is None:
            return None
        return min(limits.SCORE, round(other * score / sheet.score) if sheet.score else other + score)

    numbers = {"score": score, "stamina": stamina, "second": follow(sheet.second), "defence": follow(sheet.defence)}
    return sheet.model_copy(update=numbers)


def _crossing(chance: Callable[[int], float], target: float, start: int, stride: int) -> int:
    """The score whose chance is nearest the target, where the chance falls as the score rises."""
    low = high = start
    while low > 0 and chance(low) < target:
        low, high, stride = max(0, low - stride), low, stride * 2
    while high < limits.SCORE and chance(high) > target:
        low, high, stride = high, min(limits.SCORE, high + stride), stride * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if chance(middle) > target else (low, middle)
    return min(low, high, key=lambda score: abs(chance(score) - target))


class _Chances:
    """The heroes' chance to win by the foe's score, remembered, with a count of the work."""

    def __init__(self, sheet: FoeSheet, against: Against) -> None:
        self.sheet, self.against, self.spent = sheet, against, 0

    def at(self, stamina: int) -> Callable[[int], float]:
        @cache
        def chance(score: int) -> float:
            contest = self.against(rescaled(self.sheet, score, stamina))
            self.spent += contest.size
            return odds(contest).win

        return chance


def tune(sheet: FoeSheet, against: Against, target: float) -> FoeSheet:
    """The score that comes closest. Stamina moves only if that is not close enough, and no further than it must."""
    own, chances = sheet.stamina, _Chances(sheet, against)
    nearby = {*range(own - 4, own + 5), own // 2, own // 4, own * 2, 1}
    score, stride, tried = sheet.score, max(8, sheet.score // 2), []
    for stamina in sorted((each for each in nearby if each > 0), key=lambda each: (abs(each - own), each)):
        if against(rescaled(sheet, score, stamina)).size > LARGEST:
            continue
        chance = chances.at(stamina)
        score, stride = _crossing(chance, target, score, stride), 1
        tried.append((abs(chance(score) - target), rescaled(sheet, score, stamina)))
        if tried[-1][0] <= CLOSE_ENOUGH or chances.spent > EFFORT:
            break
    return min(tried, key=lambda each: round(each[0], 4))[1]


def finale(sheet: FoeSheet, apart: Against, merged: Against) -> FoeSheet | None:
    """A kaijū like the book's last, as likely to beat the mecha apart as to lose to them merged.

    It has the most Stamina at which both are 2 to 1, or else the Stamina at which they are best.
    """
    sheet, tried = sheet.model_copy(update=FINALE), []
    score, stride = sheet.score, max(8, sheet.score // 2)
    for stamina in FINALE_STAMINA:
        alone, together = (_Chances(sheet, against).at(stamina) for against in (apart, merged))
        score, stride = _crossing(_mean(alone, together), 0.5, score, stride), 4
        tried.append((min(1 - alone(score), together(score)), rescaled(sheet, score, stamina)))
        if tried[-1][0] >= 2 / 3:
            break
    likelihood, best = max(tried, key=lambda each: each[0])
    return best if likelihood > 0.5 else None


def _mean(one: Callable[[int], float], other: Callable[[int], float]) -> Callable[[int], float]:
    return lambda score: (one(score) + other(score)) / 2


def curve(sheet: FoeSheet, against: Against) -> list[tuple[int, float]]:
    """The heroes' chance at even steps of the score, from 0 until they have next to none, and at its own."""
    chance = _Chances(sheet, against).at(sheet.stamina)
    steps = (digit * 10**power for power in range(5) for digit in (1, 2, 3, 5))
    step = next(
        (step for step in steps if step * CHART_STEPS >= sheet.score and chance(step * CHART_STEPS) < 0.05),
        limits.SCORE // CHART_STEPS,
    )
    return [(score, chance(score)) for score in sorted({sheet.score, *range(0, step * CHART_STEPS + 1, step)})]
