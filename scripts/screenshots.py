"""Retakes the picture in the README from the demo. After scripts/test: .venv/bin/python scripts/screenshots.py"""

import shutil
import subprocess
import sys
from io import BytesIO
from itertools import takewhile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "docs" / "pictures" / "table.webp"
HEIGHT, GAP, SCALE = 780, 24, 2


def _take(links: dict[str, str]) -> list[bytes]:
    """The referee's dashboard and a player's phone, after a round in which both sides hit."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def visit(who: str, width: int) -> Page:
            page = browser.new_page(
                viewport={"width": width, "height": HEIGHT},
                device_scale_factor=SCALE,
                color_scheme="dark",
                reduced_motion="reduce",
            )
            page.goto(links[who])
            expect(page.locator("#live")).to_have_attribute("data-state", "live")
            return page

        referee, player = visit("Referee", 1366), visit("Player", 390)
        referee.keyboard.press("t")
        referee.locator("[name='heroes.1']").fill("5 3 4")
        referee.locator("[name='foes.1']").fill("4 3 4")
        referee.keyboard.press("Enter")
        for page in (referee, player):
            expect(page.locator(".round")).to_have_text("Round 2")
        expect(referee.locator(".forecast.awaited")).to_have_count(0)
        referee.wait_for_timeout(1000)
        return [page.screenshot() for page in (referee, player)]


def main() -> None:
    command = [sys.executable, "-m", "henshin", "--demo", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = takewhile(lambda line: "Ctrl-C" not in line, server.stdout or ())
            shots = _take({label: link.strip() for label, _, link in (line.partition(": ") for line in printed)})
        finally:
            server.terminate()
            server.communicate()
    laptop, phone = (Image.open(BytesIO(shot)) for shot in shots)
    both = Image.new("RGBA", (laptop.width + GAP * SCALE + phone.width, laptop.height))
    both.paste(laptop)
    both.paste(phone, (both.width - phone.width, 0))
    TARGET.parent.mkdir(exist_ok=True)
    both.save(TARGET, quality=80)
    print(TARGET.relative_to(ROOT))


if __name__ == "__main__":
    main()
