"""Reads an answer as whatever receives it would, and reports any typed text that has become markup."""

import json
from html.parser import HTMLParser

from markdown_it import MarkdownIt

# Each fits in a name. Between them: script, both ways out of an attribute, templates, Markdown, BBCode and SQL.
MARKUP = """</textarea></title>"'><script>x</script>{{ 7*7 }}{% y %}%s{0}"""
TRICKS = """" zz="' zz='[a](javascript:b) ![](//zz.test) [url=zz]c[/url] \\<zz>';--&lt;"""


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.faults, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        if (
            "zz" in (tag, *attrs)
            or (tag == "script" and not attrs.get("src", "").startswith("/static/"))
            or "zz.test" in attrs.get("src", "")
            or attrs.get("href", "").startswith("javascript:")
        ):
            self.faults.append(self.get_starttag_text())
        json.loads(attrs.get("hx-vals", "{}"))
        self.words += attrs.get("value", "")

    def handle_data(self, data):
        self.words += data


def _strings(value):
    if isinstance(value, dict | list):
        return [text for part in (value.values() if isinstance(value, dict) else value) for text in _strings(part)]
    return [value] if isinstance(value, str) else []


def as_markdown(text):
    """By a reader that trusts its input."""
    reader = MarkdownIt("commonmark")
    reader.validateLink = lambda _: True
    return _Page(reader.render(text))


def received(response):
    """Its `faults`, and the `words` that a person would read. A page's JSON holds HTML, and the API's holds data."""
    kind = response.get("Content-Type", "").partition(";")[0]
    assert response["X-Content-Type-Options"] == "nosniff"
    assert not any("<" in value or "zz=" in value for value in response.headers.values())
    if kind == "text/markdown":
        return as_markdown(response.text)
    if kind == "application/json" and not response.request["PATH_INFO"].startswith("/api/"):
        return _Page("".join(_strings(response.json())))
    page = _Page(response.text if kind == "text/html" else "")
    if kind == "application/json":
        page.words = "".join(_strings(response.json()))
    return page
