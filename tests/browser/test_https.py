"""The recipe for a public server: the real command behind the real Caddy, with deploy/Caddyfile."""

import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rules.limits import PICTURE_BYTES
from tests.browser.table import button, go_to, join, say, visit
from tests.proxy import Proxy
from tests.visitor import Visitor


@pytest.fixture
def public(serve, tmp_path):
    proxy = Proxy(tmp_path)
    server = serve("--public-url", proxy.url, env={"HENSHIN_ALLOWED_HOSTS": ""})
    with proxy.before(server):
        yield server, proxy


def test_a_table_is_set_up_and_played_over_https_and_its_socket(public, desktop, phone, problems):
    server, proxy = public
    referee, player, sockets = desktop(ignore_https_errors=True), phone(ignore_https_errors=True), []
    player.on("websocket", lambda socket: socket.on("framereceived", lambda text: sockets.append((socket.url, text))))
    referee.goto(server.printed("Owner"))
    referee.get_by_label("Your name").fill("Ren")
    button(referee, "Start").click()
    referee.get_by_role("link", name="New campaign").click()
    referee.get_by_label("Campaign name").fill("Neon Guard")
    button(referee, "Create campaign").click()
    invite = referee.locator("#shared-link").input_value()
    assert invite.startswith(f"{proxy.url}/join/")
    go_to(join(player, invite, "Mika"), "Log")
    say(visit(referee, f"{proxy.url}/c/1/"), "Over the wire.")
    expect(player.locator("#log")).to_contain_text("Over the wire.")
    assert any(url.startswith("wss://") and b"Over the wire." in text for url, text in sockets)
    assert [cookie["secure"] for cookie in player.context.cookies()] == [True, True]

    problems.allow("WebSocket connection", "status of 50[23]")
    server.restart()
    say(referee, "And after a restart.")
    expect(player.locator("#log").get_by_text("And after a restart.")).to_have_count(1, timeout=30_000)
    assert proxy.request("/nowhere/", "POST", bytes(PICTURE_BYTES)).status == 404  # and not too large


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more than one loopback address by default.")
def test_wrong_passwords_pause_the_visitors_own_address_whatever_they_claim(public):
    _, proxy = public
    visitor = Visitor(proxy)
    visitor.get("/sign-in/")

    def guess(source, claimed):
        form, headers = urlencode({"username": "ren", "password": "x"}), visitor.headers()
        return proxy.request("/sign-in/", "POST", form, headers | {"X-Forwarded-For": claimed}, source).status

    assert [guess("127.0.0.2", f"192.0.2.{number}") for number in range(8)] == [200] * 7 + [429]
    assert guess("127.0.0.3", "127.0.0.2") == 200
