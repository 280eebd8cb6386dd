"""The owner's page: the accounts, who may sign up, and who may start campaigns."""

from collections.abc import Callable
from functools import wraps
from typing import Literal

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign import accounts, devices, links
from campaign.changes import writing
from campaign.devices import signed_in
from campaign.models import Member, SignUp, Site, User
from campaign.sharing import share
from rules.refusal import Refusal
from rules.schema import M, Model, RowId, read

ACCOUNTS_A_PAGE = 50


class _Doors(Model):
    sign_up: SignUp
    anyone_starts_campaigns: bool


class _Pick(Model):
    account: RowId


class _Change(_Pick):
    change: Literal["allow", "disallow", "suspend", "restore"]


def _posted(request: HttpRequest, model: type[M]) -> M:
    try:
        return read(model, request.POST.dict())
    except Refusal:
        raise BadRequest from None  # Nothing here is typed.


def _for_owner(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @signed_in
    @wraps(view)
    def admitted(request: HttpRequest, user: User) -> HttpResponse:
        if not user.is_owner:
            raise PermissionDenied("Only the owner of this server can do that.")
        try:
            return view(request)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect("owner")

    return admitted


@require_safe
@_for_owner
def page(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")
    shown = Paginator(accounts.matching(query), ACCOUNTS_A_PAGE).get_page(request.GET.get("page"))
    seats = Member.objects.seated().select_related("campaign").order_by("campaign")
    prefetch_related_objects(list(shown), Prefetch("seats", seats))
    return render(request, "campaign/owner.html", {"site": Site.current(), "shown": shown, "query": query})


@require_POST
@_for_owner
def set_doors(request: HttpRequest) -> HttpResponse:
    with writing():
        Site.objects.update_or_create(pk=1, defaults=_posted(request, _Doors).model_dump())
    messages.success(request, "Saved.")
    return redirect("owner")


@require_POST
@_for_owner
def change_account(request: HttpRequest) -> HttpResponse:
    posted = _posted(request, _Change)
    with writing():
        user = get_object_or_404(User.objects.select_for_update(), pk=posted.account)
        if user.is_owner:
            raise Refusal("The owner’s account cannot be restricted.")
        if posted.change in ("allow", "disallow"):
            user.starts_campaigns = posted.change == "allow"
        else:
            user.is_active = posted.change == "restore"
        user.save(update_fields=["starts_campaigns", "is_active"])
        if not user.is_active:
            devices.sign_out_others(request, user)
    return redirect(reverse("owner", query=request.GET, fragment=f"account-{user.pk}"))


@require_POST
@_for_owner
def rescue(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=_posted(request, _Pick).account)
    return render(request, "campaign/rescue.html", {"person": user, "shared": share(request, links.rescue_link(user))})
