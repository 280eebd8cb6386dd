"""The real command: starting, refusing to start, and stopping."""

import os
import shutil
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.server import COMMAND, ROOT, Server
from tests.visitor import Visitor

ON_SQLITE = {"DATABASE_URL": ""}


def refusal(*arguments, **env):
    done = subprocess.run(
        [*COMMAND, "--no-browser", *map(str, arguments)],
        cwd=ROOT,
        env={**os.environ, **ON_SQLITE, **env},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture
def opened(tmp_path):
    """A stand-in browser's settings, and a function that waits for the addresses it was given."""
    record, script = tmp_path / "opened", tmp_path / "browser.py"
    record.touch()
    script.write_text(f"import sys; print(sys.argv[1], file=open({str(record)!r}, 'a'))")

    def addresses(count):
        deadline = time.monotonic() + 20
        while len(record.read_text().split()) < count and time.monotonic() < deadline:
            time.sleep(0.05)
        return record.read_text().split()

    return {"BROWSER": f'"{sys.executable}" "{script}" %s'}, addresses


def test_the_first_start_opens_the_owners_link_and_the_next_opens_the_home_page(tmp_path, opened):
    env, addresses = opened
    with Server(tmp_path / "new" / "data", env=env, browser=True) as server:
        link = server.printed("Owner")
        assert addresses(1) == [link]
        owner = Visitor(server)
        assert owner.submit(server.path("Owner"), name="Rei").status == 302

        server.restart()

        assert addresses(2) == [link, f"http://localhost:{server.port}/"]
        assert not any(line.startswith("Owner:") for line in server.lines)
        assert b"Rei" in owner.get("/account/").body
    assert server.errors == []


def test_a_sign_in_link_can_be_printed_while_serving_or_not(tmp_path):
    def link_path():
        url = server.run("-m", "henshin", "sign-in-link", "--data", str(tmp_path), "--port", str(server.port))
        assert url.startswith(f"http://localhost:{server.port}/")
        return url.removeprefix(f"http://localhost:{server.port}")

    with Server(tmp_path) as server:
        Visitor(server).submit(link_path(), name="Rei")
        server.stop()
        path = link_path()
        server.start()
        laptop = Visitor(server)
        laptop.submit(path)
        assert b"Rei" in laptop.get("/account/").body


def test_a_later_start_keeps_the_key_and_collects_only_changed_static_files(tmp_path):
    with Server(tmp_path / "data") as server:
        key, collected = server.data / "secret-key", server.data / "collected-static"
        secret, written = key.read_text(), (collected / "staticfiles.json").stat().st_mtime_ns
        assert stat.S_IMODE(key.stat().st_mode) == 0o600
        assert stat.S_IMODE(server.data.stat().st_mode) == 0o700

        server.restart()
        assert (key.read_text(), (collected / "staticfiles.json").stat().st_mtime_ns) == (secret, written)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_pages_open_and_leaves_one_whole_file(tmp_path, how):
    with Server(tmp_path / "data", "--demo", env=ON_SQLITE) as server:
        referee = Visitor(server)
        table = referee.get(server.path("Referee")).getheader("Location")
        with referee.socket(f"{table}live/"), socket.create_connection(("127.0.0.1", server.port)):
            started = time.monotonic()
            assert server.stop(how) == 0
            assert time.monotonic() - started < 10
    assert server.errors == []
    assert server.lines[-1] == "Henshin has stopped."
    with closing(sqlite3.connect(shutil.copy(server.data / "henshin.sqlite3", tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT count(*) FROM django_session").fetchone() == (1,)


def test_a_stalled_upload_does_not_keep_it_from_stopping(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as upload:
        upload.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf")
        server.request("/healthz")
        assert server.stop() == 0
    assert "Traceback" not in "".join(server.errors)


def test_a_taken_port_is_explained_before_anything_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = refusal("--port", port, "--data", tmp_path / "data")
    assert f"Port {port} is taken" in message
    assert "--port" in message
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_an_unusable_data_folder_is_explained(tmp_path, folder):
    (tmp_path / "file").touch()
    message = refusal("--port", 0, "--data", tmp_path / folder)
    assert f"Cannot keep data in {tmp_path / folder}" in message
    assert "--data" in message


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "henshin.sqlite3").write_text("A shopping list. " * 100)
    assert f"Cannot use the database in {tmp_path}" in refusal("--port", 0, "--data", tmp_path)
    assert (tmp_path / "henshin.sqlite3").read_text() == "A shopping list. " * 100


def test_allowing_every_host_is_refused(tmp_path):
    assert "cannot be *" in refusal("--port", 0, "--data", tmp_path, HENSHIN_ALLOWED_HOSTS="*")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "70000"], "a port is a number"),
        (["--port", "eight"], "a port is a number"),
        (["--host", "*"], "one name or IP address"),
        (["--host", "localhost:8000"], "no port"),
        (["--lan", "--host", "localhost"], "not allowed with"),
        (["sign-in-link", "--demo"], "a demo has no owner"),
    ],
)
def test_bad_arguments_are_explained(tmp_path, arguments, message):
    assert message in refusal("--data", tmp_path, *arguments)
