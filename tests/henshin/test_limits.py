"""Each stated limit, bombs and floods, against the real command with its memory capped.

Time is the server's own processor time, which a busy machine does not stretch.
"""

import asyncio
import json
import os
import re
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path

import aiohttp
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from henshin import floods
from rules import limits
from tests import bombs
from tests.playing import new_key
from tests.server import PATIENCE, Server
from tests.visitor import Visitor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The caps are set and read in Linux's way.")
MEGABYTE = 2**20
POST = "/c/1/move/post/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    import resource

    with Server(tmp_path_factory.mktemp("data"), "--demo") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (1536 * MEGABYTE,) * 2)
        yield server
    assert server.errors == []


def seated(server, link):
    visitor = Visitor(server)
    visitor.get(server.path(link))
    visitor.get("/c/1/")
    return visitor


@pytest.fixture(scope="module")
def referee(server):
    return seated(server, "Referee")


@pytest.fixture(scope="module")
def encounter(referee):
    return referee.post("/c/1/encounters/new/", game="shojo", name="Siege").getheader("HX-Redirect").split("/")[-2]


@contextmanager
def within(server, seconds=1, megabytes=100):
    """Fail if the server computes for longer than this, or its memory ever grows by more."""
    process = Path("/proc", str(server.process.pid))

    def used():
        ticks = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:13]))
        peak = int(re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1])
        return ticks / os.sysconf("SC_CLK_TCK"), peak / 1024

    (process / "clear_refs").write_text("5")  # Starts the peak afresh.
    time_before, peak_before = used()
    yield
    time_after, peak_after = used()
    assert time_after - time_before < seconds
    assert peak_after - peak_before < megabytes


def upload(visitor, data):
    body = encode_multipart(BOUNDARY, {"picture": SimpleUploadedFile("me.png", data)})
    return visitor.server.request("/c/1/cast/1/portrait/", "POST", body, visitor.headers(MULTIPART_CONTENT))


@pytest.mark.parametrize(
    ("move", "form", "named"),
    [
        ("post", {"text": "a" * 200_001}, "200,000 characters"),
        ("post", {"text": "[" * 2_700_000}, "200,000 characters"),
        ("post", {"text": "a" * 20_000_000}, "200,000 characters"),
        ("post", {"text": "/roll 1001d6"}, "1,000 dice"),
        ("post", {"text": "/roll " + "+".join(["1000000d1000000"] * 18)}, "1,000 dice"),
        ("post", {"text": "/roll " + "9" * 100_000 + "d6"}, "300 characters"),
        ("make-up-foe", {"name": "Horde", "sheet.score": 6, "count": 60}, "60"),
        ("make-up-foe", {"name": "Horde", "sheet.score": 6, "count": 1_000_000}, "60"),
        ("make-up-foe", {"name": "a" * 1_000_000, "sheet.score": 6}, "80 characters"),
    ],
    ids=range(9),
)
def test_a_move_past_a_limit_is_refused_at_once_with_that_limit(server, referee, encounter, move, form, named):
    with within(server):
        answer = referee.post(f"/c/1/move/{move}/", encounter=encounter, **form)
    assert answer.status in (413, 422)
    assert named in answer.body.decode()


def test_the_longest_text_is_taken_in_the_script_that_is_costliest_to_read(server, referee):
    with within(server, seconds=5, megabytes=300):
        assert referee.post("/c/1/log/preview/", text="🌠" * limits.TEXT).body.decode().count("🌠") == limits.TEXT


def test_a_picture_past_a_limit_is_refused_before_it_is_unpacked(server, referee):
    pictures = [(data, "80 megapixels") for data in bombs.too_large().values()]
    pictures += [(bombs.png(1, 70_000_000), "65,535 pixels"), (bombs.png_with_a_huge_comment(), "damaged")]
    pictures += [(bytes(limits.PICTURE_BYTES + extra), "25 MB") for extra in (1, 50 * MEGABYTE)]
    for data, named in pictures:
        with within(server):
            assert named in upload(referee, data).body.decode(), data[:16]


def test_the_largest_picture_is_unpacked_once(server, referee):
    data = bombs.png(10_000, 8_000, whole=True)
    with within(server, seconds=10, megabytes=400):
        assert upload(referee, data).status == 204


