"""Turning an upload into a picture that is fit to keep, serving one, and deleting it once nothing shows it."""

import threading
import warnings
from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from math import ceil
from typing import Any

from django.db.models import ManyToOneRel, QuerySet
from django.http import HttpRequest, HttpResponse
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from campaign.changes import changing
from campaign.models import Campaign, Picture
from rules import limits
from rules.refusal import Refusal

register_heif_opener()
# Pillow warns past this and refuses at twice this, also where a frame inside a file is larger than the file says.
Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS // 2
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)

_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]
_PORTRAIT, _THUMBNAIL = 640, 320
_LARGEST_PROFILE = 256 * 1024
_decoding = threading.Lock()  # The largest picture unpacks to 320 MB, so a process unpacks one at a time.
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


def _small(image: Image.Image, largest: int) -> Image.Image:
    """Shrunk a band at a time, because converting it whole would make a second copy."""
    image.draft(None, (2 * largest, 2 * largest))
    image.load()
    factor = max(1, max(image.size) // (2 * largest))
    small = Image.new("RGBA", (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, 16 * factor):
        band = image.crop((0, top, image.width, min(image.height, top + 16 * factor)))
        small.paste(_blendable(band).convert("RGBA").reduce(factor), (0, top // factor))
    scale = min(1, largest / max(small.size))
    return small.resize((max(1, round(small.width * scale)), max(1, round(small.height * scale))))


def _upright(image: Image.Image, exif: Image.Exif) -> Image.Image:
    turn = _TURNS.get(exif.get(ExifTags.Base.Orientation, 1))
    return image if turn is None else image.transpose(turn)


def shrink_upload(request: HttpRequest, largest: int = _PORTRAIT) -> bytes:
    """The posted picture, upright and small, as WebP with no metadata but its colour profile."""
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.")
    if (upload.size or 0) > limits.PICTURE_BYTES:
        raise Refusal(f"A picture can be at most {limits.PICTURE_BYTES // 2**20} MB.")
    try:
        with _decoding, closing(Image.open(upload, formats=_FORMATS)) as image:
            if max(image.size) > limits.PICTURE_SIDE:
                raise Refusal(f"A picture can be at most {limits.PICTURE_SIDE:,} pixels wide or tall.")
            profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
            upright = _upright(_small(image, largest), image.getexif())
    except Image.DecompressionBombError:
        raise Refusal(f"A picture can be at most {limits.PICTURE_PIXELS // 10**6} megapixels.") from None
    except Refusal:
        raise
    except Exception:  # On a damaged file, Pillow's decoders raise anything from OSError to TypeError.
        raise Refusal(f"“{upload.name}” is not a picture, or is damaged. Use a JPEG, PNG, WebP, GIF or HEIC.") from None
    return _encode(upright, profile)


def _encode(image: Image.Image, profile: bytes | None) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=82, icc_profile=profile if len(profile or b"") <= _LARGEST_PROFILE else None)
    return encoded.getvalue()


def thumbnail(shrunk: bytes) -> bytes:
    with Image.open(BytesIO(shrunk)) as image:
        return _encode(_small(image, _THUMBNAIL), image.info.get("icc_profile"))


def respond(picture: Picture) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=86400"}
    return HttpResponse(bytes(picture.data), content_type="image/webp", headers=headers)


def drop_unused(campaign: Campaign, pictures: Iterable[int | None]) -> None:
    """Delete those of these that nothing shows. Copies of a foe share its picture."""
    unused = {pk for pk in pictures if pk}
    for link in Picture._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel):
            holders = link.field.model._default_manager.filter(**{f"{link.field.name}__in": unused})
            unused -= set(holders.values_list(link.field.name, flat=True))
    campaign.pictures.filter(pk__in=unused).delete()


def attach_upload(request: HttpRequest, campaign_id: int, row: QuerySet[Any]) -> None:
    """Make the posted picture that of the one row given. The slow part is done before the campaign is locked."""
    data = shrink_upload(request)
    with changing(campaign_id) as campaign:
        replaced = list(row.values_list("picture", flat=True))
        row.update(picture=Picture.objects.create(campaign=campaign, data=data))
        drop_unused(campaign, replaced)
