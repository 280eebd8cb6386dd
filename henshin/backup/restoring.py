"""Putting a backup in a site's place. It is checked and brought up to date in a copy first."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader

from campaign.models import Campaign, User
from henshin import folder, upkeep
from henshin.backup import files
from rules.refusal import Refusal

_COPY = "backup"
_MADE_BY_MIGRATING = ("auth", "contenttypes")


def _copy_checked(backup: Path, copy: Path) -> None:
    if not backup.is_file():
        raise Refusal(f"There is no file at {backup}.")
    with backup.open("rb") as file:
        header = file.read(16)
    if header.startswith(b"PK"):
        raise Refusal(f"{backup} is a zip file, not a backup. Import a campaign's export from the home page.")
    if header != b"SQLite format 3\0":
        raise Refusal(f"{backup} is not a Henshin backup.")
    try:
        files.snapshot(backup, copy)
        with closing(sqlite3.connect(copy)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'campaign_campaign'").fetchone():
                raise Refusal(f"{backup} is another program's database, not a Henshin backup.")
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.OperationalError:
        raise  # such as a full disk, which is no fault of the backup's
    except sqlite3.DatabaseError as error:
        raise Refusal(f"{backup} is damaged or cut short: {error}.") from None
    if applied - MigrationLoader(None).graph.nodes.keys():
        raise Refusal(f"{backup} is from a newer Henshin. Upgrade this one first.")


@contextmanager
def _migrated(copy: Path) -> Iterator[None]:
    """Open the copy beside the site's own database."""
    described = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(copy), "OPTIONS": {}}
    connections.settings[_COPY] = {**connection.settings_dict, **described}
    connections[_COPY] = DatabaseWrapper(connections.settings[_COPY], _COPY)
    try:
        call_command("migrate", database=_COPY, interactive=False, verbosity=0)
        yield
    finally:
        connections[_COPY].close()
        del connections[_COPY], connections.settings[_COPY]


def into_sqlite(backup: Path, database: Path) -> Path | None:
    """Return where the database that it replaced is kept, if there was one."""
    with folder.hold(database.parent), files.drafting(database) as draft:
        _copy_checked(backup, draft)
        with _migrated(draft):
            kept = files.set_aside(database) if database.exists() else None
        for suffix in ("-wal", "-shm"):  # SQLite would play the old log into the new file.
            Path(f"{database}{suffix}").unlink(missing_ok=True)
    return kept


def into_postgresql(backup: Path) -> None:
    """Every row keeps its id, so addresses, invites and sign-ins go on working."""
    with TemporaryDirectory(prefix=".draft-", dir=settings.DATA_DIR) as scratch:
        _copy_checked(backup, copy := Path(scratch) / backup.name)
        upkeep.migrate()
        with _migrated(copy), transaction.atomic():
            if User.objects.exists() or Campaign.objects.exists():
                raise Refusal("The database at DATABASE_URL holds a site already. Restore into a new, empty one.")
            _copy_rows()
            _continue_ids()


def _copy_rows() -> None:
    for model in apps.get_models(include_auto_created=True):
        if model._meta.app_label not in _MADE_BY_MIGRATING:
            with connection.cursor() as cursor:  # such as the link that a first start printed
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            rows = model._base_manager.using(_COPY).iterator(200)
            while batch := list(islice(rows, 200)):
                model._base_manager.bulk_create(batch)


def _continue_ids() -> None:
    """From where SQLite had got to, and not from the highest row: logs still hold the ids of what was removed."""
    ours = {model._meta.db_table for model in apps.get_models() if model._meta.app_label not in _MADE_BY_MIGRATING}
    with connections[_COPY].cursor() as source, connection.cursor() as cursor:
        for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0").fetchall():
            if table in ours:
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
