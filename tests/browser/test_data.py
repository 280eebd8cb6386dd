"""Taking a campaign out and bringing it back, by the pages alone."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import button, visit


def accessible(page):
    found = Axe().run(page)
    assert not found.violations_count, f"{page.url}\n{found.generate_report()}"


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=f"Export {name}").click()
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def upload(page, path):
    page.locator("input[name=export]").set_input_files(path)
    button(page, "Import").click()


def test_a_campaign_is_exported_removed_and_imported_again(serve, phone, problems, tmp_path):
    server, page = serve("--demo"), phone(reduced_motion="reduce")
    server.shell("User.objects.update(starts_campaigns=True)")
    page.on("dialog", lambda question: question.accept())
    page.goto(server.link("Referee"))
    visit(page, f"{server.url}/c/1/data/")
    campaign, foes = download(page, "The whole campaign", tmp_path), download(page, "The bestiary", tmp_path)
    upload(page, foes)
    expect(page.locator("#toasts")).to_contain_text(re.compile(r"Imported \d+ foes"))

    button(visit(page, f"{server.url}/c/1/bestiary/1/"), "Move to bin").click()
    page.locator("#bin summary").click()
    button(page, "Remove for good").click()
    expect(page.locator("#bin")).to_have_count(0)

    problems.allow(r"status of 404.*/c/1/live/")  # The page may hear that its campaign is closed before it has left.
    button(visit(page, f"{server.url}/c/1/data/"), "Move the campaign to the bin").click()
    page.locator("#bin summary").click()
    accessible(page)
    button(page, "Remove for good").click()
    page.get_by_role("link", name="Import a campaign").click()
    problems.allow("status of 422")
    upload(page, foes)
    expect(page.get_by_role("alert")).to_contain_text("That is a bestiary")
    accessible(page)
    upload(page, campaign)
    expect(page.locator("#member-list")).to_be_visible()
    expect(visit(page, f"{server.url}/c/2/").locator("#roster .figure").first).to_be_visible()

    page.goto(f"{server.url}/account/delete/")
    expect(page.locator("main")).to_contain_text("You are the only referee")
    accessible(page)
