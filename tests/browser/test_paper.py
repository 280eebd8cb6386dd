"""Printing, downloading, and following a result to its rule."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rules.registry import RULE_SETS
from tests.browser.table import button, visit


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def assert_readable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    found = Axe().run(page)
    assert not found.violations_count, f"{page.url}\n{found.generate_report()}"


def test_a_sheet_is_one_page_of_either_paper(serve, desktop):
    server, page = serve("--demo"), desktop(viewport={"width": 360, "height": 800}, color_scheme="dark")
    page.goto(server.link("Referee"))
    visit(page, f"{server.url}/c/1/cast/1/").get_by_role("link", name="Print").click()
    page.wait_for_load_state()
    page.evaluate("window.print = () => { window.printed = true }; 0")
    button(page, "Print").click()
    assert page.evaluate("window.printed")

    for path, count in {"cast/": 4, "blank/": 1, **{f"blank/{game}/": 1 for game in RULE_SETS}}.items():
        page.goto(f"{server.url}/c/1/print/{path}")
        assert [pages(page, "A4"), pages(page, "Letter")] == [count, count], path
    for path in ("print/cast/1/", "print/blank/ranger/", "print/bestiary/", "print/episodes/1/", "rules/ranger/"):
        page.goto(f"{server.url}/c/1/{path}")
        assert_readable(page)


def test_a_downloaded_episode_reads_on_a_phone_with_the_server_off(serve, desktop, phone, tmp_path):
    server, referee = serve("--demo"), desktop(timezone_id="Asia/Tokyo")
    referee.goto(server.link("Referee"))
    with referee.expect_download() as download:
        visit(referee, f"{server.url}/c/1/episodes/1/").get_by_role("link", name="Download episode 1").click()
    assert download.value.url.endswith("?offset=540")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    with referee.expect_download() as season:
        visit(referee, f"{server.url}/c/1/episodes/").get_by_role("link", name="Markdown of season 1").click()
    assert season.value.path().read_text("utf-8").count("\n## Episode ") == 2
    referee.close()
    server.stop()

    for scheme in ("dark", "light"):
        page = phone(color_scheme=scheme)
        page.goto(file.as_uri())
        expect(page.locator(".bout .die").first).to_be_hidden()
        page.get_by_text("Blow by blow").first.tap()
        expect(page.locator(".bout .die").first).to_be_visible()
        assert page.evaluate("document.fonts.ready.then((fonts) => [...fonts].some((f) => f.status === 'loaded'))")
        assert_readable(page)


def test_a_result_leads_to_its_rule(serve, phone):
    server, page = serve("--demo"), phone()
    page.goto(server.link("Player"))
    visit(page, f"{server.url}/c/1/log/").get_by_role("link", name="Rule: A round").last.tap()
    expect(page.get_by_role("heading", name="A round")).to_be_in_viewport()
