"""One character's sheet, and changes to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import autosave
from campaign.access import for_members, for_players, for_referees
from campaign.actions import action, done
from campaign.changes import changing
from campaign.models import Member
from campaign.pictures import attach_upload
from characters import cast
from characters.editing import edit_profile, edit_sheet, editable
from characters.models import Character
from characters.screens import Rights, sheet_screen


@for_members
def sheet(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    character = get_object_or_404(cast.cast_of(seat.campaign), pk=character_id)
    screen = sheet_screen(seat.campaign, character, Rights.of(seat, character))
    return render(request, "characters/sheet.html", {"seat": seat, "own": cast.in_hands_of(seat), **screen})


@for_players
@require_POST
def save_profile(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id):
        return edit_profile(seat, character_id, edit)


@for_players
@require_POST
def save_sheet(request: HttpRequest, seat: Member, character_id: int, game: str) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id) as seat.campaign:
        return edit_sheet(seat, character_id, game, edit)


@for_players
@require_POST
def portrait(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    attach_upload(request, seat.campaign_id, Character.objects.filter(pk=editable(seat, character_id).pk))
    return done()


@for_referees
@action
def hand_over(request: HttpRequest, seat: Member, character_id: int) -> None:
    player = cast.find_player(seat.campaign, request.POST.get("player"))
    cast.hand_over(seat.campaign, editable(seat, character_id), player)


@for_referees
@action
def set_retired(request: HttpRequest, seat: Member, character_id: int) -> None:
    cast.set_retired(seat.campaign, editable(seat, character_id), "restore" not in request.POST)


@for_players
@action
def set_binned(request: HttpRequest, seat: Member, character_id: int) -> str:
    cast.set_binned(seat.campaign, editable(seat, character_id), "restore" not in request.POST)
    return reverse("cast", args=[seat.campaign_id])
