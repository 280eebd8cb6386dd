"""The builder: a new hero for every game, or one game's sheet for a hero who lacks it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.access import for_players, for_referees
from campaign.actions import act, action, key_of
from campaign.forms import nested
from campaign.games import FAIR_DICE, rule_set, rule_sets_of, settings_of
from campaign.models import Member
from characters import cast, creation
from characters.editing import editable
from rules.protocol import AnyRuleSet


def _step(seat: Member, rules: AnyRuleSet) -> dict[str, Any]:
    """What a game's part of the builder is drawn from."""
    return {"rules": rules, "settings": settings_of(seat.campaign, rules), "rolled": creation.rolled(seat, rules)}


@for_players
def builder(request: HttpRequest, seat: Member) -> HttpResponse:
    context = {
        "seat": seat,
        "steps": [_step(seat, rules) for rules in rule_sets_of(seat.campaign)],
        "colour": creation.free_colours(seat.campaign)[0],
        "players": cast.players_of(seat.campaign) if seat.is_referee else [],
    }
    return render(request, "characters/builder.html", context)


@for_players
@require_POST
def roll_dice(request: HttpRequest, seat: Member, game: str) -> HttpResponse:
    rules, typed = rule_set(seat.campaign, game), request.POST.get(f"{game}-dice", "")
    act(seat, key_of(request), lambda: creation.roll_dice(seat, rules, FAIR_DICE, typed))
    return render(request, f"{game}/rolled.html", {"seat": seat, **_step(seat, rules)})


def _player(request: HttpRequest, seat: Member) -> Member | None:
    return cast.find_player(seat.campaign, request.POST.get("player")) if seat.is_referee else seat


@for_players
@action
def build(request: HttpRequest, seat: Member) -> str:
    character = creation.build(seat, _player(request, seat), nested(request.POST))
    return reverse("sheet", args=[seat.campaign_id, character.pk])


@for_players
@action
def roll(request: HttpRequest, seat: Member) -> str:
    character = creation.roll(seat, _player(request, seat), FAIR_DICE, request.POST.get("name", ""))
    return reverse("sheet", args=[seat.campaign_id, character.pk])


@for_referees
@action
def ready_made(request: HttpRequest, seat: Member) -> str:
    creation.add_ready_made(seat, seat.campaign.rule_sets)
    return reverse("cast", args=[seat.campaign_id])


@for_players
def sheet_builder(request: HttpRequest, seat: Member, character_id: int, game: str) -> HttpResponse:
    context = {"seat": seat, "character": editable(seat, character_id), **_step(seat, rule_set(seat.campaign, game))}
    return render(request, "characters/sheet_builder.html", context)


@for_players
@action
def add_sheet(request: HttpRequest, seat: Member, character_id: int, game: str) -> str:
    character, rules = editable(seat, character_id), rule_set(seat.campaign, game)
    if "roll" in request.POST:
        creation.roll_sheet(seat, character, rules, FAIR_DICE)
    else:
        creation.build_sheet(seat, character, rules, nested(request.POST))
    return reverse("sheet", args=[seat.campaign_id, character.pk])
