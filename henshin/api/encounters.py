"""Encounters and the bestiary, which are the referee's alone. Players see a fight on the table."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from ninja import Router, Status
from pydantic import BaseModel, ConfigDict, Field

from campaign import autosave, sheets
from campaign.actions import act
from campaign.games import rule_set
from campaign.models import Member, Role
from characters.bestiary import foes_of
from characters.profiles import FoeProfile
from combat import encounters, models
from henshin.api.calls import Changes, Input, Key, created, save, seat_of
from henshin.api.plain import plain
from rules.registry import RULE_SETS
from rules.schema import read

router = Router(tags=["Encounters"])
_ALL = "/{int:campaign_id}/encounters"
_ONE = _ALL + "/{int:encounter_id}"


class Likeness(BaseModel):
    model_config = ConfigDict(from_attributes=True)
    id: int
    name: str
    colour: str
    tags: str
    tactics: str
    sheet: dict[str, Any]


class Foe(Likeness):
    rule_set: str


class Fighter(Likeness):
    figure_id: str = Field(description="What moves call it.")
    ally: bool
    visibility: str


class Encounter(BaseModel):
    id: int
    rule_set: str
    name: str
    notes: str
    status: models.Status
    group: int
    outcome: str
    setup: dict[str, Any]
    fighters: list[Fighter]


class NewEncounter(Input):
    rule_set: str
    name: str
    notes: str = ""
    setup: dict[str, Any] = Field({}, description="See the rule set’s `setup` schema.")


def _all(seat: Member) -> QuerySet[models.Encounter]:
    return encounters.with_fighters(encounters.encounters_of(seat.campaign).filter(binned=False))


def _find(seat: Member, encounter_id: int) -> models.Encounter:
    return get_object_or_404(_all(seat), pk=encounter_id)


def _shown(encounter: models.Encounter) -> Encounter:
    own = {
        "setup": plain(RULE_SETS[encounter.rule_set].setup.model_validate(encounter.setup)),
        "fighters": list(encounter.fighters.all()),
    }
    return Encounter.model_validate({name: getattr(encounter, name) for name in Encounter.model_fields} | own)


@router.get("/{int:campaign_id}/bestiary", response=list[Foe])
def list_foes(request: HttpRequest, campaign_id: int) -> list[Foe]:
    """The foes that the `add-foe` move can copy into an encounter."""
    return [Foe.model_validate(foe) for foe in foes_of(seat_of(request, campaign_id, Role.REFEREE).campaign)]


@router.get(_ALL, response=list[Encounter])
def list_encounters(request: HttpRequest, campaign_id: int, page: int = 1) -> list[Encounter]:
    """Those in preparation and live, and a page of the ended ones, from the latest. Past the last page, none."""
    found, fought = encounters.listed(seat_of(request, campaign_id, Role.REFEREE).campaign, page)
    return [_shown(encounter) for encounter in found if not encounter.binned] if fought.number == page else []


@router.post(_ALL, response={201: Encounter})
def create_encounter(request: HttpRequest, campaign_id: int, key: Key, body: NewEncounter) -> Status[Encounter]:
    """Prepare one. Fill it with the moves `add-foe` and `make-up-foe`, and begin it with `start-fight`."""
    seat = seat_of(request, campaign_id, Role.REFEREE)

    def create() -> str:
        rules, plan = rule_set(seat.campaign, body.rule_set), read(encounters.Plan, dict(body))
        setup = plain(read(rules.setup, body.setup))
        encounter = seat.campaign.encounters.create(rule_set=rules.key, setup=setup, **dict(plan))
        return reverse("encounter", args=[campaign_id, encounter.pk])

    return Status(201, _shown(_find(seat, created(act(seat, key, create), "encounter_id"))))


@router.get(_ONE, response=Encounter)
def read_encounter(request: HttpRequest, campaign_id: int, encounter_id: int) -> Encounter:
    """One encounter, with its fighters."""
    return _shown(_find(seat_of(request, campaign_id, Role.REFEREE), encounter_id))


@router.patch(_ONE, response=Encounter)
def change_encounter(request: HttpRequest, campaign_id: int, encounter_id: int, body: Changes) -> Encounter:
    """Change `name`, `notes`, or a field of the rule set’s `setup` schema."""
    seat = seat_of(request, campaign_id, Role.REFEREE)

    def store(edit: autosave.Edit) -> HttpResponse:
        encounter = _find(seat, encounter_id)
        if edit.field in encounters.Plan.model_fields:
            return autosave.save_column(edit, encounters.Plan, encounter)
        return sheets.save_in_column(edit, RULE_SETS[encounter.rule_set].setup, encounter, "setup")

    save(seat, body, store)
    return _shown(_find(seat, encounter_id))


@router.patch(_ONE + "/fighters/{int:fighter_id}", response=Fighter)
def change_fighter(
    request: HttpRequest, campaign_id: int, encounter_id: int, fighter_id: int, body: Changes
) -> Fighter:
    """Change `name`, `colour`, `tags`, `tactics`, or a row of a list. Its other numbers are set by `edit-foe`."""
    seat = seat_of(request, campaign_id, Role.REFEREE)
    fighter = models.Fighter.objects.filter(pk=fighter_id, encounter=_find(seat, encounter_id), present=True)

    def store(edit: autosave.Edit) -> HttpResponse:
        if edit.field in FoeProfile.model_fields:
            return autosave.save_column(edit, FoeProfile, get_object_or_404(fighter))
        return encounters.edit_fighter_row(seat.campaign, get_object_or_404(fighter), edit)

    save(seat, body, store)
    return Fighter.model_validate(get_object_or_404(fighter))
