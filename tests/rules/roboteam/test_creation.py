"""Six stats and an archetype."""

import pytest

from rules.refusal import Refusal
from rules.roboteam.creation import Placing, flags, roll_hero, roll_stats
from rules.roboteam.sheets import STATS, Settings, Sheet
from rules.schema import read
from rules.state import Figure
from tests.rules.roboteam.table import Game


@pytest.mark.parametrize(
    "row",
    ["leader spirit charm", "rogue charm spirit", "sage wits muscle", "popular charm brains", "jock muscle brains",
     "genius brains grace", "kid charm wits", "dreamer grace spirit", "enigma muscle charm"],
)  # fmt: skip
def test_an_archetype_raises_one_stat_and_lowers_another(row):
    archetype, merit, flaw = row.split()
    sheet = Sheet(archetype=archetype)
    assert {stat: sheet.full(stat) for stat in STATS} == dict.fromkeys(STATS, 10) | {merit: 11, flaw: 9}


def test_each_stat_is_4d6_without_the_lowest():
    rolled = roll_stats(Game().dice, "6661 1111 2345 6666 3313 5262")
    assert rolled.totals == [18, 3, 12, 18, 9, 13]
    assert [die.dropped for die in rolled.tell(False).workings[4].dice] == [False, False, True, False]


@pytest.mark.parametrize("typed", ["15 9 12", "15 9 12 14 8 19", "15 9 12 14 8 2", "7111 " * 6, "1234 " * 5])
def test_impossible_creation_dice_are_refused(typed):
    with pytest.raises(Refusal):
        roll_stats(Game().dice, typed)


@pytest.mark.parametrize(("placed", "flagged"), [("8 9 11 12 14 15", False), ("15 15 11 12 14 8", True)])
def test_stats_that_were_not_rolled_are_kept_and_flagged(placed, flagged):
    recipe = read(Placing, {**dict(zip(STATS, placed.split(), strict=True)), "archetype": "kid"})
    sheet, condition = recipe.build(roll_stats(Game().dice, "15 9 12 14 8 11"))
    assert sheet.muscle == int(placed.split()[0])
    assert bool(flags(Figure("ai", "Ai", sheet, condition))) == flagged


def test_a_rolled_hero_keeps_the_rules_and_starts_with_their_points():
    dice = Game().dice
    rolled = roll_stats(dice, "")
    sheet, condition = roll_hero(dice, "Red", rolled).build(rolled)
    assert not flags(Figure("ai", "Ai", sheet, condition))
    assert (condition.fate, condition.booster, condition.friendship, condition.ronin) == (5, 5, 11, False)


def test_the_starter_code_has_seven_points_and_a_team_can_write_its_own():
    assert len(Settings().points) == 7
    assert Settings(code=" Be kind \r\n\r\nBe home by ten").points == ["Be kind", "Be home by ten"]
