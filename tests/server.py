"""Runs the real `henshin` command for a test.

with Server(tmp_path / "data", "--demo") as server:
    page.goto(server.link("Referee"))
    server.restart()
"""

import os
import signal
import subprocess
import sys
import threading
import uuid
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-m", "henshin"]
# Browser tests use this name, because browsers treat localhost as secure and a home network as not.
HOST = "henshin.test"
READY = "Press Ctrl-C to stop."
PATIENCE = 90


class Server:
    """The command on a free port. With `data=None` it is given no `--data`."""

    def __init__(self, data, *arguments, env=None, browser=False):
        self.data = data
        self.arguments = [*arguments, *(["--data", str(data)] if data else []), *([] if browser else ["--no-browser"])]
        self.env = {**os.environ, "HENSHIN_ALLOWED_HOSTS": HOST, "PYTHONIOENCODING": "utf-8", **(env or {})}
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the project again
        self.port = 0
        self.process = None
        self.lines = []  # what the latest start printed
        self.errors = []  # what every start wrote to stderr
        self._database = None

    def __enter__(self):
        # On PostgreSQL each server gets a database of its own, as it gets a folder of its own.
        if self.env.get("DATABASE_URL", "").startswith("postgres"):
            self._database = f"test_henshin_{uuid.uuid4().hex}"
            self._cluster = self.env["DATABASE_URL"]
            _administer(self._cluster, f"CREATE DATABASE {self._database}")
            self.env["DATABASE_URL"] = _with_database(self.env["DATABASE_URL"], self._database)
        else:
            self.env.pop("DATABASE_URL", None)
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        if self._database:
            _administer(self._cluster, f"DROP DATABASE {self._database} WITH (FORCE)")

    def start(self):
        """Start, on the same port as before, and return once the server answers."""
        self.lines = []
        self.process = subprocess.Popen(
            [*COMMAND, *self.arguments, "--port", str(self.port)],
            cwd=ROOT,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        settled = threading.Event()
        self._readers = [
            threading.Thread(target=_collect, args=[self.process.stdout, self.lines, settled], daemon=True),
            threading.Thread(target=_collect, args=[self.process.stderr, self.errors, settled], daemon=True),
        ]
        for reader in self._readers:
            reader.start()
        settled.wait(PATIENCE)
        if READY not in self.lines:
            self.stop()
            raise AssertionError("\n".join(["The server did not start.", *self.lines, *self.errors]))
        address = urlsplit(self.printed("Henshin"))
        self.port, self._host = address.port, address.hostname
        assert self.request("/healthz").status == 200

    def stop(self, how=signal.SIGTERM):
        """Stop, and return the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()
            for reader in self._readers:
                reader.join(5)

    def restart(self):
        self.stop()
        self.start()

    @property
    def url(self):
        """The site's address for the tests' browser, with no trailing slash."""
        return f"http://{HOST}:{self.port}"

    def printed(self, label):
        """What follows `label: ` in the output, such as "Owner", "Referee", "Player", "Phones" or "Data"."""
        (value,) = (line.removeprefix(f"{label}: ") for line in self.lines if line.startswith(f"{label}: "))
        return value

    def path(self, label):
        return urlsplit(self.printed(label)).path

    def link(self, label):
        """A printed link, for the tests' browser."""
        return self.url + self.path(label)

    def run(self, *arguments):
        """Run Python on this server's data, and return its output."""
        env = {**self.env, "HENSHIN_DATA": self.printed("Data"), "DJANGO_SETTINGS_MODULE": "henshin.settings"}
        done = subprocess.run([sys.executable, *arguments], cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def shell(self, code):
        return self.run("manage.py", "shell", "-v0", "-c", code)

    def request(self, path, method="GET", body=None, headers=None):
        """One request, following no redirect. The response has its `body` read."""
        connection = HTTPConnection(self._host, self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()


def _collect(stream, lines, settled):
    with stream:
        for line in stream:
            lines.append(line.rstrip("\n"))
            if lines[-1] == READY:
                settled.set()
    settled.set()


def _with_database(url, name):
    address, _, query = url.partition("?")
    return f"{address.rpartition('/')[0]}/{name}?{query}"


def _administer(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)
