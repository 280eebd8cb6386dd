"""Mooks, Monsters of the Day, and the rest after a fight."""

import pytest

from rules.roboteam import ROBOTEAM
from rules.roboteam.sheets import STATS
from tests.rules.roboteam.table import HIT, MISS, Game, foe, hero


def mooks(*cast, heroes=("ai",), order=tuple(STATS), **typed):
    game = Game(foe("drones", "mooks"), *cast)
    game.play("send-mooks", foe="drones", heroes=list(heroes), order=list(order), **typed)
    return game


def titles(game):
    """Pass every test that comes."""
    found = []
    while game.prompts("test"):
        found.append(game.test.title)
        game.roll(HIT)
    return found


def test_mooks_test_all_six_stats_in_the_mentors_order_at_easy():
    order = ["Spirit", "Wits", "Muscle", "Charm", "Grace", "Brains"]
    game = mooks(order=order)
    assert titles(game) == [f"Easy {stat} test" for stat in order]
    assert "passed 6 of 6" in game.said()


@pytest.mark.parametrize(("passes", "verdict"), [(4, "won"), (3, "")])
def test_a_win_is_offered_once_the_tests_are_over_and_most_were_passed(passes, verdict):
    game = mooks()
    for number in range(6):
        assert ROBOTEAM.board(game.state, True).stage.verdict == ""
        game.roll(HIT if number < passes else MISS)
        for prompt in game.prompts("failed"):
            game.play("fail", prompt=prompt.id)
    assert ROBOTEAM.board(game.state, True).stage.verdict == verdict


def test_mooks_shuffle_what_is_not_picked_and_test_each_hero():
    game = mooks(heroes=("ai", "bo"), order=["", "wits"], rating="hard")
    found = titles(game)
    assert found[0] == "Hard Wits test"
    assert sorted(found) == sorted(f"Hard {stat} test" for stat in STATS.values() for _ in "ab")
    assert found[2::2] != [f"Hard {stat} test" for stat in STATS.values() if stat != "Wits"]


@pytest.mark.parametrize("order", [["friendship"], ["wits", "wits"]])
def test_mooks_never_test_friendship_nor_a_stat_twice(order):
    Game(foe("drones", "mooks")).refuses("never Friendship", "send-mooks", foe="drones", heroes=["ai"], order=order)


def test_aid_against_mooks_needs_the_mentors_leave():
    game = mooks()
    assert not game.prompts("help")
    game.refuses("Mentor’s leave", "aid", "bo", prompt=game.test.id, hero="bo")
    game.play("allow-aid", foe="drones", allowed=True)
    assert game.aid("bo").test.detail.ways[0].terms.helpers == ["bo"]
    game.play("allow-aid", foe="drones", allowed=False)
    game.refuses("who has offered", "roll", "ai", prompt=game.test.id, helpers=["bo"])


@pytest.mark.parametrize(("weak", "second"), [("", "Grace"), ("charm", "Charm")])
def test_a_monster_tests_its_targets_spirit_and_then_their_weak_stat(weak, second):
    game = Game(foe("ogre", "monster"), hero("ai", {"spirit": 4, "grace": 7}))
    game.play("aim-monster", foe="ogre", target="ai", weak=weak)
    assert game.test.detail.could_aid == ["bo", "cy"]
    assert titles(game) == ["Hard Spirit test", f"Hard {second} test"]
    game.play("aim-monster", foe="ogre", others=["bo"])
    assert game.test.heroes == ["bo"]
    assert titles(game) == ["Hard Spirit test", f"Hard {second} test"]


def test_the_mentor_answers_for_all_and_passes_over_what_was_answered_meanwhile():
    game = mooks(heroes=("ai", "bo"))
    shown = [prompt.id for prompt in game.prompts("test")]
    game.roll(MISS).play("answer-for-all", prompts=shown)
    assert game.said().startswith("Bo rolls")
    assert (game.test.kind, game["ai"].fatigue) == ("failed", {})


def test_answering_for_all_stops_at_the_failure_that_leaves_a_hero_dying():
    game = mooks(hero("ai", {"spirit": 2})).roll(MISS).call("spirit")
    game.answer("test", "roll", dice={"ai": MISS})
    game.state.table.tests.reverse()
    game.play("answer-for-all", prompts=[prompt.id for prompt in game.prompts("failed")])
    assert game["ai"].fatigue == {"spirit": 2}


def test_the_end_of_a_fight_takes_failures_drops_unrolled_tests_and_offers_a_rest():
    game = mooks(heroes=("ai", "bo"), rating="hard").roll(MISS)
    game.run(ROBOTEAM.end_fight)
    assert [prompt.kind for prompt in game.board().prompts] == ["rest"]
    assert (game["ai"].fatigue, game["bo"].fatigue) == ({"muscle": 3}, {})
    game.answer("rest", "rest")
    assert game["ai"].fatigue == {"muscle": 2}


def test_the_next_fight_withdraws_the_offer_of_a_rest():
    game = mooks()
    game.run(ROBOTEAM.end_fight)
    game.run(ROBOTEAM.setup().apply)
    assert not game.prompts("rest")


@pytest.mark.parametrize("absence", ["benched", "binned", "hidden"])
def test_a_run_of_tests_is_on_hold_while_its_hero_or_foe_is_away(absence):
    game = mooks().roll(MISS)
    prompt, ai = game.test.id, game.state.heroes["ai"].fork()
    game.state.heroes["ai"].benched = absence == "benched"
    game.state.foes["drones"].visibility = "hidden" if absence == "hidden" else "secret"
    if absence == "binned":
        del game.state.heroes["ai"]
    game.play("set-number", hero="bo", number="fate", value=1)
    assert not game.board().prompts
    assert (absence == "hidden") == ("drones" not in repr(game.board(referee=False)).lower())
    game.refuses("moved on", "fail", prompt=prompt)
    game.state.heroes["ai"], game.state.foes["drones"].visibility = ai, "secret"
    game.play("fail", "ai", prompt=prompt)
    assert game.test.title == "Easy Grace test"


def test_a_foe_that_changes_sides_sets_no_more_tests():
    game = mooks()
    game.state.foes["drones"].friendly = True
    assert not game.board().prompts
    game.refuses("heroes’ side", "send-mooks", foe="drones", heroes=["bo"])


def test_players_learn_a_secret_foes_rating_only_when_it_attacks():
    game = Game(foe("ogre", "monster", rating="ludicrous"))
    assert "ludicrous" in repr(game.board()).lower()
    assert "ludicrous" not in repr(game.board(referee=False)).lower()
