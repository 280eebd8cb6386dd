"""A melee round, step by step, and techniques."""

import pytest

from rules.ninja import NINJA
from rules.ninja.sheets import COSTUMES, WEAPONS
from rules.ninja.techniques import Technique
from tests.rules.bare_table import player
from tests.rules.ninja.dojo import Dojo, fighter


@pytest.fixture
def duel():
    """The hero has control, with three attacks against two Reactions."""
    dojo = Dojo(fighter("h", stamina=3, strength=3), fighter("f"))
    dojo.control("h")
    return dojo


def test_the_highest_d12_with_weapon_and_technique_takes_control():
    dojo = Dojo(fighter("h", weapons={"1": WEAPONS["Ninjatō"]}), fighter("f"))
    dojo.do("ready", player("h"), fighter="h", technique="Draw strike", die="7")
    assert dojo.left("h", "ki") == 18
    assert "ready already" in dojo.cannot("ready", fighter="h", technique="Draw strike")
    told = dojo.do("roll-control", rolls=[9]).tell(False)
    assert (dojo.fight.attacker, told.text) == ("h", "H takes control.")
    assert (told.workings[0].sums, told.workings[0].typed) == (["7 + 1 Ninjatō + 2 Draw strike = 10"], True)
    assert dojo["h"].condition.stance is None


def test_only_those_tied_for_highest_roll_again():
    dojo = Dojo(fighter("h"), fighter("f1"), fighter("f2"))
    event = dojo.do("roll-control", rolls=[9, 8, 9, 1, 2])
    assert [[roll.id for roll in throw] for throw in event.throws] == [["h", "f1", "f2"], ["h", "f2"]]
    assert dojo.fight.attacker == "f2"


def test_a_tie_of_real_dice_waits_for_real_dice_and_keeps_its_bonuses():
    dojo = Dojo(fighter("h"), fighter("f1"), fighter("f2"))
    dojo.do("ready", fighter="h", technique="Draw strike")
    dojo.do("roll-control", dice={"h": "5", "f1": "7", "f2": "1"})
    assert (dojo.fight.attacker, dojo.fight.tied) == ("", ["h", "f1"])
    assert "no new technique" in dojo.cannot("ready", fighter="f1", technique="Draw strike")
    assert "not in this" in dojo.cannot("ready", fighter="f2")
    dojo.do("ready", fighter="h", die="5")
    dojo.do("roll-control", dice={"f1": "6"})
    assert (dojo.fight.attacker, dojo.left("h", "ki")) == ("h", 18)


@pytest.mark.parametrize(("action", "reaction", "health"), [(4, 3, 107), (3, 3, 110), (2, 3, 110)])
def test_the_action_must_be_higher_and_each_side_pays_a_point(duel, action, reaction, health):
    duel.blow("f")
    duel.set("f", "health", 110)
    duel.blow("f", action, reaction)
    assert (duel.left("f", "health"), duel.left("h", "stamina"), duel.left("f", "defense")) == (health, 1, 1)
    assert duel.fight.attacker == "h"


def test_a_first_attack_that_fails_ends_the_round_and_points_refill(duel):
    duel.blow("f", 3, 3)
    assert (duel.fight.attacker, duel.fight.round) == ("", 2)
    assert (duel.left("h", "stamina"), duel.left("f", "defense")) == (3, 2)


def test_without_defense_the_blow_lands_and_without_stamina_the_round_ends(duel):
    duel.blow("f", 6, 1)
    duel.blow("f", 1, 6)
    assert duel.do("attack", rolls=[1], target="f").outcome == "yielded"
    assert (duel.left("f", "health"), duel.fight.attacker) == (104, "")


def test_damage_adds_up_and_wears_armour_down_until_it_is_mended():
    dojo = Dojo(fighter("h", weapons={"1": WEAPONS["Katana"]}), fighter("f", armour=9))
    dojo.control("h")
    dojo.blow("f")
    assert (dojo.left("f", "armour"), dojo.left("f", "health")) == (4, 110)
    assert dojo.blow("f", technique="Snap kick").sums(False) == [
        "2 Strength + 3 Katana + 2 Snap kick = 7 damage",
        "Armour takes 4. Health 110 → 107",
    ]
    dojo.do("mend", fighter="f")
    assert dojo.left("f", "armour") == 9


def test_a_player_changes_weapon_only_between_rounds():
    dojo = Dojo(fighter("h", weapons={"1": WEAPONS["Katana"]}), fighter("f"))
    dojo.do("wield", player("h"), fighter="h", weapon="")
    dojo.control("h")
    assert "before you get ready" in dojo.cannot("wield", player("h"), fighter="h", weapon="1")
    assert dojo.blow("f").wound.damage == 2


