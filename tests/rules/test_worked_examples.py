"""The book's own examples, played through the real moves with typed dice."""

import pytest

from tests.rules.bare_table import player
from tests.rules.table import Game, fight, foe, hero, totals


def test_the_duel_hurts_both_sides():
    game = fight(hero("ai", 20, 2), foe("villain", 15, defence=12))
    clash = game.roll("4 2", "6 1")
    assert (totals(clash.heroes), totals(clash.foes)) == ((28, 10), (21, 18))
    assert game.stamina("ai", "villain") == [6 - 1, 6 - 2]


def test_the_ambushed_heroine_is_hurt_and_stays_ordinary():
    game = fight(hero("ai", 20, 2, "everyday"), foe("villain", 15, defence=12), gate="unhurt")
    game.play("transform", player("ai"), hero="ai", form="henshin")
    clash = game.roll("6 2", "3 5")
    assert (totals(clash.heroes), totals(clash.foes)) == ((28, 28), (30, 27))
    assert game.stamina("ai", "villain") == [6 - 3, 6 - 2]
    assert game.form("ai") == "everyday"


def test_four_heroes_caught_untransformed_share_three_damage():
    team = [hero(id, score, 2, "everyday") for id, score in {"ai": 20, "bo": 12, "cy": 12, "di": 4}.items()]
    game = fight(*team, foe("kaiju", 50, kind="kaiju"))
    clash = game.roll("1 2", "6 3")
    assert (totals(clash.heroes), totals(clash.foes)) == ((51, 51), (68, 68))
    game.share(player("di"))
    assert game.stamina("ai", "bo", "cy", "di", "kaiju") == [5, 5, 5, 6, 6]


def test_one_mecha_trades_blows_with_a_kaiju():
    game = fight(hero("ai", 20, 2, "mecha"), foe("kaiju", 50, kind="kaiju"))
    clash = game.roll("3 2 3", "1 6")
    assert (totals(clash.heroes), totals(clash.foes)) == ((78, 24), (56, 56))
    assert game.stamina("ai", "kaiju") == [6 - 1, 6 - 2]


def test_the_merged_mecha_deals_three_and_shares_eight():
    team = hero("ai", 20, 2, "mecha"), hero("bo", 12, 12, "mecha"), hero("cy", 5, 12, "mecha")
    game = fight(*team, foe("kaiju", 100, kind="kaiju", mega=True, damage="total"), may_merge=True)
    game.play("merge", player("ai"), name="Daioh", pilots=["ai", "bo", "cy"])
    clash = game.roll("3 6 3 4", "2 6 5")
    assert (totals(clash.heroes), totals(clash.foes)) == ((660, 528), (560, 560))
    assert game.told()[0].workings[0].sums == [
        "Attack (37 + 18) × 3 × 4 = 660",
        "Defence (26 + 18) × 3 × 4 = 528",
        "Damage 3, the lower die",
    ]
    game.share(player("bo"))
    assert game.stamina("ai", "bo", "cy", "kaiju") == [3, 3, 4, 6 - 3]


@pytest.mark.parametrize(
    ("gang", "scores", "dice"),
    [
        ([hero("ai", 20, 2), hero("bo", 12, 12)], (32, 14), 3 * 5),
        ([hero("ai", 20, 2, "everyday"), hero("bo", 12, 12, "everyday")], (32, 32), 3 + 5),
        ([hero("ai", 20, 2, "everyday"), hero("bo", 12, 12)], (14, 14), 3 * 5),
    ],
    ids=["powered", "ordinary", "mixed"],
)
def test_a_gang_sums_its_scores_against_a_powered_foe(gang, scores, dice):
    clash = fight(*gang, foe("villain")).roll("3 5", "1 1")
    assert totals(clash.heroes) == (scores[0] + dice, scores[1] + dice)


@pytest.mark.parametrize(("fit", "total"), [("fully", 18 + 3 * 5), ("partly", 18 + 3 + 5)])
def test_sensei_in_the_suit_multiplies_at_a_crime_scene_and_adds_with_civilians(fit, total):
    game = Game(hero("ai", sensei=18))
    game.play("check", player("ai"), hero="ai", ability="sensei", dice="3 5")
    [check] = game.play("rule-on-sensei", prompt=game.prompts("sensei")[0].id, fit=fit)
    assert check.total == total
