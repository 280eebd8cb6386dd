"""Search: what it finds, for whom, and at what cost."""

import re
from html import unescape
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import marks
from campaign.audience import Audience
from campaign.changes import changing
from campaign.folding import fold
from campaign.models import Entry, Episode, Kind, NextEpisode
from henshin.models import SearchText
from henshin.search import index
from henshin.search.terms import marked
from tests.planted import SECRETS, plant
from tests.playing import HEROES_HIT
from tests.walk import Visitor
from tests.writing import write_note


def counts(person, typed):
    """Of the campaign's own results."""
    return dict(re.findall(r'"kicker">(?!Rules)(\w+) · ([\d,+]+)<', person.reads("search", q=typed)))


def bulk(campaign, count, **fields):
    lines = (Entry(campaign=campaign, version=0, kind=Kind.CHAT, text=f"Line {n}.", **fields) for n in range(count))
    Entry.objects.bulk_create(lines)


@pytest.mark.parametrize(
    ("written", "typed", "shown"),
    [
        ("A Shōjo story", "shojo", "Shōjo"),
        ("A shojo story", "SHŌJO", "shojo"),
        ("Sho\u0304jo", "shōjo", "Sho\u0304jo"),
        ("今日も戦隊は戦う", "戦隊", "戦隊"),
        ("ｶﾞﾝﾀﾞﾑだ", "ガンダム", "ｶﾞﾝﾀﾞﾑ"),
        ("Große Straße hier", "strasse", "Straße"),
        ("It’s **very** late", '"it\'s very"', "It’s very"),
        ("ＲＥＤ ranger", "ranger　red", "ＲＥＤ"),
        ("100% of a_b", "100% a_b", "100%"),
        ("x " * 5000 + "Kaijū", "kaiju", "Kaijū"),
        (Random(1).randbytes(9000).hex(" ") + " Kaijū", "kaiju", "Kaijū"),  # past what PostgreSQL can index
    ],
    ids=range(11),
)
def test_words_are_found_and_marked_however_they_are_typed(as_player, written, typed, shown):
    as_player.says(written)
    write_note(as_player, "Page", written)
    assert counts(as_player, typed) == {"Notes": "1", "Log": "1"}
    assert as_player.reads("search", q=typed).partition("Rules · ")[0].count(f"<mark>{shown}</mark>") == 2


@pytest.mark.parametrize("typed", ["%", "_", "か", "red blue", '"ranger red"', "\\", "\x00", '"', " "])
def test_what_is_not_there_is_not_found(as_player, typed):
    as_player.says("Red ranger が")
    assert counts(as_player, typed) == {}


@settings(derandomize=True, max_examples=200)
@given(st.text("aAōß<&ｶﾞﬁ戦\u0304 ", max_size=12), st.text("aosf戦ガ<", min_size=1, max_size=2))
def test_marking_never_changes_the_text(text, term):
    html = marked(text, [term])
    assert unescape(re.sub("</?mark>", "", str(html))) == text
    assert ("<mark>" in html) == (term in fold(text))


def test_too_long_a_search_is_refused_by_its_limit(as_player):
    assert "300 characters" in as_player.get("search", q="x" * 301).text
    assert "12 words" in as_player.get("search", q=" ".join("abcdefghijklm")).text


def test_a_secret_changes_nothing_in_anyone_elses_results(db):
    world = plant()

    def search(who, typed):
        return Visitor(world, who).send("GET", f"/c/{world.campaign}/search/?q={typed}", keep=True).text

    words = [word for word in SECRETS.values() if word.endswith("zz") and "Pixels" not in word]
    for who in ("player", "spectator"):
        nothing = search(who, "nowherezz")
        assert [word for word in [*words, "731", "824"] if search(who, word) != nothing] == []
    unfound = {word for word in words if "<mark>" not in search("referee", word)}
    # These were undone, rewritten, or put in the bin.
    assert unfound == {"Regretzz", "Snarezz", "Draftzz", "Scrapzz", "Retractzz", "Erasedzz"}


def test_a_whisper_is_found_by_its_two_ends(as_referee, as_player, as_friend):
    as_referee.says("Psst", to=as_player.seat.pk)
    assert [counts(who, "psst") for who in (as_referee, as_player, as_friend)] == [{"Log": "1"}, {"Log": "1"}, {}]


def test_edits_undoing_and_deleting_are_followed(as_referee, as_player, fight):
    as_player.says("Apples")
    as_referee.roll_round(HEROES_HIT)
    assert counts(as_player, "apples") == counts(as_player, '"round 1"') == {"Log": "1"}
    post = Entry.objects.get(text="Apples")
    as_player.moves("edit-post", entry=post.pk, text="Pears")
    as_referee.undo()
    assert (counts(as_player, "apples"), counts(as_player, "pears")) == ({}, {"Log": "1"})
    assert counts(as_player, '"round 1" mirage') == {}
    as_referee.redo()
    assert counts(as_player, '"round 1" mirage') == {"Log": "1"}
    post.delete()
    assert counts(as_player, "pears") == {}


