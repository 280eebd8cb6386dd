"""Knockout, coma, death and recovery."""

import pytest

from rules.ninja import NINJA
from tests.rules.bare_table import player
from tests.rules.ninja.dojo import Dojo, fighter


def struck(health, strength=2, **settings):
    """The foe has control, and the hero this much Health and no Defense to spend."""
    dojo = Dojo(fighter("h", defense=3), fighter("f", strength=strength, stamina=4), **settings)
    dojo.set("h", "health", health)
    dojo.control("f")
    dojo.set("h", "defense", 0)
    return dojo


def test_at_ten_a_fighter_is_out_for_a_d12_of_hours_and_takes_double():
    dojo = struck(12)
    assert "H is knocked out for 7 hours." in dojo.do("attack", rolls=[1, 7], target="h").tell(False).text
    assert (dojo.board().stage.verdict, dojo.asked("attack").default[0]) == ("lost", "hold")
    event = dojo.blow("h")
    assert event.sums(False) == ["(2 Strength) × 2 = 4 damage", "Health 10 → 6"]
    assert event.wound.fall == "falls into a coma"


def test_the_hours_wait_for_a_real_die_at_a_table_that_uses_them_and_then_pass():
    dojo = struck(12)
    dojo.do("attack", target="h", die="1")
    dojo.do("roll-hours", player("h"), prompt=dojo.asked("hours").id, die="5")
    assert "knocked out" in dojo.cannot("rest", fighter="h")
    dojo.do("pass-time", hours=4)
    assert dojo.left("h", "plight") == "knocked out"
    dojo.do("pass-time", hours=1)
    assert (dojo.left("h", "plight"), dojo.left("h", "health")) == ("", 10)


def test_a_coma_returns_defense_points_a_day_until_ten():
    dojo = struck(11, strength=8)
    dojo.blow("h")
    assert "coma" in dojo.cannot("rest", fighter="h")
    dojo.do("pass-time", hours=20)
    assert dojo.left("h", "health") == 3
    dojo.do("pass-time", hours=4)
    assert (dojo.left("h", "health"), dojo.left("h", "plight")) == (6, "in a coma")
    dojo.do("pass-time", days=30)
    assert (dojo.left("h", "health"), dojo.left("h", "plight")) == (10, "")


@pytest.mark.parametrize(("strength", "death", "gone"), [(10, 0, ""), (11, 0, "dead"), (50, 0, "dead"), (8, 3, "dead")])
def test_death_comes_at_nought_or_where_the_campaign_says(strength, death, gone):
    dojo = struck(11, strength, death=death)
    dojo.blow("h")
    assert dojo["h"].gone == gone


@pytest.mark.parametrize("id", ["h", "f"])
def test_only_the_referees_hand_brings_back_the_dead(id):
    dojo = Dojo()
    dojo.set(id, "health", 0)
    assert "is dead" in dojo.cannot("care", fighter=id)
    assert "at most 110" in dojo.cannot("set-number", fighter=id, number="health", value=111)
    dojo.set(id, "health", 50)
    assert dojo.left(id, "stands")


def test_a_rest_heals_twice_a_d8_and_care_heals_all_in_twice_a_d12_of_days():
    dojo = Dojo(fighter("h"), fight=False)
    dojo.set("h", "health", 90)
    dojo.do("rest", player("h"), fighter="h", die="8")
    assert dojo.left("h", "health") == 106
    dojo.do("rest", player("h"), rolls=[8], fighter="h")
    assert dojo.left("h", "health") == 110
    assert "unhurt" in dojo.cannot("rest", fighter="h")
    dojo.set("h", "health", 2)
    assert "After 24 days" in dojo.do("care", fighter="h", die="12").text
    assert (dojo.left("h", "health"), dojo.left("h", "plight")) == (110, "")


def test_a_player_cannot_rest_in_a_fight_and_wounds_outlast_it():
    dojo = struck(50)
    assert "until the fight is over" in dojo.cannot("rest", player("h"), fighter="h")
    for step in (NINJA.end_fight, NINJA.end_episode, NINJA.start_episode):
        dojo.run(step)
    assert (dojo.left("h", "health"), dojo.left("h", "defense")) == (50, 3)
