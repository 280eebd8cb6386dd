"""The pages for tokens, the API's reference and Discord."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import button
from tests.discord.mock import ADDRESS, Discord
from tests.waiting import wait_until

IS_MOCKED = "from henshin.discord import wire; assert wire.connect().host == '127.0.0.1'"


@pytest.mark.parametrize(("scheme", "width"), [("dark", 390), ("light", 1440)])
def test_a_referee_makes_a_token_and_connects_a_channel(serve, desktop, tmp_path, scheme, width):
    page = desktop(viewport={"width": width, "height": 800}, color_scheme=scheme, reduced_motion="reduce")

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        found = Axe().run(page)
        assert not found.violations_count, f"{page.url}\n{found.generate_report()}"

    with Discord() as discord:
        server = serve("--demo", env=discord.for_a_server(tmp_path))
        server.shell(IS_MOCKED)
        page.goto(server.link("Referee"))
        page.goto(f"{server.url}/account/")
        page.get_by_label("What a new token is for").fill("Overlay")
        button(page, "Make token").click()
        bearer = {"Authorization": f"Bearer {page.locator('#token').input_value()}"}
        assert server.request("/api/v1/campaigns/1/table", headers=bearer).status == 200
        check()
        page.get_by_role("link", name="Done").click()
        expect(button(page, "Revoke Overlay")).to_be_visible()
        check()
        page.get_by_role("link", name="the API").click()
        page.locator("#read_campaign summary").click()
        check()

        page.goto(f"{server.url}/c/1/settings/")
        page.get_by_role("link", name="Discord settings").click()
        page.get_by_label("The webhook’s address").fill("https://discord.com/channels/1/2")
        button(page, "Connect").click()
        expect(page.get_by_text("That is not a Discord webhook")).to_be_visible()
        check()
        discord.will_answer(404, {"code": 10015})
        page.get_by_label("The webhook’s address").fill(ADDRESS)
        button(page, "Connect").click()
        expect(page.locator("#delivery")).to_be_visible()
        wait_until(lambda: "Stopped" in page.reload().text())
        check()
        button(page, "Try this one again").click()
        wait_until(lambda: "now posts here" in discord.text)
