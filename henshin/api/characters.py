"""Characters and their sheets."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Router, Status
from pydantic import BaseModel, Field

from campaign import log
from campaign.actions import act
from campaign.audience import Audience
from campaign.games import FAIR_DICE, rule_set
from campaign.models import Kind, Member, Role
from characters import cast, creation, models
from characters.editing import edit_profile, edit_sheet, editable
from characters.screens import game_sheets
from combat.game import Party
from henshin.api.calls import Changes, Input, Key, created, save, seat_of
from henshin.api.campaigns import Entry, entries
from henshin.api.plain import plain
from rules.schema import Line

router = Router(tags=["Characters"])
_ALL = "/{int:campaign_id}/characters"
_ONE = _ALL + "/{int:character_id}"


class Sheet(BaseModel):
    sheet: dict[str, Any] = Field(description="What its player writes.")
    view: Any = Field(description="How it stands in play.")


class Character(BaseModel):
    id: int
    figure_id: str = Field(description="What moves call it.")
    name: str
    colour: str
    roll_call: str
    background: str
    player_id: int | None
    lent_to_id: int | None
    benched: bool
    retired: bool
    gone: str
    group: int
    notes: str | None = Field(description="For its player and the referees.")
    tags: str
    tactics: str | None = Field(description="For a referee.")
    sheets: dict[str, Sheet] = Field(description="By rule set.")


class Holder(Input):
    player: int | None = Field(None, description="A seat’s id, or null for the referee. A player gets what they make.")


class NewCharacter(Holder):
    name: str = ""
    colour: str = ""
    roll_call: str = ""
    recipes: dict[str, dict[str, Any]] | None = Field(
        None, description="The builder’s choices, by rule set. Without them, all that you leave out is rolled."
    )


class NewSheet(Input):
    recipe: dict[str, Any] | None = Field(None, description="The builder’s choices. Without them it is rolled.")


class RealDice(Input):
    dice: Line = Field("", description="The faces of real dice. Without them the server rolls.")


def _shown(seat: Member, character: models.Character) -> Character:
    own = {
        "group": Party(seat.campaign).group_of(character),
        "notes": character.notes if character.may_be_edited_by(seat) else None,
        "tactics": character.tactics if seat.is_referee else None,
        "sheets": {
            game.rules.key: Sheet(sheet=plain(game.sheet), view=plain(game.view))
            for game in game_sheets(seat.campaign, character)
        },
    }
    return Character.model_validate({name: getattr(character, name) for name in Character.model_fields} | own)


def _one(seat: Member, character_id: int) -> Character:
    return _shown(seat, get_object_or_404(cast.cast_of(seat.campaign), pk=character_id))


@router.get(_ALL, response=list[Character])
def list_characters(request: HttpRequest, campaign_id: int, retired: bool = False) -> list[Character]:
    """The heroes at the table, or else the retired ones, with their sheets."""
    seat = seat_of(request, campaign_id)
    return [_shown(seat, character) for character in cast.cast_of(seat.campaign).filter(retired=retired)]


@router.post(_ALL, response={201: Character})
def create_character(request: HttpRequest, campaign_id: int, key: Key, body: NewCharacter) -> Status[Character]:
    """Build or roll a character, with a sheet for each of the campaign’s rule sets."""
    seat = seat_of(request, campaign_id, Role.PLAYER)

    def create() -> str:
        player = cast.find_player(seat.campaign, body.player) if seat.is_referee else seat
        given = body.model_dump(include={"name", "colour", "roll_call"}, exclude_defaults=True)
        if body.recipes is None:
            character = creation.roll(seat, player, FAIR_DICE, **given)
        else:
            identity = {"colour": creation.free_colours(seat.campaign)[0], **given}
            character = creation.build(seat, player, {**body.recipes, **identity})
        return reverse("sheet", args=[campaign_id, character.pk])

    return Status(201, _one(seat, created(act(seat, key, create), "character_id")))


@router.post("/{int:campaign_id}/creation-dice/{game}", response=list[Entry])
def roll_creation_dice(request: HttpRequest, campaign_id: int, game: str, key: Key, body: RealDice) -> list[Entry]:
    """Roll in the log, where a rule set has a player roll before they choose. Your next recipe uses this roll."""
    seat = seat_of(request, campaign_id, Role.PLAYER)
    rules = rule_set(seat.campaign, game)
    act(seat, key, lambda: creation.roll_dice(seat, rules, FAIR_DICE, body.dice))
    latest = seat.campaign.entries.filter(kind=Kind.CREATION, author=seat, rule_set=game).order_by("-pk")[:1]
    return entries(log.lines(latest, Audience.of(seat)))


@router.get(_ONE, response=Character)
def read_character(request: HttpRequest, campaign_id: int, character_id: int) -> Character:
    """One character, with its sheets."""
    return _one(seat_of(request, campaign_id), character_id)


@router.patch(_ONE, response=Character)
def change_character(request: HttpRequest, campaign_id: int, character_id: int, body: Changes) -> Character:
    """Change `name`, `colour`, `roll_call`, `background` or `notes`. A referee can change `tags` and `tactics`."""
    seat = seat_of(request, campaign_id, Role.PLAYER)
    save(seat, body, partial(edit_profile, seat, character_id))
    return _shown(seat, editable(seat, character_id))


@router.post(_ONE + "/hand-over", response=Character)
def hand_over(request: HttpRequest, campaign_id: int, character_id: int, key: Key, body: Holder) -> Character:
    """Give a character to a player. For a referee."""
    seat = seat_of(request, campaign_id, Role.REFEREE)
    character = editable(seat, character_id)
    act(seat, key, lambda: cast.hand_over(seat.campaign, character, cast.find_player(seat.campaign, body.player)))
    return _shown(seat, character)


@router.post(_ONE + "/sheets/{game}", response={201: Character})
def add_sheet(
    request: HttpRequest, campaign_id: int, character_id: int, game: str, key: Key, body: NewSheet
) -> Status[Character]:
    """Build or roll the sheet for a rule set that was turned on after the character was made."""
    seat = seat_of(request, campaign_id, Role.PLAYER)

    def add() -> None:
        character, rules = editable(seat, character_id), rule_set(seat.campaign, game)
        if body.recipe is None:
            creation.roll_sheet(seat, character, rules, FAIR_DICE)
        else:
            creation.build_sheet(seat, character, rules, {game: body.recipe})

    act(seat, key, add)
    return Status(201, _shown(seat, editable(seat, character_id)))


@router.patch(_ONE + "/sheets/{game}", response=Character)
def change_sheet(request: HttpRequest, campaign_id: int, character_id: int, game: str, body: Changes) -> Character:
    """Change fields of the rule set’s `sheet` schema. What play changes, such as wounds, is changed by moves."""
    seat = seat_of(request, campaign_id, Role.PLAYER)
    save(seat, body, partial(edit_sheet, seat, character_id, game))
    return _shown(seat, editable(seat, character_id))
