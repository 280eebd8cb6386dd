"""The vocabulary that sheets, settings and moves are defined in, and how typed input is read into it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from rules import limits
from rules.refusal import Refusal

_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_GROUPED = re.compile(r"[+-]?\d{1,3}([, ]\d{3})+")


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


def plain(typed: str) -> str:
    """Full-width digits, a typographic minus and stray spaces, as the ASCII that was meant."""
    return unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-").strip()


def _number(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = re.sub(r"^([+-])\s+", r"\1", plain(value))
    return re.sub("[, ]", "", text) if _GROUPED.fullmatch(text) else text


def _number_or_none(value: object) -> object:
    number = _number(value)
    return None if number == "" else number


def _text(value: object) -> object:
    return _UNSTORABLE.sub("", re.sub("\r\n?", "\n", value)) if isinstance(value, str) else value


def _line(value: object) -> object:
    return " ".join(_UNSTORABLE.sub("", value).split()) if isinstance(value, str) else value


def _list(value: object) -> object:
    return [id for id in value.split(",") if id] if isinstance(value, str) else value


# Each bound is written before its validator, so that pydantic checks it natively on the tidied value.
Score = Annotated[int, Field(ge=0, le=limits.SCORE), BeforeValidator(_number)]
Count = Annotated[int, Field(ge=1, le=limits.SCORE), BeforeValidator(_number)]
OptionalScore = Annotated[Annotated[int, Field(ge=0, le=limits.SCORE)] | None, BeforeValidator(_number_or_none)]
Modifier = Annotated[int, Field(ge=-limits.SCORE, le=limits.SCORE), BeforeValidator(lambda value: _number(value) or 0)]
Name = Annotated[str, Field(max_length=limits.NAME), BeforeValidator(_line)]
RequiredName = Annotated[str, Field(min_length=1, max_length=limits.NAME), BeforeValidator(_line)]
Line = Annotated[str, Field(max_length=limits.LINE), BeforeValidator(_line)]
Text = Annotated[str, Field(max_length=limits.TEXT), BeforeValidator(_text)]
Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$"), BeforeValidator(_line)]
Ids = Annotated[list[str], BeforeValidator(_list)]
RowId = Annotated[int, Field(ge=0, lt=2**63)]
OptionalRowId = Annotated[RowId | None, BeforeValidator(lambda typed: typed or None)]


def choice(default: Any, title: str, labels: Mapping[Any, str], description: str | None = None) -> Any:
    """A field of a few fixed values, with the words that a form shows for each."""
    return Field(default, title=title, description=description, json_schema_extra={"labels": dict(labels)})


def rows(title: str, presets: Sequence[BaseModel], first: Sequence[BaseModel] = ()) -> Any:
    """A list on a sheet, such as techniques: `dict[str, Row]` by a number, where a row is flat and has a `name`.

    People add a row as a copy of one of the presets, and then edit it. A new sheet starts with `first`.
    """
    dumped: Any = {row["name"]: row for row in (preset.model_dump(mode="json") for preset in presets)}
    start = {str(number): row for number, row in enumerate(first, 1)}
    return Field(start, title=title, max_length=limits.ROWS, json_schema_extra={"presets": dumped})


def explain(model: type[BaseModel], error: ErrorDetails) -> str:
    """One of pydantic's errors, as a sentence that names the field and the cause."""
    name = str(error["loc"][0]) if error["loc"] else ""
    field = model.model_fields.get(name)
    label = (field and field.title) or name.replace("_", " ").capitalize()
    context = error.get("ctx", {})
    typed = str(error["input"])[:40]
    match error["type"]:
        case "int_parsing" | "int_type" | "int_from_float" | "int_parsing_size":
            return f"{label} must be a whole number" + (f", not “{typed}”." if typed else ".")
        case "greater_than_equal":
            return f"{label} must be at least {context['ge']:,}."
        case "less_than_equal":
            return f"{label} can be at most {context['le']:,}."
        case "string_too_long":
            return f"{label} can be at most {context['max_length']:,} characters long."
        case "missing" | "string_too_short":
            return f"{label} cannot be left empty."
        case "value_error":
            return str(context["error"])
    return f"{label} cannot be “{typed}”."


M = TypeVar("M", bound=BaseModel)


def read(model: type[M], typed: Mapping[str, Any]) -> M:
    """Validate what someone typed, or refuse it with the first cause."""
    try:
        return model.model_validate(typed)
    except ValidationError as failure:
        raise Refusal(explain(model, failure.errors()[0])) from None
