"""The `henshin` command's arguments."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from henshin.hosts import public_url

EVERYWHERE = ("0.0.0.0", "::")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 64):
        raise ArgumentTypeError("give a number from 1 to 64")
    return int(text)


def _host(text: str) -> str:
    host = text.strip("[]").lower()
    if not host or host.count(":") == 1 or set(host) & set("*/, "):
        raise ArgumentTypeError("give one name or IP address, with no http:// and no port")
    return host


def _public_url(text: str) -> str:
    try:
        return public_url(text) if text else ""
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(
        prog="henshin",
        description="Serve Henshin: character sheets and a live table.",
        epilog="See also: henshin backup --help, henshin restore --help, and for a fight's odds, henshin odds --help",
    )
    parser.add_argument(
        "action",
        nargs="?",
        choices=["sign-in-link"],
        help="print a one-time link that signs the owner in, and do not serve",
    )
    parser.add_argument("--port", type=_port, default=8000, metavar="N", help="the port (default 8000; 0 picks one)")
    parser.add_argument("--data", metavar="DIR", help="the data folder (default: in your user's data folder)")
    reach = parser.add_mutually_exclusive_group()
    reach.add_argument("--lan", action="store_true", help="let phones on this network in")
    reach.add_argument("--host", type=_host, metavar="H", help="listen on, and answer to, this name or address")
    parser.add_argument(
        "--public-url",
        type=_public_url,
        default=os.environ.get("HENSHIN_PUBLIC_URL", ""),
        metavar="URL",
        help="the address at which a proxy or a tunnel offers this server, such as https://table.example.org",
    )
    parser.add_argument("--user", metavar="NAME", help="for sign-in-link: a name or username, in place of the owner")
    parser.add_argument(
        "--demo", action="store_true", help="serve the sample campaign, in a throwaway folder unless --data is given"
    )
    parser.add_argument("--workers", type=_workers, default=1, metavar="N", help="server processes, on PostgreSQL")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    options = parser.parse_args(arguments)
    if options.action and options.demo:
        parser.error("a demo has no owner: it prints its own links as it starts")
    if options.user is not None and options.action != "sign-in-link":
        parser.error("--user goes with sign-in-link")
    options.host = "0.0.0.0" if options.lan else options.host or "127.0.0.1"
    return options
