"""Signing a browser in and out, and keeping it signed in."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.db.models.functions import Now
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from campaign import claims
from campaign.changes import announce
from campaign.links import digest
from campaign.models import Answer, Member, SeatClaim, User
from campaign.queries import prepared

_RENEWED = "renewed"
_sessions = prepared(lambda *keys: Session.objects.filter(pk__in=keys, expire_date__gt=Now()).only("pk"))


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def browser_key(request: HttpRequest) -> str:
    """Tells a signed-out browser from all others, by its CSRF secret. Signing in replaces that secret."""
    get_token(request)
    return digest(request.META["CSRF_COOKIE"])


def still_signed_in(*session_keys: str) -> set[str]:
    """Which of these sign-ins, each checked in full before, have not ended since."""
    return {session.session_key for session in _sessions(*session_keys)}


def recheck_sockets(user: User) -> None:
    """An open page is authorised again whenever its campaign is announced."""
    for campaign_id in Member.objects.seated().filter(user=user).values_list("campaign", flat=True):
        announce(campaign_id)


def sign_in(request: HttpRequest, user: User) -> None:
    before = visitor(request)
    if before == user:
        return
    # The browser is about to lose its key, and nobody could collect what it has asked for.
    for claim in SeatClaim.objects.current().filter(browser=browser_key(request), answer=Answer.WAITING):
        claims.withdraw(claim)
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    if before:
        recheck_sockets(before)


def sign_out(request: HttpRequest, user: User) -> None:
    auth.logout(request)
    recheck_sockets(user)


def sign_out_others(request: HttpRequest, user: User) -> None:
    others = Session.objects.exclude(pk=request.session.session_key)
    theirs = [other.pk for other in others if other.get_decoded().get(auth.SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=theirs).delete()
    user.links.all().delete()
    recheck_sockets(user)


class Sessions(SessionMiddleware):
    """Starts a sign-in's year afresh on each day of use, at the cost of one write that day."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        must_save = session.modified
        if session.accessed and auth.SESSION_KEY in session and session.get(_RENEWED) != today:
            session[_RENEWED] = today
        try:
            response = super().process_response(request, response)
        except SessionInterrupted:  # by a sign-out, or a write that failed. The renewal alone can wait.
            if must_save:
                raise
        # The cookie is never deleted: a page's late request from an old sign-in would delete a newer one.
        if (cookie := response.cookies.get(settings.SESSION_COOKIE_NAME)) is not None and not cookie.value:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


def signed_in(view: Callable[[HttpRequest, User], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Call the view with the visitor's user, or have them sign in on the way to their account."""

    @never_cache
    @wraps(view)
    def admitted(request: HttpRequest) -> HttpResponse:
        user = visitor(request)
        return view(request, user) if user else redirect_to_login(reverse("account"))

    return admitted
