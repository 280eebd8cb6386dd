"""A test from its call to its fatigue, with Fate, Booster, aid and pep talks."""

import pytest

from rules.roboteam.sheets import Settings
from tests.rules.roboteam.table import HIT, MISS, Game, hero


def test_the_target_comes_from_the_stat_after_fatigue_which_stops_at_0():
    game = Game(hero("ai", fatigue={"wits": 11})).call(rating="ludicrous")
    assert game.test.detail.ways[0].terms.target == 3
    game.fail()
    assert (game.stat("ai", "wits"), game["ai"].fatigue) == (0, {"wits": 12})


def test_a_player_asks_for_a_test_and_only_the_mentor_rates_it():
    game = Game()
    game.refuses("another player", "ask-test", "bo", hero="ai", stat="wits")
    game.play("ask-test", "ai", hero="ai", stat="wits")
    game.play("ask-test", "ai", hero="ai", stat="grace")
    (request,) = game.prompts("request")
    game.refuses("Only a referee", "rate-test", "ai", prompt=request.id, rating="kid")
    game.answer("request", "rate-test", rating="hard")
    assert game.test.title == "Hard Grace test"


def test_only_its_player_rolls_a_test_or_takes_its_failure_and_only_once():
    game = Game().call()
    first = game.test.id
    game.refuses("another player", "roll", "bo", prompt=first)
    game.refuses("Roll the test first", "fail", "ai", prompt=first)
    game.refuses("after a failed roll", "reroll", "ai", prompt=first, hero="ai")
    game.roll(MISS)
    game.refuses("moved on", "roll", "ai", prompt=first)
    game.refuses("moved on", "roll", "ai", prompt=game.test.id)
    game.refuses("another player", "fail", "bo", prompt=game.test.id)
    assert game["ai"].fatigue == {}


def test_fate_rerolls_twice_at_most_and_the_better_roll_stands():
    game = Game().call().roll("10")
    for dice in ("20", "05"):
        game.answer("failed", "reroll", "ai", hero="ai", dice={"ai": dice})
    (roller,) = game.test.detail.rollers
    assert (roller.value, roller.can_reroll, game["ai"].fate) == (20, False, 3)
    game.refuses("only twice", "reroll", "ai", prompt=game.test.id, hero="ai")


def test_a_reroll_that_reaches_the_target_passes():
    game = Game().call().roll(MISS)
    game.answer("failed", "reroll", "ai", hero="ai", dice={"ai": "24"})
    assert (game.prompts("failed"), game["ai"].fatigue, game["ai"].fate) == ([], {}, 4)


def test_points_that_a_hero_lacks_are_neither_offered_nor_spent():
    game = Game(hero("ai", fate=0, booster=2)).call().roll("21")
    (roller,) = game.test.detail.rollers
    assert (roller.can_boost, roller.can_reroll) == (False, False)
    game.refuses("no Fate", "reroll", "ai", prompt=game.test.id, hero="ai")
    game.refuses("has 2 Booster", "boost", "ai", prompt=game.test.id, hero="ai", points=3)


def test_booster_is_spent_exactly_and_never_past_the_target():
    game = Game().call().roll("19")
    for points, reason in ((6, "past its target"), (4, "still fail")):
        game.refuses(reason, "boost", "ai", prompt=game.test.id, hero="ai", points=points)
    game.refuses("Only those who rolled", "boost", "bo", prompt=game.test.id, hero="bo", points=5)
    game.answer("failed", "boost", "ai", hero="ai", points=5)
    assert (game["ai"].booster, game["ai"].fatigue) == (0, {})
    assert "19 + 5 = 24" in game.said()


def test_dice_that_are_down_keep_their_terms_when_the_settings_or_the_stat_change():
    game = Game().call().roll("21")
    game.state.settings = Settings(dice="product", target="strong")
    game.play("set-number", hero="ai", number="wits", value=6)
    game.answer("failed", "reroll", "ai", hero="ai", dice={"ai": "19"})
    (roller,) = game.test.detail.rollers
    assert (roller.value, roller.short) == (21, 3)


