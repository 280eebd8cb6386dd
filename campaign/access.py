"""Who may reach a campaign's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse

from campaign.models import Member, Role
from campaign.queries import prepared
from rules.refusal import Refusal

P = ParamSpec("P")
SeatedView = Callable[Concatenate[HttpRequest, Member, P], HttpResponse]


_seat = prepared(lambda user, campaign: Member.objects.seated().filter(user=user, campaign=campaign))


def find_seat(user_id: int | None, campaign_id: int) -> Member | None:
    if user_id is None or campaign_id >= 2**63:  # too big for the database to compare
        return None
    return next(iter(_seat(user_id, campaign_id)), None)


def require_seat(user_id: int | None, campaign_id: int, least: Role) -> Member:
    seat = find_seat(user_id, campaign_id)
    if seat is None:
        raise Http404  # An outsider does not learn that the campaign exists.
    if least == Role.REFEREE and not seat.is_referee:
        raise PermissionDenied("Only a referee can do that.")
    if least == Role.PLAYER and seat.is_spectator:
        raise PermissionDenied("Spectators can watch, but not play.")
    return seat


def _admit(view: SeatedView[P], least: Role) -> Callable[..., HttpResponse]:
    @wraps(view)
    def admitted(request: HttpRequest, campaign_id: int, *args: Any, **kwargs: Any) -> HttpResponse:
        seat = require_seat(request.user.pk, campaign_id, least)
        try:
            return view(request, seat, *args, **kwargs)
        except Refusal as reason:
            return HttpResponse(str(reason), status=422, content_type="text/plain; charset=utf-8")

    return admitted


def for_members(view: SeatedView[P]) -> Callable[..., HttpResponse]:
    """Call the view with the visitor's seat in place of the URL's `campaign_id`. So do the next two."""
    return _admit(view, Role.SPECTATOR)


def for_players(view: SeatedView[P]) -> Callable[..., HttpResponse]:
    return _admit(view, Role.PLAYER)


def for_referees(view: SeatedView[P]) -> Callable[..., HttpResponse]:
    return _admit(view, Role.REFEREE)
