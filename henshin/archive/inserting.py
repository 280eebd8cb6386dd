"""Writing many rows. They are made ready first, so that the write lock is held only while the database takes them."""

import json
import pickle
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import IO, Any

from django.db import IntegrityError, connection, connections
from django.db.models import DateField, JSONField

from campaign.changes import writing
from henshin.archive.values import Object
from rules.refusal import Refusal

_BATCH_BYTES = 512 * 1024


def reserve_ids(model: Any, count: int) -> Sequence[int]:
    """Ids that the database will give to nothing else, so that rows can name each other before they are made."""
    table = model._meta.db_table
    with writing(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            draw = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            cursor.execute(draw, [table, count])
            return sorted(id for (id,) in cursor.fetchall())
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last + count])
        return range(last + 1, last + count + 1)


def _adapter(field: Any) -> Callable[[Any], Any] | None:
    if isinstance(field, JSONField):
        return json.dumps
    database = connections["default"]  # Each use of `connection` would look it up again.
    return partial(field.get_db_prep_save, connection=database) if isinstance(field, DateField) else None


def _fields(model: Any) -> list[tuple[str, Any, Callable[[Any], Any] | None]]:
    return [(field.name, field.get_default, _adapter(field)) for field in model._meta.concrete_fields]


class Inserts:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch, self._batches = scratch, 0
        self._model: Any = None
        self._rows: list[list[Any]] = []
        self._size, self._fields = 0, cache(_fields)

    def add(self, model: Any, row: Object, size: int = 0) -> None:
        if model is not self._model or self._size > _BATCH_BYTES:
            self._set_down()
        self._model, self._size, values = model, self._size + size, []
        for name, default, adapt in self._fields(model):
            value = row[name] if name in row else default()
            values.append(adapt(value) if adapt else value)
        self._rows.append(values)

    def _set_down(self) -> None:
        if self._rows:
            pickle.dump((self._model, self._rows), self._scratch)
            self._batches += 1
        self._rows, self._size = [], 0

    def run(self) -> None:
        """Call it in a transaction, at the end of which the rows' references are checked."""
        self._set_down()
        self._scratch.seek(0)
        quoted = connection.ops.quote_name
        with connection.cursor() as cursor:
            for _ in range(self._batches):
                model, rows = pickle.load(self._scratch)  # which this process wrote, to a file with no name
                columns = [quoted(field.column) for field in model._meta.concrete_fields]
                places = ", ".join(["%s"] * len(columns))
                insert = f"INSERT INTO {quoted(model._meta.db_table)} ({', '.join(columns)}) VALUES ({places})"
                try:
                    cursor.executemany(insert, rows)
                except IntegrityError:
                    raise Refusal(f"That export holds the same {model._meta.verbose_name} twice.") from None
