"""Reading every row of an export through its model, before anything is locked or written."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from tempfile import TemporaryFile
from typing import IO, Any

from pydantic import ValidationError

from campaign.models import Picture
from campaign.models.campaigns import FORMAT
from henshin.archive.spool import Spool
from henshin.archive.tables import HELD, TABLES, Holding, Table
from henshin.archive.unpacking import FOREIGN, Package, part_name
from henshin.archive.values import Id, Number, Object
from rules import limits
from rules.refusal import Refusal
from rules.schema import Model

_ELSEWHERE = {
    "campaign": "That is a whole campaign. Import it from the page of your campaigns.",
    "character": "That is one character. Import it from inside a campaign.",
    "bestiary": "That is a bestiary. A referee can import it from inside a campaign.",
}


class _Format(Model):
    format: Number


class _Head(_Format):
    henshin: Holding
    made_by: Id | None = None


@dataclass(frozen=True)
class Checked:
    holding: Holding
    made_by: int | None
    spool: Spool


def _head(part: Object) -> _Head:
    """Take it out of the first part. The format is read first, since a newer one may have changed the rest."""
    if "henshin" not in part:
        raise Refusal(FOREIGN)
    stated = {key: part.pop(key) for key in _Head.model_fields if key in part}
    try:
        if (format := _Format.model_validate(stated).format) > FORMAT:
            raise Refusal(f"That is from a newer Henshin, in format {format}. This one reads up to {FORMAT}.")
        return _Head.model_validate(stated)
    except ValidationError as failure:
        raise Refusal(f"The start of {part_name(1)} is wrong: {_cause(failure)}.") from None


def _cause(failure: ValidationError) -> str:
    error = failure.errors()[0]
    field = ".".join(map(str, error["loc"]))[:100]
    if error["type"] == "extra_forbidden":
        return f"“{field}” is unknown here, so it may be from a newer Henshin"
    message = error["msg"].removeprefix("Value error, ")[:200].rstrip(".")
    return (f"“{field}”: " if field else "") + message[0].lower() + message[1:]


def _rows(package: Package, part: Object, holding: Holding) -> Iterator[tuple[Table, Object]]:
    so_far: dict[Any, Any] = {}  # each encounter's game by its id, and the board that is being replayed
    for number in count(1):
        file, continued = part_name(number), part.pop("continued", False)
        if unknown := part.keys() - HELD[holding]:
            raise Refusal(f"{file} holds “{min(unknown)[:40]}”, which is unknown here. It may be from a newer Henshin.")
        for table in TABLES.values():
            rows: Any = part.get(table.name, [])
            if not isinstance(rows, list):
                raise Refusal(f"In {file}, “{table.name}” must be a list.")
            for place, row in enumerate(rows, 1):
                try:
                    yield table, vars(table.row.model_validate(row, context=so_far))
                except ValidationError as failure:
                    raise Refusal(f"In {file}, row {place} of “{table.name}” is wrong: {_cause(failure)}.") from None
        if not continued:
            return
        part = package.part(number + 1)


@contextmanager
def checked(file: IO[bytes], wanted: set[Holding]) -> Iterator[Checked]:
    package = Package(file)
    first = package.part(1)
    head = _head(first)
    if head.henshin not in wanted:
        raise Refusal(_ELSEWHERE[head.henshin])
    with TemporaryFile() as scratch:
        spool = Spool(scratch)
        for table, row in _rows(package, first, head.henshin):
            if row["id"] in spool.held[table.name]:
                raise Refusal(f"Two rows of “{table.name}” have the id {row['id']}.")
            spool.add(table, row | {"data": package.picture(row["id"])} if table.model is Picture else row)
            if spool.ids_named > limits.IMPORT_ROWS:
                raise Refusal(f"An import can hold up to {limits.IMPORT_ROWS:,} rows.")
        for name, id in spool.missing():
            raise Refusal(f"That export refers to the id {id} in “{name}”, and holds no such row.")
        yield Checked(head.henshin, head.made_by, spool)
