from random import Random

import pytest

from rules.dice import Dice
from rules.refusal import Refusal
from rules.schema import read
from rules.shojo import SHOJO
from rules.shojo.creation import STARTING_SETS, flags
from tests.rules.table import fight, foe, hero


def build(numbers, **more):
    slots = ["shojo_a", "shojo_b", "shonen_a", "shonen_b", "sensei_a", "sensei_b"]
    return read(SHOJO.recipe, dict(zip(slots, numbers, strict=True)) | more).build(None)[0]


def test_the_books_heroine_comes_from_three_pairs():
    sheet = build("124536", attack_name="Rainbow Blade")
    assert (sheet.shojo, sheet.shonen, sheet.sensei, sheet.stamina) == (2, 20, 18, 6)
    assert (sheet.attack, sheet.defence, sheet.attack_name) == (20, 2, "Rainbow Blade")
    assert flags(sheet) == []


def test_attack_and_defence_can_go_the_other_way_round():
    sheet = build("124536", attack_from="lower")
    assert (sheet.attack, sheet.defence, flags(sheet)) == (2, 20, [])


def test_there_are_fifteen_starting_sets():
    assert len(STARTING_SETS) == 15


def test_a_sheet_that_bends_the_rules_is_built_and_flagged():
    assert flags(build("666666")) == ["Shōjo, Shōnen and Sensei are not the products of 1 to 6 taken in pairs."]
    assert len(flags(build("124536").model_copy(update={"attack": 21, "stamina": 7}))) == 2


@pytest.mark.parametrize(("last", "message"), [("7", "A d6 has no 7"), ("12", "A d6 has no 12"), ("", "Place all six")])
def test_an_impossible_number_in_the_builder_is_refused(last, message):
    with pytest.raises(Refusal, match=message):
        build([*"12345", last])


def test_heroes_rolled_at_random_are_legal_and_cover_every_set():
    dice = Dice(Random(1))
    sheets = [SHOJO.roll_hero(dice, "Jade", None).build(None)[0] for _ in range(150)]
    assert not any(map(flags, sheets))
    assert {tuple(sorted((s.shojo, s.shonen, s.sensei))) for s in sheets} == STARTING_SETS


@pytest.mark.parametrize(
    ("own", "scores"), [({}, (20, 2)), ({"mecha_attack": 30}, (30, 2)), ({"mecha_defence": 0}, (20, 0))]
)
def test_a_mecha_follows_the_henshin_scores_until_it_has_its_own(own, scores):
    side, _ = fight(hero("ai", 20, 2, "mecha", **own), foe("imp")).sides()
    assert (side.attack, side.defence) == scores


def test_without_henshin_heroes_the_henshin_sheet_is_the_mecha():
    pilot = hero("ai", 20, 2, "mecha", hero_name="Iron Crane", mecha_name="Unused", mecha_attack=99)
    game = fight(pilot, foe("imp"), henshin_heroes=False)
    assert (game.board().cards["ai"].name, game.sides()[0].attack) == ("Iron Crane", 20)
    assert list(SHOJO.view_sheet(pilot, game.state.settings).shape.forms) == ["everyday", "mecha"]


def test_the_bestiary_has_a_dozen_foes_of_every_kind():
    assert len({entry.name for entry in SHOJO.bestiary}) == 12
    assert {entry.sheet.kind for entry in SHOJO.bestiary} == {"ordinary", "powered", "kaiju", "mecha"}


def test_a_foe_is_described_in_a_line():
    sheet = foe("rex", 60, kind="kaiju", score_name="Tail", defence=45, mega=True, damage="total").sheet
    assert SHOJO.describe_foe(sheet) == "Kaijū · Tail 60 · Defence 45 · Stamina 6 · mega-die · deals both dice added"
