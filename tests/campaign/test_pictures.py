from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms, ImageOps

from campaign.pictures import thumbnail
from rules import limits

RED, BLUE = (220, 20, 20), (20, 20, 220)
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "BMP", "TIFF"]


def encoded(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def flag(size=(128, 64)):
    """Red on the left and blue on the right."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def like(colour):
    return pytest.approx(colour, abs=12)


@pytest.fixture
def shown(as_player, as_spectator, mika):
    """Upload a portrait, and return it as the table gets it."""

    def upload(data):
        as_player.does("portrait", mika.pk, picture=SimpleUploadedFile("me.jpg", data))
        mika.refresh_from_db()
        return Image.open(BytesIO(as_spectator.get("picture", mika.picture_id).content), formats=["WEBP"])

    return upload


@pytest.fixture
def refused(as_player, mika):
    return lambda data: as_player.is_refused("portrait", mika.pk, picture=SimpleUploadedFile("me.jpg", data))


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_is_read_by_its_content_whatever_its_name(shown, format):
    assert shown(encoded(flag(), format)).getpixel((10, 10)) == like(RED)


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "AVIF", "WEBP", "PNG", "TIFF"])
def test_a_phone_photo_comes_out_upright_and_small_and_without_its_location(shown, format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (35.0, 41.0, 0.0)}
    portrait = shown(encoded(flag((800, 200)), format, exif=exif.tobytes()))
    assert portrait.size == (160, 640)
    assert [portrait.getpixel((80, 10)), portrait.getpixel((80, 630))] == [like(RED), like(BLUE)]
    assert not {"exif", "xmp"} & portrait.info.keys()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_as_its_camera_says_even_beside_a_malformed_tag(shown, orientation):
    photo, exif = flag(), Image.Exif()
    photo.paste((255, 255, 255), (0, 0, 128, 32))
    exif.update({ExifTags.Base.Orientation: orientation, ExifTags.Base.Make: "Phone"})
    sound = encoded(photo, "JPEG", exif=exif)
    expected = ImageOps.exif_transpose(Image.open(BytesIO(sound)))
    # The maker's name becomes the horizontal resolution, which should be a number.
    assert sound.count(b"\x01\x0f\x00\x02") == 1
    portrait = shown(sound.replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02"))
    assert portrait.size == expected.size
    for corner in [(8, 8), (8, -8), (-8, 8)]:
        assert portrait.getpixel(corner) == like(expected.getpixel(corner))


def test_a_photo_keeps_the_profile_that_says_what_its_colours_mean(shown):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert shown(encoded(flag(), "JPEG", icc_profile=profile)).info["icc_profile"] == profile


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparency_is_kept(shown, mode):
    image = Image.new("RGBA", (800, 800))
    image.paste((*RED, 255), (0, 0, 400, 800))
    portrait = shown(encoded(image.convert(mode), "PNG"))
    assert [portrait.getpixel((x, 10))[3] for x in (10, 630)] == [255, 0]


@pytest.mark.parametrize("mode", ["P", "1"])
def test_fine_lines_are_blended_rather_than_dropped(shown, mode):
    stripes = Image.frombytes("L", (1280, 16), b"\x00\xff" * 640 * 16).convert(mode)
    assert shown(encoded(stripes, "PNG")).getpixel((320, 4)) == like((128, 128, 128))


@pytest.mark.parametrize(("mode", "format"), [("I;16", "PNG"), ("I;16B", "TIFF")])
def test_sixteen_bit_grey_stays_grey(shown, mode, format):
    grey = Image.frombytes(mode, (1400, 8), b"\x80\x80" * 1400 * 8)
    assert shown(encoded(grey, format)).getpixel((2, 2)) == like((128, 128, 128))


def test_a_printers_jpeg_keeps_its_colours(shown):
    assert shown(encoded(flag().convert("CMYK"), "JPEG")).getpixel((10, 10)) == like(RED)


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b'<svg xmlns="http://www.w3.org/2000/svg"/>'])
def test_a_file_that_is_no_picture_is_refused_by_name(refused, data):
    assert "“me.jpg” is not a picture" in refused(data)


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_that_was_cut_short_is_refused_and_the_old_one_stays(shown, refused, format):
    data = encoded(Image.frombytes("RGB", (64, 64), Random(1).randbytes(64 * 64 * 3)), format)
    shown(data)
    assert "damaged" in refused(data[: len(data) // 2])


def test_a_picture_whose_decoder_gives_up_is_refused(refused):
    data = encoded(flag(), "AVIF")
    pixels = data.index(b"mdat") + 4
    assert "damaged" in refused(data[:pixels] + bytes(len(data) - pixels))


def test_a_picture_over_a_limit_is_refused_with_that_limit(refused):
    assert "at most 25 MB" in refused(bytes(limits.PICTURE_BYTES + 1))
    assert "at most 80 megapixels" in refused(encoded(Image.new("1", (9000, 9000)), "PNG"))


@pytest.mark.parametrize(("size", "shrunk"), [((5000, 1), (640, 1)), ((1, 65_535), (1, 640)), ((1, 1), (1, 1))])
def test_a_sliver_keeps_at_least_a_pixel(shown, size, shrunk):
    assert shown(encoded(Image.new("RGB", size), "PNG")).size == shrunk


def test_so_does_its_thumbnail():
    assert Image.open(BytesIO(thumbnail(encoded(Image.new("RGB", (2000, 1)), "WEBP")))).size == (320, 1)


def test_a_huge_colour_profile_is_not_passed_on_to_the_table(shown):
    assert "icc_profile" not in shown(encoded(flag(), "JPEG", icc_profile=bytes(2**20))).info


def test_a_replaced_picture_is_deleted_unless_a_copy_still_shows_it(shown, as_referee, campaign):
    for _ in range(2):
        shown(encoded(flag(), "PNG"))
    assert campaign.pictures.count() == 1
    foe = campaign.foes.create(rule_set="shojo", name="Imp", colour="#c79bff", sheet={})
    for copied, kept in ((True, 2), (False, 3), (False, 3)):
        as_referee.does("foe-picture", foe.pk, picture=SimpleUploadedFile("imp.png", encoded(flag(), "PNG")))
        assert campaign.pictures.count() == kept
        if copied:
            as_referee.moves("add-foe", encounter=as_referee.prepare().pk, foe=foe.pk)


def test_sending_no_file_asks_for_one(as_player, mika):
    assert as_player.is_refused("portrait", mika.pk) == "Choose a picture first."
