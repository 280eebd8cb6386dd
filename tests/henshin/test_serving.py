"""The real command, once it is up: static files, hosts, uploads and the log."""

import gzip
import re
import socket
from contextlib import ExitStack

import pytest

from henshin.network import lan_addresses
from rules.limits import PICTURE_BYTES
from tests.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server
    assert server.errors == []


def status_as(server, host):
    return server.request("/healthz", headers={"Host": f"{host}:{server.port}"}).status


def test_it_answers_the_health_check(server):
    assert server.request("/healthz").body == b"ok"


def test_static_files_are_hashed_compressed_and_cached_for_ever(server):
    path = re.search(r"/static/css/theme\.[0-9a-f]{12}\.css", server.request("/").body.decode())[0]
    response = server.request(path, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response.getheader("Cache-Control")
    assert gzip.decompress(response.body) == server.request(path).body


def test_by_default_only_this_machine_is_served(server):
    assert [status_as(server, host) for host in ("localhost", "127.0.0.1", "henshin.test")] == [200] * 3
    assert [status_as(server, host) for host in ("192.168.1.20", "other.test")] == [400] * 2
    assert any("--lan" in line for line in server.lines)
    assert not any(line.startswith("Phones:") for line in server.lines)


def test_lan_answers_to_any_ip_address_and_to_this_machines_name_only(tmp_path):
    with Server(tmp_path, "--lan") as server:
        allowed = ["192.168.1.20", "10.0.0.7", "[fd00::7]", socket.gethostname()]
        assert [status_as(server, host) for host in allowed] == [200] * 4
        refused = ["other.test", "192.168.1.20.other.test", "ip-literals"]
        assert [status_as(server, host) for host in refused] == [400] * 3
        if lan_addresses():
            assert server.printed("Phones") == f"http://{lan_addresses()[0]}:{server.port}"
            assert sum("█" in line for line in server.lines) > 10
        else:
            assert any("on no network" in line for line in server.lines)


def test_a_phone_address_given_in_the_environment_is_printed_and_allowed(tmp_path):
    with Server(tmp_path, "--host", "localhost", env={"HENSHIN_PHONE_URL": "https://table.test/"}) as server:
        assert server.printed("Phones") == "https://table.test"
        assert sum("█" in line for line in server.lines) > 10
        assert status_as(server, "table.test") == 200


def test_the_largest_picture_reaches_django(server):
    assert server.request("/nowhere/", "POST", bytes(PICTURE_BYTES + 1000)).status == 404


@pytest.mark.parametrize("chunked", [False, True])
def test_a_larger_upload_is_refused_with_the_limit(server, chunked):
    body = bytes(PICTURE_BYTES + 1024 * 1024)
    response = server.request("/nowhere/", "POST", iter([body]) if chunked else body)
    assert (response.status, response.headers.get_content_type()) == (413, "text/plain")
    assert b"25 MB" in response.body


def test_stalled_uploads_do_not_hold_up_other_visitors(server):
    headers = (
        "POST /sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nCookie: {}\r\n\r\nhalf="
    ).format(server.request("/sign-in/").getheader("Set-Cookie").partition(";")[0])
    with ExitStack() as uploads:
        for _ in range(12):
            uploads.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(headers.encode())
        assert server.request("/healthz").status == 200


def test_requests_and_refusals_are_not_logged(server):
    printed = list(server.lines)
    server.request(server.path("Owner"))
    server.request(server.path("Owner"), "POST")
    server.request("/nowhere/")
    status_as(server, "other.test")
    assert (server.lines, server.errors) == (printed, [])


def test_a_failure_is_logged_without_the_links_token(tmp_path):
    with Server(tmp_path) as server:
        damage = "from django.db import connection; connection.cursor().execute('DROP TABLE campaign_signinlink')"
        server.shell(damage)
        response = server.request(server.path("Owner"))
    assert response.status == 500
    assert b"Something broke" in response.body
    log = "\n".join(server.errors)
    assert "Traceback" in log
    assert "Error in GET /link/" in log
    assert server.path("Owner").split("/")[2] not in log
