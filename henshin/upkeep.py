"""What the command does to the data folder before and after serving."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


@contextmanager
def _alone() -> Iterator[None]:
    """Machines that share a PostgreSQL database and start together take turns."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(hashtext('henshin migrations'))")
    try:
        yield
    finally:
        connection.close()  # which gives the lock up


@_alone()
def migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)


def require_shared_key() -> None:
    """Exit if a server with another secret key is using this database: each would sign the other's visitors out."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                " AND application_name ~ '^henshin-[0-9a-f]{8}$' AND application_name <> %s",
                [settings.SESSION_COOKIE_NAME],
            )
            if cursor.fetchone():
                raise SystemExit(
                    "A Henshin with another secret key is using this database. Give every machine the same "
                    "HENSHIN_SECRET_KEY, such as the text of the file secret-key in the first one's data folder."
                )


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(f"{path.relative_to(folder)}\0".encode() + path.read_bytes())
    return digest.hexdigest()


def collect_static() -> None:
    """Collect the static files, unless the copies are of these very files."""
    # Written last, so a collection that was cut short is done again.
    stamp = Path(settings.STATIC_ROOT) / f".{_fingerprint(settings.STATICFILES_DIRS[0])}"
    if not stamp.exists():
        call_command("collectstatic", interactive=False, clear=stamp.parent.exists(), verbosity=0)
        stamp.touch()


def checkpoint() -> None:
    """Fold SQLite's write-ahead log into the database, so that the one file holds everything."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    connection.close()
