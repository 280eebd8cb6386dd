"""The server is killed in the middle of play, over and over, with a page open."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

from playwright.sync_api import expect

from tests.browser.table import live, visit
from tests.faults.club import Club, needs_linux
from tests.playing import new_key
from tests.waiting import wait_until

KILLS = 20


@needs_linux
def test_twenty_kills_lose_no_acknowledged_move_and_the_page_recovers(serve, desktop, problems):
    problems.allow("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_SOCKET", "ERR_CONTENT_LENGTH", "WebSocket")
    server, page, random = serve(), desktop(), Random(9)
    club = Club(server)
    name, value = club.world["cookies"][0], club.world["sessions"][-1]
    page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    visit(page, server.url + club.path).evaluate("window.neverReloaded = true")
    acknowledged, lines, over = [], [], threading.Event()

    def play(seat):
        screen, line = club.watch(seat), seat
        while not over.is_set():
            for move, form in (screen.buttons("shojo.roll")[0], ("post", {"text": f"Line {line}."})):
                key = new_key()
                (made,) = wait_until(lambda: {club.move(seat, move, form, key)} - {None})  # noqa: B023
                acknowledged.extend([key] * made)
            lines.append(line)
            line += 2

    with ThreadPoolExecutor(2) as players:
        playing = [players.submit(play, seat) for seat in range(2)]
        try:
            for _ in range(KILLS):
                goal = len(acknowledged) + random.randint(1, 6)
                wait_until(lambda: len(acknowledged) >= goal)  # noqa: B023
                page.wait_for_timeout(random.randint(0, 20))
                server.stop(signal.SIGKILL)
                server.start()
        finally:
            over.set()
    for player in playing:
        player.result()

    stored = club.audit()  # which checks that no round is half applied
    assert sorted(acknowledged) == sorted(stored["keys"])
    assert sorted(lines) == sorted(stored["lines"])
    expect(live(page).locator("#live")).to_have_attribute("data-version", str(stored["version"]), timeout=20_000)
    shown = page.locator("#log .entry").evaluate_all("entries => entries.map(entry => Number(entry.dataset.order))")
    assert shown == stored["entries"]
    expect(page.locator("#stage .round")).to_have_text(f"Round {stored['rounds']}")
    assert page.evaluate("window.neverReloaded")
    club.close()
