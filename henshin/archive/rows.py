"""Each table's rows, as an export holds them. A field is named as its column is.

A column that is added needs a default here, so that earlier exports still open.
"""

import datetime
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from campaign.models import Kind, Role
from campaign.models.notes import Subject
from characters.profiles import Profile
from combat.models import Status
from combat.moves.pace import DEADLINES
from henshin.archive.values import (
    ColourOrNone,
    EpisodeOrNone,
    Game,
    GameOrNone,
    Group,
    HeroOrNone,
    Id,
    Moment,
    Number,
    Object,
    Renumber,
    Seat,
    SeatOrNone,
    Shape,
    To,
    Version,
    checked,
    checked_by_game,
    dumped,
    with_figures,
)
from rules import limits
from rules.notation import FreeRoll
from rules.registry import RULE_SETS
from rules.schema import Colour, Count, Line, Name, RequiredName, Score, Text
from rules.state import Gone, Visibility


class Row(Shape):
    id: Id
    with_figures: ClassVar[tuple[str, ...]] = ()  # the columns in which a game names heroes and fighters

    @classmethod
    def renumber_within(cls, row: Object, new: Renumber) -> Object:
        """The columns whose JSON holds ids, with new ones."""
        return {column: with_figures(row[column], new) for column in cls.with_figures if column in row}


def game_of(encounter: int, info: ValidationInfo) -> str:
    games: dict[int, str] = info.context or {}
    if encounter not in games:
        raise ValueError(f"there is no encounter {encounter} before it")
    return games[encounter]


class _Shown(Shape):
    note: Number
    picture: Score


class _Handout(_Shown):
    title: Line
    version: Version


class CampaignRow(Row):
    name: RequiredName
    rule_sets: list[Game] = Field(min_length=1)
    settings: Object = {}
    tables: Object = {}
    groups: dict[Group, Name] = Field({}, max_length=limits.GROUPS)
    scenes: dict[Group, Text] = {}
    handout: Object = {}
    deadline: int = 0
    away: list[Id] = []
    episode: EpisodeOrNone = None
    version: Version
    created_at: Moment
    with_figures = ("tables",)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.deadline not in DEADLINES:
            raise ValueError("its deadline is not one of those that are offered")
        self.rule_sets = list(dict.fromkeys(self.rule_sets))
        self.settings, self.tables = checked_by_game("settings", self.settings), checked_by_game("table", self.tables)
        self.handout = self.handout and dumped(_Handout.model_validate(self.handout))
        return self

    @classmethod
    def renumber_within(cls, row: Object, new: Renumber) -> Object:
        return super().renumber_within(row, new) | {"away": [new("members", id) for id in row["away"]]}


class MemberRow(Row):
    name: RequiredName
    role: Role
    removed: bool = False


class PictureRow(Row):
    """Its bytes are a file of their own."""


class EpisodeRow(Row):
    number: Count
    season: Count = 1
    title: Name
    synopsis: Text = ""
    recap: Text = ""
    notes: Text = ""
    focus: HeroOrNone = None
    started_at: Moment
    ended_at: Moment | None = None
    to_be_continued: bool = False


class PlanRow(Row):
    title: Name = ""
    date: datetime.date | None = None
    notes: Text = ""
    focus: HeroOrNone = None
    recap: Text = ""


class _Likeness(Row):
    name: RequiredName
    colour: Colour
    picture: Annotated[Id | None, To("pictures")] = None
    tags: Line = ""
    tactics: Text = ""


class CharacterRow(_Likeness):
    player: SeatOrNone = None
    lent_to: SeatOrNone = None
    benched: bool = False
    retired: bool = False
    gone: Gone = ""
    group: Version = 0
    orders: list[Name] = Field([], max_length=limits.ROWS)
    roll_call: Line = ""
    background: Text = ""
    notes: Text = ""
    sheets: Object = {}
    conditions: Object = {}
    binned: bool = False
    with_figures = ("conditions",)

    @field_validator("sheets", "conditions")
    @classmethod
    def _check(cls, stored: Object, info: ValidationInfo) -> Object:
        return checked_by_game(str(info.field_name).removesuffix("s"), stored)


class SheetVersionRow(Row):
    character: Annotated[Id, To("characters")]
    rule_set: GameOrNone = ""
    sheet: Object
    player: SeatOrNone = None
    author: Seat
    episode: EpisodeOrNone = None
    replaced_at: Moment
    alone: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        game = self.rule_set
        self.sheet = checked(game, "sheet", self.sheet) if game else dumped(Profile.model_validate(self.sheet))
        return self


