"""Preparing encounters."""

from collections.abc import Collection
from functools import partial
from itertools import count, islice
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from pydantic import Field

from campaign import autosave, log, sheets
from campaign.games import rule_set
from campaign.models import Campaign, Kind, Member
from characters.bestiary import describe, suffixed, workshop_mark
from combat.game import Game
from combat.models import Encounter, Fighter, Status
from rules import limits
from rules.refusal import Refusal
from rules.registry import RULE_SETS
from rules.schema import Model, RequiredName, Text

FOUGHT_A_PAGE = 8


class Plan(Model):
    name: RequiredName = Field(title="Name")
    notes: Text = Field("", title="Notes")


def encounters_of(campaign: Campaign) -> QuerySet[Encounter]:
    return campaign.encounters.filter(rule_set__in=campaign.rule_sets)


def encounter_or_404(seat: Member, encounter_id: int) -> Encounter:
    return get_object_or_404(encounters_of(seat.campaign), pk=encounter_id)


def fighter_or_404(seat: Member, fighter_id: int) -> Fighter:
    return get_object_or_404(Fighter, pk=fighter_id, encounter__campaign=seat.campaign_id)


def with_fighters(encounters: QuerySet[Encounter]) -> QuerySet[Encounter]:
    return encounters.defer("fight").prefetch_related(Prefetch("fighters", Fighter.objects.filter(present=True)))


def check_room(game: Game, more: int) -> None:
    heroes = sum(not (character.benched or character.gone) for character in game.characters.values())
    if heroes + len(game.fighters) + more > limits.FIGHTERS:
        raise Refusal(f"An encounter holds at most {limits.FIGHTERS} fighters, heroes included.")


def numbered(name: str, how_many: int, taken: Collection[str]) -> list[str]:
    """Names that tell copies apart: "Trooper" alone, or "Trooper 1", "Trooper 2"."""
    if how_many == 1 and name not in taken and suffixed(name, "1") not in taken:
        return [name]
    candidates = (suffixed(name, str(number)) for number in count(2 if name in taken else 1))
    return list(islice((candidate for candidate in candidates if candidate not in taken), how_many))


def duplicate(encounter: Encounter) -> Encounter:
    """A copy in preparation, with its foes unhurt."""
    copy = Encounter.objects.create(
        campaign_id=encounter.campaign_id,
        rule_set=encounter.rule_set,
        name=suffixed(encounter.name, "(copy)"),
        notes=encounter.notes,
        setup=encounter.setup,
    )
    Fighter.objects.bulk_create(
        Fighter(encounter=copy, sheet=foe.sheet, visibility=foe.visibility, ally=foe.ally, **foe.likeness())
        for foe in encounter.fighters.filter(present=True)
    )
    return copy


def write_on_card(campaign: Campaign, fighter: Fighter, sheet: dict[str, Any], change: str) -> None:
    fighter.sheet = sheet
    fighter.save(update_fields=["sheet"])
    if change and fighter.encounter.is_live:
        text, secret = f"The referee changes {fighter.name}’s {change}.", fighter.visibility != "open"
        log.write(campaign, Kind.NOTICE, text, colour=fighter.colour, fight=fighter.encounter_id, secret=secret)


def encounter_screen(encounter: Encounter) -> dict[str, Any]:
    fighters = encounter.fighters.filter(present=True)
    foes = [(fighter.pk, fighter.name, fighter.sheet, fighter.ally, fighter.visibility) for fighter in fighters]
    preparing = foes and encounter.status == Status.PREPARED
    return {
        "encounter": encounter,
        "workshop": workshop_mark(encounter.campaign, encounter.rule_set, foes) if preparing else "",
        "setup": RULE_SETS[encounter.rule_set].setup.model_validate(encounter.setup),
        "fighters": [(fighter, describe(encounter.rule_set, fighter.sheet)) for fighter in fighters],
    }


def edit_fighter_row(campaign: Campaign, fighter: Fighter, edit: autosave.Edit) -> HttpResponse:
    """Its other numbers are set by a move, so that undo takes them back."""
    if "." not in edit.field:
        raise Refusal("You cannot change that field.")
    model = rule_set(campaign, fighter.encounter.rule_set).foe_sheet
    return sheets.save(edit, model, fighter.sheet, partial(write_on_card, campaign, fighter))


def listed(campaign: Campaign, page: int | str | None) -> tuple[QuerySet[Encounter], "Page[int]"]:
    """All but those that have been fought, of which there is one page. The first has the latest."""
    every, over = encounters_of(campaign), Q(status=Status.ENDED, binned=False)
    ids = list(every.filter(over).order_by("-pk").values_list("pk", flat=True))
    fought = Paginator(ids, FOUGHT_A_PAGE).get_page(page)
    return with_fighters(every.filter(~over | Q(pk__in=[0, *fought]))), fought
