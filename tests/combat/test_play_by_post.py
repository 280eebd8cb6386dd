"""Long posts, replies and edits; what is waiting and unread; and copying to a forum."""

import re

import pytest
from markdown_it import MarkdownIt

from campaign import reading
from campaign.dialects import BBCODE, MARKDOWN
from campaign.markup import to_html
from campaign.models import Entry
from rules import limits


def last():
    return Entry.objects.latest("pk")


def copied(person, entry, **query):
    return re.search(r'id="copied".*?>(.*?)</textarea>', person.reads("entry", entry.pk, **query), re.DOTALL)[1]


def test_a_post_is_markdown_with_no_html_pictures_or_script_links(as_player):
    text = "**Bold** <b>raw</b>\n\n![x](https://example.org/x.png) [go](javascript:alert(1))"
    as_player.says(text)
    for page in (as_player.get("log").text, as_player.post("preview", text=text).text):
        assert "<strong>Bold</strong> &lt;b&gt;raw&lt;/b&gt;" in page
        assert "<img" not in page
        assert 'href="javascript' not in page


def test_its_author_edits_a_post_and_it_is_marked_and_sent_again(as_player, as_friend, as_referee):
    as_player.says("I dogde.")
    post, version = last(), as_friend.follows("log")["version"]
    for other in (as_friend, as_referee):
        assert "Only its author" in other.cannot("edit-post", entry=post.pk, text="I surrender.")
    as_player.moves("edit-post", entry=post.pk, text="I dodge.")
    ((_, order, html),) = as_friend.follows("log", version)["entries"]
    assert (order, "I dodge." in html, "· edited" in html, "dogde" in html) == (post.pk, True, True, False)
    assert "I dogde." in as_player.reads("entry", post.pk)
    assert "I dogde." not in as_friend.reads("entry", post.pk)


def test_a_post_cannot_be_edited_until_it_outgrows_an_export(as_player):
    as_player.says("A" * limits.TEXT)
    for letter in "BCDEFGHIJK":
        as_player.moves("edit-post", entry=last().pk, text=letter * limits.TEXT)
    assert "2,000,000 characters" in as_player.cannot("edit-post", entry=last().pk, text="L")


def test_a_reply_quotes_the_start_of_a_long_post_that_has_no_spaces(as_player):
    as_player.says("戦隊" * 100)
    as_player.says("Indeed.", reply_to=last().pk)
    assert last().data["reply"]["words"] == "戦隊" * 59 + "戦…"


def test_a_roll_is_never_edited_and_an_edit_never_rolls(as_player):
    as_player.says("/roll 1d6")
    assert "never a roll" in as_player.cannot("edit-post", entry=last().pk, text="/roll 1d6+5")
    as_player.says("Hm.")
    as_player.moves("edit-post", entry=last().pk, text="/roll 1d6")
    assert (last().kind, last().text) == ("chat", "/roll 1d6")


def test_editing_the_scene_changes_it_on_the_table(as_referee):
    as_referee.says("A dock", voice="scene")
    as_referee.moves("edit-post", entry=last().pk, text="A dark dock")
    assert as_referee.table.scene == "A dark dock"


def test_a_reply_quotes_its_post_and_a_reply_to_a_whisper_is_one(as_referee, as_player, as_friend, player, friend):
    as_friend.says("Who has the key?")
    as_player.says("Not me.", reply_to=last().pk)
    assert "↳ Friend: Who has the key?" in as_friend.reads("log")

    as_referee.says("You have the key.", voice="narration", to=player.pk)
    whisper = last()
    as_player.says("I swallow it.", reply_to=whisper.pk)
    assert "swallow" in as_referee.reads("log")
    assert "swallow" not in as_friend.reads("log")
    assert "not in the log" in as_friend.cannot("post", text="What?", reply_to=whisper.pk)
    assert "those who can read it" in as_referee.cannot("post", text="See?", reply_to=whisper.pk, to=friend.pk)


def test_home_lists_what_waits_and_counts_only_what_the_visitor_may_read(as_referee, as_player, mika, teo, friend):
    as_player.does("read", entry=last().pk)
    as_referee.moves("shojo.call-check", heroes=[mika.figure_id, teo.figure_id], ability="any", how="ask")
    as_referee.says("For Teo alone", voice="narration", to=friend.pk)
    as_player.says("My own words")
    page = as_player.client.get("/").text
    assert (page.count("Roll a check"), "Neon Guard · Mika" in page, "1 unread" in page) == (1, True, True)
    assert "<title>(2) " in page
    assert "Waiting for you" not in as_referee.client.get("/").text
    update = as_player.follows("cast")
    assert (update["waiting"], update["unread"]) == (1, {"entries": 1, "whispers": 0})


