"""Jinja's shortcuts change nothing that a reader sees."""

from types import SimpleNamespace

import jinja2
import pytest
from django.template import engines
from markupsafe import Markup

from henshin.templating import Environment


def render(source, environment=Environment, **context):
    names = ("autoescape", "trim_blocks", "lstrip_blocks", "undefined")
    options = {name: getattr(engines["jinja2"].env, name) for name in names}
    return environment(loader=jinja2.DictLoader({"a.html": source}), **options).get_template("a.html").render(context)


def test_words_on_separate_lines_stay_apart():
    assert render("<p>\n    {% if true %}one{% endif %}\n    two\n</p>").split() == ["<p>", "one", "two", "</p>"]


MACRO = "{% macro bold(words, class='<', last=words) %}<b class='{{ class }}'>{{ words }}{{ last }}</b>{% endmacro %}"
CONTEXT = {
    "values": [Markup("<i>"), "<i>", "a & b", "'", '"', ">", "戦隊", "", 1, True, None, 1.5, ["<"]],
    "row": SimpleNamespace(name="<", nothing=None, inner={"name": "in", "deep": SimpleNamespace(name="most")}),
}


@pytest.mark.parametrize(
    "source",
    [
        "{% for value in values %}{{ value }}{{ bold(value) }}{{ bold(bold(value), value) }}{% endfor %}",
        "{{ bold(1, 2, 3) }}{{ bold(1, last=3) }}{{ bold(class=2, words=1) }}",
        "{{ bold(*[1, 2]) }}{{ bold(**{'words': 1}) }}",
        "{% macro wrap() %}[{{ caller('<') }}]{% endmacro %}{% call(it) wrap() %}{{ bold(it) }}{% endcall %}",
        "{% macro any() %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ any(1, '<', a=2) }}{{ any() }}",
        "{{ row.name }}{{ row.nothing }}{{ row.inner.name }}{{ row.inner.deep.name }}{{ row.inner.keys() | list }}",
        "{{ row.gone is defined }}{{ row.inner.gone is defined }}{{ row.gone | default(row.inner.name) }}",
        "{{ row.inner.get(row.inner.name, row.inner.deep).name }}",
        "{% for a in row.inner if row.name %}{{ a }}{% endfor %}",
        "{{ 'a' if row.nothing }}{{ bold('a' if false) }}{{ ['a' if row.nothing, 'b'] | select | join }}",
    ],
)
def test_it_draws_what_jinja_draws(source):
    assert render(MACRO + source, **CONTEXT) == render(MACRO + source, jinja2.Environment, **CONTEXT)


@pytest.mark.parametrize("slip", ["row.gone", "row.inner.gone", "gone.name", "gone()", "bold()", "bold(1, 2, 3, 4)"])
def test_a_slip_in_a_template_is_still_an_error(slip):
    with pytest.raises((jinja2.UndefinedError, TypeError)):
        render(MACRO + "{{ " + slip + " }}", **CONTEXT)
