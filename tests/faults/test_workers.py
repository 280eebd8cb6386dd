"""Several processes on one site."""

import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from combat.live.viewers import REFUSED
from tests.faults.club import ON_POSTGRES, WORKERS, Club, needs_linux, needs_postgres
from tests.playing import new_key
from tests.server import COMMAND, ROOT, Server
from tests.waiting import wait_until

pytestmark = needs_linux
PLAYER = -1


def _refusal(server, *arguments):
    command = [*COMMAND, "--data", server.data, "--port", "0", "--no-browser", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=server.env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    return done.stderr


@pytest.mark.skipif(ON_POSTGRES, reason="PostgreSQL takes any number.")
def test_a_sqlite_folder_takes_one_process_and_is_free_again_once_that_is_killed(tmp_path):
    with Server(tmp_path) as server:
        assert "Another Henshin is serving" in _refusal(server)
        server.stop(signal.SIGKILL)
        assert "Several workers need PostgreSQL" in _refusal(server, "--workers", "2")
        server.start()


def test_those_who_lose_their_place_stop_receiving_at_once_on_every_worker(club):
    seats = club.world["seats"]
    screens = {}
    for worker in range(2):
        with club.reaching(worker):
            screens[worker] = [club.watch(seat) for seat in (PLAYER, 1, 2)]
    removed, signed_out, demoted = zip(*screens.values(), strict=True)

    # No move follows any of these, so it is the change itself that reaches the sockets.
    assert club.post(0, f"members/{seats[PLAYER]}/remove/").status < 400
    wait_until(lambda: all(screen.closes == [REFUSED] for screen in removed))
    assert club.post(1, "/sign-out/", {"sure": ""}).status < 400
    wait_until(lambda: all(screen.closes == [REFUSED] for screen in signed_out))
    assert club.post(0, f"members/{seats[2]}/role/", {"role": "player"}).status < 400
    wait_until(lambda: all(screen.role == "player" for screen in demoted))

    assert club.move(0, "post", {"text": "Line 1.", "to": "referee"})
    assert club.move(0, "post", {"text": "Line 2."})
    for screen in demoted:
        assert wait_until(screen.lines) == [2]
        screen.send("end-fight", {}, key := new_key())
        assert screen.answer(key)["refused"] == "Only a referee can do that."
    assert not any(screen.lines() for screen in removed + signed_out)


@needs_postgres
def test_two_machines_that_start_together_share_their_tables(tmp_path):
    secret = {"HENSHIN_SECRET_KEY": new_key() * 2}
    with Server(tmp_path / "one", env=secret) as one:
        one.stop()
        one.shell("from django.db import connection as c; c.cursor().execute('DROP SCHEMA public CASCADE; CREATE SCHEMA public')")  # noqa: E501 # fmt: skip
        other = Server(tmp_path / "other", env=one.env)
        try:
            with ThreadPoolExecutor(2) as machines:
                list(machines.map(Server.start, [one, other]))
            club = Club(one)
            screen = club.watch(PLAYER)
            club.server = other
            assert club.move(0, "post", {"text": "Line 1."})
            assert wait_until(screen.lines) == [1]
            assert screen.closes == []
            club.close()
        finally:
            other.stop()
    assert one.errors + other.errors == []


@needs_postgres
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_workers_stop_with_the_command(tmp_path, how):
    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    with Server(tmp_path, "--demo", *WORKERS) as server:
        assert {server.request(server.path("Referee")).status for _ in range(6)} == {302}
        assert server.stop(how) == (-how if how == signal.SIGKILL else 0)
        wait_until(port_is_free)
    assert not any("Traceback" in line for line in server.errors)
