"""Opening a file that nobody vouches for, in bounded memory and time."""

import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from PIL import Image

from henshin.bodies import IMPORT_TOO_LARGE, MEGABYTE
from rules import limits
from rules.refusal import Refusal

PART_BYTES = 16 * MEGABYTE
_LISTING_BYTES = 4 * MEGABYTE  # of the zip's list of its files
_PICTURE_PIXELS, _ALL_PIXELS = 4096**2, 10**10

FOREIGN = "That is not a Henshin export. Choose the .zip file that Export gave you."
_DAMAGED = "That zip file is damaged or cut short. Download or copy it again."


def part_name(number: int) -> str:
    return "henshin.json" if number == 1 else f"henshin-{number}.json"


def picture_name(id: int) -> str:
    return f"pictures/{id}.webp"


class _ShortReads:
    """`ZipFile` reads a zip's whole listing at once, and makes an object of each line before any can be counted."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > _LISTING_BYTES:
            raise Refusal("That zip holds too many files to be a Henshin export.")
        return self._file.read(size)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, EOFError, OSError, OverflowError, ValueError, NotImplementedError, zlib.error):
        raise Refusal(_DAMAGED) from None


class Package:
    """An export's zip, or its `henshin.json` alone. Nothing is written to disk under a name from the zip."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._zip, self._folder, self._pixels = file, None, "", 0
        start = file.read(16)
        file.seek(0)
        if not start:
            raise Refusal("That file is empty. Download or copy it again.")
        if start.startswith(b"SQLite format"):
            raise Refusal("That is a backup of a whole server. Its owner can use it with “henshin restore”.")
        if start.startswith(b"PK"):
            with _unzipping():
                self._zip = ZipFile(cast(IO[bytes], _ShortReads(file)))
            self._folder = self._survey(self._zip)

    @staticmethod
    def _survey(archive: ZipFile) -> str:
        """The folder that the export is in. No file can unpack past the size that the listing gives it."""
        files = archive.infolist()
        if sum(file.file_size for file in files) > limits.IMPORT_BYTES:
            raise Refusal(IMPORT_TOO_LARGE)
        if any(file.flag_bits & 1 for file in files):
            raise Refusal("That zip has a password. Zip its files again without one.")
        if any(file.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for file in files):
            raise Refusal("That zip uses an unusual compression. Zip its files again with the standard one, Deflate.")
        for file in files:  # Some of Windows' tools write its own separator.
            archive.NameToInfo[file.filename.replace("\\", "/")] = file
        paths = {file.filename.replace("\\", "/").rpartition("/") for file in files}
        folders = [folder + slash for folder, slash, name in paths if name == part_name(1)]
        if len(folders) > 1:
            raise Refusal("That zip holds several exports. Import them one at a time.")
        if not folders:
            raise Refusal(FOREIGN)
        return folders[0]

    def _read(self, name: str, most: int) -> bytes:
        if self._zip is None and name != part_name(1):
            raise Refusal(f"This export needs {name} too. Choose the whole .zip file.")
        if self._zip and self._folder + name not in self._zip.NameToInfo:
            raise Refusal(f"{name} is missing from that zip.")
        content = bytearray()
        with _unzipping():
            source = self._zip.open(self._folder + name) if self._zip else self._file
            while len(content) <= most and (piece := source.read(MEGABYTE)):
                content += piece
        if len(content) > most:
            raise Refusal(f"{name} is too large: it can be up to {most // MEGABYTE} MB." if self._zip else FOREIGN)
        return bytes(content)

    def part(self, number: int) -> dict[str, Any]:
        name = part_name(number)
        content = self._read(name, PART_BYTES)
        if self._zip is None and b"{" not in content[:200]:
            raise Refusal(FOREIGN)
        try:
            part = json.loads(content)
            again = json.dumps(part, ensure_ascii=False, allow_nan=False).encode()
            storable = rb"\u0000" not in again.replace(b"\\\\", b"")
        except json.JSONDecodeError as error:
            raise Refusal(f"{name} is cut short, or is not valid JSON at line {error.lineno}: {error.msg}.") from None
        except UnicodeDecodeError:
            raise Refusal(f"{name} is cut short, or is not in UTF-8. Save it as UTF-8.") from None
        except (ValueError, RecursionError):
            storable = False
        if not storable:
            raise Refusal(f"{name} holds a character, a number or a depth of nesting that cannot be stored.")
        if not isinstance(part, dict):
            raise Refusal(FOREIGN)
        return part

    def picture(self, id: int) -> bytes:
        """It is decoded whole, and then kept as it is: encoding it again would blur it at every import."""
        name = picture_name(id)
        content = self._read(name, limits.PICTURE_BYTES)
        try:
            with Image.open(io.BytesIO(content), formats=["WEBP"]) as image:
                self._pixels += (pixels := image.width * image.height)
                if pixels > _PICTURE_PIXELS or self._pixels > _ALL_PIXELS:
                    raise Refusal(f"{name} is too large: a picture can be 16 megapixels, and all of them 10,000.")
                if getattr(image, "is_animated", False):
                    raise Refusal(f"{name} is animated, and pictures here are still.")
                image.load()
        except (OSError, EOFError, SyntaxError, ValueError):
            raise Refusal(f"{name} is damaged, or is not a WebP picture.") from None
        return content
