"""Turning an upload into a portrait."""

from io import BytesIO
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from campaign.changes import changing
from campaign.models import Picture
from rules import limits
from rules.refusal import Refusal

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Our own limit is checked before anything is decoded.

_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]
_LARGEST = (640, 640)
# By EXIF orientation. `ImageOps.exif_transpose` also rewrites the other tags, and fails where one is malformed.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def _blendable(image: Image.Image) -> Image.Image:
    """Pillow shrinks a palette by dropping pixels, and turns 16-bit grey into 8 by clipping it to white."""
    if image.mode.startswith("I;16"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    return image.convert("RGBA") if image.mode in ("1", "P") or "transparency" in image.info else image


def _upright(image: Image.Image) -> Image.Image:
    turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return image if turn is None else image.transpose(turn)


def shrink_upload(request: HttpRequest) -> bytes:
    """The posted picture, upright and small, as WebP with no metadata but its colour profile."""
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.")
    if (upload.size or 0) > limits.PICTURE_BYTES:
        raise Refusal(f"A picture can be at most {limits.PICTURE_BYTES // 2**20} MB.")
    try:
        with Image.open(upload, formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Refusal(f"A picture can be at most {limits.PICTURE_PIXELS // 10**6} megapixels.")
            profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
            small = _blendable(image)
            small.thumbnail(_LARGEST)
            upright = _upright(small.convert("RGBA"))
    except Refusal:
        raise
    except Exception:  # On a damaged file, Pillow's decoders raise anything from OSError to TypeError.
        raise Refusal(f"“{upload.name}” is not a picture, or is damaged. Use a JPEG, PNG, WebP, GIF or HEIC.") from None
    encoded = BytesIO()
    upright.save(encoded, "WEBP", quality=82, icc_profile=profile)
    return encoded.getvalue()


def attach_upload(request: HttpRequest, campaign_id: int, row: QuerySet[Any]) -> None:
    """Make the posted picture that of the one row given. The slow part is done before the campaign is locked."""
    data = shrink_upload(request)
    with changing(campaign_id) as campaign:
        row.update(picture=Picture.objects.create(campaign=campaign, data=data))
