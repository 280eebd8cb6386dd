"""Jinja without the costs of features that we do not use. A move draws some twenty templates."""

import pickle
import re
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup, escape

_INDENT = re.compile(r"^ +", re.MULTILINE)
_escape_word = lru_cache(maxsize=4096)(escape)


def _escape(value: Any) -> str:
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind is int:
        return str(value)
    return _escape_word(value) if kind is str and len(value) < 100 else escape(value)


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """A macro that reads nothing but its arguments, which are small and plain, is drawn once for the same values."""

    @lru_cache(maxsize=4096)
    def draw(pickled: bytes) -> str:
        args, kwargs = pickle.loads(pickled)
        return macro(*args, **kwargs)

    return lambda *args, **kwargs: draw(pickle.dumps((args, kwargs)))


class _Context(Context):
    def call(self, callee: Any, /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kwargs: Any) -> Any:
        """No function that a template calls is given the context."""
        return callee(*args, **kwargs)


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> jinja2.Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__["escape"] = _escape
        return template


class Environment(jinja2.Environment):
    context_class, template_class = _Context, _Template

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.get_template = lru_cache(maxsize=1024)(self.get_template)  # type: ignore[method-assign]

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own."""
        return self.globals

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Indentation is not sent. One space stays, since after a tag's line it parts two words."""
        return _INDENT.sub(" ", source) if name and name.endswith(".html") else source
