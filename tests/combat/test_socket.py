"""The socket, against the real command."""

import json
import re
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from websockets.exceptions import ConnectionClosed

from combat.live.rooms import MOST_TABS
from combat.live.viewers import REFUSED, RETRY
from tests.planted import SECRETS, live_pages, secrets_in
from tests.playing import new_key
from tests.server import Server
from tests.visitor import Visitor

# One for each test, so that none meets what another has done.
PLANT = """
import django, json
django.setup()
from tests.planted import plant
print(json.dumps([vars(plant()) for _ in range({count})]))
"""


class Site:
    """One planted campaign on the running server."""

    def __init__(self, server, world, sockets):
        self.server, self.world, self._sockets = server, world, sockets

    def _visitor(self, who):
        return Visitor.holding(self.server, self.world.sessions[who], self.world.cookies)

    def open(self, who, page="table", version=0, path="/c/{campaign}/live/", **options):
        address = f"{path.format(**vars(self.world))}?{urlencode({'page': page, 'version': version})}"
        return self._sockets.enter_context(self._visitor(who).socket(address, max_queue=None, **options))

    def post(self, who, path, /, **form):
        path = path if path.startswith("/") else f"/c/{self.world.campaign}/{path}"
        response = self._visitor(who).post(path, **form)
        assert response.status < 400, response.body

    def say(self, text, **form):
        self.post("referee", "move/post/", text=text, **form)


def update(socket):
    """The next message that is not a count of who is here."""
    while "here" in (message := json.loads(socket.recv(10))):
        pass
    return message


def until(socket, words):
    messages = [update(socket)]
    while words not in json.dumps(messages[-1]):
        messages.append(update(socket))
    return messages


def close_code(socket):
    """How the socket is closed, which must come before any update."""
    with pytest.raises(ConnectionClosed) as closed:
        update(socket)
    return closed.value.rcvd.code


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("socket")) as server:
        count = sum(name.startswith("test_") for name in globals())
        yield server, json.loads(server.run("-c", PLANT.format(count=count)))
    assert server.errors == []


@pytest.fixture
def site(served):
    server, worlds = served
    with ExitStack() as sockets:
        yield Site(server, SimpleNamespace(**worlds.pop()), sockets)


def test_a_socket_is_refused_without_a_seat_or_the_sites_own_origin(site):
    for who in ("signed out", "outsider"):
        assert close_code(site.open(who)) == REFUSED, who
    for origin in (None, "null", "http://elsewhere.test", "http://127.0.0.1:1", "http://127.0.0.1", "http://["):
        assert close_code(site.open("referee", origin=origin)) == REFUSED, origin
    for path in ("/", "/c/{campaign}/", "/c/0/live/", f"/c/{10**30}/live/"):
        assert close_code(site.open("referee", path=path)) == REFUSED, path
    assert update(site.open("referee"))["role"] == "referee"


def test_every_kind_of_page_follows_live_and_only_the_referees_are_sent_secrets(site):
    pages = live_pages(site.world)
    sockets = {(who, page): site.open(who, page) for who in ("spectator", "player", "referee") for page in pages}
    sent = {viewer: [update(socket)] for viewer, socket in sockets.items()}
    prompt = re.search(r'shojo\.roll/.*?"prompt": "(.*?)"', sent["referee", "table"][0]["regions"]["stage"])[1]
    site.post("referee", "move/shojo.roll/", prompt=prompt)
    site.say("Asidezz", to="referee")
    site.say("Cut!")
    found = set()
    for (who, page), socket in sockets.items():
        text = json.dumps(sent[who, page] + until(socket, "Cut!"))
        assert "Round 4" in text
        if who == "referee":
            assert sent[who, page][0]["regions"][pages[page]], page
        if who == "referee" and page != "table:player":
            found |= secrets_in(text)
        else:
            assert not secrets_in(text), (who, page)
    # Histories and bins are not live.
    past = {name for name in SECRETS if any(word in name for word in ("earlier", "before", "removed", "in the bin"))}
    assert found == {name for name in SECRETS if "picture" not in name} - past


