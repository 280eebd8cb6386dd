"""The setting under which players roll their own side's dice."""

import pytest

from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.table import fight, foe, hero

AI, BO = player("ai"), player("bo")


@pytest.fixture
def game():
    """Two clashes, with their dice called for."""
    game = fight(hero("ai"), hero("bo"), foe("imp", stamina=20), foe("rex", stamina=20), players_roll=True)
    game.play("place", fighter="bo", place="2")
    game.play("place", fighter="rex", place="2")
    game.roll(foes="6 1")
    return game


def roll_first_clash(game):
    return game.play("roll-side", AI, prompt=game.prompts("roll")[0].id, dice="4 2")


def test_two_players_answer_prompts_that_they_saw_at_the_same_time(game):
    first, second = game.prompts("roll")
    game.play("roll-side", BO, prompt=second.id)
    assert game.stage.round == 1
    game.play("roll-side", AI, prompt=first.id)
    assert (game.stage.round, game.stage.step, len(game.stage.last)) == (2, "call", 2)


def test_the_foes_real_dice_wait_unseen_for_the_players_roll(game):
    assert game.board(referee=False).stage.last == []
    clash = roll_first_clash(game)[0]
    assert (clash.heroes.throw.faces, clash.foes.throw.faces, clash.foes.throw.typed) == ([4, 2], [6, 1], True)


def test_real_dice_that_no_longer_fit_the_foes_are_rolled_afresh(game):
    game["imp"].sheet.mega = True
    throw = roll_first_clash(game)[0].foes.throw
    assert (len(throw.faces), throw.typed) == (3, False)


def test_a_player_rolls_only_their_own_side_and_only_once(game):
    prompt = game.prompts("roll")[0].id
    with pytest.raises(Refusal, match="another player"):
        game.play("roll-side", BO, prompt=prompt)
    roll_first_clash(game)
    with pytest.raises(Refusal, match="moved on"):
        game.play("roll-side", AI, prompt=prompt)


def test_a_player_cannot_roll_before_the_call():
    game = fight(hero("ai"), foe("imp"), players_roll=True)
    with pytest.raises(Refusal, match="moved on"):
        game.play("roll-side", AI, prompt=f"{game.stage.prompt}-1")


def test_the_referee_rolls_for_whoever_is_left(game):
    roll_first_clash(game)
    assert (game.roll().heroes.members, game.stage.round) == (["bo"], 2)


def test_the_referee_can_skip_the_call():
    game = fight(hero("ai"), foe("imp"), players_roll=True)
    assert game.roll(for_all=True).round == 1


@pytest.mark.parametrize(
    ("move", "typed"), [("place", {"fighter": "bo", "place": "fled"}), ("transform", {"hero": "bo", "form": "mecha"})]
)
def test_nobody_moves_or_transforms_in_a_partly_rolled_round(game, move, typed):
    roll_first_clash(game)
    with pytest.raises(Refusal, match="partly rolled"):
        game.play(move, BO, **typed)


def test_latecomers_to_a_rolled_clash_wait_for_the_next_round(game):
    first, second = game.prompts("roll")
    roll_first_clash(game)
    game.add(hero("cy"), foe("late"))
    assert game.prompts("roll") == [second]
    with pytest.raises(Refusal, match="moved on"):
        game.play("roll-side", prompt=first.id)
    game.roll()
    assert game.stage.matchups[0].heroes.members == ["ai", "cy"]


def test_a_round_ends_though_its_last_clash_has_lost_its_foe(game):
    roll_first_clash(game)
    del game.state.foes["rex"]
    game.roll()
    assert game.stage.round == 2


def test_turning_the_setting_off_in_mid_round_lets_the_round_finish(game):
    game.state.settings.players_roll = False
    game.roll()
    assert (game.stage.round, game.stage.step) == (2, "roll")
