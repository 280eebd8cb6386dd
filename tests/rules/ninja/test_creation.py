from random import Random

import pytest

from rules.dice import Dice
from rules.ninja import NINJA
from rules.ninja.creation import Training, flags, roll_attributes, roll_hero
from rules.ninja.techniques import STARTERS
from rules.refusal import Refusal
from rules.state import Figure

DICE = Dice(Random(1))
ROLLED = roll_attributes(DICE, "12, 9 3 2 4 1 2 3 4 6")


def test_each_attribute_covers_exactly_the_range_of_its_die():
    rolls = [roll_attributes(DICE, "").scores for _ in range(400)]
    seen = {key: {roll[key] for roll in rolls} for key in rolls[0]}
    assert seen.pop("health") == set(range(101, 121))
    assert seen.pop("ki") == set(range(2, 41, 2))
    assert seen.pop("carry") == set(range(1, 9))
    assert list(seen.values()) == [{1, 2, 3, 4}] * 7


@pytest.mark.parametrize(("typed", "reason"), [("12 9 3", "You typed 3"), ("12 9 5 2 4 1 2 3 4 6", "A d4 has no 5")])
def test_impossible_real_dice_are_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        roll_attributes(DICE, typed)


def test_a_sheet_is_built_from_the_roll_and_flagged_once_it_strays():
    sheet, condition = Training(techniques="Parry,Acting", weapon="Katana", armour="").build(ROLLED)
    assert (sheet.health, sheet.ki, sheet.strength, sheet.carry, sheet.armour) == (112, 18, 3, 6, 0)
    assert [row.name for row in (*sheet.techniques.values(), *sheet.weapons.values())] == ["Parry", "Acting", "Katana"]
    hero = Figure("h", "Kaede", sheet, condition)
    assert flags(hero) == []
    sheet.strength = 9
    assert flags(hero) == ["Strength was rolled as 3, and is now 9."]


@pytest.mark.parametrize(("recipe", "rolled"), [(Training(), None), (Training(weapon="Cannon"), ROLLED)])
def test_building_needs_a_roll_and_listed_gear(recipe, rolled):
    with pytest.raises(Refusal):
        recipe.build(rolled)


def test_a_rolled_hero_has_three_techniques_a_weapon_and_a_costume():
    sheet, _ = roll_hero(DICE, "Jade", ROLLED).build(ROLLED)
    assert (len(sheet.techniques), len(sheet.weapons), len(sheet.costumes)) == (3, 1, 1)
    assert not NINJA.on_by_default


def test_the_starter_list():
    assert {name: technique.summary for name, technique in STARTERS.items()} == {
        "Snap kick": "+2 damage · 2 Ki",
        "Thrust kick": "+3 damage · 3 Ki",
        "Downward elbow": "+3 damage · 4 Ki · recharge 2",
        "Draw strike": "+2 Control · 2 Ki",
        "Parry": "a block ends their round · 2 Ki",
        "Counter": "a block starts your round · 4 Ki",
        "Aimed strike": "−1 Action · +4 damage · aimed · 3 Ki",
        "Accent": "+1 Physical Beauty · 1 Ki",
        "Acting": "+2 Physical Beauty · 2 Ki · needs a costume",
    }
