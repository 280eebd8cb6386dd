"""The bin's buttons, leaving a campaign, and deleting an account."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from campaign import members
from campaign.access import for_members, for_players, for_referees
from campaign.actions import act, key_of
from campaign.devices import signed_in
from campaign.models import Member, User
from campaign.models.people import folded
from campaign.parameters import number_in
from henshin.data import bin, leaving
from rules.refusal import Refusal


@require_POST
@for_players
def remove_for_good(request: HttpRequest, seat: Member, kind: str, row_id: int) -> HttpResponse:
    act(seat, key_of(request), lambda: bin.remove_for_good(seat, kind, row_id))
    return HttpResponse(status=204, headers={"HX-Refresh": "true"})


@require_POST
@for_referees
def bin_campaign(request: HttpRequest, seat: Member) -> HttpResponse:
    bin.set_campaign_binned(seat, True)
    messages.success(request, f"{seat.campaign.name} is in the bin, at the foot of this page.")
    return redirect("home")


@require_POST
@signed_in
def binned_campaign(request: HttpRequest, user: User) -> HttpResponse:
    """A binned campaign has no addresses of its own."""
    seat = get_object_or_404(bin.binned_campaigns(user), campaign=number_in(request.POST, "campaign") or 0)
    if "remove" not in request.POST:
        bin.set_campaign_binned(seat, False)
        return redirect("table", seat.campaign_id)
    try:
        bin.remove_campaign(seat.campaign_id)
        messages.success(request, f"{seat.campaign.name} is removed for good.")
    except Refusal as reason:
        messages.error(request, str(reason))
    return redirect("home")


@require_POST
@for_members
def leave(request: HttpRequest, seat: Member) -> HttpResponse:
    try:
        members.leave(seat)
    except Refusal as reason:
        messages.error(request, str(reason))
        return redirect("data", seat.campaign_id)
    messages.success(request, f"You have left {seat.campaign.name}.")
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def delete_account(request: HttpRequest, user: User) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            if folded(request.POST.get("word", "")).strip('“”".') != "delete":
                raise Refusal("Nothing was deleted. Type the word “delete” to go ahead.")
            leaving.delete_account(user)
        except Refusal as reason:
            error = str(reason)
        else:
            auth.logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("home")
    context = {"user": user, "obstacle": leaving.obstacle(user), "lost": leaving.lost_with(user), "error": error}
    return render(request, "data/delete_account.html", context)
