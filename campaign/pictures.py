"""Turning an upload into a portrait."""

from io import BytesIO
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from campaign.changes import changing
from campaign.models import Picture
from rules import limits
from rules.refusal import Refusal

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Our own limit is checked before anything is decoded.

_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]
_LARGEST = (640, 640)


def shrink_upload(request: HttpRequest) -> bytes:
    """The posted picture, upright and small, as WebP with none of its metadata."""
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.")
    if (upload.size or 0) > limits.PICTURE_BYTES:
        raise Refusal(f"A picture can be at most {limits.PICTURE_BYTES // 2**20} MB.")
    try:
        with Image.open(upload, formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Refusal(f"A picture can be at most {limits.PICTURE_PIXELS // 10**6} megapixels.")
            image.thumbnail(_LARGEST)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal(f"“{upload.name}” is not a picture, or is damaged. Use a JPEG, PNG, WebP, GIF or HEIC.") from None
    encoded = BytesIO()
    upright.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()


def attach_upload(request: HttpRequest, campaign_id: int, row: QuerySet[Any]) -> None:
    """Make the posted picture that of the one row given. The slow part is done before the campaign is locked."""
    data = shrink_upload(request)
    with changing(campaign_id) as campaign:
        row.update(picture=Picture.objects.create(campaign=campaign, data=data))
