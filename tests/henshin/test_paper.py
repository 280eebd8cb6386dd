"""Pages to print, and episodes as files."""

import re
from base64 import b64encode
from datetime import UTC, datetime
from random import Random

import pytest
from markdown_it import MarkdownIt

from characters import bestiary, creation
from rules.dice import Dice
from rules.registry import RULE_SETS
from tests.playing import HEROES_HIT

EPISODE = ["print-episode", "episode-html", "episode-markdown", "season-html", "season-markdown"]


def numbers(page):
    return re.findall(r'<b class="display">(.*?)</b>', page)


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_game_prints_a_hero_a_blank_sheet_and_its_foes(game, campaign, referee, player, as_referee, as_player):
    campaign.rule_sets = [game]
    campaign.save()
    bestiary.stock(campaign)
    hero = creation.roll(referee, player, Dice(Random(1)))

    filled, blank = as_player.reads("print-sheet", hero.pk), as_player.reads("blank-sheet", game)
    assert hero.name in filled
    assert len(numbers(filled)) >= 6
    assert all(numbers(filled))
    assert numbers(blank) == [""] * len(numbers(filled))
    foes = as_referee.reads("print-bestiary")
    assert all(foe.name in foes and foe.tactics in foes for foe in RULE_SETS[game].bestiary)


def test_a_sheet_prints_its_scores_and_wounds_as_they_stand(as_referee, as_player, mika):
    as_referee.moves("shojo.set-stamina", fighter=mika.figure_id, stamina=4)
    page = as_player.reads("print-sheet", mika.pk)
    assert numbers(page) == ["6", "12", "10", "12", "6", "12", "6"]
    assert page.count("<i>×</i>") == 2


def test_a_robo_team_sheet_notes_just_what_each_stat_has_lost(campaign, referee, player, as_player):
    campaign.rule_sets = ["roboteam"]
    campaign.save()
    hero = creation.roll(referee, player, Dice(Random(1)))
    hero.conditions["roboteam"] |= {"fatigue": {"spirit": 2}}
    hero.save()
    under = re.findall(r'<span class="under">(.*?)</span>', as_player.reads("print-sheet", hero.pk))
    assert sorted(under) == [""] * 5 + ["−2 fatigue"]


def test_private_notes_print_only_for_those_who_may_read_them(as_referee, as_player, as_friend, mika):
    as_player.saves("save-profile", mika.pk, field="notes", value="Afraid of moths")
    readers = (as_referee, as_player, as_friend)
    assert ["Afraid of moths" in reader.reads("print-cast") for reader in readers] == [True, True, False]


def test_what_is_binned_or_unknown_is_not_printed(as_referee, mika):
    as_referee.does("bin-character", mika.pk)
    assert "Mika" not in as_referee.reads("print-cast")
    for address in [("print-sheet", mika.pk), ("blank-sheet", "chess"), ("episode-html", 1), ("season-markdown", 1)]:
        assert as_referee.get(*address).status_code == 404


@pytest.mark.parametrize("outlet", EPISODE)
def test_an_episode_is_the_tables_story_whoever_asks(outlet, as_referee, as_player, as_spectator, mika, fight):
    as_referee.says("Rain on the dome", voice="narration")
    as_referee.says("Psst", to=as_player.seat.pk)
    as_referee.moves("shojo.call-check", heroes=mika.figure_id, ability="attack", how="ask", reason="Taken back")
    as_referee.undo()
    as_referee.roll_round(HEROES_HIT)
    texts = [reader.reads(outlet, 1).split("<main")[-1] for reader in (as_referee, as_player, as_spectator)]
    assert texts[0] == texts[1] == texts[2]
    assert all(words in texts[0] for words in ("Pilot", "Fight: Ambush", "Rain on the dome", "Mika", "Mirage"))
    assert "Psst" not in texts[0]
    assert "Taken back" not in texts[0]


def test_a_season_holds_its_own_episodes_in_order(as_referee, campaign):
    for number, season in [(3, 2), (1, 1), (2, 2)]:
        campaign.episodes.create(number=number, season=season, title=f"Part {number}", synopsis="A *storm* comes.")
    response = as_referee.get("season-markdown", 2)
    assert response["Content-Disposition"] == 'attachment; filename="neon-guard-season-2.md"'
    assert re.findall("^#.*", response.text, re.M) == [
        "# Neon Guard: Season 2",
        "## Episode 2: Part 2",
        "## Episode 3: Part 3",
    ]
    assert as_referee.reads("season-html", 2).count("A <em>storm</em> comes.") == 2


def test_a_file_carries_its_fonts_and_portraits_and_points_nowhere_else(as_referee, campaign, mika, fight):
    campaign.characters.update(picture=campaign.pictures.create(data=b"portrait"))
    page = as_referee.reads("episode-html", 1)
    addresses = re.findall(r'(?:url\("?|src="|href=")([^")]*)', page)
    assert {address.partition(";")[0] for address in addresses} == {"data:font/woff2", "data:image/webp"}
    assert b64encode(b"portrait").decode() in page


def test_typed_markup_stays_text_in_markdown_and_in_a_files_name(as_referee, campaign):
    typed = '戦隊 <b>"/..\\ [a](b) #1'
    campaign.episodes.create(number=1, title=typed, synopsis="<script>x</script>")
    response = as_referee.get("episode-markdown", 1)
    assert set(re.findall(r"<(\w+)", MarkdownIt().render(response.text))) == {"h1", "h2", "p"}
    assert response["Content-Disposition"].endswith("''neon-guard-episode-1-%E6%88%A6%E9%9A%8A-b-ab-1.md")


def test_an_episode_is_dated_by_the_readers_clock(as_referee, campaign):
    campaign.episodes.create(number=1, title="Late", started_at=datetime(2026, 3, 1, 1, tzinfo=UTC))
    assert "\n1 March 2026" in as_referee.reads("episode-markdown", 1)
    assert "28 February 2026" in as_referee.reads("episode-markdown", 1, offset=-300)
    assert "minutes" in as_referee.get("episode-markdown", 1, offset="9" * 30).text
