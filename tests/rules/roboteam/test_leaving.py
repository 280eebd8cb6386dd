"""Ronin, going solo, dying, rescue and slow recovery."""

import pytest

from rules.roboteam.prompts import Leader
from tests.rules.roboteam.table import HIT, MISS, Game, hero


def rescue(*cast, rating="hard", **condition):
    game = Game(hero("ai", **condition or {"fatigue": {"spirit": 12}}), *cast)
    game.play("call-rescue", hero="ai", rating=rating, leader="bo")
    return game


def test_a_ronin_may_give_a_pep_talk():
    game = Game(hero("ai", ronin=True))
    game.play("pep-talk", "ai", hero="ai", to="bo", points=1)
    assert game.prompts("pep talk")


def test_a_ronin_gets_no_help_and_has_no_friendship_until_they_join():
    game = Game(hero("ai", ronin=True)).call()
    assert not game.prompts("help")
    game.refuses("cannot be aided", "aid", "bo", prompt=game.test.id, hero="bo")
    game.refuses("cannot be given", "pep-talk", "bo", hero="bo", to="ai", points=1)
    game.refuses("no Friendship", "set-number", hero="ai", number="friendship", value=12)
    game.refuses("no team to leave", "go-solo", "ai", hero="ai", confirmed=True)
    game.play("join", "ai", hero="ai")
    assert game.aid("bo").test.detail.ways[0].rating == "Easy"


@pytest.mark.parametrize(("fate", "gone"), [("chip", "dead"), ("harbinger", "dead"), ("living-harbinger", "lost")])
def test_going_solo_is_confirmed_and_final_and_the_mentor_decrees_the_fate(fate, gone):
    game = Game().call()
    game.refuses("Confirm", "go-solo", "ai", hero="ai")
    game.play("go-solo", "ai", hero="ai", confirmed=True)
    assert [prompt.kind for prompt in game.board().prompts] == ["solo"]
    game.refuses("is lost", "join", hero="ai")
    game.refuses("beyond help", "pep-talk", "bo", hero="bo", to="ai", points=1)
    game.answer("solo", "decree", fate=fate)
    assert game.board().cards["ai"].status == gone


def test_at_0_spirit_a_hero_is_dying_and_takes_no_tests_and_no_rest():
    game = Game(hero("ai", {"spirit": 2})).call("spirit")
    game.fail()
    assert "is dying" in game.said()
    game.play("rest")
    assert (game.stat("ai", "spirit"), "dying" in game.said()) == (0, False)
    game.refuses("must be rescued", "call-test", heroes=["ai"], stat="wits", rating="kid")


def test_a_rescue_can_be_called_when_the_sheet_and_no_move_took_the_last_spirit():
    game = Game(hero("ai", oath=4))
    game.refuses("not dying", "call-rescue", hero="ai", rating="hard", leader="bo")
    game.state.heroes["ai"].sheet.spirit = 3
    assert game.prompts("dying")


@pytest.mark.parametrize(("rating", "target"), [("hard", 25), ("ludicrous", 30)])
def test_the_leaders_spirit_sets_the_rescue_and_friendship_does_not_move_it(rating, target):
    game = rescue(hero("bo", fatigue={"spirit": 2}, friendship=18), hero("di", ronin=True), rating=rating)
    (way,) = game.test.detail.ways
    assert (way.terms.target, way.terms.helpers) == (target, ["cy"])
    game.refuses("under way", "call-rescue", hero="ai", rating="hard", leader="cy")
    game.refuses("cannot be", "call-rescue", hero="ai", rating="easy", leader="cy")


def test_a_failed_rescue_is_death_by_no_default_and_nobody_takes_fatigue():
    game = rescue().roll(MISS, cy=MISS)
    assert game.test.default is None
    game.answer("failed", "fail", "bo")
    assert (game.state.heroes["ai"].gone, game["bo"].fatigue) == ("dead", {})
    game.play("revive", hero="ai")
    assert (game.state.heroes["ai"].gone, game.stat("ai", "spirit")) == ("", 1)


def test_with_no_team_mate_a_hero_rolls_alone_on_unfatigued_spirit_and_may_spend():
    game = rescue(ronin=True, oath=12)
    assert (game.test.heroes, game.test.detail.ways[0].terms.target) == (["ai"], 30)
    game.roll("28").answer("failed", "boost", "ai", hero="ai", points=2)
    assert game.stat("ai", "spirit") == 1


@pytest.mark.parametrize(("before", "after"), [((12, 0), (11, 0)), ((6, 8), (3, 8)), ((2, 12), (0, 11))])
def test_the_survivor_has_1_spirit_with_fatigue_forgiven_before_oath_damage(before, after):
    game = rescue(fatigue={"spirit": before[0]}, oath=before[1]).roll(MISS, cy=HIT)
    assert (game["ai"].fatigue.get("spirit", 0), game["ai"].oath) == after


def test_the_survivor_heals_on_every_second_rest_until_the_fatigue_is_gone():
    game, spirits = rescue(fatigue={"spirit": 3}, oath=9).roll(HIT), []
    for _ in range(4):
        game.play("rest")
        spirits.append(game.stat("ai", "spirit"))
    assert spirits == [1, 2, 2, 3]
    game.call().fail()
    game.play("rest")
    assert game["ai"].fatigue == {"wits": 1}


def test_fatigue_cleared_by_hand_ends_slow_recovery():
    game = rescue().roll(HIT)
    game.play("set-number", hero="ai", number="spirit", value=0)
    assert game["ai"].rests_to_wait is None


def test_a_rescue_is_called_afresh_when_its_leader_leaves():
    game = rescue()
    game.state.heroes["bo"].benched = True
    (prompt,) = game.board().prompts
    assert (prompt.kind, prompt.detail) == ("dying", ("ai", [Leader("cy", "71%", "65%")]))


def test_the_likeliest_leader_is_offered_first_and_the_whole_table_watches_the_rescue():
    game = Game(hero("ai", oath=12), hero("cy", fatigue={"spirit": 4}))
    # Two rollers each, against 20 or 24, and against 30 or 36.
    assert game.prompts("dying")[0].detail[1] == [Leader("cy", "96%", "95%"), Leader("bo", "92%", "88%")]
    game.play("call-rescue", hero="ai", rating="hard", leader="cy")
    assert game.test.watched
