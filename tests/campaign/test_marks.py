"""Stars and comments, and the recap that is made from them."""

import pytest

from campaign import marks, recap
from campaign.models import Comment, Entry, Episode
from tests.playing import HEROES_HIT


def latest():
    return Entry.objects.latest("pk").pk


@pytest.fixture
def said(as_referee):
    as_referee.moves("start-episode")
    as_referee.says("The dome cracks.", voice="narration")
    return latest()


def test_anyone_stars_once_and_can_take_it_back(said, as_player, as_spectator):
    for person in (as_player, as_player, as_spectator):
        person.does("star", said)
    assert 'Starred by Player, Spectator"' in as_player.reads("episode", 1)
    as_player.does("star", said, starred="false")
    assert 'Starred by Spectator"' in as_player.reads("episode", 1)


def test_a_comment_reaches_an_open_episode_and_is_no_news_to_the_log(said, as_player, as_spectator):
    version = as_player.follows("episode:1")["version"]
    as_spectator.does("comment", said, text="Called it.")
    update = as_player.follows("episode:1", version)
    assert ["Called it." in html for _, _, html, _ in update["passages"]] == [True]
    assert update["entries"] == []


def test_an_empty_or_overlong_comment_is_refused(said, as_player):
    assert "Write something" in as_player.is_refused("comment", said, text=" \n")
    assert "2,000 characters" in as_player.is_refused("comment", said, text="x" * (marks.LONGEST_COMMENT + 1))


def test_a_comment_is_removed_and_restored_by_its_author_or_a_referee(said, as_referee, as_player, as_friend):
    as_player.does("comment", said, text="Oops.")
    which = {"comment": Comment.objects.get().pk}
    as_friend.is_refused("bin-comment", said, **which)
    as_player.does("bin-comment", said, **which)
    assert "Oops." not in as_friend.reads("episode", 1) + as_friend.reads("entry", said)
    as_player.does("bin-comment", said, binned="false", **which)
    assert "Oops." in as_friend.reads("episode", 1)
    as_referee.does("bin-comment", said, **which)
    as_player.is_refused("bin-comment", said, binned="false", **which)


def test_a_recap_tells_stars_transformations_blows_and_outcomes_in_order(as_referee, as_player, mika, fight, mirage):
    as_player.says("For the dome!", voice=mika.figure_id)
    as_player.does("star", latest())
    as_player.says("Unremarkable.", voice=mika.figure_id)
    as_referee.says("She is Mika’s sister.", voice="narration", to="referee")
    as_referee.does("star", latest())
    as_referee.moves("shojo.set-stamina", fighter=mirage.figure_id, stamina=1)
    as_referee.roll_round(HEROES_HIT)
    as_referee.undo()
    assert "out" not in recap.write(Episode.objects.get())
    as_referee.redo()
    as_referee.moves("end-fight", encounter=fight.pk, outcome="The heroes win.")
    transformation, *rest = recap.write(Episode.objects.get()).split("\n")
    assert transformation.startswith("- Mika transforms")
    assert rest == ["- Mika: For the dome!", "- Mirage is out!", "- **Ambush:** The heroes win."]


def test_a_full_recap_keeps_the_most_starred(said, as_referee, as_player):
    as_referee.does("star", said)
    as_player.does("star", said)
    for number in range(recap.MOST_LINES + 2):
        as_referee.says(f"{number}番。" + "戦隊" * 200, voice="narration")
        as_player.does("star", latest())
    lines = recap.write(Episode.objects.get()).split("\n")
    assert (len(lines), lines[0]) == (recap.MOST_LINES, "- The dome cracks.")
    assert lines[1].startswith("- 3番。戦隊")
    assert lines[1].endswith("…")
