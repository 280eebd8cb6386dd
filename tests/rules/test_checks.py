import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.table import Game, hero

AI = player("ai")


def answer(game, ability, by=AI):
    return game.play("answer-check", by, prompt=game.prompts("check")[0].id, ability=ability, dice="3 5")


def test_a_check_is_a_score_plus_two_dice_multiplied():
    game = Game(hero("ai", 20, 2, "everyday", shonen_name="Kendo"))
    game.play("check", AI, hero="ai", ability="shonen", dice="3 5")
    [told] = game.told()
    assert told.text == "Ai rolls Shōnen · Kendo: 35."
    assert (told.workings[0].sums, told.workings[0].typed) == (["20 + 3 × 5 = 35"], True)


@pytest.mark.parametrize(("difficulty", "passed"), [("34", True), ("35", False), ("", None)])
def test_the_total_must_exceed_a_difficulty(difficulty, passed):
    game = Game(hero("ai", 20))
    [check] = game.play("call-check", heroes="ai", ability="attack", how="roll", dice="3 5", difficulty=difficulty)
    assert check.passed is passed


def test_a_tap_on_the_sheet_answers_a_call_on_the_referees_terms():
    game = Game(hero("ai", 20))
    game.play("call-check", heroes="ai", ability="attack", how="ask", partial=True, modifier="−5", reason="smoke")
    game.play("check", AI, hero="ai", ability="attack", dice="3 5")
    assert game.said() == ["Ai rolls Attack (smoke): 23."]
    assert game.prompts("check") == []


@pytest.mark.parametrize(("form", "ability"), [("henshin", "shojo"), ("mecha", "shonen"), ("everyday", "attack")])
def test_an_ability_of_another_form_is_refused(form, ability):
    with pytest.raises(Refusal, match=f"cannot use .* in {form} form"):
        Game(hero("ai", form=form)).play("check", AI, hero="ai", ability=ability)


def test_sensei_in_the_suit_waits_for_the_referee_alone():
    game = Game(hero("ai"))
    game.play("check", AI, hero="ai", ability="sensei")
    [ask] = game.prompts("sensei")
    with pytest.raises(Refusal, match="Only a referee"):
        game.play("rule-on-sensei", AI, prompt=ask.id, fit="fully")
    game.play("rule-on-sensei", prompt=ask.id, fit="not")
    assert (game.said(), game.board().prompts) == (["The referee rules that Ai cannot use Sensei here."], [])


def test_a_call_for_sensei_is_the_referees_agreement():
    game = Game(hero("ai"))
    game.play("call-check", heroes="ai", ability="sensei", how="ask")
    assert answer(game, "sensei")[0].total == 18 + 15


def test_a_called_check_is_still_owed_once_sensei_is_ruled_out():
    game = Game(hero("ai", 20))
    game.play("call-check", heroes="ai", ability="any", how="ask", modifier=4)
    answer(game, "sensei")
    game.play("rule-on-sensei", prompt=game.prompts("sensei")[0].id, fit="not")
    assert answer(game, "attack")[0].total == 20 + 15 + 4


def test_everyone_roll_leaves_out_those_in_the_wrong_form():
    game = Game(hero("ai", form="everyday"), hero("bo"))
    game.play("call-check", heroes=["ai", "bo"], ability="shojo", how="ask")
    assert [prompt.heroes for prompt in game.prompts("check")] == [["ai"]]
    assert game.said()[-1] == "Bo cannot use Shōjo in this form."


def test_a_call_is_answered_once_by_its_own_player_with_the_ability_named():
    game = Game(hero("ai"), hero("bo"))
    game.play("call-check", heroes="ai", ability="attack", how="ask")
    [call] = game.prompts("check")
    with pytest.raises(Refusal, match="another player"):
        answer(game, "attack", player("bo"))
    with pytest.raises(Refusal, match="asked for Attack"):
        answer(game, "defence")
    game.play("drop-check", AI, prompt=call.id)
    with pytest.raises(Refusal, match="moved on"):
        game.play("answer-check", AI, prompt=call.id, ability="attack")
