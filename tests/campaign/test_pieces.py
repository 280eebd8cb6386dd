"""An episode in pieces, through filters, and by an entry's link."""

import re
from random import Random

import pytest

from campaign import log, pieces
from campaign.models import Entry, Kind
from tests.playing import HEROES_HIT


def read_all(person, address):
    """The page, with each of its buttons for more replaced by what it loads."""

    def load(address):
        html = person.client.get(address.replace("&amp;", "&"), follow=True).text
        return re.sub(r'<button[^>]* data-(?:earlier|later) hx-get="([^"]+)"', lambda found: load(found[1]), html)

    return [int(number) for number in re.findall(r"Line (\d+)\.", load(address).partition('id="filters"')[2])]


@pytest.fixture
def long_episode(campaign, as_referee, mika, monkeypatch):
    """Numbered lines, in and out of fights, of which some are secret and some undone."""
    monkeypatch.setattr(pieces, "PIECE", 12)
    monkeypatch.setattr(pieces, "FOLD", 5)
    as_referee.moves("start-episode")
    campaign.refresh_from_db()
    random, drafts, fight = Random(1), [], None
    for number in range(150):
        if random.random() < 0.1 and (fight := None if fight else 1000 + number):
            drafts.append(log.draft(campaign, Kind.FIGHT, "Brawl", fight=fight))
        fields = {"secret": number % 7 == 3, "undone": number % 11 == 5, "character": None if number % 3 else mika.pk}
        drafts.append(log.draft(campaign, Kind.SPEECH, f"Line {number}.", fight=fight, **fields))
    Entry.objects.bulk_create(drafts)
    return [number for number in range(150) if number % 7 != 3 and number % 11 != 5]


def test_the_pieces_give_each_readable_line_once_and_in_order(long_episode, as_player, mika):
    assert len(re.findall(r"Line \d", as_player.reads("episode", 1))) < 30
    assert read_all(as_player, as_player.url("episode", 1)) == long_episode
    assert read_all(as_player, f"{as_player.url('episode', 1)}?who={mika.pk}") == [n for n in long_episode if not n % 3]


def test_a_link_opens_at_its_entry_and_reads_both_ways(long_episode, as_player):
    for number in long_episode[::29]:
        entry = Entry.objects.get(text=f"Line {number}.")
        address = as_player.get("entry-link", entry.pk)["Location"]
        page = as_player.client.get(address).text
        assert address.endswith(f"#line-{entry.pk}")
        assert f'id="line-{entry.pk}"' in page
        assert (' open class="fight-fold"' in page) == bool(entry.fight)
        assert read_all(as_player, address) == long_episode


def test_an_entry_outside_any_story_is_linked_in_the_log(campaign, as_player):
    first, *_ = (log.write(campaign, Kind.CHAT, f"Line {number}.") for number in range(60))
    as_player.does("read", entry=campaign.entries.latest("pk").pk)
    assert "Line 0." not in as_player.reads("log")
    assert "Line 0." in as_player.client.get(as_player.url("entry-link", first.pk), follow=True).text


def test_each_filter_shows_its_own_kind(as_referee, as_player, mika, fight):
    as_referee.roll_round(HEROES_HIT)
    as_referee.moves("end-fight", encounter=fight.pk)
    as_referee.says("Dawn comes.", voice="narration")
    as_player.says("Breakfast!", voice=mika.figure_id)
    as_player.says("Pizza is here.")
    as_player.does("star", Entry.objects.latest("pk").pk)
    as_player.says("/roll d6 for luck")

    def shown(**filters):
        page = as_player.reads("episode", 1, **filters)
        return {word for word in ("Round 1", "transforms", "Dawn", "Breakfast", "Pizza", "luck") if word in page}

    assert len(shown()) == 6
    assert shown(show="story") == {"Dawn", "Breakfast"}
    assert shown(show="dice") == {"Round 1", "luck"}
    assert shown(show="fights") == {"Round 1", "transforms"}
    assert shown(show="starred") == {"Pizza"}
    assert shown(who=mika.pk) == {"transforms", "Breakfast"}
    assert shown(who=mika.pk, show="fights") == {"transforms"}
    assert as_player.get("episode", 1, show="gossip").text == "What to show cannot be “gossip”."
