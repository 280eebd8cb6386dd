import pytest

from rules.refusal import Refusal
from rules.shojo import SHOJO
from tests.rules.bare_table import player
from tests.rules.table import fight, foe, hero


@pytest.fixture
def game():
    """Heroes with 6, 4 and 2 Stamina, who have 5 damage to share."""
    game = fight(hero("ai"), hero("bo", wounds=2), hero("cy", wounds=4), foe("rex", 200))
    game.roll("1 1", "5 5")
    return game


def proposed(game):
    return {portion.id: portion.points for portion in game.prompts("share")[0].detail}


def test_each_point_is_proposed_for_whoever_has_most_left_and_the_first_on_a_tie(game):
    assert proposed(game) == {"ai": 4, "bo": 1, "cy": 0}


def test_any_member_can_change_the_split(game):
    game.share(player("cy"), ai=0, bo=3, cy=2)
    assert game.stamina("ai", "bo", "cy") == [6, 1, 0]
    assert game.said() == ["Bo takes 3 and Cy takes 2.", "Cy is out!"]


def test_someone_outside_the_gang_cannot(game):
    with pytest.raises(Refusal, match="another player"):
        game.share(player("di"))


@pytest.mark.parametrize(
    ("split", "message"),
    [
        ({"ai": 2, "bo": 0, "cy": 3}, "Cy has only 2 Stamina"),
        ({"ai": 1}, "must add up to 5"),
        ({"ai": 0, "rex": 4}, "must add up to 5"),
        ({"ai": 6, "bo": -1}, "at least 0"),
    ],
)
def test_an_impossible_split_is_refused(game, split, message):
    with pytest.raises(Refusal, match=message):
        game.share(player("ai"), **split)


def test_a_gang_that_falls_whole_is_not_asked():
    game = fight(hero("ai", wounds=5), hero("bo", wounds=4), foe("rex", 200))
    game.roll("1 1", "5 5")
    assert (game.stamina("ai", "bo"), game.prompts("share"), game.stage.verdict) == ([0, 0], [], "lost")


def test_the_next_roll_accepts_the_split_before_it_lines_up(game):
    assert game.roll(split={"ai": 3, "bo": 0, "cy": 2}).heroes.members == ["ai", "bo"]


def test_accepting_the_last_split_uses_up_the_referees_prompt(game):
    del game.state.foes["rex"]
    before = game.stage
    game.roll()
    assert (before.step, game.stage.round, game.stamina("ai")) == ("accept", before.round, [2])
    assert game.stage.prompt != before.prompt


def test_neither_fleeing_nor_the_bench_dodges_a_share(game):
    game.play("place", player("ai"), fighter="ai", place="fled")
    game["bo"].benched = True
    assert proposed(game) == {"ai": 4, "bo": 1, "cy": 0}


def test_the_split_follows_changes_made_since_the_roll(game):
    del game.state.heroes["ai"]
    game["bo"].sheet.stamina = 3
    game.share()
    assert game.stamina("bo", "cy") == [0, 0]


def test_the_end_of_the_fight_settles_what_is_owed(game):
    game.run(SHOJO.end_fight)
    assert game.stamina("ai", "bo", "cy") == [2, 3, 2]


def test_no_share_outlives_the_start_of_an_episode(game):
    game.run(SHOJO.start_episode)
    assert (game.stamina("ai", "bo", "cy"), game.prompts("share")) == ([6, 6, 6], [])
