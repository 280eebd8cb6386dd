"""Persuasion and other attribute tests."""

import pytest

from rules.ninja.sheets import COSTUMES
from tests.rules.bare_table import player
from tests.rules.ninja.dojo import Dojo, fighter


@pytest.fixture
def gate():
    hero = fighter("h", beauty=3, stealth=4, costumes={"1": COSTUMES["Monk"], "2": COSTUMES["Farmer"]})
    return Dojo(hero, fighter("f", beauty=2, awareness=1))


def roll(dojo, *rolls, **values):
    return dojo.do("roll-test", rolls=rolls, prompt=dojo.asked("test").id, **values)


@pytest.mark.parametrize(("rolls", "outcome"), [((3, 3), "passed"), ((1, 3), "failed"), ((2, 3, 1, 6), "failed")])
def test_the_higher_d6_and_beauty_wins_and_a_tie_is_rolled_again(gate, rolls, outcome):
    gate.do("call-test", fighter="h", goal="listen", against="f")
    assert roll(gate, *rolls).outcome == outcome
    assert (gate["h"].condition.test, gate["f"].friendly) == (None, False)


def test_a_tie_of_real_dice_is_asked_again_with_its_techniques_paid_once(gate):
    gate.do("call-test", fighter="h", goal="obey", against="f")
    assert "another player" in gate.cannot("roll-test", player("h"), prompt=gate.asked("test").id, theirs="1")
    assert roll(gate, techniques="Accent", die="1", theirs="3").outcome == "tied"
    assert roll(gate, die="2", theirs="3").outcome == "passed"
    assert gate.left("h", "ki") == 19


@pytest.mark.parametrize(("face", "outcome"), [(4, "failed"), (5, "passed")])
def test_a_difficulty_must_be_exceeded(gate, face, outcome):
    assert "Type the difficulty" in gate.cannot("call-test", fighter="h", against="difficulty")
    gate.do("call-test", fighter="h", against="difficulty", number=7)
    assert roll(gate, face).outcome == outcome


def test_accent_and_acting_add_up_in_a_costume_that_fits(gate):
    gate.do("wear", fighter="h", costume="1")
    gate.do("call-test", fighter="h", goal="secret", against="stranger", number=4, fits=True)
    told = roll(gate, 1, 2, techniques="Accent,Acting").tell(False)
    assert told.text == "H tries to persuade someone to give up a secret and succeeds."
    assert [working.sums for working in told.workings] == [["1 + 3 Physical Beauty + 1 Accent + 2 Acting = 7"], []]
    assert gate.left("h", "ki") == 17


@pytest.mark.parametrize(("judged", "fits", "worn"), [("", True, ""), ("1", False, "1"), ("1", True, "2")])
def test_acting_without_a_costume_that_fits_fails_and_still_costs(gate, judged, fits, worn):
    gate.do("wear", fighter="h", costume=judged)
    gate.do("call-test", fighter="h", goal="calm", against="difficulty", number=0, fits=fits)
    gate.do("wear", fighter="h", costume=worn)
    assert (roll(gate, techniques="Acting").outcome, gate.left("h", "ki")) == ("uncostumed", 18)


@pytest.mark.parametrize(("attribute", "totals"), [("stealth", [5, 2]), ("awareness", [3, 3]), ("carry", [5, 5])])
def test_stealth_and_awareness_oppose_each_other_and_the_rest_themselves(gate, attribute, totals):
    gate.do("call-test", fighter="h", attribute=attribute, against="f")
    assert "does nothing" in gate.cannot("roll-test", prompt=gate.asked("test").id, techniques="Accent")
    assert [one.total for one in roll(gate, die="1", theirs="1").throws[0]] == totals


def test_a_player_persuades_on_their_turn_and_the_foe_joins_the_heroes(gate):
    plea = {"fighter": "h", "goal": "join", "against": "f"}
    assert "while you have control" in gate.cannot("ask-test", player("h"), **plea)
    gate.control("h")
    gate.do("ask-test", player("h"), **plea)
    prompt = gate.asked("request").id
    assert "moved on" in gate.cannot("roll-test", player("h"), prompt=prompt)
    assert "Only a referee" in gate.cannot("allow-test", player("h"), prompt=prompt, against="f")
    gate.do("allow-test", prompt=prompt, against="f")
    assert roll(gate, 6, 1, by=player("h")).tell(False).text.endswith("F joins the heroes.")
    assert (gate["f"].friendly, gate.fight.attacker, gate.board().stage.verdict) == (True, "", "won")


def test_a_player_can_withdraw_a_test_until_it_has_terms(gate):
    gate.do("ask-test", player("h"), fighter="h", attribute="stealth")
    gate.do("drop-test", player("h"), prompt=gate.asked("asked", referee=False).detail.prompt)
    gate.do("call-test", fighter="h", against="f")
    assert "Only a referee" in gate.cannot("drop-test", player("h"), prompt=gate.asked("test").id)