def flood(server, path, requests, meanwhile):
    """Send (body, headers) pairs all at once. Returns the answers, and how many were still due after `meanwhile`."""

    async def send(session, body, headers):
        async with session.post(path, data=body, headers=headers, allow_redirects=False) as response:
            return response.status, await response.text()

    async def run():
        options = {"connector": aiohttp.TCPConnector(limit=0), "cookie_jar": aiohttp.DummyCookieJar()}
        async with aiohttp.ClientSession(f"http://127.0.0.1:{server.port}", **options) as session:
            tasks = [asyncio.create_task(send(session, *request)) for request in requests]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            assert (await asyncio.to_thread(meanwhile)).status == 204
            due = sum(not task.done() for task in tasks)
            return await asyncio.gather(*tasks), due

    return asyncio.run(run())


def test_a_flood_of_moves_is_refused_while_others_play_and_a_retry_then_acts_once(server, referee):
    player = seated(server, "Player")
    requests = [(f"text=flood{number}z", player.headers()) for number in range(300)]
    with within(server, seconds=15):
        answers, due = flood(server, POST, requests, lambda: referee.post(POST, text="Calm"))
    assert due > 0
    assert {answer for answer in answers if answer[0] != 204} == {(429, floods.TOO_MANY.format(64))}
    for wanted in (204, 429):
        body, headers = requests[[status for status, _ in answers].index(wanted)]
        assert server.request(POST, "POST", body, headers).status == 204
    assert (
        int(server.shell("print(Entry.objects.filter(text__startswith='flood').count())"))
        == Counter(answers)[204, ""] + 1
    )


def test_a_seat_that_floods_many_sockets_gets_one_seats_share(server, referee):
    def send(socket, text, count):
        for _ in range(count):
            socket.send(json.dumps({"key": new_key(), "move": "post", "form": f"text={text}"}))

    def wait(socket, count):
        while count:
            count -= "answer" in json.loads(socket.recv(PATIENCE))

    player = seated(server, "Player")
    with ExitStack() as stack:
        calm, *loud = (
            stack.enter_context(who.socket("/c/1/live/", max_queue=None)) for who in [referee, *[player] * 12]
        )
        for socket in loud:
            send(socket, "~", 8)
        send(calm, "~!", 4)
        wait(calm, 4)
        for socket in loud:
            wait(socket, 8)
    turns = server.shell(
        "print(*Entry.objects.filter(text__startswith='~').order_by('pk').values_list('text', flat=True))"
    )
    assert turns.count("~") == 100
    assert min(between.count("~") - 1 for between in turns.split("!")[1:-1]) <= 3


def test_moves_one_after_another_are_never_refused(referee):
    assert {referee.post(POST, text="Again").status for _ in range(floods.OF_AN_ADDRESS + 1)} == {204}


def from_new_browsers(visitor, bodies):
    (name,) = (name for name in visitor.cookies if name.endswith("-csrf"))
    return [
        (body, visitor.headers() | {"Cookie": f"{name}={number:032}", "X-CSRFToken": f"{number:032}"})
        for number, body in enumerate(bodies)
    ]


def test_a_flood_of_joins_stops_at_a_hundred_members_while_others_play(server, referee):
    invite = re.search(r"/join/\w+/", referee.get("/c/1/members/").body.decode())[0]
    requests = from_new_browsers(referee, [f"name=Bot{number}" for number in range(400)])
    with within(server, seconds=20):
        answers, due = flood(server, invite, requests, lambda: referee.post(POST, text="Calm"))
    assert due > 0
    assert {status for status, _ in answers} == {200, 302, 429}
    assert all("at most 100 members" in page for status, page in answers if status == 200)
    assert referee.get("/c/1/members/").body.count(b'class="member"') == 100


def test_a_flood_of_sign_ins_gets_a_few_guesses_while_others_play(server, referee):
    requests = from_new_browsers(referee, [f"username=ren&password=guess{number}" for number in range(400)])
    with within(server, seconds=30):
        answers, due = flood(server, "/sign-in/", requests, lambda: referee.post(POST, text="Calm"))
    statuses = Counter(status for status, _ in answers)
    assert due > 0
    assert statuses.keys() == {200, 429}
    assert statuses[200] <= 8
