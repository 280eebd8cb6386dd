"""The cast."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import for_members
from campaign.models import Member
from characters import cast
from characters.screens import cast_screen


@for_members
def cast_page(request: HttpRequest, seat: Member) -> HttpResponse:
    page = request.GET.get("page", "")[:9]
    screen = cast_screen(seat.campaign, seat, int(page) if page.isdecimal() else None)
    return render(request, "characters/cast.html", screen)


@for_members
def my_sheet(request: HttpRequest, seat: Member) -> HttpResponse:
    """Straight to the visitor's first hero, or to the builder if they have none."""
    own = [character for character in cast.at_the_table(seat.campaign) if character.is_in_hands_of(seat)]
    if own:
        return redirect("sheet", seat.campaign_id, own[0].pk)
    return redirect("cast" if seat.is_spectator else "builder", seat.campaign_id)
