"""The lines in which requests wait. tests/henshin/test_limits.py floods the real server."""

import asyncio

import pytest
from django.conf import settings

from henshin import floods


class Door:
    """Requests that stay in the application until they are let go."""

    def __init__(self):
        self.inside, self.statuses, self.tasks, self.go = [], [], [], asyncio.Event()

    async def application(self, scope, receive, send):
        self.inside.append(scope["path"])
        if scope["path"] == "/download":
            await send({"type": "http.response.start", "status": 200})
        await self.go.wait()
        if scope["path"] == "/broken":
            raise RuntimeError
        await send({"type": "http.response.start", "status": 204})

    async def knock(self, path, count=1, cookie=""):
        async def receive():
            if path == "/stalled":
                await self.go.wait()
            return {"type": "http.request", "body": b"", "more_body": False}

        async def send(message):
            self.statuses += [message["status"]] if "status" in message else []

        headers = [(b"cookie", f"{settings.SESSION_COOKIE_NAME}={cookie}".encode())]
        scope = {"path": path, "client": ("192.0.2.1", 1), "headers": headers}
        self.tasks += [
            asyncio.create_task(floods.in_line(self.application, scope, receive, send)) for _ in range(count)
        ]
        await asyncio.sleep(0)

    async def empty(self):
        self.go.set()
        await asyncio.wait_for(asyncio.gather(*self.tasks, return_exceptions=True), 10)


def cookie_of(client):
    client.get("/")
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def test_one_account_has_one_line_on_all_its_devices_and_holds_up_nobody_at_its_address(player, friend, browser_of):
    phone, laptop, theirs = (cookie_of(browser_of(seat)) for seat in (player, player, friend))

    async def flood():
        door = Door()
        await door.knock("/flood", 40, phone)
        await door.knock("/flood", 40, laptop)
        await door.knock("/friend", 1, theirs)
        await door.knock("/stranger")
        assert (door.inside, door.statuses) == (["/flood", "/flood", "/friend", "/stranger"], [429] * 16)
        await door.empty()
        assert door.statuses.count(204) == 66

    asyncio.run(flood())


def test_made_up_cookies_share_their_addresss_line(db, client):
    for number in range(3):
        client.cookies[settings.SESSION_COOKIE_NAME] = f"madeupcookie{number}"
        client.get("/")

    async def flood():
        door = Door()
        for number in range(260):
            await door.knock("/flood", 1, f"madeupcookie{number}")
        assert (len(door.inside), door.statuses) == (2, [429] * 4)
        await door.empty()

    asyncio.run(flood())


@pytest.mark.parametrize("path", ["/stalled", "/download"])
def test_a_slow_upload_or_download_holds_no_turn(path):
    async def slow():
        door = Door()
        await door.knock(path, 12)
        await door.knock("/move")
        assert "/move" in door.inside
        await door.empty()

    asyncio.run(slow())


def test_a_failure_gives_its_turn_back_and_an_empty_line_is_forgotten():
    async def fail():
        door = Door()
        await door.knock("/broken", 5)
        await door.knock("/move")
        await door.empty()
        assert (door.statuses, floods._lines) == ([204], {})

    asyncio.run(fail())
