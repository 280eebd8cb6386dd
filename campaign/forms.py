"""Django forms derived from the pydantic models that define sheets, settings and set-ups."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from django import forms
from django.http import QueryDict
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from rules import limits
from rules.schema import explain

M = TypeVar("M", bound=BaseModel)


def is_number(info: FieldInfo) -> bool:
    return info.annotation is int or (info.default is None and info.annotation is not str)


def _field(info: FieldInfo) -> forms.Field:
    """The widget alone: the model does all the validating."""
    common: dict[str, Any] = {"label": info.title, "help_text": info.description or "", "required": False}
    if info.annotation is bool:
        return forms.BooleanField(**common)
    if isinstance(info.json_schema_extra, dict) and isinstance(labels := info.json_schema_extra["labels"], dict):
        return forms.ChoiceField(choices=list(labels.items()), **common)
    if any(getattr(rule, "max_length", 0) == limits.TEXT for rule in info.metadata):
        return forms.CharField(widget=forms.Textarea({"rows": 3}), **common)
    attrs = {"inputmode": "numeric"} if is_number(info) else {}
    return forms.CharField(widget=forms.TextInput({"autocomplete": "off", **attrs}), **common)


class SchemaForm(forms.Form, Generic[M]):
    """A form for a flat model. Once it is valid, `value` is the model's instance."""

    value: M

    def __init__(
        self, model: type[M], data: QueryDict | None = None, initial: Mapping[str, Any] | None = None, prefix: str = ""
    ) -> None:
        defaults = {name: info.default for name, info in model.model_fields.items() if not info.is_required()}
        super().__init__(data, initial={**defaults, **(initial or {})}, prefix=prefix or None)
        self.model = model
        self.fields.update({name: _field(info) for name, info in model.model_fields.items()})

    def add_prefix(self, field_name: str) -> str:
        return f"{self.prefix}.{field_name}" if self.prefix else field_name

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
