"""What people do at the table, in the words of the page."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DOUBLE_TAP_MS = 400


def live(page):
    expect(page.locator("#live")).to_have_attribute("data-state", "live", timeout=15_000)
    return page


def visit(page, address):
    page.goto(address)
    return live(page)


def button(scope, name):
    return scope.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}", re.IGNORECASE))


def tap(scope, name):
    """A deliberate tap: a second one on the same spot any sooner is taken for a slip."""
    target = button(scope, name)
    target.page.wait_for_timeout(DOUBLE_TAP_MS)
    target.tap()


def dock(page):
    return page.locator("#dock")


def card(page, name):
    return page.locator(".figure").filter(has=page.get_by_role("heading", name=name))


def dialog(page):
    expect(page.locator("#dialog-title")).to_be_visible()
    return page.locator("#dialog")


def confirm(page, name):
    button(dialog(page), name).click()
    expect(page.locator("#dialog")).to_be_hidden()


def go_to(page, name):
    """Follow the top bar on a laptop, or the tabs on a phone."""
    link = page.get_by_role("link", name=name, exact=True)
    if not link.count():
        page.get_by_text("More", exact=True).filter(visible=True).click()
    with page.expect_navigation():
        link.click()
    return live(page)


def start_campaign(server, page):
    """Become the owner and make a campaign. Returns its invite link."""
    page.goto(server.link("Owner"))
    page.get_by_label("Your name").fill("Ren")
    button(page, "Start").click()
    page.get_by_role("link", name="New campaign").click()
    page.get_by_label("Campaign name").fill("Neon Guard")
    button(page, "Create campaign").click()
    return page.locator("#shared-link").input_value()


def join(page, invite, name):
    page.goto(invite)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()
    expect(page.get_by_role("heading", name="Make your hero")).to_be_visible()
    return live(page)


def add_foe(page, name, count=1):
    button(page, "+ Add foes").click()
    dialog(page).get_by_label("How many").fill(str(count))
    confirm(page, f"Add {name}")


def real_round(page, heroes, foes):
    """The referee types both sides' dice."""
    page.keyboard.press("t")
    dialog(page).locator("[name='heroes.1']").fill(heroes)
    dialog(page).locator("[name='foes.1']").fill(foes)
    confirm(page, "Play round")


def say(page, text):
    page.get_by_label("Write in the log").fill(text)
    button(page, "Send").click()
    expect(page.get_by_label("Write in the log")).to_have_value("")


def is_accessible(page):
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()
