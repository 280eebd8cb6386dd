"""Real rounds, from the referee's move until all six screens hold the result. Prints one line of JSON.

bench/live [--post] [--against COMMAND]

COMMAND is a peer's benchmark that prints the same line. It runs straight after, and the ratios follow.
"""

import argparse
import asyncio
import json
import re
import shlex
import statistics
import subprocess
import time
import uuid
from dataclasses import dataclass

import aiohttp

from bench import world

TABLES, IN_FLIGHT, LOAD_SECONDS, WARM_UP, TIMED_MOVES = 100, 20, 8, 10, 100
NEXT_ROUND = re.compile(rb'shojo\.roll/[^>]*?"prompt\\": \\"([\d-]+)')


@dataclass
class Table:
    http: aiohttp.ClientSession
    id: int
    referee: dict[str, str]
    screens: list[aiohttp.ClientWebSocketResponse]
    posts: bool
    round: int = 0
    prompt: str = ""

    async def watch(self) -> None:
        """Wait until every screen holds the next round. Like the peer's client, this searches and does not parse."""
        updates = [await world.next_update(screen) for screen in self.screens]
        self.round += 1
        if not all(b"Line-up for round %d<" % self.round in update for update in updates):
            raise SystemExit(f"A screen is not at round {self.round}.")
        self.prompt = NEXT_ROUND.findall(updates[0])[0].decode()

    async def roll(self) -> float:
        began, key = time.perf_counter(), uuid.uuid4().hex
        if self.posts:
            headers = {**self.referee, "X-Move-Key": key}
            await self.http.post(f"/c/{self.id}/move/shojo.roll/", data={"prompt": self.prompt}, headers=headers)
        else:
            await self.screens[0].send_json({"key": key, "move": "shojo.roll", "form": f"prompt={self.prompt}"})
        await self.watch()
        return (time.perf_counter() - began) * 1000


async def _keep_rolling(tables: list[Table], until: float) -> int:
    moves = 0
    while time.perf_counter() < until:
        await tables[moves % len(tables)].roll()
        moves += 1
    return moves


async def measure(site: str, ids: list[int], seats: world.Seats, posts: bool) -> dict[str, float]:
    async with aiohttp.ClientSession(site, connector=aiohttp.TCPConnector(limit=0), raise_for_status=True) as http:
        tables = []
        for id in ids:
            address = f"/c/{id}/live/?page=table&version=0"
            screens = [await http.ws_connect(address, headers=seat, origin=site) for seat in seats.headers]
            tables.append(Table(http, id, seats.headers[0], screens, posts))
            await tables[-1].watch()
        times = [await tables[0].roll() for _ in range(WARM_UP + TIMED_MOVES)][WARM_UP:]
        began = time.perf_counter()
        shares = (tables[first::IN_FLIGHT] for first in range(IN_FLIGHT))
        moves = await asyncio.gather(*(_keep_rolling(share, began + LOAD_SECONDS) for share in shares))
        return {
            "p50_ms": round(statistics.median(times), 1),
            "p95_ms": round(statistics.quantiles(times, n=20)[-1], 1),
            "moves_per_s": round(sum(moves) / (time.perf_counter() - began), 1),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", metavar="COMMAND")
    parser.add_argument("--post", action="store_true", help="send moves by POST, as a page with no socket does")
    options = parser.parse_args()
    against = options.against
    with world.empty_site():
        seats = world.sign_in()
        ids = [world.open_table(seats) for _ in range(TABLES)]
        with world.serving() as server:
            ours = asyncio.run(measure(server.url, ids, seats, options.post))
    print(json.dumps(ours))
    if against:
        line = subprocess.run(shlex.split(against), check=True, capture_output=True, text=True).stdout
        peer = json.loads(line)
        print(f"Peer: {line.strip()}")
        rate, delay = ours["moves_per_s"] / peer["moves_per_s"], ours["p50_ms"] / peer["p50_ms"]
        print(f"Henshin makes {rate:.1f}× its moves a second, with {delay:.2f}× its delay.")


if __name__ == "__main__":
    main()
