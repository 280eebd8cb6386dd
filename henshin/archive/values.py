"""The kinds of value in an export, and checking a game's JSON by that game's own models."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Protocol

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from rules.registry import RULE_SETS
from rules.renaming import renamed
from rules.schema import Colour, Model


class Shape(Model):
    """A field that is not known is refused, since dropping it would lose someone's words."""

    model_config = ConfigDict(extra="forbid", use_enum_values=True)


@dataclass(frozen=True)
class To:
    """Marks the id of a row. A loose one may be of a row that has been removed for good."""

    table: str
    loose: bool = False


class Renumber(Protocol):
    def __call__(self, table: str, id: int, loose: bool = False) -> int: ...


def _known(key: str) -> str:
    if key not in RULE_SETS:
        raise ValueError(f"this Henshin has no game called “{key[:40]}”, so it may need upgrading")
    return key


Id = Annotated[int, Field(ge=1, lt=2**53)]
Number = Annotated[int, Field(ge=1, le=10**9)]
Version = Annotated[int, Field(ge=0, lt=2**53)]
Moment = Annotated[AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC))]
Game = Annotated[str, AfterValidator(_known)]
GameOrNone = Annotated[str, AfterValidator(lambda key: key and _known(key))]
ColourOrNone = Literal[""] | Colour
Group = Annotated[str, Field(pattern="^(0|[1-9][0-9]{0,15})$")]
Object = dict[str, Any]

Seat = Annotated[Id, To("members")]
SeatOrNone = Annotated[Id | None, To("members")]
EpisodeOrNone = Annotated[Id | None, To("episodes")]
HeroOrNone = Annotated[Id | None, To("characters", loose=True)]


def dumped(value: BaseModel) -> Object:
    """With the keys that it came with, so that a second export is the same as the first."""
    return value.model_dump(mode="json", exclude_unset=True)


def checked(game: str, part: str, stored: Any) -> Object:
    """`part` names one of a rule set's models, such as "foe_sheet"."""
    return dumped(getattr(RULE_SETS[_known(game)], part).model_validate(stored))


def checked_by_game(part: str, stored: Any) -> Object:
    """The tables of a split party's groups are under `<game>@<group>`."""
    if not isinstance(stored, Mapping):
        raise ValueError(f"each {part} must be under its game's key")
    return {key: checked(key.partition("@")[0] if part == "table" else key, part, own) for key, own in stored.items()}


def with_figures(stored: Any, new: Renumber, field: str = "") -> Any:
    def figure(id: str) -> str:
        return f"{id[0]}{new('characters' if id[0] == 'h' else 'fighters', int(id[1:]), True)}"

    return renamed(stored, figure, field)
