"""Writing an export. Its ids count from 1, so the same content gives the same file on any server."""

import json
from collections.abc import Iterable
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.db.models import QuerySet

from campaign.changes import one_moment
from campaign.models import Member, Picture
from campaign.models.campaigns import FORMAT
from characters.models import Character, Foe
from henshin.archive.replays import compact
from henshin.archive.spool import Spool
from henshin.archive.tables import TABLES, Holding, Table
from henshin.archive.unpacking import part_name, picture_name
from henshin.archive.values import Object
from rules.registry import RULE_SETS

PART_BYTES = 1024 * 1024  # roughly
_AT_THIS_TABLE = {"player", "lent_to", "benched", "retired", "group", "orders", "binned"}
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)
Found = Iterable[tuple[Table, Object]]


def _read(name: str, found: QuerySet[Any], without: Iterable[str] = ()) -> Found:
    table = TABLES[name]
    columns = [column for column in table.row.model_fields if column not in without]
    rows = found.order_by("pk").values(*columns, *(["data"] if table.model is Picture else []))
    return ((table, row) for row in rows.iterator(100))


def _add(archive: ZipFile, name: str, content: bytes, method: int) -> None:
    file = ZipInfo(name)  # with no date, so that the same content gives the same bytes
    file.external_attr = 0o644 << 16
    archive.writestr(file, content, method)


def _add_part(archive: ZipFile, number: int, head: Object, lines: dict[str, list[str]], continued: bool) -> None:
    """A row to a line, which an editor can open and a diff can show."""
    fields = [f'"{name}": {json.dumps(value)}' for name, value in {**head, "continued": continued}.items()]
    fields += [f'"{name}": [\n' + ",\n".join(rows) + "\n]" for name, rows in lines.items()]
    _add(archive, part_name(number), ("{\n" + ",\n".join(fields) + "\n}\n").encode(), ZIP_DEFLATED)


def _write(file: IO[bytes], holding: Holding, found: Found, seat: Member | None = None) -> None:
    with TemporaryFile() as scratch, ZipFile(file, "w") as archive:
        spool = Spool(scratch)
        with one_moment():
            for table, row in found:
                spool.add(table, row)
        spool.renumber(lambda _, count: range(1, count + 1))
        head: Object = {"henshin": holding, "format": FORMAT}
        if seat:
            head["made_by"] = spool.numbers["members"][seat.pk]
        lines: dict[str, list[str]] = {}
        number, filled = 1, 0
        for table, row, size in spool:
            if filled > PART_BYTES:
                _add_part(archive, number, head, lines, continued=True)
                number, filled, head, lines = number + 1, 0, {}, {}
            if table.model is Picture:
                _add(archive, picture_name(row["id"]), row.pop("data"), ZIP_STORED)
            else:
                filled += size
            lines.setdefault(table.name, []).append(_ENCODER.encode(row))
        _add_part(archive, number, head, lines, continued=False)


def campaign(file: IO[bytes], referee: Member) -> None:
    def found() -> Found:
        for name, table in TABLES.items():
            own = table.model.objects.filter(**{table.owner: referee.campaign_id})
            if name == "moves":
                moves = own.filter(undone=False, encounter__isnull=False).order_by("encounter_id", "pk")
                yield from ((table, move) for move in compact(moves.values(*table.row.model_fields).iterator(100)))
            else:
                yield from _read(name, own)

    _write(file, "campaign", found(), referee)


def bestiary(file: IO[bytes], referee: Member) -> None:
    def found() -> Found:
        foes = Foe.objects.filter(campaign=referee.campaign_id, binned=False)
        yield from _read("pictures", Picture.objects.filter(pk__in=foes.values("picture")))
        yield from _read("foes", foes, {"binned"})

    _write(file, "bestiary", found())


def _lasting(game: str, condition: Object) -> Object:
    """Without what belongs to this campaign's fights and prompts, which can hold the referee's secrets."""
    local: set[str] = getattr(RULE_SETS[game].condition, "local", set())
    return {field: value for field, value in condition.items() if field not in local}


def character(file: IO[bytes], seat: Member, character_id: int) -> None:
    def found() -> Found:
        hero = Character.objects.filter(pk=character_id)
        yield from _read("pictures", Picture.objects.filter(pk__in=hero.values("picture")))
        for table, row in _read("characters", hero, _AT_THIS_TABLE | (set() if seat.is_referee else {"tactics"})):
            yield table, row | {"conditions": {game: _lasting(game, own) for game, own in row["conditions"].items()}}

    _write(file, "character", found())
