"""The rules inside the app, and the links to them."""

import re

import pytest
from django.conf import settings

from campaign.reference import anchor
from rules.registry import RULE_SETS
from tests.playing import HEROES_HIT


@pytest.mark.parametrize("game", RULE_SETS)
def test_a_games_page_holds_every_heading_that_is_linked_to(game, as_spectator):
    page = as_spectator.reads("rules", game)
    ids = set(re.findall(r'<h\d id="(.*?)"', page))
    assert {anchor(heading) for heading in RULE_SETS[game].headings} <= ids
    assert set(re.findall(r'href="#(.*?)"', page)) - {"main"} <= ids
    assert "<strong>Ruling" in page
    assert '.md"' not in page


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_kind_of_note_has_a_rule(game):
    source = "".join(path.read_text("utf-8") for path in (settings.BASE_DIR / "rules" / game).glob("*.py"))
    topics = set(re.findall(r'(?:\.note\(\s*|topic=)"(.*?)"', source))
    explained = {subject for subjects in RULE_SETS[game].headings.values() for subject in subjects}
    assert topics - explained == {"by hand"}


def test_a_result_links_to_its_rule_and_a_post_does_not(as_referee, as_player, fight):
    as_referee.roll_round(HEROES_HIT)
    as_referee.says("Hello")
    entries = as_player.reads("log").split("<article")
    assert f'href="{as_player.url("rules", "shojo")}#a-round"' in next(e for e in entries if "real dice" in e)
    assert "rule-link" not in entries[-1]


def test_the_rules_open_at_the_campaigns_first_game(as_player):
    assert as_player.get("all-rules").url == as_player.url("rules", "shojo")
    assert as_player.get("rules", "hosting").status_code == 404
