"""Someone stops reading, or stops sending."""

import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from combat.live.viewers import RETRY
from tests.faults.club import needs_linux
from tests.waiting import wait_until

pytestmark = needs_linux
MEGABYTE = 1024 * 1024


def test_a_viewer_who_stops_reading_holds_nobody_up_and_is_dropped(club):
    padding = "w" * 190_000

    def post(lines):
        for line in lines:
            assert club.move(0, "post", {"text": f"Line {line}. {padding}"})
            wait_until(lambda: len(screen.entries) and f"Line {line}." in screen.entries[-1][2])  # noqa: B023

    with club.reaching(0), club.socket(2, max_queue=1, ping_interval=None) as stalled:
        screen = club.watch(1)
        post(range(100))
        early, late = [], []
        for line in range(100, 300):
            post([line])
            (early if line < 125 else late).append(club.megabytes())
        # Garbage comes and goes. What was kept for the stalled viewer would raise the troughs by over 30 MB.
        assert min(late[-25:]) - max(early) < 15
        received = []
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                received.append(json.loads(stalled.recv(10)))
    assert closed.value.rcvd is None or closed.value.rcvd.code in (RETRY, 1011)  # or it failed to answer a ping
    assert len(received) < 100
    assert screen.lines() == list(range(300))


def test_a_dozen_stalled_uploads_hold_nobody_up_and_are_not_kept_in_memory(club):
    screen = club.watch(1)
    for worker in range(2):
        with club.reaching(worker):
            assert club.visitor(0).get(club.path).status == 200
    before = club.megabytes()
    headers = {**club.headers(0, "an-upload"), "Host": "localhost", "Content-Length": 24 * MEGABYTE}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with ExitStack() as uploads:
        for _ in range(12):
            upload = uploads.enter_context(socket.create_connection(("127.0.0.1", club.server.port)))
            upload.sendall(f"POST {club.path}move/post/ HTTP/1.1\r\n{head}\r\n".encode() + bytes(20 * MEGABYTE))
        for line in range(10):
            assert club.move(0, "post", {"text": f"Line {line}."})
        wait_until(lambda: screen.lines() == list(range(10)))
        assert club.megabytes() - before < 40  # of the 240 sent
