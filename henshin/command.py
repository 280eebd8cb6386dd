"""The `henshin` command. Django is loaded late, because its settings depend on the arguments."""

import gc
import io
import os
import signal
import sys
import webbrowser
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from henshin import arguments, folder
from henshin.network import Address, listen


def _claim_sqlite(workers: int, tidy: ExitStack) -> None:
    """SQLite cannot tell one process of another's changes, so their pages would not follow each other."""
    from django.db import connection

    if connection.vendor != "sqlite":
        return
    if workers > 1:
        sys.exit("Several workers need PostgreSQL: on SQLite they would not see each other's moves. Set DATABASE_URL.")
    place = Path(connection.settings_dict["NAME"]).parent
    try:
        tidy.enter_context(folder.hold(place))
    except folder.InUse:
        sys.exit(
            f"Another Henshin is serving the data in {place}, and on SQLite two would not see each other's moves. "
            "Stop that one, or choose another folder with --data."
        )


def _load_site(data: str | None, claim: Callable[[], None] = lambda: None) -> None:
    """Set Django up on the data folder and migrate it, or exit with the reason why not."""
    import django
    from django.db import DatabaseError

    from henshin.upkeep import migrate

    os.environ["DJANGO_SETTINGS_MODULE"] = "henshin.settings"
    if data:
        os.environ["HENSHIN_DATA"] = data
    try:
        django.setup()
        claim()
        migrate()
    except OSError as error:
        reason = "it is a file" if folder.data_folder().is_file() else error.strerror
        sys.exit(f"Cannot keep data in {folder.data_folder()}: {reason}. Choose another folder with --data.")
    except DatabaseError as error:
        place = "at DATABASE_URL" if os.environ.get("DATABASE_URL") else f"in {folder.data_folder()}"
        sys.exit(f"Cannot use the database {place}: {error}")
    except ValueError as error:
        sys.exit(f"Cannot start with these settings. {error}")


def _print_sign_in_link(options: Namespace) -> None:
    _load_site(options.data)
    from campaign import accounts, links
    from rules.refusal import Refusal

    try:
        path = links.owner_link() if options.user is None else links.rescue_link(accounts.find(options.user))
    except Refusal as refusal:
        sys.exit(str(refusal))
    ip = options.host if options.host in arguments.EVERYWHERE else "127.0.0.1"
    print(f"For the server whose data is in {folder.data_folder()}, this link works once:", file=sys.stderr)
    print((options.public_url or Address(options.host, ip, options.port).url) + path)


def _serve(options: Namespace, tidy: ExitStack) -> None:
    gc.disable()  # until serving starts, since nearly all that is loaded is kept
    listener, address = listen(options.host, options.port)
    tidy.enter_context(listener)
    data = options.data
    if options.demo and not data:
        data = tidy.enter_context(TemporaryDirectory(prefix="henshin-demo-", ignore_cleanup_errors=True))
        os.environ.pop("DATABASE_URL", None)
    fixed_phone_url = options.public_url or os.environ.get("HENSHIN_PHONE_URL")
    os.environ.update(
        HENSHIN_PHONE_URL=fixed_phone_url or address.phone_url(),
        HENSHIN_ALLOWED_HOSTS=",".join([os.environ.get("HENSHIN_ALLOWED_HOSTS", ""), *address.names()]),
        HENSHIN_COLLECTED_STATIC="1",
    )
    _load_site(data, lambda: _claim_sqlite(options.workers, tidy))
    from henshin import upkeep

    tidy.callback(upkeep.checkpoint)
    upkeep.require_shared_key()
    upkeep.collect_static()
    from henshin import serving, welcome, workers  # WhiteNoise lists the collected files as the application loads.

    first_page = welcome.welcome(address, options.demo)
    if not options.no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
    moving = address if address.everywhere and not fixed_phone_url else None
    if moving:
        Thread(target=welcome.follow_address, args=[moving], daemon=True).start()
    if options.workers > 1:
        gc.enable()
        workers.run(options.workers, listener, moving)
    else:
        serving.run(listener)


def main() -> None:
    if sys.argv[1:2] == ["odds"]:
        from henshin import odds

        odds.main(sys.argv[2:])
        return
    if sys.argv[1:2] in (["backup"], ["restore"]):
        from henshin.backup import command

        command.main(sys.argv[1:])
        return
    options = arguments.parse(sys.argv[1:])
    os.environ["HENSHIN_PUBLIC_URL"] = options.public_url
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Links must show at once in a pipe too, and a terminal without block characters loses only the QR code.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    if options.action == "sign-in-link":
        _print_sign_in_link(options)
        return
    for stop in (signal.SIGINT, signal.SIGTERM):  # A job started in the background is born ignoring the first.
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as tidy:
        _serve(options, tidy)
    print("Henshin has stopped.")
