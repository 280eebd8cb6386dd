import re
from pathlib import Path

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from websockets.exceptions import ConnectionClosed

from campaign.models import Campaign, Member, Role, User
from henshin.demo import open_demo
from henshin.models import Demo
from henshin.sample import NAME
from tests.server import Server
from tests.visitor import Visitor


def visitor_of(path):
    client = Client()
    response = client.get(path)
    assert response.url == reverse("table", args=[Demo.objects.get().campaign_id])
    return get_user(client)


def test_the_demo_signs_both_sides_in_and_leaves_nothing_behind(tmp_path):
    with Server(None, "--demo", env={"HENSHIN_DATA": str(tmp_path / "real")}) as server:
        # Two hosts, so that one browser holds both sign-ins.
        assert server.printed("Referee").startswith("http://localhost:")
        assert server.printed("Player").startswith("http://127.0.0.1:")
        for side, settings_status in (("Referee", 200), ("Player", 403)):
            visitor = Visitor(server)
            table = visitor.get(server.path(side)).getheader("Location")
            assert NAME in visitor.get(table).body.decode()
            assert visitor.get(re.match(r"/c/\d+/", table)[0] + "settings/").status == settings_status
        assert Path(server.printed("Data")).is_dir()
    assert not Path(server.printed("Data")).exists()
    assert not (tmp_path / "real").exists()
    assert server.errors == []


def test_a_kept_demo_is_reused_and_its_old_links_die(tmp_path):
    with Server(tmp_path, "--demo") as server:
        old_link, referee = server.path("Referee"), Visitor(server)
        table = referee.get(old_link).getheader("Location")
        server.restart()
        assert Visitor(server).get(old_link).status == 403
        assert Visitor(server).get(server.path("Referee")).getheader("Location") == table
        assert referee.get(table).status == 200


def test_a_socket_is_uncompressed_and_takes_only_small_messages(tmp_path):
    with Server(tmp_path, "--demo") as server:
        player = Visitor(server)
        with player.socket(player.get(server.path("Player")).getheader("Location") + "live/") as socket:
            assert "Sec-WebSocket-Extensions" not in socket.response.headers
            socket.send("x" * 20_000)
            with pytest.raises(ConnectionClosed) as closed:
                list(iter(lambda: socket.recv(10), None))
    assert closed.value.rcvd.code == 1009


def test_the_demo_keeps_away_from_a_real_owner_and_their_campaign_of_the_same_name(referee):
    Campaign.objects.update(name=NAME)
    User.objects.update(is_owner=True)
    for role, path in open_demo().items():
        user = visitor_of(path)
        assert not user.is_owner
        assert [(seat.campaign, seat.role) for seat in user.seats.all()] == [(Demo.objects.get().campaign, role)]
    assert Demo.objects.get().campaign != referee.campaign


def test_a_demo_account_that_became_real_is_never_handed_out(campaign):
    path = open_demo()[Role.PLAYER]
    for make_real in (
        lambda user: User.objects.filter(pk=user.pk).update(is_owner=True),
        lambda user: User.objects.filter(pk=user.pk).update(username="rei"),
        lambda user: Member.objects.create(campaign=campaign, user=user, name="Rei", role=Role.PLAYER),
    ):
        user = visitor_of(path)
        seat = user.seats.get()
        assert visitor_of(path) == user
        make_real(user)
        successor = visitor_of(path)
        assert successor != user
        assert successor.seats.get() == seat


def test_the_players_link_works_after_every_player_is_removed(db):
    path = open_demo()[Role.PLAYER]
    Member.objects.filter(role=Role.PLAYER).update(removed=True)
    assert visitor_of(path).seats.seated().get().role == Role.PLAYER


def test_the_owner_adds_the_sample_with_one_button(db, browser_of):
    owner = User.objects.create(name="Rei", is_owner=True)
    response = browser_of(owner).post(reverse("sample"))
    seat = Member.objects.get()
    assert (seat.user, seat.role, seat.campaign.name) == (owner, Role.REFEREE, NAME)
    assert response.url == reverse("table", args=[seat.campaign_id])


def test_nobody_else_adds_the_sample(client, referee, browser_of):
    assert client.post(reverse("sample")).status_code == 403
    assert browser_of(referee).post(reverse("sample")).status_code == 403
    assert Campaign.objects.count() == 1