def test_the_dice_can_be_multiplied():
    assert "rolls 21 against 24: 3 short" in Game(dice="product").call().roll("7 3").said()


def test_aid_uses_the_aided_heros_stat_and_friendship_once_and_any_roll_passes():
    game = Game(hero("bo", {"wits": 3}, friendship=3), hero("cy", friendship=18)).call(rating="hard").aid("bo", "cy")
    assert [(way.rating, way.terms.target) for way in game.test.detail.ways] == [("Average", 24), ("Hard", 30)]
    assert not game.roll(MISS, bo=MISS, cy="24").prompts("failed")


def test_only_the_aided_hero_takes_fatigue_at_the_moved_rating():
    game = Game(hero("ai", friendship=8)).call().aid("bo").roll(MISS, bo=MISS)
    game.answer("failed", "fail", "ai")
    assert (game["ai"].fatigue, game["bo"].fatigue) == ({"wits": 4}, {})


def test_each_roller_spends_their_own_points_with_two_rerolls_among_them():
    game = Game().call(rating="hard").aid("bo").roll(MISS, bo=MISS)
    game.refuses("another player", "reroll", "ai", prompt=game.test.id, hero="bo")
    for id, dice in (("ai", "02"), ("bo", "22")):
        game.answer("failed", "reroll", id, hero=id, dice={id: dice})
    game.refuses("only twice", "reroll", "bo", prompt=game.test.id, hero="bo")
    game.answer("failed", "boost", "bo", hero="bo", points=2)
    assert [(game[id].fate, game[id].booster) for id in ("ai", "bo")] == [(4, 5), (4, 3)]


def test_aid_is_offered_before_the_roll_by_someone_else_and_can_be_withdrawn():
    game = Game().call().aid("bo")
    game.refuses("Only a team-mate", "aid", "ai", prompt=game.test.id, hero="ai")
    game.answer("test", "aid", "bo", hero="bo", offered=False)
    game.refuses("who has offered", "roll", "ai", prompt=game.test.id, helpers=["bo"], dice={"bo": HIT})
    game.refuses("before the roll", "aid", "bo", prompt=game.roll(MISS).test.id, hero="bo")


@pytest.mark.parametrize("passes", [3, 1, 0])
def test_the_mentor_decides_how_much_of_a_pep_talk_passes(passes):
    game = Game()
    game.play("pep-talk", "bo", hero="bo", to="ai", points=3)
    talk = game.prompts("pep talk")[0].id
    game.refuses("Only a referee", "rule-on-pep-talk", "bo", prompt=talk, points=3)
    game.refuses("At most 3", "rule-on-pep-talk", prompt=talk, points=4)
    game.play("rule-on-pep-talk", prompt=talk, points=passes)
    assert (game["ai"].booster, game["bo"].booster) == (5 + passes, 5 - passes)


def test_a_pep_talk_saves_a_test_in_the_middle():
    game = Game().call().roll("17")
    (opening,) = game.prompts("help")[0].detail
    assert (opening.kind, opening.points) == ("pep talk", 2)
    for points in (1, 2):  # The second offer replaces the first.
        game.play("pep-talk", "bo", hero="bo", to="ai", points=points)
    game.answer("pep talk", "rule-on-pep-talk", points=2)
    game.answer("failed", "boost", "ai", hero="ai", points=7)
    assert not game.board().prompts


def test_booster_spent_since_a_pep_talk_was_offered_cannot_pass():
    game = Game().call().roll("20")
    game.play("pep-talk", "ai", hero="ai", to="bo", points=5)
    game.answer("failed", "boost", "ai", hero="ai", points=4)
    game.refuses("At most 1", "rule-on-pep-talk", prompt=game.prompts("pep talk")[0].id, points=2)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [({"of": "fate"}, "Fate cannot be given"), ({"points": 6}, "only 5"), ({"to": "bo"}, "someone else"),
     ({"points": -1}, "at least 1"), ({"hero": "cy"}, "another player")],
)  # fmt: skip
def test_an_illegal_pep_talk_is_refused(typed, reason):
    Game().refuses(reason, "pep-talk", "bo", **{"hero": "bo", "to": "ai", "points": 1} | typed)
