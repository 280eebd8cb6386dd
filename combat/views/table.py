"""The live table and the log, and the moves that are posted from any page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign import log
from campaign.access import for_members, for_players
from campaign.actions import done, key_of
from campaign.forms import nested
from campaign.models import Member
from combat.live.screens import Screens, audience_of
from combat.live.updates import Follower
from combat.moves import make_move


def _live_page(request: HttpRequest, seat: Member, template: str, page: str) -> HttpResponse:
    audience = audience_of(page, seat)
    context = {
        "seat": seat,
        "page": page,
        "audience": audience,
        "regions": Screens(seat.campaign).regions(page, seat),
        "log": log.latest(seat.campaign, audience),
    }
    return render(request, template, context)


@for_members
def table(request: HttpRequest, seat: Member) -> HttpResponse:
    as_player = seat.is_referee and request.GET.get("as") == "player"
    return _live_page(request, seat, "combat/table.html", "table:player" if as_player else "table")


@for_members
def log_page(request: HttpRequest, seat: Member) -> HttpResponse:
    return _live_page(request, seat, "combat/log.html", "log")


@for_members
def earlier(request: HttpRequest, seat: Member, before: int) -> HttpResponse:
    page = request.GET.get("page", "")
    context = {"seat": seat, "page": page, "log": log.latest(seat.campaign, audience_of(page, seat), before)}
    return render(request, "combat/log_lines.html", context)


@for_members
@never_cache
def poll(request: HttpRequest, seat: Member) -> HttpResponse:
    """What the socket at this same address would send, for where sockets are blocked."""
    message = Follower.from_query(request.GET).catch_up(Screens(seat.campaign), seat)
    return HttpResponse(message, content_type="application/json")


@for_players
@require_POST
def move(request: HttpRequest, seat: Member, name: str) -> HttpResponse:
    return done(make_move(seat, name, nested(request.POST), key_of(request)))
