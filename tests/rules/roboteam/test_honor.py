"""Rest, the Code, redemption, and each episode's points."""

import pytest

from rules.roboteam import ROBOTEAM
from tests.rules.roboteam.table import Game, hero


def redemption(*deeds, **condition):
    game = Game(hero("ai", **{"oath": 4} | condition))
    game.play("ask-redemption", "ai", hero="ai")
    game.answer("plea", "rule-on-redemption", valid=True)
    for deed in deeds:
        game.answer("redemption", "call-deed", deed=deed)
    return game


def test_a_broken_oath_costs_4_spirit_which_rest_does_not_heal():
    game = Game(hero("ai", fatigue={"spirit": 1, "wits": 3}))
    game.play("break-oath", hero="ai", point="Win cleanly")
    assert (game.stat("ai", "spirit"), game.board().cards["ai"].status) == (7, "oathbreaker")
    for _ in range(2):
        game.play("rest")
    assert (game.stat("ai", "spirit"), game["ai"].fatigue) == (8, {"wits": 1})


def test_an_invalid_redemption_spends_nothing_and_can_be_asked_for_again():
    game = Game(hero("ai", oath=4))
    for _ in range(2):
        game.play("ask-redemption", "ai", hero="ai")
    game.answer("plea", "rule-on-redemption", valid=False)
    assert (game["ai"].fate, game.prompts("plea")) == (5, [])
    assert game.board().cards["ai"].detail.view.can_redeem


@pytest.mark.parametrize(
    ("deeds", "tokens"),
    [
        ("", "centre centre centre centre centre"),
        ("noble neither noble", "hand hand centre centre centre"),
        ("noble noble foul", "lost hand centre centre centre"),
        ("foul noble", "hand centre centre centre lost"),
    ],
)
def test_deeds_move_fate_between_the_centre_and_the_player_on_every_screen(deeds, tokens):
    game = redemption(*deeds.split())
    (scene,) = game.board(referee=False).prompts
    assert (scene.watched, scene.detail.tokens) == (True, tokens.split())
    game.answer("redemption", "end-redemption")
    assert (game["ai"].fate, game["ai"].oath) == (tokens.count("hand"), 4 - tokens.count("hand"))


def test_no_deed_moves_a_point_that_is_not_there():
    game = redemption("foul", fate=1)
    for deed, reason in (("noble", "centre is empty"), ("foul", "no Fate left")):
        game.refuses(reason, "call-deed", prompt=game.prompts("redemption")[0].id, deed=deed)


def test_the_mentor_can_change_the_healing_and_the_mark_goes_with_its_last_point():
    game = redemption()
    game.answer("redemption", "end-redemption", heal=9)
    assert (game["ai"].oath, game.board().cards["ai"].status) == (0, "")


def test_redemption_is_once_an_episode_and_points_do_not_carry_over():
    game = redemption("noble", booster=9, fatigue={"wits": 2})
    game.run(ROBOTEAM.end_episode)
    assert not game.board().cards["ai"].detail.view.can_redeem
    game.refuses("only one", "ask-redemption", "ai", hero="ai")
    game.run(ROBOTEAM.start_episode)
    assert (game["ai"].fate, game["ai"].booster, game["ai"].oath, game["ai"].fatigue) == (5, 5, 3, {"wits": 2})
    assert game.board().cards["ai"].detail.view.can_redeem


@pytest.mark.parametrize(("number", "reason"), [("fate", "no Fate"), ("oath", "no Oathbreaker")])
def test_a_plea_lapses_with_nothing_to_stake_or_nothing_to_heal(number, reason):
    game = Game(hero("ai", oath=4))
    game.play("ask-redemption", "ai", hero="ai")
    game.play("set-number", hero="ai", number=number, value=0)
    assert not game.prompts("plea")
    game.refuses(reason, "ask-redemption", "ai", hero="ai")


def test_the_bench_does_not_cost_a_hero_the_fate_in_the_centre():
    game = redemption("noble")
    game.state.heroes["ai"].benched = True
    game.play("rest")
    assert not game.board().prompts
    game.state.heroes["ai"].benched = False
    assert game.prompts("redemption")[0].detail.centre == 4


@pytest.mark.parametrize(("value", "allowed"), [(2, False), (3, True), (18, True), (19, False)])
def test_the_mentor_sets_friendship_from_3_to_18(value, allowed):
    game = Game()
    if allowed:
        game.play("set-number", hero="ai", number="friendship", value=value)
        assert f"Friendship by hand, from 11 to {value}" in game.said()
    else:
        game.refuses("3 to 18", "set-number", hero="ai", number="friendship", value=value)
