import pytest

from campaign.dialects import DIALECTS
from campaign.markup import to_html
from campaign.notes import markup


def as_note(text):
    return markup.to_html(text, link=max, picture=str)


@pytest.mark.parametrize(
    ("before", "after"), [("*", "*"), ("_a ", " a_"), ("~~a ", " a~~"), (">", ""), ("- ", ""), ("1. > ", "")]
)
def test_marks_nested_thousands_deep_lose_no_word_in_any_dialect(before, after):
    text = f"{before * 3000}middle{after * 3000}\n\nThe end."
    for written in (to_html(text), as_note(text), *(dialect.write(text) for dialect in DIALECTS.values())):
        assert "middle" in written
        assert "The end" in written
    assert to_html(text).count("</") < 40


def test_the_nesting_that_people_mean_is_kept():
    assert "<em><strong><s>deep</s></strong></em>" in to_html("> > - a\n> >   - b\n> >     1. ***~~deep~~***")


def test_tables_that_would_be_padded_to_millions_of_cells_stay_text():
    wide = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "b\n" * 250 + "\n"
    html = as_note("a|b\n-|-\n1|2\n\n" + wide * 20 + "The end.")
    assert (html.count("<table>"), html.count("|a"), "The end." in html) == (1, 250 * 20, True)
    assert as_note("a|b\n-|-\n" + "1|2\n" * 1000).count("<td>") == 2000
    assert "<table>" not in to_html("a|b\n-|-\n1|2")
