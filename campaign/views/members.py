"""The referee's page of invites and members, and the answers to claims."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign import claims, invites, members
from campaign.access import for_referees
from campaign.actions import done
from campaign.models import Member, Role
from campaign.sharing import share
from rules.schema import Model, read


class _NewRole(Model):
    role: Role


def _role(name: str) -> Role:
    if name not in Role.values:
        raise Http404
    return Role(name)


def _back_to(seat: Member, role: Role) -> HttpResponse:
    return redirect(reverse("members", args=[seat.campaign_id], query={"invite": role}))


@require_safe
@for_referees
def page(request: HttpRequest, seat: Member) -> HttpResponse:
    role = _role(request.GET.get("invite", Role.PLAYER))
    open_invites = {invite.role: invite for invite in seat.campaign.invites.all()}
    context = {
        "seat": seat,
        "members": Member.objects.seated().filter(campaign=seat.campaign_id).order_by("pk"),
        "role": role,
        "open_invites": open_invites,
        "shared": share(request, open_invites[role].get_absolute_url()) if role in open_invites else None,
    }
    return render(request, "campaign/members.html", context)


@require_POST
@for_referees
def create_invite(request: HttpRequest, seat: Member) -> HttpResponse:
    role = read(_NewRole, request.POST.dict()).role
    invites.create(seat, role)
    return _back_to(seat, role)


@require_POST
@for_referees
def revoke_invite(request: HttpRequest, seat: Member) -> HttpResponse:
    role = read(_NewRole, request.POST.dict()).role
    invites.revoke(seat, role)
    messages.success(request, "That link no longer works. Everyone who has joined stays.")
    return _back_to(seat, role)


@require_POST
@for_referees
def change_role(request: HttpRequest, seat: Member, member_id: int) -> HttpResponse:
    role = read(_NewRole, request.POST.dict()).role
    members.change_role(seat, member_id, role)
    stepped_down = member_id == seat.pk and role != Role.REFEREE
    return done(reverse("table", args=[seat.campaign_id]) if stepped_down else "")


@require_POST
@for_referees
def remove(request: HttpRequest, seat: Member, member_id: int) -> HttpResponse:
    members.remove(seat, member_id)
    return done(reverse("home") if member_id == seat.pk else "")


@require_POST
@for_referees
def approve_claim(request: HttpRequest, seat: Member, claim_id: int) -> HttpResponse:
    claims.approve(seat, claim_id)
    return done()


@require_POST
@for_referees
def decline_claim(request: HttpRequest, seat: Member, claim_id: int) -> HttpResponse:
    claims.decline(seat, claim_id)
    return done()
