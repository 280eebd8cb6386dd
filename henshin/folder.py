"""The data folder: its place, its lock, and the secret key that is kept in it."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout


def data_folder() -> Path:
    chosen = os.environ.get("HENSHIN_DATA") or platformdirs.user_data_dir("henshin", appauthor=False)
    return Path(chosen).expanduser().resolve()


def prepare(folder: Path) -> None:
    """Make the folder, or raise OSError if it cannot be made or written in."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    tempfile.TemporaryFile(dir=folder).close()


class InUse(Exception):
    """A running server has the folder's SQLite database."""


@contextmanager
def hold(folder: Path) -> Iterator[None]:
    """Have the folder to this process alone. The system lets go of it if the process is killed."""
    try:
        held = FileLock(folder / "server.lock").acquire(blocking=False)
    except Timeout:
        raise InUse from None
    with held:
        yield


def secret_key(folder: Path) -> str:
    """The folder's key, made on first use and readable by its owner only."""
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole and never replaces a file, so processes that start together agree on one key.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