def test_a_log_opens_at_the_first_unread_entry_and_pages_on_without_a_gap(as_player, as_friend):
    for number in range(2 * reading.PAGE + 10):
        as_friend.says(f"Line {number}.")
        if number == 19:
            as_player.does("read", entry=last().pk)
    page = as_player.reads("log")
    assert re.search(r'id="first-unread".*?Line (\d+)', page, re.DOTALL)[1] == "20"
    while later := re.findall(r"/log/after/(\d+)/", page):
        more = as_player.reads("later", later[0])
        page = page.replace("/log/after/", "") + more
    assert re.findall(r"Line (\d+)\.", page) == [str(number) for number in range(17, 2 * reading.PAGE + 10)]


def test_reading_never_goes_backwards_or_past_the_end(as_player, as_friend, player):
    as_friend.says("One")
    first = last()
    as_friend.says("Two")
    for entry in (last().pk, first.pk, last().pk + 100):
        as_player.does("read", entry=entry)
    player.refresh_from_db()
    assert player.read_to == last().pk


def test_a_run_is_copied_with_its_dice_and_without_secrets(as_referee, as_player, mirage):
    as_player.says("I *leap*!")
    first = last()
    as_referee.says("She is bluffing.", voice="narration", to="referee")
    as_referee.roll_round({"heroes.1": "6 5", "foes.1": "1 1"})
    assert copied(as_referee, first, count=10) == (
        "[b]Player · out of character[/b]\n\nI [i]leap[/i]!\n\n[b]Round 1[/b]\nMirage takes 5.\n"
        "Mika: (6) × (5) real dice · Attack 12 + 30 = 42 · Defence 6 + 30 = 36 · Damage 5, the lower die\n"
        "Mirage: (1) × (1) real dice"
    )
    assert copied(as_player, first, dialect="markdown") == "**Player · out of character**\n\nI *leap*\\!"


TRICKS = [
    "[/b][url=https://example.org]x[/url][img]x[/img]",
    "```\nunclosed <script>alert(1)</script>",
    "`[b]` <img src=x onerror=y> &lt;b&gt;",
    "[x](https://example.org/a]b[c)",
    "# big\n===\n| a | b |\n|---|---|",
    "![x](https://example.org/x.png)\n\n[ref]: https://example.org",
    "\\[b\\] &#91;b&#93;",
]


@pytest.mark.parametrize("text", TRICKS)
def test_users_text_cannot_break_out_of_either_markup(text):
    ours = r"\[url=https://example\.org[\w/%.]*\]|\[/url\]"
    bbcode = BBCODE.write(text)
    assert bbcode.count("[url") == bbcode.count("[/url]") == to_html(text).count("<a ")
    assert not set("[]<>") & set(re.sub(ours, "", bbcode))

    elsewhere = MarkdownIt("gfm-like", {"linkify": False}).render(f"{MARKDOWN.write(text)}\n\n**Next**")
    assert set(re.findall(r"<(\w+)", elsewhere)) <= {"p", "br", "a", "strong"}
    assert elsewhere.endswith("<p><strong>Next</strong></p>\n")


def test_formatting_carries_over_to_both():
    text = "> *One*\n> two\n\n- **a**\n- [b](https://example.org)\n\n~~c~~"
    assert BBCODE.write(text) == (
        "[quote][i]One[/i]\ntwo[/quote]\n\n[list]\n[*][b]a[/b]\n[*][url=https://example.org]b[/url]\n[/list]\n\n[s]c[/s]"
    )
    assert to_html(MARKDOWN.write(text)) == to_html(text)


@pytest.mark.parametrize(
    "text", ["1. Run\n2. Hide", "1986. A good year", "9. a\n   b\n10. c\n    d\n\n    - e", "- a\n\n  3) b\n\nAfter"]
)
def test_a_list_keeps_its_numbers_in_both(text):
    assert to_html(MARKDOWN.write(text)) == to_html(text)
    assert re.findall(r"\d+", BBCODE.write(text)) == re.findall(r"\d+", text)


@pytest.mark.parametrize("text", ["**Mika** - the leader", "*Takes* 1.5 more", "**Attack** +3", "~~No~~ = yes"])
def test_the_space_after_emphasis_stays(text):
    assert to_html(MARKDOWN.write(text)) == to_html(text)
