"""What a channel is told."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.log import Line
from campaign.models import Entry, Kind
from henshin.discord import wire, wording
from henshin.models import Mention, Webhook
from rules.events import Telling
from tests.discord.mock import ADDRESS, TOKEN
from tests.planted import plant, secrets_in
from tests.playing import HEROES_HIT

NUMBER = "323456789012345678"


def test_the_log_is_posted_with_its_dice_from_when_it_was_connected(fight, connected, as_referee, discord, deliver):
    as_referee.says("It **begins**.", voice="narration")
    as_referee.roll_round(HEROES_HIT)
    deliver()
    assert discord.paths == [f"/api/v10/webhooks/123456789012345678/{TOKEN}?wait=true"]
    assert all(words in discord.text for words in ("It **begins**", "Round 1", "(6) × (5) real dice")), discord.text
    assert "Pilot" not in discord.text


def test_no_secret_is_posted(db, discord, deliver):
    Webhook.objects.create(campaign_id=plant().campaign, **wire.read_address(ADDRESS))
    deliver()
    assert all(words in discord.text for words in ("Mirage", "Round 3", "takes back: a move behind the screen"))
    assert not secrets_in(discord.text)


def test_a_prompt_is_announced_once_and_mentions_only_a_player_who_asked(
    mika, teo, connected, as_referee, player, discord, deliver, settings
):
    settings.PUBLIC_URL = "https://table.example.test"
    Mention.objects.create(user=player.user, number=NUMBER)
    as_referee.moves("shojo.call-check", heroes=[mika.figure_id, teo.figure_id], ability="shojo", how="ask")
    deliver()
    as_referee.says("Well?")
    deliver()
    link = f"[Open the table](https://table.example.test/c/{player.campaign_id}/)"
    assert [(m["content"], m["allowed_mentions"]["users"]) for m in discord.taken if "Waiting" in m["content"]] == [
        (f"**Waiting for Player** <@{NUMBER}>\n- Roll a check (Mika)\n\n{link}", [NUMBER]),
        (f"**Waiting for Friend**\n- Roll a check (Teo)\n\n{link}", []),
    ]


def test_a_referees_notice_does_not_say_what_waits(mika, fight, connected, as_player, discord, deliver):
    as_player.moves("shojo.check", hero=mika.figure_id, ability="sensei")
    deliver()
    assert discord.taken[-1]["content"] == "**Waiting for Referee**"


@pytest.mark.parametrize("ticked", ["posts_log", "posts_waiting"])
def test_only_what_is_ticked_is_posted_and_an_undo_always_is(mika, connected, as_referee, discord, deliver, ticked):
    as_referee.post("discord", **{ticked: "on"})
    as_referee.says("Hello")
    as_referee.moves("shojo.call-check", heroes=[mika.figure_id], ability="shojo", how="ask")
    deliver()
    as_referee.undo()
    deliver()
    assert ("Hello" in discord.text, "Waiting" in discord.text) == (ticked == "posts_log", ticked == "posts_waiting")
    assert "Referee takes back" in discord.taken[-1]["content"]


def test_no_typed_text_mentions_anyone(connected, as_player, as_referee, player, discord, deliver):
    loud = f"@everyone @here <@{NUMBER}> <@&{NUMBER}>"
    Mention.objects.create(user=player.user, number=NUMBER)
    hero = as_player.build_hero(loud)
    as_player.says(f"{loud} `{loud}` &#64;everyone [a](https://example.test/@everyone)", voice=hero.figure_id)
    as_referee.moves("shojo.call-check", heroes=[hero.figure_id], ability="shojo", how="ask", reason=loud)
    deliver()
    assert discord.text.count("everyone") > 6
    assert re.findall(r"@everyone|@here|<@[^>\u200b]*>", discord.text) == [f"<@{NUMBER}>"]
    allowed = [message["allowed_mentions"] for message in discord.taken]
    assert allowed == [{"parse": [], "users": []}, {"parse": [], "users": [NUMBER]}]


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.text("a戦🦖\\*_ \n", min_size=1, max_size=9), st.integers(1, 900)), max_size=4))
def test_any_entries_fit_discords_limit_and_lose_nothing(parts):
    texts = [text * times for text, times in parts]
    messages = [m["text"] for m in wording.of_log(Line(Entry(kind=Kind.NOTICE), Telling(text)) for text in texts)]
    assert all(0 < len(text.strip().encode("utf-16-le")) <= 4000 for text in messages)
    read = "".join(re.sub(r"\\(.)", r"\1", text) for text in messages)
    assert "".join(read.split()) == "".join("".join(texts).split())


def test_the_longest_post_is_cut_short(connected, as_player, discord, deliver):
    as_player.says("word " * 39_000)
    deliver()
    assert len(discord.taken) == 6
    assert discord.text.endswith("(the rest is in Henshin)")
