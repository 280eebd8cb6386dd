"""The live table and the log, and the moves that are posted from any page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign import reading
from campaign.access import for_members, for_players
from campaign.actions import done, key_of
from campaign.changes import one_moment
from campaign.forms import nested
from campaign.models import Member
from campaign.parameters import number_in
from combat.game import group_in
from combat.live.pages import Page
from combat.live.screens import Screens
from combat.live.updates import Follower
from combat.moves import make_move


@one_moment()
def _live_page(request: HttpRequest, seat: Member, template: str, page: str) -> HttpResponse:
    named, screens = Page.named(page), Screens(seat.campaign)
    audience, at = named.audience(seat), number_in(request.GET, "at")
    context = {
        "seat": seat,
        "page": page,
        "audience": audience,
        "regions": screens.regions(named, seat),
        "log": reading.opening(seat, audience) if at is None else reading.around(seat.campaign, audience, at),
    }
    return render(request, template, context)


@for_members
def table(request: HttpRequest, seat: Member) -> HttpResponse:
    as_player = seat.is_referee and request.GET.get("as") == "player"
    group = number_in(request.GET, "group")
    page = ("table:player" if as_player else "table") + ("" if group is None else f"@{group}")
    return _live_page(request, seat, "combat/table.html", page)


@for_members
def log_page(request: HttpRequest, seat: Member) -> HttpResponse:
    return _live_page(request, seat, "combat/log.html", "log")


@for_members
@never_cache
@one_moment()
def poll(request: HttpRequest, seat: Member) -> HttpResponse:
    """What the socket at this same address would send, for where sockets are blocked."""
    message = Follower.from_query(request.GET).catch_up(Screens(seat.campaign), seat)
    return HttpResponse(message, content_type="application/json")


@for_players
@require_POST
def move(request: HttpRequest, seat: Member, name: str) -> HttpResponse:
    return done(make_move(seat, name, nested(request.POST), key_of(request), group=group_in(request)))
