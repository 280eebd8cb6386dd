"""What the command prints: where to go, on this machine and on a phone."""

import time

import segno
from django.conf import settings

from campaign.links import owner_link
from campaign.models import Role, User
from henshin.demo import open_demo
from henshin.network import Address, lan_addresses, site_url

ADDRESS_CHECK_SECONDS = 5


def _show_qr(url: str) -> None:
    segno.make_qr(url).terminal(compact=True, border=2)


def _show_phones(address: Address, scanned: str) -> None:
    if settings.PUBLIC_URL:
        print(f"Public: {settings.PUBLIC_URL}/")
    elif settings.PHONE_URL:
        print(f"Phones: {settings.PHONE_URL}")
        _show_qr(scanned)
        if address.everywhere and (others := lan_addresses()[1:]):
            print("If phones cannot reach that, try", " or ".join(site_url(ip, address.port) for ip in others))
    elif address.everywhere:
        print("This machine is on no network. The address for phones will appear here once it is.")
    else:
        print("Only this machine can connect. To let phones in, start with --lan.")


def welcome(address: Address, demo: bool) -> str:
    """Print the ways in, and return the one to open in a browser."""
    site = settings.PUBLIC_URL or address.url
    first, scanned = f"{site}/", settings.PHONE_URL
    links = []
    if demo:
        paths = open_demo()
        player_url = settings.PHONE_URL or address.second_url
        first, scanned = site + paths[Role.REFEREE], player_url + paths[Role.PLAYER]
        links = [f"Referee: {first}", f"Player: {scanned}"]
        if player_url == site:
            links.append("To be both at once, open one of them in a private window.")
    elif not User.objects.filter(is_owner=True).exists():
        first = site + owner_link()
        links = ["Open this link to make your account. It works once.", f"Owner: {first}"]
    print(f"Henshin: {address.url}/", f"Data: {settings.DATA_DIR}", sep="\n")
    _show_phones(address, scanned)
    print(*links, "Press Ctrl-C to stop.", sep="\n")
    return first


def check_address(address: Address) -> None:
    """If the machine's address has changed, give invite links the new one, and say so."""
    url = address.phone_url()
    if url and url != settings.PHONE_URL:
        settings.PHONE_URL = url
        print("This machine has a new address.")
        _show_phones(address, url)


def follow_address(address: Address) -> None:
    while True:
        time.sleep(ADDRESS_CHECK_SECONDS)
        check_address(address)
