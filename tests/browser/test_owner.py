"""The owner's page, against the real command."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import button, join, start_campaign


@pytest.mark.parametrize(("scheme", "width"), [("dark", 360), ("light", 1440)])
def test_the_owner_opens_sign_up_suspends_a_player_and_lets_them_back_in(
    serve, desktop, phone, problems, scheme, width
):
    problems.allow("status of 404")  # the suspended player's page
    screen = {"viewport": {"width": width, "height": 800}, "color_scheme": scheme, "reduced_motion": "reduce"}
    server, owner, newcomer = serve(), desktop(**screen), desktop(**screen)
    mika = join(phone(), start_campaign(server, owner), "Mika")

    def check(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()

    owner.goto(server.url)
    owner.get_by_role("link", name="Your server").click()
    owner.get_by_role("radio", name="Anyone who can reach").check()
    button(owner, "Save").click()
    expect(owner.get_by_text("Saved.")).to_be_visible()
    newcomer.goto(server.url)
    newcomer.get_by_role("link", name="Make an account").click()
    for label, typed in {"Your name": "W" * 80, "Username": "yui", "Password": "moon prism power"}.items():
        newcomer.get_by_label(label).fill(typed)
    check(newcomer)
    button(newcomer, "Make my account").click()
    expect(newcomer.get_by_role("heading", name="No seat yet")).to_be_visible()

    hers = owner.get_by_role("group", name="Account of Mika")
    owner.on("dialog", lambda question: question.accept())
    button(hers, "Suspend").click()
    expect(mika.locator("#live")).to_have_text("Signed out", timeout=15_000)
    expect(button(hers, "Restore")).to_be_visible()
    check(owner)
    button(hers, "Restore").click()
    button(hers, "Sign-in link").click()
    mika.goto(owner.locator("#shared-link").input_value())
    check(owner)
    button(mika, "Sign in").tap()
    expect(mika.get_by_role("heading", name="Neon Guard")).to_be_visible()
