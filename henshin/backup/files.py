"""Copying SQLite files so that a copy is whole or is not there."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings


def live_database() -> Path | None:
    """The site's file, or None on PostgreSQL."""
    database = settings.DATABASES["default"]
    return Path(database["NAME"]) if database["ENGINE"] == "django.db.backends.sqlite3" else None


def shelf(database: Path) -> Path:
    folder = database.parent / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def dated(kind: str) -> str:
    return f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"[:-3] + ".sqlite3"


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A file to write, which then takes the target's place in one step."""
    with TemporaryDirectory(prefix=".draft-", dir=target.parent) as folder:
        draft = Path(folder) / target.name
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)


def snapshot(source: Path, target: Path) -> None:
    """Copy a database as it stands at one moment. Its writers carry on meanwhile."""
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True, timeout=20)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # so that it stays one file, whoever opens it


def take(database: Path, target: Path) -> Path:
    with drafting(target) as draft:
        snapshot(database, draft)
    return target


def set_aside(database: Path) -> Path:
    """Copy a stopped server's files byte for byte, since SQLite may be unable to read them."""
    kept = shelf(database) / dated("replaced")
    for suffix in ("", "-wal"):
        if (source := Path(f"{database}{suffix}")).exists():
            with drafting(Path(f"{kept}{suffix}")) as draft:
                shutil.copyfile(source, draft)
    return kept
