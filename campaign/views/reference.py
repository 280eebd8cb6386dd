"""The rules at hand."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.access import for_members
from campaign.games import rule_sets_of
from campaign.models import Member
from campaign.reference import reference
from rules.registry import RULE_SETS


@for_members
def first_game(request: HttpRequest, seat: Member) -> HttpResponse:
    return redirect("rules", seat.campaign_id, seat.campaign.rule_sets[0])


@for_members
def rules_page(request: HttpRequest, seat: Member, game: str) -> HttpResponse:
    """A game that is turned off has its page too, since its results stay in the log."""
    if game not in RULE_SETS:
        raise Http404
    context = {"rules": RULE_SETS[game], "games": rule_sets_of(seat.campaign), "reference": reference(game)}
    return render(request, "campaign/rules.html", {"seat": seat, **context})
