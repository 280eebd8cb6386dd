"""The cast, and adding to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.access import for_members, for_players
from campaign.actions import action
from campaign.forms import nested
from campaign.games import FAIR_DICE, rule_sets_of, settings_of
from campaign.models import Member
from characters import cast
from characters.screens import cast_screen


@for_members
def cast_page(request: HttpRequest, seat: Member) -> HttpResponse:
    return render(request, "characters/cast.html", cast_screen(seat.campaign, seat))


@for_members
def my_sheet(request: HttpRequest, seat: Member) -> HttpResponse:
    """Straight to the visitor's one hero, or to the builder if they have none."""
    own = [character for character in cast.cast_of(seat.campaign) if character.is_in_hands_of(seat)]
    if len(own) == 1:
        return redirect("sheet", seat.campaign_id, own[0].pk)
    return redirect("cast" if own or seat.is_spectator else "builder", seat.campaign_id)


@for_players
def builder(request: HttpRequest, seat: Member) -> HttpResponse:
    context = {
        "seat": seat,
        "games": [(rules, settings_of(seat.campaign, rules)) for rules in rule_sets_of(seat.campaign)],
        "colour": cast.free_colour(seat.campaign),
        "players": cast.players_of(seat.campaign) if seat.is_referee else [],
    }
    return render(request, "characters/builder.html", context)


def _player(request: HttpRequest, seat: Member) -> Member | None:
    return cast.find_player(seat.campaign, request.POST.get("player")) if seat.is_referee else seat


@for_players
@action
def build(request: HttpRequest, seat: Member) -> str:
    character = cast.build(seat.campaign, _player(request, seat), nested(request.POST))
    return reverse("sheet", args=[seat.campaign_id, character.pk])


@for_players
@action
def roll(request: HttpRequest, seat: Member) -> str:
    character = cast.roll(seat.campaign, _player(request, seat), FAIR_DICE, request.POST.get("name", ""))
    return reverse("sheet", args=[seat.campaign_id, character.pk])
