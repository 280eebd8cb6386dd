"""The table, its prompts, and moves."""

from dataclasses import fields
from datetime import datetime
from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Body, Router
from ninja.params.functions import Query
from pydantic import BaseModel, Field

from campaign import log
from campaign.audience import Audience
from campaign.models import Role
from combat import table as seen
from combat.game import Party
from combat.models import Step
from combat.moves import make_move
from henshin.api.calls import Key, seat_of
from henshin.api.campaigns import Entry, entries
from henshin.api.plain import plain
from rules import board as boards

router = Router(tags=["Play"])
Group = Annotated[int | None, Query(None, description="Of a split party. It defaults to that of your first hero.")]


class Answer(BaseModel):
    move: str
    values: dict[str, Any]


class Prompt(BaseModel):
    id: str
    rule_set: str
    group: int
    kind: str
    title: str
    heroes: list[str] = Field(description="Whose players may answer. A referee may answer any prompt.")
    optional: bool = Field(description="An offer, which holds nobody up.")
    due: datetime | None
    default: Answer | None = Field(description="A move that answers it in the usual way.")
    detail: Any = Field(description="The choices, in the rule set’s own terms.")


class Figure(BaseModel):
    id: str = Field(description="What moves call it.")
    hero: bool
    friendly: bool
    colour: str
    tags: list[str]
    visibility: str = Field(description="For a referee.")
    cards: dict[str, Any] = Field(description="By rule set.")


class Fight(BaseModel):
    id: int
    name: str
    rule_set: str


class Undoable(BaseModel):
    step: int
    label: str


class Table(BaseModel):
    group: int
    scene: str
    episode: int | None = Field(description="The open episode’s id, which `end-episode` takes.")
    fight: Fight | None
    paused: bool
    figures: list[Figure]
    boards: dict[str, Any] = Field(description="By rule set: its `stage` during a fight, and what else it shows.")
    undo: Undoable | None
    redo: Undoable | None


class Played(BaseModel):
    entries: list[Entry] = Field(description="What was logged or changed while the move was made.")


def _board(board: boards.Board) -> dict[str, Any]:
    """Its other parts are sent with the campaign, the figures and the prompts."""
    names = (field.name for field in fields(board) if field.name not in ("settings", "cards", "prompts"))
    return {name: plain(getattr(board, name)) for name in names}


def _undoable(step: Step | None) -> Undoable | None:
    return Undoable(step=step.pk, label=step.label) if step else None


def _prompt(table: seen.Table, game: str, prompt: boards.Prompt) -> Prompt:
    default = prompt.default and Answer(move=f"{game}.{prompt.default[0]}", values=plain(prompt.default[1]))
    return Prompt(**plain(prompt) | {"default": default}, rule_set=game, group=table.group, due=table.due(game, prompt))


@router.get("/{int:campaign_id}/table", response=Table)
def read_table(request: HttpRequest, campaign_id: int, group: Group = None) -> Table:
    """One group’s scene, fight and figures, as your seat sees them."""
    seat = seat_of(request, campaign_id)
    party = Party(seat.campaign)
    table = seen.Table(party.game(party.home_of(seat) if group is None else group), seat.is_referee)
    return Table(
        group=table.group,
        scene=table.scene,
        episode=seat.campaign.episode_id,
        fight=table.fight and Fight(id=table.fight.pk, name=table.fight.name, rule_set=table.fight.rule_set),
        paused=table.paused,
        figures=[Figure.model_validate(plain(piece)) for piece in table.pieces.values()],
        boards={key: _board(board) for key, board in table.boards.items()},
        undo=_undoable(table.undo),
        redo=_undoable(table.redo),
    )


@router.get("/{int:campaign_id}/prompts", response=list[Prompt])
def list_prompts(request: HttpRequest, campaign_id: int) -> list[Prompt]:
    """What waits on your heroes, in every group. A referee gets everyone’s."""
    seat = seat_of(request, campaign_id)
    party = Party(seat.campaign)
    found = []
    for table in seen.Tables(party, seat.is_referee).all:
        everyones = [(game, prompt) for game, board in table.boards.items() for prompt in board.prompts]
        prompts = everyones if seat.is_referee else table.prompts_for(party.heroes_of(seat))
        found += [_prompt(table, game, prompt) for game, prompt in prompts]
    return found


@router.post("/{int:campaign_id}/moves/{name}", response=Played)
def play_move(
    request: HttpRequest,
    campaign_id: int,
    name: str,
    key: Key,
    values: Body[dict[str, Any] | None] = None,
    group: Group = None,
) -> Played:
    """Make a move. The body is its values, whose schema is listed under `/moves` or its rule set."""
    seat = seat_of(request, campaign_id, Role.PLAYER)
    since = seat.campaign.entries.filter(version__gt=seat.campaign.version).order_by("pk")
    make_move(seat, name, values or {}, key, group=group)
    return Played(entries=entries(log.lines(since, Audience.of(seat))))
