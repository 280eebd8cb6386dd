"""Small files that claim to be, or really unpack to, huge pictures."""

import struct
import zlib
from io import BytesIO

from PIL import Image
from pillow_heif import register_heif_opener

register_heif_opener()


def _chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _zeros(count):
    packer, block = zlib.compressobj(1), bytes(2**20)
    return b"".join(packer.compress(block[: count - done]) for done in range(0, count, len(block))) + packer.flush()


def png(width, height, whole=False, extra=b""):
    """Transparent black. Unless it is `whole`, its pixels stop short."""
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = _chunk(b"IDAT", _zeros(height * (4 * width + 1) if whole else 1000))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + _chunk(b"IEND", b"")


def png_with_a_huge_comment():
    return png(8, 8, whole=True, extra=_chunk(b"zTXt", b"Comment\0\0" + _zeros(100 * 2**20)))


def gif_with_a_huge_frame():
    """One pixel in size, but its first frame asks for 4 GB of background."""
    screen = struct.pack("<HHBBB", 1, 1, 0x80, 0, 0) + bytes(6)
    frame = b"\x21\xf9\x04\x08\0\0\0\0" + b"," + struct.pack("<HHHHB", 0, 0, 65535, 65535, 0)
    return b"GIF89a" + screen + frame + b"\x02\x02\x44\x01\0;"


def relabelled(format, true, false):
    """A real picture of 78 by 66 pixels, with other bytes in place of its size."""
    file = BytesIO()
    Image.new("RGB", (78, 66)).save(file, format)
    assert true in file.getvalue()
    return file.getvalue().replace(true, false)


def too_large():
    return {
        "png": png(50_000, 50_000),
        "gif": gif_with_a_huge_frame(),
        "jpeg": relabelled("JPEG", struct.pack(">HH", 66, 78), struct.pack(">HH", 65_000, 65_000)),
        "bmp": relabelled("BMP", struct.pack("<II", 78, 66), struct.pack("<II", 60_000, 60_000)),
        "webp": relabelled("WEBP", struct.pack("<HH", 78, 66), struct.pack("<HH", 9000, 9000)),
        "avif": relabelled("AVIF", struct.pack(">II", 78, 66), struct.pack(">II", 16_000, 16_000)),
        "heif": relabelled("HEIF", struct.pack(">II", 78, 66), struct.pack(">II", 30_000, 30_000)),
    }
