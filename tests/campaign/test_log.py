"""Reading the log a page at a time, and an episode as a story."""

import re

from campaign import log, reading
from campaign.models import Kind
from tests.playing import HEROES_HIT


def test_paging_back_gives_each_readable_line_once_and_in_order(campaign, as_player):
    for number in range(reading.PAGE * 3):
        log.write(campaign, Kind.NARRATION, f"Line {number}.", secret=number % 3 == 0)
    as_player.does("read", entry=reading.caught_up(campaign))
    pages = [as_player.reads("log")]
    while earlier := re.search(r"/log/before/(\d+)/", pages[0]):
        pages.insert(0, as_player.reads("earlier", earlier[1]))
    assert len(pages) == 2
    assert re.findall(r"Line (\d+)\.", "".join(pages)) == [str(n) for n in range(reading.PAGE * 3) if n % 3]


def test_a_story_folds_a_fight_to_its_outcome_and_opens_to_its_rounds(as_referee, as_player, fight):
    as_referee.roll_round(HEROES_HIT)
    as_referee.moves("end-fight", encounter=fight.pk, outcome="The heroes win.", details="She flees.")
    as_referee.says("Dawn comes.", voice="narration")
    story = as_player.reads("episode", 1)
    summary, inside, after = re.search(r'fight-fold">(.*?)</summary>(.*?)</details>(.*)', story, re.DOTALL).groups()
    assert "Ambush</span><span>The heroes win. She flees." in summary
    assert "Round 1" in inside
    assert "Dawn comes." in after


def test_a_story_leaves_out_what_was_undone(as_referee, as_player, fight):
    as_referee.roll_round(HEROES_HIT)
    as_referee.undo()
    assert "Round 1" not in as_player.reads("episode", 1)


def test_what_was_said_in_an_undone_fight_stays_in_the_story(as_referee, as_player):
    as_referee.moves("start-episode")
    as_referee.moves("quick-fight", game="shojo")
    as_player.says("Look out!")
    as_referee.undo()
    story = as_player.reads("episode", 1)
    assert "Look out!" in story
    assert "fight-fold" not in story


def test_a_fight_that_was_started_too_soon_is_told_where_it_really_started(as_referee):
    encounter = as_referee.prepare("Ambush")
    as_referee.moves("start-episode")
    as_referee.moves("start-fight", encounter=encounter.pk)
    as_referee.says("Not yet, sorry.")
    as_referee.undo()
    as_referee.says("The market is quiet.", voice="narration")
    as_referee.moves("start-fight", encounter=encounter.pk)
    story = as_referee.reads("episode", 1)
    assert story.index("The market is quiet.") < story.index("fight-fold")


def test_an_open_story_is_sent_the_whole_fold_and_then_its_removal(as_referee, as_player):
    as_referee.moves("start-episode")
    version = as_player.follows("episode:1")["version"]
    as_referee.moves("quick-fight", game="shojo", name="Brawl")
    ((fold, _, html, _),) = as_player.follows("episode:1", version)["passages"]
    assert "Brawl" in html
    as_referee.undo()
    assert [(id, html.strip()) for id, _, html, _ in as_player.follows("episode:1", version)["passages"]] == [
        (fold, "")
    ]