def test_only_a_technique_aims_away_from_the_largest_part():
    dojo = Dojo(fighter("h"), fighter("f", torso="coils"))
    dojo.control("h")
    assert "only go to the coils" in dojo.cannot("attack", target="f", part="head")
    assert "F’s coils" in dojo.blow("f").tell(False).text
    event = dojo.blow("f", 4, 2, technique="Aimed strike", part="head")
    assert (event.tell(False).text, event.strike.action.total) == (
        "H attacks F’s head with Aimed strike: a hit for 6.",
        3,
    )


def test_ki_is_paid_before_the_roll_and_must_be_there(duel):
    duel.set("h", "ki", 4)
    duel.blow("f", 1, 6, technique="Thrust kick")
    duel.control("h")
    assert duel.cannot("attack", target="f", technique="Snap kick") == "Snap kick costs 2 Ki, and H has 1."
    assert [way.id for way in duel.asked("attack").detail.ways] == [""]
    duel.run(NINJA.start_episode)
    assert duel.left("h", "ki") == 20


def test_a_recharge_of_two_sits_out_two_whole_rounds(duel):
    duel.blow("f", technique="Downward elbow")
    for left in (3, 2, 1):
        assert duel.board().cards["h"].detail.recharging == [("Downward elbow", left)]
        assert "recharging" in duel.cannot("attack", target="f", technique="Downward elbow")
        duel.do("hold")
        duel.control("h")
    assert duel.blow("f", technique="Downward elbow").wound.damage == 6
    duel.run(NINJA.end_fight)
    assert duel["h"].condition.recharging == {}


def test_a_winning_parry_ends_the_round_and_a_losing_one_is_still_paid(duel):
    assert duel.blow("f", 6, 1, "Parry").outcome == "hit"
    assert duel.blow("f", 3, 3, "Parry").outcome == "parried"
    assert (duel.fight.attacker, duel.left("f", "ki")) == ("", 16)


def test_a_winning_counter_starts_the_defenders_round_with_nothing_refilled(duel):
    duel.blow("f", 2, 5, "Counter")
    assert (duel.fight.attacker, duel.fight.round, duel.left("f", "defense"), duel.left("h", "stamina")) == (
        "f",
        2,
        1,
        2,
    )
    duel.blow("h", 1, 6)
    assert duel.fight.attacker == ""


def test_a_technique_of_ones_own_can_help_a_reaction_and_need_a_costume():
    sleeves = Technique(name="Sleeves", reaction=2, costume=True)
    dojo = Dojo(fighter("h", techniques=[sleeves], costumes={"1": COSTUMES["Monk"]}), fighter("f"))
    dojo.control("f")
    dojo.do("attack", rolls=[5], target="h")
    assert "needs a costume" in dojo.cannot("react", technique="Sleeves")
    assert "does nothing" in dojo.cannot("react", technique="Snap kick")
    dojo.do("wear", player("h"), fighter="h", costume="1")
    assert dojo.do("react", player("h"), technique="Sleeves", die="3").outcome == "blocked"


def test_moving_costs_a_stamina_and_is_not_the_first_attack(duel):
    assert duel.do("advance").text == "H moves. Up to 2 yards, for 1 Stamina."
    assert duel.left("h", "stamina") == 2
    duel.blow("f", 1, 6)
    assert duel.fight.attacker == ""


@pytest.mark.parametrize(("orders", "rolls", "outcome"), [("always", [6], "blocked"), ("never", [], "yielded")])
def test_standing_orders_answer_the_waiting_blow_and_those_after(duel, orders, rolls, outcome):
    duel.blow("f")
    duel.do("attack", rolls=[1], target="f")
    assert duel.do("orders", rolls=rolls, fighter="f", orders=orders).outcome == outcome
    assert duel.do("attack", rolls=[1, *rolls], target="f").outcome == outcome


def test_a_player_acts_only_for_their_own_hero_against_an_opponent_and_only_once(duel):
    assert "another player" in duel.cannot("attack", player("other"), target="f")
    assert "not an opponent" in duel.cannot("attack", player("h"), target="h")
    assert "another player" in duel.cannot("attack", player("h"), target="f", reaction="1")
    assert "Only a referee" in duel.cannot("play-round", player("h"))
    prompt = duel.fight.prompt
    assert duel.do("attack", target="f", die="5", reaction="4").outcome == "hit"
    assert "moved on" in duel.cannot("attack", target="f", prompt=prompt)


def test_the_round_moves_on_when_its_attacker_is_benched(duel):
    duel.state.heroes["h2"] = fighter("h2")
    duel.do("attack", target="f")
    duel["h"].benched = True
    name, values = duel.asked("ready").default
    duel.do(name, **values)
    assert (duel.fight.strike, duel.fight.round) == (None, 2)
