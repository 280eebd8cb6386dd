"""Jinja's shortcuts change nothing that a reader sees."""

from django.template import engines
from jinja2 import DictLoader
from markupsafe import Markup

from henshin.templating import Environment, remembered


def render(source, **context):
    options = {name: getattr(engines["jinja2"].env, name) for name in ("autoescape", "trim_blocks", "lstrip_blocks")}
    return Environment(loader=DictLoader({"a.html": source}), **options).get_template("a.html").render(context)


def test_words_on_separate_lines_stay_apart():
    assert render("<p>\n    {% if true %}one{% endif %}\n    two\n</p>").split() == ["<p>", "one", "two", "</p>"]


def test_text_is_escaped_even_after_the_same_markup_was_remembered():
    source = "{% macro bold(words) %}<b>{{ words }}</b>{% endmacro %}{% set bold = remembered(bold) %}"
    source += "{% for words in all %}{{ bold(words) }}{% endfor %}"
    drawn = render(source, remembered=remembered, all=[Markup("<i>"), "<i>", 1, True])
    assert drawn == "<b><i></b><b>&lt;i&gt;</b><b>1</b><b>True</b>"
