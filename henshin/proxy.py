"""Middleware for an HTTPS public address."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from henshin.errors import View

_UNHEARD = (
    "The proxy in front of Henshin is not set up. It must send X-Forwarded-Proto and X-Forwarded-For, "
    "and if it is on another machine, FORWARDED_ALLOW_IPS must hold its address. This request came from {}."
)


def explain_unheard_proxy(get_response: View) -> View:
    """Without this, a visitor who is already on HTTPS would be sent there again and again."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.is_secure() and request.path != "/healthz":
            said = request.headers.get("X-Forwarded-Proto")
            if said == "https" or (said is None and request.headers.get("Host") == settings.SECURE_SSL_HOST):
                sentence = _UNHEARD.format(request.META["REMOTE_ADDR"])
                return HttpResponse(sentence, status=400, content_type="text/plain; charset=utf-8")
        return get_response(request)

    return middleware
