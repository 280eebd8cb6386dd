"""The JSON Schemas of sheets and moves, from the models that validate them. They are the same for everyone."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from combat.moves import TABLE_MOVES
from combat.moves.base import TableMove
from rules import protocol
from rules.registry import RULE_SETS

router = Router(tags=["Schemas"], auth=None)
JsonSchema = dict[str, Any]


class Move(BaseModel):
    referee_only: bool
    values: JsonSchema


class RuleSetName(BaseModel):
    key: str
    title: str
    blurb: str


class RuleSet(RuleSetName):
    settings: JsonSchema
    recipe: JsonSchema = Field(description="The builder’s choices.")
    creation_dice: bool = Field(description="Whether a recipe follows a roll.")
    sheet: JsonSchema
    foe_sheet: JsonSchema
    setup: JsonSchema = Field(description="An encounter’s options.")
    moves: dict[str, Move]


@cache
def _schema(model: type[BaseModel]) -> JsonSchema:
    return model.model_json_schema()


def _moves(moves: Mapping[str, type[protocol.Move | TableMove]], prefix: str = "") -> dict[str, Move]:
    return {prefix + name: Move(referee_only=move.referee_only, values=_schema(move)) for name, move in moves.items()}


@router.get("/rule-sets", response=list[RuleSetName])
def list_rule_sets(request: HttpRequest) -> list[RuleSetName]:
    """The games that this server knows."""
    return [RuleSetName.model_validate(rules, from_attributes=True) for rules in RULE_SETS.values()]


@router.get("/rule-sets/{game}", response=RuleSet)
def read_rule_set(request: HttpRequest, game: str) -> RuleSet:
    """The schemas of one game’s sheets, recipe, options and moves."""
    if (rules := RULE_SETS.get(game)) is None:
        raise Http404
    return RuleSet(
        key=rules.key,
        title=rules.title,
        blurb=rules.blurb,
        creation_dice=rules.creation_roll is not None,
        moves=_moves(rules.moves, f"{game}."),
        **{part: _schema(getattr(rules, part)) for part in ("settings", "recipe", "sheet", "foe_sheet", "setup")},
    )


@router.get("/moves", response=dict[str, Move])
def list_moves(request: HttpRequest) -> dict[str, Move]:
    """The schemas of the moves that every game shares: posts, episodes, fights, foes, the party and undo."""
    return _moves(TABLE_MOVES)