def test_only_the_regions_that_changed_are_sent_again(site):
    socket = site.open("player", f"sheet:{site.world.other_hero}")
    update(socket)
    site.post("referee", f"cast/{site.world.other_hero}/save/", field="background", value="A courier", base="")
    message = update(socket)
    assert (list(message["regions"]), message["entries"]) == (["sheet"], [])
    assert "A courier" in message["regions"]["sheet"]


def test_a_page_that_drops_its_connection_misses_nothing_and_repeats_nothing(site):
    socket = site.open("player", "log")
    update(socket)
    messages = []
    for evening in range(3):
        for line in range(4):
            site.say(f"Line {evening}{line}.")
        messages += until(socket, f"Line {evening}1.")
        socket.close()
        site.say(f"Line {evening}4.")
        socket = site.open("player", "log", messages[-1]["version"])
    messages += until(socket, "Line 24.")
    assert re.findall(r"Line (\d+)\.", json.dumps(messages)) == [f"{e}{line}" for e in range(3) for line in range(5)]


def test_a_page_from_a_version_that_never_was_is_told_to_reload(site):
    assert update(site.open("player", version=10**17)) == {"reload": True}


def test_removing_a_member_closes_their_socket(site):
    socket = site.open("player")
    update(socket)
    site.post("referee", f"members/{site.world.player}/remove/")
    assert close_code(socket) == REFUSED
    assert close_code(site.open("player")) == REFUSED


def test_a_socket_is_sent_nothing_once_its_browser_signs_out(site):
    socket = site.open("player")
    update(socket)
    site.post("player", "/sign-out/", sure="")
    site.say("Still there?")
    assert close_code(socket) == REFUSED


def test_a_referee_who_is_demoted_is_sent_no_more_secrets(site):
    site.post("referee", f"members/{site.world.player}/role/", role="referee")
    socket = site.open("player")
    assert secrets_in(json.dumps(update(socket)))
    site.post("referee", f"members/{site.world.player}/role/", role="spectator")
    site.say("Asidezz", to="referee")
    site.say("Cut!")
    messages = until(socket, "Cut!")
    assert {message["role"] for message in messages} == {"spectator"}
    assert not secrets_in(json.dumps(messages))


def test_the_count_of_who_is_here_is_of_people_rather_than_tabs(site):
    for _ in range(2):
        update(site.open("referee"))
    assert json.loads(site.open("player").recv(10)) == {"here": 2}


def test_one_seat_has_only_so_many_sockets(site):
    sockets = [site.open("player", "log") for _ in range(MOST_TABS)]
    assert all(update(socket)["role"] == "player" for socket in sockets)
    assert close_code(site.open("player", "log")) == RETRY
    assert update(site.open("referee"))["role"] == "referee"


def test_a_move_up_the_socket_follows_what_was_typed_since_the_last(site):
    referee, hero = site.open("referee"), site.world.other_hero

    def make(move, **form):
        referee.send(json.dumps({"key": new_key(), "move": move, "form": urlencode(form)}))
        return update(referee)

    update(referee)
    assert "redirect" in make("shojo.set-stamina", fighter=f"h{hero}", stamina=2)
    assert "Stamina 2 of 6" in update(referee)["regions"]["roster"]
    assert "refused" in make("shojo.set-stamina", fighter=f"h{hero}", stamina=9)
    assert "redirect" in make("shojo.set-stamina", fighter=f"h{hero}", stamina=3)
    assert "Stamina 3 of 6" in update(referee)["regions"]["roster"]
    site.post("referee", f"cast/{hero}/save/shojo/", field="stamina", value="9", base="6")
    assert "Stamina 6 of 9" in update(referee)["regions"]["roster"]
    assert "redirect" in make("shojo.set-stamina", fighter=f"h{hero}", stamina=8)
    assert "Stamina 8 of 9" in update(referee)["regions"]["roster"]
