"""The moves that replays are drawn from: making them small on the way out, and checking them on the way in."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, model_validator

from henshin.archive.rows import Row, game_of
from henshin.archive.values import (
    Id,
    Object,
    Renumber,
    Shape,
    To,
    Version,
    checked,
    checked_by_game,
    dumped,
    with_figures,
)
from rules.schema import Colour, Name
from rules.state import Gone, Visibility

# What a board is drawn from: by model, its table and its columns.
_DRAWN = {
    "Campaign": ("campaigns", {"settings", "tables"}),
    "Encounter": ("encounters", {"group", "fight"}),
    "Character": ("characters", {"name", "colour", "sheets", "conditions", "gone"}),
    "Fighter": ("fighters", {"name", "colour", "sheet", "condition", "visibility", "ally"}),
}
Place = tuple[str, int, str]  # a model, an id and a column
Board = dict[Place, Any]


def _place(change: Object) -> Place:
    return change["model"], change["pk"], change["path"][0]


def _board(keyframe: list[Object]) -> Board:
    return {_place(change): change["after"] for change in keyframe}


def _with(value: Any, change: Object, path: list[str]) -> Any:
    """As `combat.ledger.put` leaves a value, but in a copy of just what lies on the path."""
    if not path:
        return change["after"]
    key, *deeper = path
    if deeper or "after" in change:
        return {**value, key: _with(value.get(key, {}), change, deeper)}
    return {other: kept for other, kept in value.items() if other != key}


def _advance(board: Board, changes: list[Object]) -> list[Object]:
    """Make the changes that touch the board, as a replay does, and return them."""
    made = [change for change in changes if _place(change) in board]
    for change in made:
        board[_place(change)] = _with(board[_place(change)], change, change["path"][1:])
    return made


def compact(moves: Iterable[Object]) -> Iterator[Object]:
    """Keep a keyframe only where the line-up changes. A split party's fights store one with every move."""
    board: Board = {}
    fight = None
    for move in moves:
        if move["encounter"] != fight:
            board, fight = {}, move["encounter"]
        stated = _board(move["keyframe"])
        if stated and list(stated) != list(board):
            board = stated
            yield move | {"changes": []}
            continue
        changes = _advance(board, [{k: v for k, v in change.items() if k != "before"} for change in move["changes"]])
        changes += _advance(board, [change for change in move["keyframe"] if board[_place(change)] != change["after"]])
        yield move | {"keyframe": [], "changes": changes}


class _Change(Shape):
    model: str
    pk: Id
    path: list[str] = Field(min_length=1, max_length=20)
    after: Any = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.model not in _DRAWN or self.path[0] not in _DRAWN[self.model][1]:
            raise ValueError(f"a move cannot set “{self.path[0][:40]}”")
        return self


class _Plain(Shape):
    name: Name = ""
    colour: Colour = "#000000"
    group: Version = 0
    gone: Gone = ""
    visibility: Visibility = "hidden"
    ally: bool = False


def _check_column(column: str, value: Any, game: str) -> None:
    if column in _Plain.model_fields:
        _Plain.model_validate({column: value}, strict=True)
    elif column in ("sheet", "condition"):
        checked(game, f"foe_{column}", value)
    elif column != "fight":
        checked_by_game(column if column == "settings" else column.removesuffix("s"), value)
    elif value != {}:
        checked(game, "fight", value)


class MoveRow(Row):
    """It is only ever replayed, and never undone."""

    encounter: Annotated[Id, To("encounters")]
    entries: list[Id]
    keyframe: list[Object] = []
    changes: list[Object] = []

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        """Replay it, and check each column as it then stands."""
        game, so_far = game_of(self.encounter, info), info.context or {}
        last, board = so_far.get("replay", ((0, 0), {}))
        if (self.encounter, self.id) <= last:
            raise ValueError("moves must be in the order of their encounters, and then of their ids")
        self.keyframe = [dumped(_Change.model_validate(change)) for change in self.keyframe]
        self.changes = [dumped(_Change.model_validate(change)) for change in self.changes]
        if self.keyframe or self.encounter != last[0]:
            board = dict.fromkeys(map(_place, self.keyframe))
        try:
            touched = {_place(change) for change in _advance(board, self.keyframe or self.changes)}
        except (AttributeError, KeyError, TypeError):
            raise ValueError("one of its changes is to something that is not there") from None
        for place in touched:
            _check_column(place[2], board[place], game)
        so_far["replay"] = (self.encounter, self.id), board
        return self

    @classmethod
    def renumber_within(cls, row: Object, new: Renumber) -> Object:
        def moved(change: Object) -> Object:
            path = change["path"]
            change = change | {"pk": new(_DRAWN[change["model"]][0], change["pk"], True)}
            if path[0] in ("tables", "fight", "condition", "conditions"):
                change["path"] = with_figures(path, new)
                if "after" in change:
                    change["after"] = with_figures(change["after"], new, path[-1])
            return change

        lists = {column: [moved(change) for change in row[column]] for column in ("keyframe", "changes")}
        return lists | {"entries": [new("entries", id) for id in row["entries"]]}