def test_a_hidden_foe_is_found_from_its_reveal_on(as_referee, as_player, fight):
    lurker = as_referee.make_up(fight, "Lurker", visibility="hidden")
    assert (counts(as_player, "lurker"), counts(as_referee, "lurker")) == ({}, {"Encounters": "1", "Log": "1"})
    as_referee.moves("reveal", encounter=fight.pk, fighter=lurker.figure_id, visibility="secret")
    assert counts(as_player, "lurker") == {"Log": "1"}
    assert "Lurker</mark> appears!" in as_player.reads("search", q="lurker")


def test_comments_follow_their_entry_and_the_bin(as_referee, as_player, player):
    for to in ("", "referee"):
        as_referee.says("A line", to=to)
    assert counts(as_player, "bravo") == {}
    seat, entries = as_referee.seat, list(Entry.objects.order_by("pk"))
    with changing(seat.campaign_id) as seat.campaign:
        for entry in entries:
            marks.comment(seat, entry, "Bravo")
    assert (counts(as_player, "bravo"), counts(as_referee, "bravo")) == ({"Log": "1"}, {"Log": "2"})
    with changing(seat.campaign_id) as seat.campaign:
        marks.set_binned(seat, entries[0], entries[0].comments.get().pk, True)
    assert counts(as_player, "bravo") == {}


def test_episodes_plans_and_sheets_are_found_by_those_who_may_read_them(
    campaign, as_referee, as_player, as_friend, mika
):
    campaign.episodes.create(number=1, title="Pilot", synopsis="Comet", notes="Twist")
    NextEpisode.objects.create(campaign=campaign, title="Comet II", notes="Twist")
    as_player.saves("save-profile", mika.pk, field="notes", value="Twist")
    as_player.saves("save-sheet", mika.pk, "shojo", field="hero_name", value="Crimson Comet")
    assert counts(as_friend, "comet") == {"Cast": "1", "Episodes": "2"}
    found = [counts(who, "twist") for who in (as_referee, as_player, as_friend)]
    assert found == [{"Cast": "1", "Episodes": "2"}, {"Cast": "1"}, {}]


def test_a_rule_is_found_under_its_heading(as_player):
    address, heading = re.search(r'href="(.*/rules/.*)#(.*?)"', as_player.reads("search", q="mega-die")).groups()
    assert f'id="{heading}"' in as_player.client.get(address).text


def test_a_title_comes_before_a_mention_and_more_results_follow_on(campaign, as_player):
    for title, text in [("Aside", "Of the line"), ("The Line", "")]:
        write_note(as_player, title, text)
    bulk(campaign, 30)
    pages = [as_player.reads("search", q="line")]
    pages += [as_player.reads("search", q="line", only="Log", skip=skip) for skip in (5, 25)]
    assert pages[0].index("The <mark>Line") < pages[0].index("Aside")
    assert re.findall(r"</mark> (\d+)\.", "".join(pages)) == [str(number) for number in range(29, -1, -1)]
    assert [re.findall(r"Log&skip=(\d+)", page) for page in pages] == [["5"], ["25"], []]


def test_a_long_log_is_indexed_in_batches_and_can_be_indexed_again(campaign, as_player, monkeypatch):
    monkeypatch.setattr(index, "BATCH", 10)
    assert counts(as_player, "line") == {}
    bulk(campaign, 25)
    assert ["data-incomplete" in as_player.reads("search", q="line") for _ in range(3)] == [True, True, False]
    SearchText.objects.update(text="")
    call_command("reindex")
    assert counts(as_player, "line") == {"Log": "25"}


def test_a_search_takes_as_many_queries_of_a_long_campaign_as_of_a_short_one(campaign, as_referee, as_player):
    def queries():
        index.rebuild(campaign)
        with CaptureQueriesContext(connection) as made:
            found = [counts(who, "line")["Log"] for who in (as_referee, as_player)]
        return len(made), found

    bulk(campaign, 10)
    queries()  # A sign-in is renewed at its first request.
    few, _ = queries()
    for episode in Episode.objects.bulk_create(Episode(campaign=campaign, number=n, title="Line") for n in range(100)):
        bulk(campaign, 15, episode=episode)
    assert queries() == (few, ["1,000+"] * 2)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's index does not hold the text.")
def test_sqlite_searches_the_log_in_its_index_alone(campaign):
    plan = index.matching(campaign, Audience(seat=1), ["red", "ranger"]).values("pk").explain()
    assert ("COVERING INDEX words_of_a_log" in plan, "TEMP B-TREE" in plan) == (True, False)


def test_a_move_does_nothing_for_the_index(as_player):
    counts(as_player, "anything")
    with CaptureQueriesContext(connection) as made:
        as_player.says("Hello")
    assert not [query for query in made if "henshin_search" in query["sql"]]
