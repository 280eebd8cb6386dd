"""A link as a phone should get it: at an address that phones can reach, and as a QR code."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from markupsafe import Markup

_LOOPBACK = {"localhost", "127.0.0.1", "[::1]"}


@dataclass(frozen=True)
class Share:
    url: str
    reaches_phones: bool

    @property
    def qr(self) -> Markup:
        return Markup(segno.make_qr(self.url, error="m").svg_inline(omitsize=True, border=3, light="#fff"))


def share(request: HttpRequest, path: str) -> Share:
    on_loopback = split_domain_port(request.get_host())[0] in _LOOPBACK
    if settings.PUBLIC_URL or (on_loopback and settings.PHONE_URL):
        return Share(settings.PHONE_URL + path, reaches_phones=True)
    return Share(request.build_absolute_uri(path), reaches_phones=not on_loopback)
