import pytest

from campaign.markup import DIALECTS, to_html


@pytest.mark.parametrize(
    ("before", "after"), [("*", "*"), ("_a ", " a_"), ("~~a ", " a~~"), (">", ""), ("- ", ""), ("1. > ", "")]
)
def test_marks_nested_thousands_deep_lose_no_word_in_any_dialect(before, after):
    text = f"{before * 3000}middle{after * 3000}\n\nThe end."
    for written in (to_html(text), *(dialect.write(text) for dialect in DIALECTS.values())):
        assert "middle" in written
        assert "The end" in written
    assert to_html(text).count("</") < 40


def test_the_nesting_that_people_mean_is_kept():
    assert "<em><strong><s>deep</s></strong></em>" in to_html("> > - a\n> >   - b\n> >     1. ***~~deep~~***")
