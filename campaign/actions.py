"""What a button's POST does around its change: act once, under the campaign's lock, and answer htmx."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from campaign.access import P, SeatedView
from campaign.changes import changing
from campaign.models import Campaign, Member
from campaign.models.campaigns import Receipt
from campaign.queries import insert, new, prepared
from rules.refusal import Refusal

_receipts = prepared(lambda campaign, key: Receipt.objects.filter(campaign=campaign, key=key))


def key_of(request: HttpRequest) -> str:
    return request.headers.get("X-Move-Key", "")


def once(campaign: Campaign, key: str, change: Callable[[], str | None]) -> str:
    """Act unless this key already has. Either way, return where the first act said to go next."""
    if not re.fullmatch(r"[\w-]{8,64}", key, re.ASCII):
        raise Refusal("That came without its one-time key. Reload the page and try again.")
    (receipt,) = _receipts(campaign.pk, key) or [
        insert(new(Receipt, campaign_id=campaign.pk, key=key, redirect=change() or ""))
    ]
    return receipt.redirect


def act(seat: Member, key: str, change: Callable[[], str | None]) -> str:
    """Make a change `once`, with `seat.campaign` locked."""
    with changing(seat.campaign_id) as seat.campaign:
        return once(seat.campaign, key, change)


def done(redirect: str = "") -> HttpResponse:
    return HttpResponse(status=204, headers={"HX-Redirect": redirect} if redirect else None)


def action(view: Callable[Concatenate[HttpRequest, Member, P], str | None]) -> SeatedView[P]:
    """The view finds `seat.campaign` locked, and returns the page to go to, if any."""

    @wraps(view)
    def acted(request: HttpRequest, seat: Member, /, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        return done(act(seat, key_of(request), lambda: view(request, seat, *args, **kwargs)))

    return acted
