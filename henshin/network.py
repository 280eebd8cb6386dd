"""The listening socket, and the addresses by which people reach it."""

import errno
import ipaddress
import socket
from dataclasses import dataclass

import ifaddr

from henshin.hosts import IP_LITERALS, bracketed

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi seldom reaches.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "vmware", "virtual", "tun", "tap", "wg", "vpn")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first. Asks the system, and sends nothing."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for address in (ipaddress.ip_address(entry.ip) for entry in adapter.ips if isinstance(entry.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(ranked)]


def site_url(host: str, port: int) -> str:
    return f"http://{bracketed(host)}:{port}"


@dataclass(frozen=True)
class Address:
    """Where the server listens: the host that was asked for, and the IP address and port that it got."""

    host: str
    ip: str
    port: int

    @property
    def everywhere(self) -> bool:
        return ipaddress.ip_address(self.ip).is_unspecified

    @property
    def url(self) -> str:
        """For a browser on this machine."""
        return site_url("localhost" if self.everywhere or self.host == "127.0.0.1" else self.host, self.port)

    @property
    def second_url(self) -> str:
        """The same server as another host, for which a browser keeps separate cookies."""
        return self.phone_url() or site_url("127.0.0.1" if self.everywhere else self.ip, self.port)

    def phone_url(self) -> str:
        """For other devices, as of now. Empty if none can reach the server."""
        if self.everywhere:
            return next((site_url(ip, self.port) for ip in lan_addresses()), "")
        return "" if ipaddress.ip_address(self.ip).is_loopback else self.url

    def names(self) -> list[str]:
        """The hosts to allow beside loopback."""
        if not self.everywhere:
            return [self.host, self.ip]
        machine = socket.gethostname()
        short = machine.partition(".")[0]
        return [IP_LITERALS, machine, short, f"{short}.local"]


def listen(host: str, port: int) -> tuple[socket.socket, Address]:
    """Take the port, or exit with the reason why not."""
    try:
        # Of a name's addresses, phones are likelier to reach the IPv4 one.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise SystemExit(f"No address is known for {host}. Give --host a name or address of this machine.") from None
    except OSError as error:
        other = 8001 if port == 8000 else 8000
        reasons = {
            errno.EADDRINUSE: f"Port {port} is taken, perhaps by a Henshin that is already running. "
            f"Stop that program, or choose another port, as in --port {other}.",
            errno.EACCES: f"You may not use port {port}. Choose another, as in --port {other}.",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine. To let phones in, use --lan.",
        }
        raise SystemExit(reasons.get(error.errno or 0, f"Cannot listen on {host}, port {port}: {error}")) from None
    # A response goes out in several small writes, which must not wait for each other's acknowledgements.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener, Address(host, *listener.getsockname()[:2])
