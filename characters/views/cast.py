"""The cast."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import for_members
from campaign.models import Member
from campaign.parameters import number_in
from characters import cast
from characters.screens import cast_screen


@for_members
def cast_page(request: HttpRequest, seat: Member) -> HttpResponse:
    screen = cast_screen(seat.campaign, seat, number_in(request.GET, "page"))
    return render(request, "characters/cast.html", screen)


@for_members
def my_sheet(request: HttpRequest, seat: Member) -> HttpResponse:
    """Straight to the visitor's first hero, or to the builder if they have none."""
    if own := cast.in_hands_of(seat):
        return redirect("sheet", seat.campaign_id, own[0].pk)
    return redirect("cast" if seat.is_spectator else "builder", seat.campaign_id)
