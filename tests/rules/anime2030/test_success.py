from itertools import product

import pytest

from rules.anime2030.success import Target, outcome
from rules.refusal import Refusal
from tests.rules.anime2030.table import BAD, GOOD, Game, foe, hero
from tests.rules.bare_table import player

# By skill, the result of each total from 3 to 18. Capitals are critical.
TABLE = {
    3: "SSffffffffFFFFFF",
    4: "SSfffffffffFFFFF",
    5: "SSsfffffffffFFFF",
    6: "SSssfffffffffFFF",
    7: "SSsssfffffffffFF",
    8: "SSssssffffffffFF",
    9: "SSsssssfffffffFF",
    10: "SSssssssffffffFF",
    11: "SSsssssssfffffFF",
    12: "SSssssssssffffFF",
    13: "SSsssssssssfffFF",
    14: "SSssssssssssffFF",
    15: "SSSssssssssssfFF",
    **dict.fromkeys(range(16, 21), "SSSSssssssssssfF"),
}
WORDS = {"S": "critical success", "s": "success", "f": "failure", "F": "critical failure"}


@pytest.mark.parametrize("skill", range(3, 21))
def test_all_216_rolls_and_the_chance_that_is_shown(skill):
    game, successes = Game(hero(iq=skill)), 0
    for faces in product("123456", repeat=3):
        letter = TABLE[skill][sum(map(int, faces)) - 3]
        assert game.play("check", fighter="ai", trait="IQ", dice=" ".join(faces)).outcome == WORDS[letter], faces
        successes += letter in "Ss"
    assert Target(name="IQ", level=skill).ways == successes


def test_3_and_4_succeed_however_low_the_skill():
    assert [outcome(total, -20) for total in (3, 4, 5)] == [WORDS[letter] for letter in "SSF"]


def test_a_roll_shows_its_arithmetic_and_says_that_its_dice_were_real():
    roll = Game(hero()).play("check", player("ai"), fighter="ai", trait="guns", modifier="−3", dice=GOOD)
    [working] = roll.tell(referee=False).workings
    assert (working.sums, working.typed) == (["7 against Guns 14 − 3 modifier = 11"], True)
    assert roll.target.odds == "62.5%"


def test_a_called_roll_waits_for_its_player_and_is_answered_once():
    game = Game(hero(), hero("bo"))
    game.play("check", fighter="ai", trait="HT", modifier=2, reason="the gas", ask=True)
    asked = game.prompt()
    assert (asked.heroes, game.offered) == (["ai"], {"Roll": 12})
    with pytest.raises(Refusal, match="another player"):
        game.answer("answer-check", player("bo"))
    assert game.answer("answer-check", player("ai"), dice=BAD).text == "Ai rolls HT (the gas): a failure."
    with pytest.raises(Refusal, match="moved on"):
        game.play("answer-check", prompt=asked.id)


def test_a_hidden_foe_rolls_for_the_referee_alone():
    game = Game(foe(visibility="hidden"))
    game.play("check", fighter="rex", trait="DX")
    assert game.said().startswith("Rex rolls")
    assert game.said(referee=False) == ""
