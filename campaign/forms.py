"""Django forms derived from the pydantic models that define sheets, settings and set-ups."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, Literal, Self, TypeVar, get_args

from django import forms
from django.http import QueryDict
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from rules import limits
from rules.schema import Model, explain

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Control:
    """How one of a model's fields is typed in."""

    kind: Literal["tick", "choice", "text", "number", "signed", "line", "rows"]
    label: str
    hint: str
    choices: Mapping[Any, Any]
    # For a list: the model of its rows, and those that can be added.
    row: type[Model] | None
    presets: Mapping[str, Any]

    @property
    def wordy(self) -> bool:
        """Whether it holds a name or a text."""
        return self.kind in ("line", "text")

    def in_words(self, value: Any) -> str:
        if self.kind == "tick":
            return "yes" if value else "no"
        return str(self.choices.get(value, "nothing" if value in (None, "") else value))


@cache
def controls(model: type[BaseModel]) -> dict[str, Control]:
    return {name: _control(info) for name, info in model.model_fields.items()}


def _control(info: FieldInfo) -> Control:
    extra: Any = info.json_schema_extra or {}
    row = get_args(info.annotation)[1] if "presets" in extra else None
    words = {"label": info.title or "", "hint": info.description or "", "choices": extra.get("labels", {})}
    control: Callable[..., Control] = partial(Control, row=row, presets=extra.get("presets", {}), **words)
    if row:
        return control("rows")
    if info.annotation is bool:
        return control("tick")
    if "labels" in extra:
        return control("choice")
    if info.annotation is not str:
        # A phone's number pad has no minus, and no decimal point.
        negative = any(getattr(rule, "ge", 0) < 0 for rule in info.metadata)
        return control("signed" if negative or extra.get("decimal") else "number")
    return control("text" if any(getattr(rule, "max_length", 0) == limits.TEXT for rule in info.metadata) else "line")


def _field(control: Control) -> forms.Field:
    """The widget alone: the model does all the validating."""
    common: dict[str, Any] = {"label": control.label, "help_text": control.hint, "required": False}
    match control.kind:
        case "tick":
            return forms.BooleanField(**common)
        case "choice":
            widget = forms.RadioSelect if len(control.choices) == 2 else forms.Select
            return forms.ChoiceField(choices=list(control.choices.items()), widget=widget, **common)
        case "text":
            return forms.CharField(widget=forms.Textarea({"rows": 7}), **common)
    attrs = {"inputmode": "numeric"} if control.kind == "number" else {}
    return forms.CharField(widget=forms.TextInput({"autocomplete": "off", **attrs}), **common)


class SchemaForm(forms.Form, Generic[M]):
    """A form for a model, without its lists. Once it is valid, `value` is the model's instance."""

    value: M

    def __init__(
        self, model: type[M], data: QueryDict | None = None, initial: Mapping[str, Any] | None = None, prefix: str = ""
    ) -> None:
        defaults = {name: info.default for name, info in model.model_fields.items() if not info.is_required()}
        super().__init__(data, initial={**defaults, **(initial or {})}, prefix=prefix or None)
        self.model = model
        self.fields.update({name: _field(control) for name, control in controls(model).items() if not control.row})

    def add_prefix(self, field_name: str) -> str:
        return f"{self.prefix}.{field_name}" if self.prefix else field_name

    def halves(self) -> tuple[Self, Self]:
        """For drawing: the fields that the model names as `up_front`, or else all of them, and the rest."""
        names, front, rest = getattr(self.model, "up_front", self.fields), copy(self), copy(self)
        front.fields = {name: field for name, field in self.fields.items() if name in names}
        rest.fields = {name: field for name, field in self.fields.items() if name not in names}
        return front, rest

    def clean(self) -> None:
        try:
            self.value = self.model.model_validate(self.cleaned_data)
        except ValidationError as failure:
            for error in failure.errors():
                name = str(error["loc"][0]) if error["loc"] else None
                if name not in self.errors:
                    self.add_error(name, explain(self.model, error))


def nested(data: QueryDict) -> dict[str, Any]:
    """Posted fields as a model reads them: `split.h1=2` is {"split": {"h1": "2"}}, and a repeated name is a list."""
    result: dict[str, Any] = {}
    for name, values in data.lists():
        value = values[0] if len(values) == 1 else values
        group, dot, inner = name.partition(".")
        if not dot:
            result[name] = value
        elif isinstance(result.setdefault(group, {}), dict):
            result[group][inner] = value
    return result
