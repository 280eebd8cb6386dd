"""What a page needs, put inside it, so that it opens with no server."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from markupsafe import Markup

from campaign.models import Picture
from characters.models import Character

_STYLES = settings.BASE_DIR / "static" / "css"


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


@cache
def styles(*names: str) -> Markup:
    css = "".join((_STYLES / f"{name}.css").read_text(encoding="utf-8") for name in names)
    return Markup(
        re.sub(r"\.\./fonts/[\w-]+\.woff2", lambda font: _data_url("font/woff2", (_STYLES / font[0]).read_bytes()), css)
    )


def portraits(heroes: Iterable[Character]) -> dict[int, str]:
    """By the picture's id."""
    pictures = Picture.objects.filter(pk__in={hero.picture_id for hero in heroes})
    return {picture.pk: _data_url("image/webp", bytes(picture.data)) for picture in pictures}
