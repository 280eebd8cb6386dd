"""Catching up by an ordinary request, where sockets are blocked."""

import pytest

from campaign import log
from campaign.changes import changing
from campaign.models import Kind
from combat.live.lines import MOST_ENTRIES


def test_an_undo_sends_the_old_line_again_struck_out(as_referee, as_player, fight):
    seen = as_player.follows("log")
    assert as_player.follows("log", seen["version"])["entries"] == []
    as_referee.undo()
    (struck, _, html), (_, _, notice) = as_player.follows("log", seen["version"])["entries"]
    assert struck == seen["entries"][-1][0]
    assert "undone" in html
    assert "takes back" in notice


def test_a_page_that_is_far_behind_is_told_to_reload(campaign, as_player):
    with changing(campaign.pk) as locked:
        campaign.entries.bulk_create(log.draft(locked, Kind.CHAT, "Hi") for _ in range(MOST_ENTRIES + 1))
    assert as_player.follows("log") == {"reload": True}


@pytest.mark.parametrize(
    "page", ["", "nowhere", "sheet:", "sheet:-1", "sheet:²", "foe:" + "9" * 30, "episode:" + "9" * 30]
)
def test_a_page_that_does_not_exist_gets_only_its_prompts(as_referee, fight, page):
    assert list(as_referee.follows(page, "soon")["regions"]) == ["dock"]