class FoeRow(_Likeness):
    rule_set: Game
    sheet: Object
    binned: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.sheet = checked(self.rule_set, "foe_sheet", self.sheet)
        return self


class EncounterRow(Row):
    rule_set: Game
    name: RequiredName
    notes: Text = ""
    setup: Object = {}
    status: Status
    group: Version = 0
    fight: Object = {}
    outcome: Text = ""
    planned_for: Count | None = None
    binned: bool = False
    with_figures = ("fight",)

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        self.setup = checked(self.rule_set, "setup", self.setup)
        if self.fight or self.status == Status.LIVE:
            self.fight = checked(self.rule_set, "fight", self.fight)
        if info.context is not None:
            info.context[self.id] = self.rule_set
        return self


class FighterRow(_Likeness):
    encounter: Annotated[Id, To("encounters")]
    sheet: Object
    condition: Object = {}
    visibility: Visibility
    ally: bool = False
    present: bool = True
    debut: EpisodeOrNone = None
    with_figures = ("condition",)

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        game = game_of(self.encounter, info)
        self.sheet = checked(game, "foe_sheet", self.sheet)
        self.condition = checked(game, "foe_condition", self.condition)
        return self


class NoteRow(Row):
    number: Number
    title: RequiredName
    former_titles: list[Name] = []
    subject: Subject
    tags: Line = ""
    text: Text = ""
    aside: Text = ""
    secret: bool
    author: SeatOrNone = None
    binned: bool = False


class NoteVersionRow(Row):
    note: Annotated[Id, To("notes")]
    part: Literal["text", "aside"]
    text: Text = ""
    secret: bool
    author: SeatOrNone = None
    created_at: Moment


class NotePictureRow(Row):
    note: Annotated[Id, To("notes")]
    number: Number
    picture: Annotated[Id, To("pictures")]
    thumbnail: Annotated[Id, To("pictures")]
    caption: Line = ""
    secret: bool
    handed_out: bool = False
    binned: bool = False


class _Reply(Shape):
    entry: Id
    speaker: Line
    words: Line


class _Extras(Shape):
    """The data of an entry that is neither a game's event nor a roll."""

    reply: _Reply = Field(default=None)  # type: ignore[assignment]  # It may be left out, but not null.
    earlier: list[Text] = []
    handout: _Shown = Field(default=None)  # type: ignore[assignment]


class EntryRow(Row):
    episode: EpisodeOrNone = None
    version: Version
    kind: Kind
    author: SeatOrNone = None
    secret: bool
    confidant: SeatOrNone = None
    speaker: Line = ""
    group: Name = ""
    colour: ColourOrNone = ""
    text: Text = ""
    rule_set: GameOrNone = ""
    data: Object = {}
    character: HeroOrNone = None
    fight: Annotated[Id | None, To("encounters", loose=True)] = None
    beat: Annotated[str, Field(pattern="^[a-z]{0,16}$")] = ""
    marked: Version = 0
    undone: bool = False
    created_at: Moment

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.rule_set) != (self.kind in (Kind.EVENT, Kind.CREATION)):
            raise ValueError("an event names its game, and no other entry does")
        if not (self.rule_set or self.kind == Kind.ROLL):
            self.data = self.data and dumped(_Extras.model_validate(self.data))
            return self
        event = RULE_SETS[self.rule_set].read_event(self.data) if self.rule_set else FreeRoll.model_validate(self.data)
        try:
            event.tell(True), event.tell(False)
        except Exception:  # Values of the right types can still be impossible, such as a roll of no dice.
            raise ValueError("its dice and numbers do not fit together") from None
        self.data = dumped(event)
        return self

    @classmethod
    def renumber_within(cls, row: Object, new: Renumber) -> Object:
        data = row["data"]
        if "reply" in data:
            return {"data": data | {"reply": data["reply"] | {"entry": new("entries", data["reply"]["entry"])}}}
        return {"data": with_figures(data, new)} if row["rule_set"] else {}


class StarRow(Row):
    entry: Annotated[Id, To("entries")]
    member: Seat


class CommentRow(Row):
    entry: Annotated[Id, To("entries")]
    author: Seat
    text: Text
    binned_by: SeatOrNone = None
    created_at: Moment
