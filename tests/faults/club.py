"""A table on the real server, and clients that do what a page does."""

import json
import os
import re
import signal
import threading
import time
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlencode

import pytest
from websockets.exceptions import WebSocketException

from tests.playing import new_key
from tests.visitor import Visitor
from tests.waiting import wait_until

ON_POSTGRES = os.environ.get("DATABASE_URL", "").startswith("postgres")
WORKERS = ("--workers", "2") if ON_POSTGRES else ()
needs_postgres = pytest.mark.skipif(not ON_POSTGRES, reason="Run scripts/test --postgres.")
needs_linux = pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="It watches processes through /proc.")
_BUTTON = re.compile(r"""hx-post="/c/\d+/move/([\w.-]+)/" hx-swap="none" hx-vals='(.*?)'""")


class Club:
    """The table of `tests.faults.books`. Seats are numbered: the referees, then one player."""

    def __init__(self, server):
        self.server, self.screens = server, []
        self.world = self._books("open_table()")
        self.path = f"/c/{self.world['campaign']}/"

    def _books(self, call):
        code = f"import django, json; django.setup(); from tests.faults import books; print(json.dumps(books.{call}))"
        return json.loads(self.server.run("-c", code))

    def audit(self):
        """What is stored, having checked that it adds up."""
        return self._books("audit()")

    def visitor(self, seat):
        return Visitor.holding(self.server, self.world["sessions"][seat], self.world["cookies"])

    def headers(self, seat, key):
        return self.visitor(seat).headers(key=key) | {"HX-Request": "true"}

    def post(self, seat, path, form=None, key=None):
        path = path if path.startswith("/") else self.path + path
        return self.server.request(path, "POST", urlencode(form or {}, True), self.headers(seat, key))

    def move(self, seat, name, form, key=None):
        """True if it was made, False if it was refused, and None with no answer."""
        with suppress(OSError, HTTPException):
            return {204: True, 422: False}.get(self.post(seat, f"move/{name}/", form, key).status)
        return None

    def insist(self, seat, name, form):
        """Send a move until it is answered, as a page does."""
        key = new_key()
        wait_until(lambda: self.move(seat, name, form, key) is not None)

    def socket(self, seat, version=0, **options):
        return self.visitor(seat).socket(f"{self.path}live/?page=table&version={version}", max_size=None, **options)

    def watch(self, seat):
        self.screens.append(screen := Screen(self, seat))
        wait_until(lambda: screen.regions)
        return screen

    def poll(self, seat, version):
        path = f"{self.path}live/?page=table&version={version}"
        return json.loads(self.visitor(seat).get(path).body)

    def close(self):
        for screen in self.screens:
            screen.close()

    def workers(self):
        """The processes that serve."""
        parent = self.server.process.pid
        if not ON_POSTGRES:
            return [parent]

        def running():
            children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
            found = [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
            return len(found) == 2 and found

        return wait_until(running)

    @contextmanager
    def reaching(self, index):
        """Connections made in here go to one worker, because the other is paused."""
        workers = self.workers()
        others = set(workers) - {workers[index % len(workers)]}
        for pid in others:
            os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            for pid in others:
                os.kill(pid, signal.SIGCONT)

    def megabytes(self):
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in self.workers())
        return sum(int(re.search(r"RssAnon:\s+(\d+)", status)[1]) for status in statuses) / 1024


class Screen:
    """An open table, which reconnects from the last version that it saw."""

    def __init__(self, club, seat):
        self.club, self.seat, self.version = club, seat, 0
        self.regions, self.entries, self.answers, self.closes = {}, [], {}, []
        self.role = self._socket = None
        self._open = True
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self._thread.start()

    def _follow(self):
        while self._open and 4403 not in self.closes:
            with suppress(OSError, WebSocketException), self.club.socket(self.seat, self.version) as self._socket:
                try:
                    while self._open:
                        self._receive(json.loads(self._socket.recv()))
                finally:
                    self.closes.append(self._socket.close_code)
            time.sleep(0.1)

    def _receive(self, message):
        if "answer" in message:
            self.answers[message["answer"]] = message
        elif "here" not in message:
            self.entries += message["entries"]
            self.regions = self.regions | message["regions"]
            self.version, self.role = message["version"], message["role"]

    def send(self, name, form, key):
        self.answers.pop(key, None)
        self._socket.send(json.dumps({"key": key, "move": name, "form": urlencode(form, True)}))

    def answer(self, key):
        return wait_until(lambda: self.answers.get(key))

    def buttons(self, *moves):
        """The name and values of each of these moves that is on offer."""
        found = _BUTTON.findall(self.regions["stage"])
        return [(name, json.loads(values)) for name, values in found if name in moves]

    def lines(self):
        """The numbers of the posts written as "Line 7.", in the order in which they arrived."""
        return [int(number) for _, _, html in self.entries for number in re.findall(r"Line (\d+)\.", html)]

    def close(self):
        self._open = False
        if self._socket:
            self._socket.close()
        self._thread.join(5)
