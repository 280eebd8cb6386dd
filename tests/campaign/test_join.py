import re

import pytest
from django.test import Client
from django.urls import reverse

from campaign import invites, members
from campaign.models import Entry, Kind, Member, Role, User
from rules import limits
from rules.refusal import Refusal


@pytest.fixture
def link(referee):
    return invites.create(referee, Role.PLAYER).get_absolute_url()


def test_a_player_types_a_name_and_is_in(client, campaign, link):
    assert client.post(link, {"name": "Mika"}).url == reverse("my-sheet", args=[campaign.pk])
    seat = campaign.members.get(name="Mika")
    assert seat.role == Role.PLAYER
    assert client.get(reverse("home")).wsgi_request.user == seat.user
    assert Entry.objects.get(kind=Kind.NOTICE).text == "Mika joined as a player."


@pytest.mark.parametrize("role", [Role.SPECTATOR, Role.REFEREE])
def test_other_roles_land_on_the_table(client, campaign, referee, role):
    answer = client.post(invites.create(referee, role).get_absolute_url(), {"name": "Noor"})
    assert answer.url == reverse("table", args=[campaign.pk])
    assert campaign.members.get(name="Noor").role == role


def test_a_preview_seats_nobody(client, link):
    assert "Neon Guard" in client.get(link, {"name": "Mika"}).text
    assert User.objects.count() == 1


def test_a_post_without_the_form_seats_nobody(link):
    assert Client(enforce_csrf_checks=True).post(link, {"name": "Mika"}).status_code == 403
    assert User.objects.count() == 1


def test_someone_signed_in_keeps_their_account(browser_of, outsider, link):
    client = browser_of(outsider)
    assert 'value="Outsider"' in client.get(link).text
    client.post(link, {"name": "Outsider"})
    assert Member.objects.get(name="Outsider").user == outsider


def test_someone_seated_just_goes_in_and_keeps_their_role(browser_of, campaign, spectator, link):
    client = browser_of(spectator)
    assert client.get(link).url == client.post(link, {"name": "New"}).url == reverse("table", args=[campaign.pk])
    assert spectator.user.seats.get().role == Role.SPECTATOR


def test_a_second_tap_makes_one_seat_whether_or_not_the_first_answer_arrived(link):
    tab, lost = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    form = {
        "name": "Mika",
        "csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', tab.get(link).text)[1],
    }
    lost.cookies.load({name: cookie.value for name, cookie in tab.cookies.items()})
    assert [client.post(link, form).status_code for client in (lost, tab, tab)] == [302, 302, 302]
    assert tab.get(reverse("home")).wsgi_request.user == Member.objects.get(role=Role.PLAYER).user


def test_the_next_person_on_a_shared_phone_gets_a_seat_of_their_own(client, link):
    client.post(link, {"name": "Mika"})
    client.post(reverse("sign-out"), {"sure": ""})
    client.post(link, {"name": "Teo"})
    assert client.get(reverse("home")).wsgi_request.user.name == "Teo"


@pytest.mark.parametrize("typed", ["Player", " pLAYER  ", "Ｐｌａｙｅｒ"])
def test_a_seated_name_is_offered_its_seat_and_makes_no_twin(client, player, link, typed):
    page = client.post(link, {"name": typed}).text
    assert "That’s me" in page
    assert f'name="seat" value="{player.pk}"' in page
    assert User.objects.count() == 2


def test_a_referees_name_is_not_offered_its_seat(client, link):
    page = client.post(link, {"name": "referee"}).text
    assert "choose another name" in page
    assert "That’s me" not in page


@pytest.mark.parametrize("name", ["戦隊 レッド", "نور", "👩‍🚀", "Ōta", '<b>Teo</b> & "co" {{ 7 }}'])
def test_any_name_works_and_stays_text(client, browser_of, campaign, referee, link, name):
    client.post(link, {"name": name})
    assert campaign.members.get(role=Role.PLAYER).name == name
    assert "<b>Teo" not in browser_of(referee).get(reverse("members", args=[campaign.pk])).text
    assert "<b>Teo" not in Client().get(link + "back/").text


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "cannot be left empty"),
        ("\u3000\t", "cannot be left empty"),
        ("\u200b\x01", "cannot be left empty"),
        ("x" * 81, "at most 80 characters"),
        ("a\x00b", "Null characters"),
    ],
)
def test_a_bad_name_is_explained(client, link, name, message):
    assert message in client.post(link, {"name": name}).text
    assert User.objects.count() == 1


def test_a_revoked_invite_says_so_and_seats_nobody(client, referee, link):
    invites.revoke(referee, Role.PLAYER)
    answer = client.post(link, {"name": "Mika"})
    assert answer.status_code == 404
    assert "Ask your referee for a new one" in answer.text
    assert User.objects.count() == 1


def test_an_invite_revoked_while_someone_is_joining_seats_nobody(referee):
    invite = invites.create(referee, Role.PLAYER)
    invites.revoke(referee, Role.PLAYER)
    with pytest.raises(Refusal, match="revoked"):
        invites.join(invite, "Mika", None, "browser")


def test_a_full_campaign_names_its_limit_until_a_seat_is_freed(client, campaign, referee, player, link):
    users = User.objects.bulk_create(User(name=f"Extra {n}") for n in range(limits.MEMBERS - 2))
    Member.objects.bulk_create(Member(campaign=campaign, user=u, name=u.name, role=Role.PLAYER) for u in users)
    page = client.post(link, {"name": "Mika"}).text
    assert "at most 100 members" in page
    assert 'value="Mika"' in page
    members.remove(referee, player.pk)
    assert client.post(link, {"name": "Mika"}).status_code == 302


def test_someone_removed_who_is_invited_back_gets_their_old_seat(browser_of, referee, player, link):
    members.remove(referee, player.pk)
    browser_of(player).post(link, {"name": "Player"})
    assert Member.objects.seated().get(user=player.user) == player
