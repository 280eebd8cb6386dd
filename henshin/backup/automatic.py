"""The backups that nobody asks for: before a migration, and once a day."""

import shutil
import time
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.recorder import MigrationRecorder

from campaign.repeating import repeating
from henshin.backup import files

KEPT = 7  # of each kind
EVERY_SECONDS = 15 * 60


def _take(database: Path, kind: str) -> None:
    shelf = files.shelf(database)
    for draft in shelf.glob(".draft-*"):
        if draft.stat().st_mtime < time.time() - 24 * 60 * 60:  # left by a process that was killed
            shutil.rmtree(draft)
    latest = files.take(database, shelf / files.dated(kind))
    # The latest is spared by name, since a clock that was set back would sort it first.
    for old in sorted(set(shelf.glob(f"{kind}-*.sqlite3")) - {latest})[: 1 - KEPT]:
        old.unlink()


def before_migrating(using: str, plan: list[Any], **_signal: Any) -> None:
    database = files.live_database()
    if database and plan and using == DEFAULT_DB_ALIAS and MigrationRecorder(connection).has_table():
        _take(database, "before-migration")


def daily() -> None:
    database = files.live_database()
    if database and not any(files.shelf(database).glob(f"daily-{datetime.now(UTC).date()}-*.sqlite3")):
        _take(database, "daily")


def running() -> AbstractContextManager[None]:
    return repeating(lambda _stop: daily(), EVERY_SECONDS, "take today's backup")
