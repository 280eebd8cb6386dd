"""Error answers that say what happened and what to do: a page for a visitor, one sentence for htmx and the API."""

import re
import sys
from collections.abc import Callable

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from rules import limits

View = Callable[[HttpRequest], HttpResponse]
_FOR_SCRIPTS = {
    404: "The API has no such address. They are listed at /api/v1/docs.",
    405: "That address does not take this method. The Allow header lists those that it takes.",
}


def _answer(request: HttpRequest, status: int, title: str, sentence: str, way_out: str = "home") -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": _FOR_SCRIPTS.get(status, sentence)}, status=status)
    if "HX-Request" in request.headers:
        return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    context = {"status": status, "title": title, "sentence": sentence, "way_out": way_out}
    # The page's header reads the visitor from the database, which may be the very thing that failed.
    page = render_to_string("error.html", context, None if status >= 500 else request)
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        sentence = (
            "Henshin does not answer at this address: whoever runs it can restart it with --lan to let in "
            "this network, with --host and this name, or behind a tunnel or a proxy with --public-url."
        )
        return _answer(request, 400, "Unknown address", sentence, way_out="")
    if isinstance(exception, RequestDataTooBig):
        sentence = f"That is too much to send at once, as a text can hold up to {limits.TEXT:,} characters."
        return _answer(request, 413, "Too long", sentence)
    return _answer(request, 400, "Garbled", "The server could not read that, so reload the page and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 403, "Not allowed", str(exception) or "You may not do that, so ask your referee.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = "Nothing was changed, because the page was out of date or cookies are off: reload it and try again."
    return _answer(request, 403, "Page out of date", sentence)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.user.is_authenticated:
        sentence = "That is not here: it was removed, or it belongs to a campaign in which you have no seat."
        return _answer(request, 404, "Not found", sentence)
    sentence = "You are signed out on this device, so sign in, or open your invite link again to get your seat back."
    return _answer(request, 404, "Not found", sentence, way_out="sign-in")


def server_error(request: HttpRequest) -> HttpResponse:
    cause = getattr(sys.exception(), "__cause__", None)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
        sentence = (
            "That was not saved, because the server's disk is full or failing: tell whoever runs it, then try again."
        )
        return _answer(request, 507, "Not saved", sentence)
    if code.startswith("SQLITE_BUSY") or (isinstance(sys.exception(), OperationalError) and "SQLITE" not in code):
        sentence = (
            "The server cannot reach its database just now, so try again in a moment: nothing will be done twice."
        )
        return _answer(request, 503, "Back soon", sentence)
    sentence = "The server failed at that: try again, and if it fails again, tell whoever runs it to read its terminal."
    return _answer(request, 500, "Something broke", sentence)


def refuse_long_fields(get_response: View) -> View:
    """Middleware that measures a form's fields unread: decoding one takes eighty times its size in memory."""
    longest = limits.TEXT * len("%F0%9F%8C%A0") + limits.LINE
    too_long = re.compile(b"(?:^|&)[^&]{%d}" % longest)

    def middleware(request: HttpRequest) -> HttpResponse:
        is_form = request.content_type == "application/x-www-form-urlencoded"
        if is_form and len(request.body) >= longest and too_long.search(request.body):
            raise RequestDataTooBig
        return get_response(request)

    return middleware


def explain_wrong_method(get_response: View) -> View:
    """Middleware that fills in Django's blank 405, which a visitor meets by reopening a form's address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != 405:
            return response
        sentence = "That address does not work this way, so go back and use the page's own button."
        explained = _answer(request, 405, "Not this way", sentence)
        explained["Allow"] = response["Allow"]
        return explained

    return middleware
