import errno
import io
import socket
from unittest.mock import Mock

import pytest
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from ifaddr import IP, Adapter

from henshin.hosts import allowed_hosts
from henshin.network import Address, lan_addresses, listen
from henshin.welcome import check_address

LAN = Address("0.0.0.0", "0.0.0.0", 8000)


@pytest.fixture
def plug_in(monkeypatch):
    def set_adapters(**addresses):
        adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)

    return set_adapters


def test_the_home_network_comes_before_containers_and_vpns(plug_in):
    plug_in(lo="127.0.0.1", docker0="172.17.0.1", tun0="10.8.0.2", eth0="169.254.3.4", wlan0="172.20.10.2")
    assert lan_addresses() == ["172.20.10.2", "10.8.0.2", "172.17.0.1"]


def test_invite_links_follow_a_new_wifi_address(plug_in, settings, capsys):
    settings.PHONE_URL = "http://192.168.1.20:8000"
    for unchanged in ({"wlan0": "192.168.1.20"}, {}):
        plug_in(**unchanged)
        check_address(LAN)
        assert (settings.PHONE_URL, capsys.readouterr().out) == ("http://192.168.1.20:8000", "")

    plug_in(wlan0="192.168.1.77")
    check_address(LAN)
    assert settings.PHONE_URL == "http://192.168.1.77:8000"
    assert "Phones: http://192.168.1.77:8000" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("host", "ip", "phone_url"),
    [
        ("127.0.0.1", "127.0.0.1", ""),
        ("den.test", "127.0.1.1", ""),
        ("den.test", "192.168.1.20", "http://den.test:8000"),
        ("fd00::7", "fd00::7", "http://[fd00::7]:8000"),
    ],
)
def test_a_host_is_offered_to_phones_only_if_they_can_reach_it(host, ip, phone_url):
    assert Address(host, ip, 8000).phone_url() == phone_url


@pytest.mark.parametrize(
    ("address", "allowed", "refused"),
    [(LAN, "10.1.2.3", "den.test"), (Address("den.test", "192.168.1.20", 8000), "den.test", "10.1.2.3")],
)
def test_a_socket_handshake_is_held_to_the_same_hosts_as_a_page(settings, address, allowed, refused):
    def host_of(name):
        scope = {"method": "GET", "path": "/", "headers": [(b"host", f"{name}:8000".encode())]}
        return ASGIRequest(scope, io.BytesIO()).get_host()

    settings.ALLOWED_HOSTS = allowed_hosts(",".join(address.names()), "")
    assert host_of(allowed) == f"{allowed}:8000"
    with pytest.raises(DisallowedHost):
        host_of(refused)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("getaddrinfo", socket.gaierror(), "No address is known"),
        ("create_server", OSError(errno.EADDRNOTAVAIL, ""), "not an address of this machine"),
        ("create_server", OSError(errno.EACCES, ""), "may not use port 80"),
    ],
)
def test_an_address_that_cannot_be_taken_is_explained(monkeypatch, call, error, message):
    monkeypatch.setattr(socket, call, Mock(side_effect=error))
    with pytest.raises(SystemExit, match=message):
        listen("127.0.0.1", 80)
