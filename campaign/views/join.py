"""The pages behind an invite: joining, and asking for a seat back."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_POST

from campaign import claims, devices, invites
from campaign.access import find_seat
from campaign.actions import done
from campaign.models import Answer, Invite, Member, Role, SeatClaim
from campaign.people_forms import FirstNameForm
from rules.refusal import Refusal
from rules.schema import Model, RowId, read


class _Pick(Model):
    seat: RowId


def _go(request: HttpRequest, path: str) -> HttpResponse:
    """Redirect the whole page, whether a form or htmx is asking."""
    return done(path) if "HX-Request" in request.headers else redirect(path)


def _go_in(request: HttpRequest, seat: Member) -> HttpResponse:
    return _go(request, reverse("my-sheet" if seat.role == Role.PLAYER else "table", args=[seat.campaign_id]))


def invited(view: Callable[[HttpRequest, Invite], HttpResponse]) -> Callable[..., HttpResponse]:
    """Call the view with the invite in place of its token. Someone who is already seated just goes in."""

    @csrf_exempt  # Checked below, after a second tap has gone in: signing in has outdated its token.
    @never_cache
    @wraps(view)
    def admitted(request: HttpRequest, token: str) -> HttpResponse:
        invite = Invite.objects.select_related("campaign").filter(token=token, campaign__binned=False).first()
        if invite is None and "HX-Request" in request.headers:
            return _go(request, reverse("join", args=[token]))
        if invite is None:
            return render(request, "campaign/invite_revoked.html", status=404)
        if seat := find_seat(request.user.pk, invite.campaign_id):
            return _go_in(request, seat)
        return csrf_protect(view)(request, invite)

    return admitted


def _claim_of(request: HttpRequest, invite: Invite) -> SeatClaim | None:
    return claims.made_by(invite.campaign_id, devices.visitor(request), devices.browser_key(request)).first()


@require_http_methods(["GET", "HEAD", "POST"])
@invited
def join(request: HttpRequest, invite: Invite) -> HttpResponse:
    user, twin = devices.visitor(request), None
    if (claim := _claim_of(request, invite)) and claim.answer == Answer.APPROVED:
        return redirect("claim-wait", invite.token)
    form = FirstNameForm(request.POST if request.method == "POST" else None, initial={"name": user and user.name})
    if form.is_valid():
        try:
            seat = invites.join(invite, form.cleaned_data["name"], user, devices.browser_key(request))
        except Refusal as refusal:
            form.add_error("name", str(refusal))
            twin = refusal.seat if isinstance(refusal, invites.NameTaken) else None
        else:
            devices.sign_in(request, seat.user)
            return _go_in(request, seat)
    return render(request, "campaign/join.html", {"invite": invite, "form": form, "user": user, "twin": twin})


@require_http_methods(["GET", "HEAD", "POST"])
@invited
def claim_seat(request: HttpRequest, invite: Invite) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            pick = read(_Pick, request.POST.dict())
            claims.ask(invite, pick.seat, devices.visitor(request), devices.browser_key(request))
        except Refusal as refusal:
            error = str(refusal)
        else:
            return redirect("claim-wait", invite.token)
    seats = list(claims.claimable(invite.campaign_id))
    return render(request, "campaign/claim.html", {"invite": invite, "seats": seats, "error": error})


@require_http_methods(["GET", "HEAD", "POST"])
@invited
def wait(request: HttpRequest, invite: Invite) -> HttpResponse:
    """The claimant's page. It posts here until the referee has answered."""
    claim = _claim_of(request, invite)
    if request.method != "POST":
        return render(request, "campaign/claim_wait.html", {"invite": invite, "claim": claim})
    if claim and claim.answer == Answer.WAITING:
        return done()
    if claim and claim.answer == Answer.APPROVED:
        seat = claims.collect(claim)
        devices.sign_in(request, seat.user)
        return _go_in(request, seat)
    return _go(request, request.path)


@require_POST
@invited
def withdraw(request: HttpRequest, invite: Invite) -> HttpResponse:
    if claim := _claim_of(request, invite):
        claims.withdraw(claim)
    return redirect(invite)
