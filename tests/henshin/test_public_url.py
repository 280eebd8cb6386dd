"""--public-url, as a proxy or a tunnel on this machine meets it."""

import os
import shlex
import shutil
import subprocess
from configparser import ConfigParser

import pytest
from websockets.exceptions import ConnectionClosed

from henshin import arguments
from tests.server import COMMAND, PATIENCE, ROOT, Server
from tests.visitor import Visitor

PUBLIC = "https://table.test"
FORWARDED = {"Host": "table.test", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--demo", env={"HENSHIN_PUBLIC_URL": PUBLIC}) as server:
        yield server
    assert server.errors == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("table.test", PUBLIC),
        (" HTTPS://Table.Test.:443/ ", PUBLIC),
        ("https://table.test:8443", "https://table.test:8443"),
        ("http://[fd00::7]:80", "http://[fd00::7]"),
        ("https://戦隊.test", "https://xn--iou397i.test"),
    ],
)
def test_an_address_is_read_as_a_browser_would_write_it(typed, meant):
    assert arguments.parse(["--public-url", typed]).public_url == meant


@pytest.mark.parametrize(
    "typed", ["*", ".test", "ftp://a.test", "a.test:x", "a b", "https://", "me@a.test", "a.test/rpg"]
)
def test_anything_else_is_refused(typed, capsys):
    with pytest.raises(SystemExit):
        arguments.parse(["--public-url", typed])
    assert "public address" in capsys.readouterr().err


def test_djangos_deployment_check_is_clean(server):
    assert "no issues" in server.run("manage.py", "check", "--deploy", "--fail-level", "WARNING")


def test_printed_links_are_public(server):
    link = server.run("-m", "henshin", "sign-in-link", "--user", "referee")
    assert all(url.startswith(f"{PUBLIC}/") for url in (link, server.printed("Referee"), server.printed("Player")))
    page = server.request(link.removeprefix(PUBLIC), headers=FORWARDED)
    assert b"<h1>Referee</h1>" in page.body
    assert page.getheader("Strict-Transport-Security") == "max-age=31536000"


def test_plain_http_leads_to_the_public_address_and_other_names_are_refused(server):
    assert server.request("/sign-in/").getheader("Location") == f"{PUBLIC}/sign-in/"
    assert server.request("/", headers=FORWARDED | {"X-Forwarded-Proto": "http"}).status == 301
    assert server.request("/", headers=FORWARDED | {"Host": "other.test"}).status == 400


def test_a_proxy_that_is_silent_or_not_trusted_is_explained_and_not_redirected_for_ever(server, tmp_path):
    assert b"must send X-Forwarded-Proto" in server.request("/", headers={"Host": "table.test"}).body
    with Server(tmp_path, "--public-url", PUBLIC, env={"FORWARDED_ALLOW_IPS": "192.0.2.1"}) as wary:
        assert b"came from 127.0.0.1" in wary.request("/", headers=FORWARDED).body


def test_a_tunnel_that_rewrites_the_host_still_gets_public_invites_posts_and_sockets(server):
    class Tunnel:
        port = server.port

        def request(self, path, method, body, headers):
            return server.request(path, method, body, headers | {"X-Forwarded-Proto": "https", "Origin": PUBLIC})

    referee = Visitor(Tunnel())
    referee.get(server.path("Referee"))
    assert f'value="{PUBLIC}/join/' in referee.get("/c/1/members/").body.decode()
    assert referee.post("/c/1/move/post/", text="Hello").status == 204

    def first_message(origin):
        with referee.socket("/c/1/live/", origin=origin) as socket:
            return socket.recv(PATIENCE)

    assert first_message(PUBLIC).startswith(b"{")
    with pytest.raises(ConnectionClosed, match="4403"):
        first_message("https://other.test")


@pytest.mark.skipif(not os.environ.get("DATABASE_URL"), reason="Only PostgreSQL is shared between machines.")
def test_a_second_machine_needs_the_first_ones_key_and_then_shares_its_sign_ins(tmp_path):
    with Server(tmp_path / "first", "--demo") as first:
        second = Server(tmp_path / "second", env=first.env)
        command = [*COMMAND, *second.arguments, "--port", "0"]
        refused = subprocess.run(command, cwd=ROOT, env=second.env, capture_output=True, text=True, timeout=PATIENCE)
        assert "the same HENSHIN_SECRET_KEY" in refused.stderr
        second.env["HENSHIN_SECRET_KEY"] = (first.data / "secret-key").read_text()
        second.start()
        try:
            visitor = Visitor(first)
            visitor.get(first.path("Referee"))
            visitor.server = second
            assert visitor.get("/c/1/").status == 200
        finally:
            second.stop()


def test_the_units_command_is_one_that_henshin_takes():
    unit = ConfigParser()
    unit.read(ROOT / "deploy/henshin.service")
    options = arguments.parse(shlex.split(unit["Service"]["ExecStart"])[1:])
    assert (options.host, options.data) == ("127.0.0.1", f"/var/lib/{unit['Service']['StateDirectory']}")
    assert f":{options.host}:{options.port}}}" in (ROOT / "deploy/Caddyfile").read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed.")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "henshin.service"
    unit.write_text((ROOT / "deploy/henshin.service").read_text().replace("/opt/henshin/bin/henshin", COMMAND[0]))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert unit.name not in checked.stderr
