from random import Random

import pytest

from rules.anime2030 import ANIME2030
from rules.anime2030.attacks import Aim
from rules.anime2030.creation import ROLES, Casting
from rules.anime2030.defences import parry_of
from rules.anime2030.locations import Targeting
from rules.anime2030.sheets import PISTOL, Attack, Sheet
from rules.dice import Dice
from rules.refusal import Refusal
from rules.schema import read
from tests.rules.anime2030.table import hero


def test_derived_values_follow_the_attributes():
    fighter = hero(st=13, dx=12, ht=11, skills={"Sword": 15})
    sheet = fighter.sheet
    assert (sheet.full_hp, sheet.basic_speed, sheet.basic_dodge, parry_of(fighter)) == (13, 5.75, 8, 10)


def test_derived_values_can_be_overridden():
    sheet = read(Sheet, {"hp": "20", "speed": " 7.25", "dodge": ""})
    assert (sheet.full_hp, sheet.basic_speed, sheet.basic_dodge) == (20, 7.25, 10)
    assert (hero(dodge=12).sheet.basic_dodge, parry_of(hero(parry=4))) == (12, 4)


def test_a_gun_alone_gives_no_parry():
    assert parry_of(hero(attacks=[PISTOL])) is None


def test_a_sheet_that_bends_the_rules_is_kept_and_flagged():
    sheet = hero(attacks=[PISTOL], skills={}, reliability=11).sheet
    assert len(sheet.flags) == 2
    assert sheet.skill("Guns").sum == "DX 14 − 4 untrained = 10"
    assert sheet.skill("Computer Hacking").sum == "IQ 10 − 4 untrained = 6"


@pytest.mark.parametrize("damage", ["lots", "2d8", "0d", "1001d", "", "2d+"])
def test_damage_that_is_not_dice_is_refused(damage):
    with pytest.raises(Refusal, match=r"(?i)damage"):
        read(Attack, {"name": "Odd", "damage": damage})


@pytest.mark.parametrize("speed", ["nan", "inf", "-1", "fast"])
def test_an_impossible_speed_is_refused(speed):
    with pytest.raises(Refusal, match="Basic Speed"):
        read(Sheet, {"speed": speed})


def test_targeting_is_bought_for_each_category_adds_up_and_gives_no_bonus():
    shooter = hero(targeting=[Targeting(name="", levels=2), Targeting(name="", part="eye", levels=9)])
    skills = [Aim(attack=attack, location="eye").target(shooter).value for attack in "123"]
    assert skills == [14, 14 - 9, 12 - 9]


def test_a_roles_skills_follow_the_attributes_that_are_typed():
    sheet, _ = read(Casting, {"role": "hacker", "iq": "16", "st": ""}).build(None)
    assert (sheet.st, sheet.skill("Computer Hacking").value) == (9, 19)


def test_no_role_rolled_hero_or_ready_made_foe_is_flagged():
    recipes = [Casting(role=role) for role in ROLES] + [
        ANIME2030.roll_hero(Dice(Random(n)), "", None) for n in range(9)
    ]
    sheets = [recipe.build(None)[0] for recipe in recipes] + [foe.sheet for foe in ANIME2030.bestiary]
    assert [flag for sheet in sheets for flag in sheet.flags] == []
