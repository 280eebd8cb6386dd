"""Rows on their way into or out of a file. They wait on disk until every id among them is known."""

import pickle
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import IO

from henshin.archive.tables import TABLES, Table
from henshin.archive.values import Object


class Spool:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch, self._sizes = scratch, array("Q")
        self.held: dict[str, set[int]] = defaultdict(set)
        self._needed: dict[str, set[int]] = defaultdict(set)
        self._loose: dict[str, set[int]] = defaultdict(set)
        self.numbers: dict[str, dict[int, int]] = {}

    def add(self, table: Table, row: Object) -> None:
        """Its dates become ISO text, since pickling one costs as much as all the rest of a row."""
        row = row | {column: row[column].isoformat() for column in table.dates if row.get(column)}
        table.renumbered(row, self._note)
        self.held[table.name].add(row["id"])
        self._sizes.append(self._scratch.write(pickle.dumps((table.name, row))))

    def _note(self, table: str, id: int, loose: bool = False) -> int:
        (self._loose if loose else self._needed)[table].add(id)
        return id

    @property
    def ids_named(self) -> int:
        return sum(map(len, [*self._needed.values(), *self._loose.values()]))

    def missing(self) -> Iterator[tuple[str, int]]:
        """The rows that are referred to and not held."""
        return ((table, id) for table, ids in self._needed.items() for id in ids - self.held[table])

    def renumber(self, fresh: Callable[[Table, int], Sequence[int]]) -> None:
        """Choose new ids, in the order of the old. A row that was removed for good gets one too."""
        for name, table in TABLES.items():
            old = sorted(self._needed[name] | self._loose[name])
            self.numbers[name] = dict(zip(old, fresh(table, len(old)), strict=True)) if old else {}

    def __iter__(self) -> Iterator[tuple[Table, Object, int]]:
        """Each row under its new ids, with roughly its size in bytes."""

        def new(table: str, id: int, loose: bool = False) -> int:
            return self.numbers[table][id]

        self._scratch.seek(0)
        for size in self._sizes:
            name, row = pickle.loads(self._scratch.read(size))  # which this process wrote, to a file with no name
            yield TABLES[name], TABLES[name].renumbered(row, new), size
