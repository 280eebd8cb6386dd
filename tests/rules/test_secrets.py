import pytest

from rules.board import Card
from rules.refusal import Refusal
from tests.rules.bare_table import player
from tests.rules.table import Game, fight, foe, hero

AI = player("ai")


@pytest.mark.parametrize(("wounds", "word"), [(0, "unhurt"), (2, "hurt"), (3, "reeling"), (6, "out")])
def test_a_secret_foes_card_is_its_name_and_a_word(wounds, word):
    card = fight(hero("ai"), foe("imp", visibility="secret", wounds=wounds)).board(referee=False).cards["imp"]
    assert card == Card("imp", "Imp", word, card.status, card.tone)


def test_players_see_a_secret_foes_dice_and_the_outcome_but_no_total():
    game = fight(hero("ai"), foe("imp", 15, "secret", defence=12))
    game.roll("4 2", "6 1")
    [told], [whole] = game.told(referee=False), game.told()
    assert told.text == whole.text == "Both sides hit. Imp takes 2. Ai takes 1."
    assert ([die.face for die in told.workings[1].dice], told.workings[1].sums) == ([6, 1], [])
    assert whole.workings[1].sums[0] == "Attack 15 + 6 = 21"


def test_one_secret_member_hides_its_whole_gangs_scores():
    game = fight(hero("ai"), foe("warden", visibility="secret", ally=True), foe("imp"))
    matchup = game.board(referee=False).stage.matchups[0]
    assert (matchup.heroes.side, matchup.foes.side.attack) == (None, 15)


@pytest.mark.parametrize(
    ("move", "typed"),
    [
        ("heal", {}),
        ("set-stamina", {"stamina": 0}),
        ("place", {"place": "2"}),
        ("choose", {"ability": "score", "round": 1}),
    ],
)
def test_nothing_done_to_a_hidden_foe_shows(move, typed):
    game = fight(hero("ai"), foe("imp"), foe("lurker", visibility="hidden"))
    game.play(move, fighter="lurker", **typed)
    assert (len(game.told()), game.told(referee=False)) == (1, [])
    assert game.board(referee=False) == fight(hero("ai"), foe("imp")).board(referee=False)


def test_a_hidden_foe_and_a_made_up_one_get_the_same_refusal():
    game = fight(hero("ai"), foe("lurker", visibility="hidden"))
    for id in ("lurker", "nobody"):
        with pytest.raises(Refusal, match=r"^That is for another player or the referee to decide\.$"):
            game.play("place", AI, fighter=id, place="2")


def test_a_secret_roll_tells_players_nothing():
    game = Game(hero("ai"), hero("bo", form="everyday"))
    game.play("call-check", heroes=["ai", "bo"], ability="attack", how="secret")
    assert (len(game.told()), game.told(referee=False)) == (2, [])


@pytest.mark.parametrize("turncoat", [False, True])
def test_how_secret_foes_share_damage_is_the_referees_business(turncoat):
    game = fight(hero("ai", 99, 99), foe("imp", visibility="secret"), foe("rex", visibility="secret", stamina=9))
    game.roll("4 4", "1 1")
    game["imp"].friendly = turncoat
    assert game.prompts("share", referee=False) == []
    game.share()
    assert (game.said(), game.said(referee=False)) == (["Imp takes 1 and Rex takes 3."], [])


def test_a_player_cannot_sound_out_a_secret_allys_stamina():
    game = fight(hero("ai"), foe("warden", visibility="secret", ally=True), foe("rex", 200))
    game.roll("1 1", "4 4")
    assert [portion.most for portion in game.prompts("share", referee=False)[0].detail] == [6, None]
    game.share(AI, warden=7)
    assert game.stamina("ai", "warden") == [4, 4]
