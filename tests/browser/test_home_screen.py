"""What a secure context adds: an icon for the home screen, and a screen that stays on. Localhost is one."""

from io import BytesIO
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from tests.browser.table import button, confirm, visit
from tests.server import HOST

# Notes each lock that the browser grants.
WATCH = """window.locks = [];
if (navigator.wakeLock) {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => locks[locks.push(await request(type)) - 1];
}"""
# A headless tab is never hidden, so this does what a browser does when one is.
HIDE = """async (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) await locks.at(-1).release();
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def secure(address):
    return address.replace(HOST, "localhost")


def test_the_manifest_is_sound_and_its_icons_are_what_it_says(serve, phone):
    server, page = serve(), phone()
    page.goto(secure(server.url))
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["display"], found["manifest"]["startUrl"]) == ("kStandalone", f"{secure(server.url)}/")

    def picture(address):
        return Image.open(BytesIO(page.request.get(urljoin(found["url"], address)).body()))

    icons = page.request.get(found["url"]).json()["icons"]
    assert {(icon["sizes"], icon.get("purpose")) for icon in icons} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }
    for icon in icons:
        image = picture(icon["src"])
        assert (image.format, f"{image.width}x{image.height}") == ("PNG", icon["sizes"])
        assert image.has_transparency_data == ("purpose" not in icon)
    assert picture(page.locator("[rel=apple-touch-icon]").get_attribute("href")).size == (180, 180)


def test_the_screen_stays_on_for_as_long_as_a_fight(serve, desktop, phone):
    server = serve("--demo")
    referee, player = desktop(), phone(permissions=["screen-wake-lock"])
    player.add_init_script(WATCH)

    def holds(*released):
        expected = str(list(released)).lower().replace(" ", "")
        player.wait_for_function("(is) => JSON.stringify(locks.map((lock) => lock.released)) === is", arg=expected)

    visit(player, secure(server.link("Player")))
    holds(False)
    visit(player, f"{secure(server.url)}/c/1/sheet/")
    holds(False)
    player.evaluate(HIDE, True)
    holds(True)
    player.evaluate(HIDE, False)
    holds(True, False)

    # The referee is on plain HTTP, where the same fight raises no error.
    visit(referee, server.link("Referee"))
    expect(referee.locator("[data-awake]")).to_be_attached()
    assert referee.evaluate("'wakeLock' in navigator") is False
    button(referee, "End fight").click()
    confirm(referee, "End")
    holds(True, True)
    button(referee, "Undo").click()
    holds(True, True, False)
