from collections import Counter
from itertools import product

import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.ranger.table import fight, foe, ranger

BLAST = {"name": "Blast", "stat": "color", "kind": "mystic", "targets": 3, "base": 30}


def blasted(*rangers, special=BLAST, **villain):
    show = fight(*rangers, foe("witch", special, color=6, **villain), order="foes")
    show.act("witch", "special-1", *(hero.id for hero in rangers))
    return show


def test_the_worked_example():
    show = blasted(ranger("red", speed=7), ranger("blue"), ranger("pink"))
    show.contest("red", "speed", "4 6", by=player("red"))
    assert "13 against 10: mitigated" in show.said()
    assert (show.hp("red"), show.ap("red")) == (45, 4)
    assert [prompt.heroes for prompt in show.prompts("hit")] == [["blue"], ["pink"]]
    show.accept("pink")
    assert (show.hp("pink"), show.ap("pink"), show.hp("blue")) == (30, 5, 60)


# Speed 7 against Color 6. A row for each of the attacker's faces, a column for each of the defender's.
TABLE = """
MMMNNNNNNC
FMMMNNNNNN
FFMMMNNNNN
FFFMMMNNNN
FFFFMMMNNN
FFFFFMMMNN
FFFFFFMMMN
FFFFFFFMMM
FFFFFFFFMM
FFFFFFFFFM
""".split()  # noqa: SIM905
HP_AFTER = {"F": (30, 120), "M": (45, 120), "N": (60, 120), "C": (60, 105)}


def test_all_100_pairs_of_dice_follow_the_table_and_make_the_chances_shown():
    for attack, defence in product(range(1, 11), repeat=2):
        show = blasted(ranger("red", speed=7))
        shown = show.hit("red").detail.defences[0].chances
        show.contest("red", "speed", f"{attack} {defence}")
        assert (show.hp("red"), show.hp("witch")) == HP_AFTER[TABLE[attack - 1][defence - 1]], (attack, defence)
    assert {result[0].upper(): count for result, count in shown.items()} == Counter("".join(TABLE))


def test_a_10_against_a_1_counters_only_if_it_negates():
    show = blasted(ranger("red", speed=0))
    show.contest("red", "speed", "1 10")
    assert (show.hp("red"), show.hp("witch")) == (45, 120)


@pytest.mark.parametrize(
    ("kind", "stats"),
    [("melee", "strength speed skill"), ("ranged", "speed skill color"), ("mystic", "speed color")],
)
def test_only_the_stats_that_can_defend_are_offered_or_allowed(kind, stats):
    show = blasted(ranger("red"), special=BLAST | {"kind": kind})
    assert set(show.defences("red")) == set(stats.split())
    for stat in {"strength", "skill", "tech", "piloting", "color"} - set(stats.split()):
        with pytest.raises(Refusal, match="cannot defend"):
            show.contest("red", stat, "1 10")


@pytest.mark.parametrize(
    ("lasting", "left"),
    [
        ({"lasts": "lost_turn", "rounds": 1}, []),
        ({"lasts": "lost_turn", "rounds": 3}, ["loses 1 turn"]),
        ({"lasts": "speed", "amount": -3, "rounds": 5}, ["−1 Speed for 2 rounds"]),
        ({"lasts": "burn", "amount": 9, "rounds": 1}, []),
        ({"lasts": "contests", "amount": -4}, ["−2 to contests for the episode"]),
    ],
)
def test_mitigation_halves_amounts_and_durations(lasting, left):
    show = fight(ranger("red"), foe("witch", BLAST | lasting | {"base": 31}), foe("imp"), order="foes")
    show.act("witch", "special-1", "red")
    show.contest("red", "speed", "4 6")
    assert (show.hp("red"), [effect.words for effect in show.numbers("red").lasting]) == (45, left)


def test_a_monster_contests_too_and_one_with_no_ap_is_not_asked():
    show = fight(ranger("red", color=6), foe("ogre"), foe("imp", hp=20, ap=0))
    show.act("red", "burst", "ogre", "imp")
    assert (show.hp("imp"), show.hp("ogre"), show.prompts("hit", referee=False)) == (8, 120, [])
    with pytest.raises(Refusal, match="another player"):
        show.contest("ogre", "speed", "1 9", by=player("red"))
    show.contest("ogre", "speed", "1 9")
    assert (show.hp("ogre"), show.ap("ogre")) == (120, 2)


def test_spending_the_last_ap_lands_the_other_hits():
    show = blasted(ranger("red"))
    show.play("set-number", fighter="red", number="ap", value=1)
    show.act("witch", "attack", "red")
    show.contest("red", "speed", "1 9")
    assert (show.hp("red"), show.prompts("hit")) == (45, [])


@pytest.mark.parametrize(
    ("order", "extra", "asked"), [(31, {}, False), (30, {}, True), (31, {"lasts": "lost_turn"}, True)]
)
def test_a_standing_order_accepts_plain_damage_under_its_number(order, extra, asked):
    show = blasted(ranger("red", accept_under=order), special=BLAST | extra)
    assert (bool(show.prompts("hit")), show.hp("red")) == (asked, 60 if asked else 30)


def test_a_hit_is_answered_once_and_its_default_accepts():
    show = blasted(ranger("red"))
    move, values = show.hit("red").default
    show.play(move, player("red"), **values)
    assert show.hp("red") == 30
    with pytest.raises(Refusal, match="moved on"):
        show.play(move, **values)


def test_a_hit_outlives_its_attacker_and_keeps_its_secrets():
    show = blasted(ranger("red"), visibility="secret")
    del show.state.foes["witch"]
    assert [way.chances for way in show.hit("red", referee=False).detail.defences] == [None, None]
    show.contest("red", "speed", "1 10")
    assert show.hp("red") == 60
    assert "against" not in show.said(referee=False)
