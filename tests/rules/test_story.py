"""Episodes, healing, numbers set by hand, and who may do what."""

import pytest

from rules.refusal import Refusal
from rules.shojo import SHOJO
from tests.rules.bare_table import player
from tests.rules.table import Game, fight, foe, hero

ORDERS = {
    "choose": {"fighter": "ai", "ability": "shojo", "round": 1},
    "place": {"fighter": "ai", "place": "fled"},
    "transform": {"hero": "ai", "form": "henshin"},
    "split": {"pilot": "ai"},
}


def test_an_episode_starts_at_full_stamina_in_everyday_form():
    game = Game(hero("ai", form="mecha", wounds=6))
    game.run(SHOJO.start_episode)
    assert (game.stamina("ai"), game.form("ai")) == ([6], "everyday")


def test_to_be_continued_keeps_wounds_and_forms_and_drops_waiting_checks():
    game = Game(hero("ai", wounds=4))
    game.play("call-check", heroes="ai", ability="any", how="ask")
    game.run(SHOJO.end_episode)
    game.run(SHOJO.continue_episode)
    assert (game.stamina("ai"), game.form("ai"), game.board().prompts) == ([2], "henshin", [])


def test_healing_everyone_leaves_the_foes_hurt():
    game = fight(hero("ai", wounds=6), foe("imp", wounds=2))
    game.play("heal")
    assert game.stamina("ai", "imp") == [6, 4]


def test_numbers_set_by_hand_are_logged_as_such():
    game = fight(hero("ai"), foe("imp"))
    game.play("set-stamina", fighter="ai", stamina="2")
    assert game.said() == ["The referee sets Ai’s Stamina by hand. It was 6, and is 2."]
    game.play("set-round", round="7")
    assert (game.said(), game.roll().round) == (["The referee sets the next round by hand to 7."], 7)


def test_stamina_cannot_be_set_above_full():
    with pytest.raises(Refusal, match="full Stamina is 6"):
        Game(hero("ai")).play("set-stamina", fighter="ai", stamina=7)


def test_players_have_only_these_moves():
    open_to_players = {name for name, move in SHOJO.moves.items() if not move.referee_only}
    assert open_to_players == {*ORDERS, "check", "answer-check", "drop-check", "roll-side", "share", "merge"}


@pytest.mark.parametrize("move", ORDERS)
@pytest.mark.parametrize(
    ("by", "wounds", "benched", "message"),
    [("bo", 0, False, "another player"), ("ai", 6, False, "Ai is out"), ("ai", 0, True, "on the bench")],
)
def test_a_player_gives_orders_only_to_their_own_standing_hero(move, by, wounds, benched, message):
    game = fight(hero("ai", form="everyday", wounds=wounds), hero("bo"), foe("imp"))
    game["ai"].benched = benched
    with pytest.raises(Refusal, match=message):
        game.play(move, player(by), **ORDERS[move])
