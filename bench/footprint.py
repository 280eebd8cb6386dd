"""What Henshin costs when nothing is happening: the time to start, and the memory of an idle viewer. Linux only.

bench/footprint
"""

import asyncio
import re
import resource
import statistics
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import aiohttp

from bench import world

STARTS, TABLES, VIEWERS = 5, 100, 2000


def seconds_to_the_first_page(seats: world.Seats) -> float:
    began = time.perf_counter()
    with world.serving() as server:
        build_opener(ProxyHandler({})).open(Request(server.url, headers=seats.headers[0])).read()
        return time.perf_counter() - began


def _status(pid: int, name: str) -> int:
    (found,) = re.findall(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found)


async def idle_viewers(server: world.Server, ids: list[int], seats: world.Seats) -> str:
    """The first viewers of each table warm the server's caches and threads, and are not counted."""
    async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as http:

        async def watch(number: int) -> aiohttp.ClientWebSocketResponse:
            address = f"/c/{ids[number % len(ids)]}/live/?page=table&version=0"
            seat = seats.headers[number // len(ids) % len(seats.headers)]
            screen = await http.ws_connect(address, headers=seat, origin=server.url)
            await world.next_update(screen)
            return screen

        for screen in await asyncio.gather(*map(watch, range(TABLES * 2))):
            await screen.close()
        memory, threads = _status(server.pid, "VmRSS"), _status(server.pid, "Threads")
        screens = [await watch(number) for number in range(VIEWERS)]
        each = (_status(server.pid, "VmRSS") - memory) / sum(not screen.closed for screen in screens)
        return f"{each:.1f} KB each, and {_status(server.pid, 'Threads') - threads} threads in all"


def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with world.empty_site():
        seats = world.sign_in()
        ids = [world.open_table(seats)]
        first, *later = (seconds_to_the_first_page(seats) for _ in range(1 + STARTS))
        print(f"From the command to the first page: {statistics.median(later):.2f} s")
        print(f"The same after an upgrade, which collects the static files: {first:.2f} s")
        ids += [world.open_table(seats) for _ in range(TABLES - 1)]
        with world.serving() as server:
            print(f"{VIEWERS:,} idle viewers: {asyncio.run(idle_viewers(server, ids, seats))}")


if __name__ == "__main__":
    main()
