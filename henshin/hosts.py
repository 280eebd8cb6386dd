"""The names that the server answers to."""

import ipaddress
import re
from typing import Self
from urllib.parse import urlsplit

IP_LITERALS = "ip-literals"


class AnyAddress(str):
    """An entry of ALLOWED_HOSTS that matches every IP literal, and no name.

    The host check is there to stop DNS rebinding, which needs a name. Django's patterns cannot say this, but
    `get_host()` tests each one with `pattern.lower() == host`.
    """

    __hash__ = str.__hash__

    def lower(self) -> Self:
        return self

    def __eq__(self, host: object) -> bool:
        try:
            ipaddress.ip_address(str(host).removeprefix("[").removesuffix("]"))
        except ValueError:
            return False
        return True


def bracketed(host: str) -> str:
    """A host as a URL and the Host header write it."""
    return f"[{host}]" if ":" in host and not host.startswith("[") else host


def public_url(typed: str) -> str:
    """A site's address as a browser writes its origin. A bare name means HTTPS."""
    try:
        parts = urlsplit(typed.strip() if "://" in typed else f"https://{typed.strip()}")
        host, port = (parts.hostname or "").encode("idna").decode().removesuffix("."), parts.port
        usual_port = {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        host = ""
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*|[a-f0-9:]+", host) or "@" in parts.netloc:
        raise ValueError(f"“{typed}” is not a public address. One looks like https://table.example.org.")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("A public address can have no path: Henshin needs a host name of its own.")
    return f"{parts.scheme}://{bracketed(host)}" + ("" if port in (None, usual_port) else f":{port}")


def allowed_hosts(listed: str, phone_url: str) -> list[str]:
    """Loopback, the comma-separated names listed, and the host of the phones' address."""
    names = ["localhost", "127.0.0.1", "::1", *map(str.strip, listed.split(",")), urlsplit(phone_url).hostname]
    if "*" in names:
        raise ValueError(f"HENSHIN_ALLOWED_HOSTS cannot be *. List the names, and {IP_LITERALS} for any IP address.")
    return [AnyAddress(name) if name == IP_LITERALS else bracketed(name) for name in names if name]
