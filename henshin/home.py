"""The home page: what waits for someone, and what they have not read, across their campaigns."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.devices import visitor
from campaign.models import Member, Site, User
from campaign.reading import count_unread
from combat.game import Party
from combat.table import Tables, Waiting
from henshin.data.bin import binned_campaigns


@dataclass(frozen=True)
class Standing:
    seat: Member
    waiting: list[Waiting]
    unread: int


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user, site = visitor(request), Site.current()
    if user is None:
        has_owner = User.objects.filter(is_owner=True).exists()
        return render(request, "campaign/welcome.html", {"has_owner": has_owner, "site": site})
    seats = Member.objects.seated().filter(user=user).select_related("campaign__episode").order_by("-campaign")
    standings = [
        Standing(seat, Tables(Party(seat.campaign), seat.is_referee).waiting_for(seat), count_unread(seat)["entries"])
        for seat in seats
    ]
    context = {"user": user, "site": site, "standings": standings, "binned": binned_campaigns(user)}
    return render(request, "campaign/home.html", context)
