"""A throwaway data folder with tables in mid-fight, and the real command serving it."""

import os
import socket
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
import django

ROOT = Path(__file__).resolve().parent.parent
HEROES = FOES = 5
CSRF = "a" * 32


@contextmanager
def empty_site() -> Iterator[None]:
    """Point this process, and the servers that it starts, at a new migrated data folder."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HENSHIN_DATA=folder, DJANGO_SETTINGS_MODULE="henshin.settings")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy is compiled.
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        yield


@dataclass(frozen=True)
class Seats:
    users: list[Any]  # the referee, then a player for each hero
    headers: list[dict[str, str]]


def sign_in(users: list[Any] | None = None) -> Seats:
    from django.conf import settings
    from django.test import Client

    from campaign.models import User

    users = users or [User.objects.create(name=f"Seat {number}") for number in range(HEROES + 1)]
    headers = []
    for user in users:
        client = Client(HTTP_HOST="localhost")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        client.get("/")
        cookie = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}; {settings.CSRF_COOKIE_NAME}={CSRF}"
        headers.append({"Cookie": cookie, "X-CSRFToken": CSRF})
    return Seats(users, headers)


def move(seat: Any, name: str, /, **typed: Any) -> None:
    from combat.moves import make_move

    make_move(seat, name, typed, uuid.uuid4().hex)


def open_table(seats: Seats) -> int:
    """Five henshin heroes against five supervillains, with Stamina enough that nobody drops."""
    from campaign.changes import changing
    from campaign.games import FAIR_DICE
    from campaign.members import create_campaign
    from characters import creation

    campaign = create_campaign(seats.users[0], "Bench", ["shojo"], {})
    with changing(campaign.pk) as campaign:
        referee = campaign.members.get()
        for user in seats.users[1:]:
            hero = creation.roll(referee, campaign.members.create(user=user, name=user.name, role="player"), FAIR_DICE)
            hero.sheets["shojo"] |= {"attack": 12, "defence": 10, "stamina": 100_000}
            hero.save()
        move(referee, "start-episode")
        move(referee, "quick-fight", game="shojo")
        villain = {"score": 12, "defence": 10, "stamina": 100_000}
        move(referee, "make-up-foe", encounter=campaign.encounters.get().pk, name="Villain", count=FOES, sheet=villain)
        move(referee, "shojo.transform-all", form="henshin")
    return campaign.pk


@dataclass(frozen=True)
class Server:
    url: str
    pid: int


@contextmanager
def serving() -> Iterator[Server]:
    """The `henshin` command with its default, durable settings."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "henshin", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Ctrl-C" in line for line in server.stdout or ()):
                raise SystemExit("The server did not start.")
            yield Server(f"http://127.0.0.1:{port}", server.pid)
        finally:
            server.terminate()
            server.communicate()


async def next_update(screen: aiohttp.ClientWebSocketResponse) -> bytes:
    """Past the counts of who is here, and the answers to moves."""
    while not (message := await screen.receive_bytes(timeout=60)).startswith(b'{"version"'):
        if not message.startswith(b'{"here"') and b'"redirect"' not in message:
            raise SystemExit(f"A move failed: {message.decode()}")
    return message
