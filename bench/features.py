"""Every feature, through the interface that people use, on the sample campaign and on a large one. Prints a table.

bench/features

Times are medians against the real server. The two campaigns take turns, row by row, so that both meet the machine
at the same pace. Queries are counted by asking for the same address in this process.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import urlencode

import aiohttp

from bench import world

RUNS, VIEWERS = 15, 6
Figures = dict[str, tuple[float, int | None]]  # by row: milliseconds, and queries
_other: Connection  # to the process that measures the other campaign


async def _median(job: Callable[[], Awaitable[Any]], runs: int = RUNS) -> float:
    _other.send("Your turn")
    _other.recv()
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        await job()
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def _queries(path: str, headers: dict[str, str]) -> int:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        Client(HTTP_HOST="localhost", HTTP_COOKIE=headers["Cookie"]).get(path, headers=headers)
    return len(queries)


class _Visit:
    """The referee, and the players' open tables."""

    def __init__(self, http: aiohttp.ClientSession, site: str, campaign: Any) -> None:
        from henshin.api import tokens

        self.http, self.site, self.campaign = http, site, campaign
        self.seats = world.sign_in([seat.user for seat in campaign.members.order_by("pk")])
        self.headers = self.seats.headers[0] | {"Authorization": f"Bearer {tokens.issue(self.seats.users[0], 'Bench')}"}
        self.screens: list[aiohttp.ClientWebSocketResponse] = []

    async def get(self, path: str) -> bytes:
        async with self.http.get(path, headers=self.headers, allow_redirects=False) as response:
            return await response.read()

    async def read(self, kind: str, paths: dict[str, str], runs: int = RUNS) -> Figures:
        return {
            f"{kind}: {name}": (
                await _median(partial(self.get, path), runs),
                _queries(path, self.headers) if runs > 1 else None,
            )
            for name, path in paths.items()
        }

    async def _updated(self) -> None:
        for screen in self.screens:
            await world.next_update(screen)

    async def watch(self) -> None:
        for screen in self.screens:
            await screen.close()
        self.campaign.refresh_from_db()
        address, seats = f"/c/{self.campaign.pk}/live/?page=table&version={self.campaign.version}", self.seats.headers
        self.screens = [
            await self.http.ws_connect(address, headers=seats[number % len(seats)], origin=self.site)
            for number in range(VIEWERS)
        ]
        await self._updated()

    async def move(self, way: str, name: str, values: dict[str, Any]) -> None:
        """Until all the screens hold the result."""
        key, id = uuid.uuid4().hex, self.campaign.pk
        headers = self.headers | {"X-Move-Key": key}
        if way == "socket":
            await self.screens[0].send_json({"key": key, "move": name, "form": urlencode(values, True)})
        elif way == "POST":
            await self.http.post(f"/c/{id}/move/{name}/", data=values, headers=headers)
        else:
            await (await self.http.post(f"/api/v1/campaigns/{id}/moves/{name}", json=values, headers=headers)).read()
        await self._updated()

    async def play(self, game: str) -> Figures:
        from bench import campaigns, rows

        campaigns.start_fight(self.campaign, game)
        await self.watch()
        hero = self.campaign.characters.filter(retired=False).earliest("pk")
        table = f"/c/{self.campaign.pk}/"
        figures = await self.read(game, {"dashboard": table, "sheet": f"{table}cast/{hero.pk}/"})
        for way in ("socket", "POST", "API"):
            times = []
            for _ in range(RUNS):
                times.append(await _median(partial(self.move, way, *rows.typical_move(self.campaign, game)), 1))
                await self.move("socket", "undo", {"step": self.campaign.steps.filter(undone=False).latest("pk").pk})
            figures[f"{game}: move by {way}"] = statistics.median(times), None
        return figures

    async def write(self) -> Figures:
        from henshin.bodies import import_ticket

        hero = self.campaign.characters.filter(retired=False).earliest("pk")

        async def save() -> None:
            hero.refresh_from_db()
            edit = {"field": "notes", "base": hero.notes, "value": uuid.uuid4().hex}
            await self.http.post(f"/c/{self.campaign.pk}/cast/{hero.pk}/save/", data=edit, headers=self.headers)
            await self._updated()

        post = partial(self.move, "socket", "post", {"text": "The dome *leans* back."})
        figures: Figures = {"Write: a post": (await _median(post), None), "Write: a field": (await _median(save), None)}
        form = aiohttp.FormData({"key": uuid.uuid4().hex})
        form.add_field("export", await self.get(f"/c/{self.campaign.pk}/export/"), filename="export.zip")
        address = "/campaigns/import/?" + urlencode({"ticket": import_ticket()})
        send = partial(self.http.post, address, data=form, headers=self.headers, allow_redirects=False)
        return figures | {"Write: import": (await _median(send, 1), None)}


async def _command(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "henshin", *arguments], cwd=world.ROOT, check=True, capture_output=True)


async def _measure(site: str, campaign: Any) -> Figures:
    from bench import rows
    from rules.registry import RULE_SETS

    async with aiohttp.ClientSession(site, raise_for_status=True, cookie_jar=aiohttp.DummyCookieJar()) as http:
        visit = _Visit(http, site, campaign)
        figures = await visit.read("Page", rows.pages(campaign)) | await visit.read("API", rows.calls(campaign))
        figures |= await visit.read("Download", rows.downloads(campaign), 1)
        odds = partial(_command, "odds", "--hero", "20/2", "--foe", "15/12")
        figures["Command: odds"] = await _median(odds, 3), None
        figures["Command: backup"] = await _median(partial(_command, "backup"), 1), None
        for game in RULE_SETS:
            figures |= await visit.play(game)
        return figures | await visit.write()


def _on(size: str, other: Connection) -> Figures:
    global _other
    _other = other
    if size == "large":
        other.recv()
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Nothing else runs on this loop.
    with other, world.empty_site():
        from bench import campaigns

        campaign = getattr(campaigns, size)()
        with world.serving() as server:
            figures = asyncio.run(_measure(server.url, campaign))
        if size == "sample":
            other.send("Your turn")
        return figures


def main() -> None:
    # Each in a process of its own, since Django's settings name one database.
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        sample, large = processes.map(_on, ("sample", "large"), Pipe())
    print("| Feature | Sample, ms | Large, ms | Ratio | Queries |\n|---|--:|--:|--:|--:|")
    for row, (few, asked) in sample.items():
        many, asked_again = large[row]
        queries = "" if asked is None else asked if asked == asked_again else f"{asked} → {asked_again}"
        print(f"| {row} | {few:,.1f} | {many:,.1f} | {many / few:.1f} | {queries} |")


if __name__ == "__main__":
    main()
