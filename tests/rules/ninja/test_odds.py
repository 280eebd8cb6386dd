"""The chances, against icepool and a plain enumeration."""

from functools import cache
from itertools import product

import icepool
import pytest

from rules.ninja import odds
from tests.rules.ninja.dojo import Dojo, fighter


@cache
def enumerated(bonuses):
    """The chance of the first, over every throw of the dice."""
    if len(bonuses) == 1:
        return 1
    outcomes = []
    for faces in product(range(12), repeat=len(bonuses)):
        totals = [face + bonus for face, bonus in zip(faces, bonuses, strict=True)]
        leaders = tuple(bonus for bonus, total in zip(bonuses, totals, strict=True) if total == max(totals))
        if len(leaders) < len(bonuses):
            outcomes.append(enumerated(leaders) if totals[0] == max(totals) else 0)
    return sum(outcomes) / len(outcomes)


@pytest.mark.parametrize("bonuses", [(0, 0), (2, 0), (0, 11), (0, 12), (13, 0, 1), (1, 1, -2), (0, 3, 3, 1)])
def test_the_chance_of_control_follows_every_tie(bonuses):
    assert odds.to_control(bonuses[0], bonuses[1:]) == pytest.approx(enumerated(bonuses))


def test_a_crowd_is_worked_out_unless_it_is_too_mixed():
    assert odds.to_control(0, [0] * 59) == pytest.approx(1 / 60)
    assert odds.to_control(0, list(range(12))) is None


@pytest.mark.parametrize("bonus", range(-7, 8))
def test_the_d6_chances_match_icepool(bonus):
    d6 = icepool.d6
    margin = d6 + bonus - d6
    assert odds.to_hit(bonus) == pytest.approx(margin.probability(">", 0))
    assert odds.to_win(bonus + 2, 2) == pytest.approx(margin.reroll([0], depth="inf").probability(">", 0))
    assert odds.to_block(4, bonus) == pytest.approx((d6 + bonus).probability(">=", 4))
    assert odds.to_exceed(bonus, 4) == pytest.approx((d6 + bonus).probability(">", 4))


@pytest.mark.parametrize(("visibility", "referee"), list(product(["open", "secret"], [True, False])))
def test_a_chance_is_shown_before_each_roll_unless_it_would_tell_a_secret(visibility, referee):
    dojo = Dojo(fighter("h", beauty=3), fighter("f", visibility))
    shown = [way.chance for way in dojo.asked("ready", referee).detail.ways]
    dojo.control("h")
    shown.append(dojo.asked("attack", referee).detail.targets[0].chances[0])
    dojo.blow("f", 1, 6, "Counter")
    dojo.do("attack", rolls=[5], target="h")
    shown.append(dojo.asked("react", referee).detail.ways[0].chance)
    dojo.do("call-test", fighter="h", against="f")
    shown.append(dojo.asked("test", referee).detail.ways[0].chance)
    assert shown == (["50%", "66%", "42%", "33%", "68%"] if referee or visibility == "open" else [""] * 5)
