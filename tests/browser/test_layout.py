"""Screens fit, and can be read."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import add_foe, button, dialog, real_round, visit

PAGES = (
    "", "log/", "cast/", "cast/new/", "cast/1/", "bestiary/", "bestiary/1/", "bestiary/new/shojo/", "encounters/",
    "encounters/2/", "episodes/", "episodes/1/", "episodes/2/",
    "encounters/2/replay/?at=3", "cast/3/story/", "members/", "settings/",
    "notes/", "notes/new/", "notes/1/", "notes/1/edit/", "notes/1/history/", "screen/", "data/",
)  # fmt: skip


def test_seven_heroes_and_six_foes_fit_a_laptop_with_the_main_action_in_view(serve, desktop):
    server = serve("--demo")
    # What a browser's own bars leave of a 1366 × 768 screen.
    page = visit(desktop(viewport={"width": 1366, "height": 650}), server.link("Referee"))
    for _ in range(3):
        button(visit(page, f"{server.url}/c/1/cast/new/"), "Roll me a hero").click()
        expect(page.locator(".banner")).to_be_visible()
    add_foe(visit(page, f"{server.url}/c/1/"), "Shade Trooper", 4)
    expect(page.locator("#roster .figure")).to_have_count(13)
    real_round(page, "2 2 2", "6 6 6")
    expect(page.locator("[data-share]")).to_be_visible()

    for part in [
        *page.locator("#roster .figure").all(),
        page.locator("#go"),
        page.locator(".clash"),
        page.locator("[data-share]"),
    ]:
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 360), ("light", 1440)])
def test_no_page_scrolls_sideways_or_breaks_an_accessibility_rule(serve, desktop, scheme, width):
    server, axe = serve("--demo"), Axe()
    page = desktop(viewport={"width": width, "height": 800}, color_scheme=scheme, reduced_motion="reduce")

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        found = axe.run(page)
        assert not found.violations_count, f"{page.url}\n{found.generate_report()}"

    page.goto(server.link("Referee"))
    for path in PAGES:
        visit(page, f"{server.url}/c/1/{path}")
        check()
    visit(page, f"{server.url}/c/1/")
    for key in "acmot":
        page.keyboard.press(key)
        dialog(page)
        check()
        page.keyboard.press("Escape")
    page.goto("about:blank")  # An open page would find itself signed out.
    visit(page, server.link("Player"))
    check()
