"""Jinja without the costs of features that we do not use. A move draws some twenty templates."""

import re
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from io import StringIO
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

_INDENT = re.compile(r"^ +", re.MULTILINE)


def _escape(value: Any) -> str:
    kind = type(value)
    if kind is Markup or (
        kind is str and not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value)
    ):
        return value  # type: ignore[no-any-return]
    return str(value) if kind is int else escape(value)


def _macro(*definition: Any) -> Callable[..., str]:
    """Jinja's own `Macro` is left the calls that name an argument or give too many."""
    _, draw, _, parameters, *extras, escapes = definition
    general = Macro(*definition)
    if any(extras) or not escapes:
        return general
    left_out = (missing,) * len(parameters)

    def call(*args: Any, **kwargs: Any) -> str:
        if kwargs or len(args) > len(left_out):
            return general(*args, **kwargs)
        return str.__new__(Markup, draw(*args + left_out[len(args) :]))

    return call


class _Generator(CodeGenerator):
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """Only what is not an attribute goes the long way round, to be tried as an item."""
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing else environment.getattr(owner, {node.attr!r}))")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        """With no `else` it gives an empty string, which is quicker to write than Jinja's `Undefined`."""
        node.expr2 = node.expr2 or nodes.Const("")
        super().visit_CondExpr(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """No function that a template calls is given the context."""
        self.visit(node.node, frame)
        stream, self.stream = self.stream, StringIO()
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        arguments, self.stream = self.stream.getvalue(), stream
        self.write(f"({arguments.removeprefix(', ')})")


class _Template(jinja2.Template):
    @classmethod
    def from_code(cls, *args: Any, **kwargs: Any) -> jinja2.Template:
        template = super().from_code(*args, **kwargs)
        template.root_render_func.__globals__.update(escape=_escape, Macro=_macro)
        return template

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Every template has the same globals, so all who import one can share it."""
        return self._module or super()._get_default_module()


class Environment(jinja2.Environment):
    code_generator_class, template_class = _Generator, _Template

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.get_template = lru_cache(maxsize=1024)(self.get_template)  # type: ignore[method-assign]

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own."""
        return self.globals

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Indentation is not sent. One space stays, since after a tag's line it parts two words."""
        return _INDENT.sub(" ", source) if name and name.endswith(".html") else source
