"""A campaign's foes."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaign.games import rule_sets_of
from campaign.models import Campaign, Member
from characters.cast import at_the_table
from characters.models import Foe
from rules import limits
from rules.registry import RULE_SETS


def foes_of(campaign: Campaign, binned: bool = False) -> QuerySet[Foe]:
    return campaign.foes.filter(rule_set__in=campaign.rule_sets, binned=binned)


def foe_or_404(seat: Member, foe_id: int) -> Foe:
    return get_object_or_404(seat.campaign.foes, pk=foe_id, rule_set__in=seat.campaign.rule_sets)


def missing_stock(campaign: Campaign) -> list[Foe]:
    have = set(campaign.foes.values_list("rule_set", "name"))
    return [
        Foe(
            campaign=campaign,
            rule_set=rules.key,
            name=foe.name,
            colour=foe.colour,
            tactics=foe.tactics,
            sheet=foe.sheet.model_dump(),
        )
        for rules in rule_sets_of(campaign)
        for foe in rules.bestiary
        if (rules.key, foe.name) not in have
    ]


def stock(campaign: Campaign, **_signal: Any) -> None:
    """Add the ready-made foes that the campaign does not have yet."""
    Foe.objects.bulk_create(missing_stock(campaign))


def suffixed(name: str, suffix: str) -> str:
    return f"{name[: limits.NAME - len(suffix) - 1]} {suffix}"


def duplicate(foe: Foe) -> Foe:
    copied = {**foe.likeness(), "name": suffixed(foe.name, "(copy)")}
    return Foe.objects.create(campaign_id=foe.campaign_id, rule_set=foe.rule_set, sheet=foe.sheet, **copied)


def describe(rule_set: str, sheet: dict[str, Any]) -> str:
    rules = RULE_SETS[rule_set]
    return rules.describe_foe(rules.foe_sheet.model_validate(sheet))


@dataclass(frozen=True)
class Listing:
    foe: Foe
    summary: str


def listings(foes: QuerySet[Foe]) -> list[Listing]:
    return [Listing(foe, describe(foe.rule_set, foe.sheet)) for foe in foes]


def workshop_mark(campaign: Campaign, rule_set: str, foes: object) -> str:
    """Changes whenever the workshop's answers may have. Empty in a game that has no workshop."""
    if RULE_SETS[rule_set].workshop is None:
        return ""
    cast = at_the_table(campaign).values_list("pk", "name", "colour", "benched", "gone", "sheets")
    return f"{crc32(repr([foes, list(cast), campaign.settings]).encode()):x}"


def foe_screen(foe: Foe) -> dict[str, Any]:
    sheet = RULE_SETS[foe.rule_set].foe_sheet.model_validate(foe.sheet)
    mark = workshop_mark(foe.campaign, foe.rule_set, [foe.name, foe.sheet])
    return {"foe": foe, "sheet": sheet, "summary": describe(foe.rule_set, foe.sheet), "workshop": mark}
