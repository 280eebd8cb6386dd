"""What bounds the time that a text takes to draw is how little of it is read as Markdown."""

from html import unescape
from random import Random

import pytest

from campaign.allowance import _LINK
from campaign.dialects import DIALECTS
from campaign.markup import reader, to_html
from campaign.notes import markup
from rules.limits import TEXT

RUNS = [
    "*a",
    "[",
    "_a ",
    "`a",
    ">a",
    "]",
    "<",
    "&",
    "\\",
    "~~a",
    "![",
    "[a](",
    "a\n",
    "a\r",
    "- a\n",
    "1. a\n",
    "> ```\na\n",
]
MIXTURE = "".join(Random(1).choices("*[]()_`>!<~-\\&| \n", k=5000))


def filled(run):
    return (run * (TEXT // len(run)))[: TEXT - 100]


@pytest.mark.parametrize("run", [*RUNS, MIXTURE], ids=lambda run: repr(run[:8]))
def test_a_flood_of_marks_is_mostly_left_as_typed_and_loses_no_word(run):
    text = f"The *start*.\n\n{filled(run)}\n\nThe <b>*end*."
    typed = reader.parse(text)[-1]
    assert (typed.type, len(typed.content) > TEXT * 0.7) == ("as_typed", True)
    html = to_html(text)
    assert html.startswith("<p>The <em>start</em>.</p>")
    assert html.endswith("The &lt;b&gt;*end*.</p>\n")
    assert unescape(str(html)).replace("<br>", "").endswith(f"<p>{typed.content}</p>\n")


def test_no_word_is_lost_where_the_allowance_ends_in_any_outlet():
    words = [f"w{number}x" for number in range(15_000)]
    text = "\n".join(f"- *{word}*" for word in words)
    note = markup.to_html(text, link=max, picture=str)
    for written in (to_html(text), note, *(dialect.write(text) for dialect in DIALECTS.values())):
        assert [f"w{part.partition('x')[0]}x" for part in str(written).split("w")[1:]] == words
    assert 1000 < to_html(text).count("<li>") < note.count("<li>") < 10_000
    assert DIALECTS["markdown"].write(text).endswith("  \n\\- \\*w14999x\\*")


def test_prose_of_the_greatest_length_is_formatted_to_its_end():
    line = "“Stand back!” said *Mika*, and the well-worn gate of the school swung shut behind her in the rain.\n\n"
    text = line * (TEXT // len(line) - 1) + "> **The** [end](https://example.com/a_(b))"
    html = to_html(text)
    assert html.count("<em>Mika</em>") == text.count("Mika")
    assert '<strong>The</strong> <a rel="nofollow noopener" href="https://example.com/a_(b)">end</a>' in html


@pytest.mark.parametrize("link", ["[a](https://example.com/{})", "<https://example.com/{}>"])
def test_links_past_their_allowance_stay_as_typed(link):
    html = to_html(" ".join([link.format("é" * 1900)] * 100))
    assert (html.count("<a "), html.count("https://example.com/" + "é" * 1900) >= 90) == (10, True)


def test_lines_without_their_mark_go_on_with_a_deep_quotation_only_so_far():
    quoted, _, after = to_html(">" * 15 + "word\n" * 2000).rpartition("</blockquote>")
    assert (quoted.count("word") + after.count("word"), quoted.count("word") < 2000) == (2000, True)
    assert to_html("> a\n" + "word\n" * 2000).endswith("word</p>\n</blockquote>\n")


def test_emphasis_that_ends_before_a_space_is_not_taken_for_a_list():
    line = "“Stand back,” said *Mika* and the well-worn gate of the school swung shut behind her in the cold rain.\n\n"
    text = line * (TEXT // len(line))
    assert to_html(text).count("<em>Mika</em>") == text.count("Mika")


@pytest.mark.parametrize(
    "thought", ["<Can you hear me? Listen: the gate is open.>", "<聞こえますか。門は開いています。>"]
)
def test_speech_in_angle_brackets_spends_nothing_meant_for_links(thought):
    html = to_html(f"{thought} " * 1500 + "[The map](https://example.com/) <https://example.com/> <a@example.com>")
    assert html.count("<a ") == 3


@pytest.mark.parametrize("run", ["[a\\]", "[a](b\\)", "[", "[a](", "[[a]", "<a:"])
def test_a_link_that_never_closes_is_not_searched_for_from_every_bracket(run):
    """If no ending far away can complete it, the search gives up before it gets there."""
    flood = (run + "word ") * 5000
    assert not any(_LINK.match(flood + ending) for ending in ("](b)", "]](b)", ")", "))", ">"))
    assert "<em>End.</em>" in markup.to_html(f"{flood} *End.*", link=max, picture=str)
