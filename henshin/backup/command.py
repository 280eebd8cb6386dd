"""`henshin backup` and `henshin restore`. Django is loaded late, because its settings depend on the arguments."""

import os
import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import django
from django.db import DatabaseError

from henshin import folder
from henshin.backup import files
from rules.refusal import Refusal


def _parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(prog="henshin")
    actions = parser.add_subparsers(dest="action")
    backup = actions.add_parser("backup", description="Copy the whole site to one file. The server can be running.")
    backup.add_argument(
        "file", nargs="?", type=Path, help="a new file, or a folder for one (default: backups/ in the data folder)"
    )
    restore = actions.add_parser(
        "restore",
        description="Put a backup in the site's place, and keep a copy of what it replaces. Stop the server first. "
        "With DATABASE_URL set, move the backup into that empty PostgreSQL database.",
    )
    restore.add_argument("file", type=Path, help="a backup")
    for action in (backup, restore):
        action.add_argument("--data", metavar="DIR", help="the data folder (default: in your user's data folder)")
    return parser.parse_args(arguments)


def _back_up(target: Path | None) -> str:
    database = files.live_database()
    if database is None:
        raise Refusal('This site is on PostgreSQL, so use: pg_dump --format=custom --file=henshin.dump "$DATABASE_URL"')
    if not database.exists():
        raise Refusal(f"There is no site in {database.parent}. Give the server's folder with --data.")
    target = target or files.shelf(database)
    if target.is_dir():
        target /= files.dated("henshin")
    if target.exists():
        raise Refusal(f"{target} exists already. Choose another name.")
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}.")
    return str(files.take(database, target))


def _restore(backup: Path) -> str:
    django.setup()
    from henshin.backup import restoring

    database = files.live_database()
    if database is None:
        restoring.into_postgresql(backup)
        return f"Moved {backup} into the database at DATABASE_URL."
    try:
        kept = restoring.into_sqlite(backup, database)
    except folder.InUse:
        raise Refusal(f"A server is running on {database.parent}. Stop it first.") from None
    return f"Restored {backup} to {database.parent}." + (f"\nWhat it replaced is kept as {kept}" if kept else "")


def main(arguments: list[str]) -> None:
    options = _parse(arguments)
    os.environ["DJANGO_SETTINGS_MODULE"] = "henshin.settings"
    if options.data:
        os.environ["HENSHIN_DATA"] = options.data
    try:
        print(_back_up(options.file) if options.action == "backup" else _restore(options.file))
    except Refusal as reason:
        sys.exit(str(reason))
    except (OSError, ValueError, sqlite3.Error, DatabaseError) as error:
        sys.exit(f"The {options.action} failed: {error}")
