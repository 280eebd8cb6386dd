"""The owner's page, signing up, and getting someone back in."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign import accounts
from campaign.models import Campaign, Invite, Site, User
from henshin.api import tokens
from henshin.data.leaving import delete_account
from rules.refusal import Refusal
from tests.playing import everything

PASSWORD = "moon prism power"


@pytest.fixture
def owner(db, browser_of):
    return browser_of(User.objects.create(name="Owner", is_owner=True))


def doors(owner, sign_up="invited", anyone="false"):
    form = {"sign_up": sign_up, "anyone_starts_campaigns": anyone}
    assert owner.post(reverse("owner-doors"), form).status_code == 302


def change(owner, user, how):
    return owner.post(reverse("owner-account"), {"account": user.pk, "change": how}, follow=True)


def sign_up(username="yui", address="192.0.2.1"):
    form = {"name": "ゆい 🌸", "username": username, "password": PASSWORD}
    return Client().post(reverse("sign-up"), form, REMOTE_ADDR=address, follow=True)


def sign_in(password=PASSWORD):
    return Client().post(reverse("sign-in"), {"username": "yui", "password": password})


def test_nobody_but_the_owner_sees_or_changes_anything(owner, as_referee, player):
    form = {"sign_up": "open", "anyone_starts_campaigns": "true", "account": player.user_id, "change": "suspend"}
    before = everything()
    for client, status in ((as_referee.client, 403), (Client(), 302)):
        assert client.get(reverse("owner")).status_code == status
        for name in ("owner-doors", "owner-account", "owner-rescue"):
            assert client.post(reverse(name), form).status_code == status
    assert everything() == before
    assert reverse("owner") not in as_referee.client.get("/").text
    assert reverse("owner") in owner.get("/").text


def test_the_list_is_searched_and_paged_and_names_the_seats(owner, player):
    User.objects.bulk_create(User(name=f"Ōta {number}") for number in range(60))

    def listed(**query):
        return re.findall(r"<h3><bdi>(.*?)</bdi>", owner.get(reverse("owner"), query).text)

    assert (len(listed()), listed()[:2], listed(page=2)[-1]) == (50, ["Owner", "Ōta 59"], "Player")
    assert listed(q=" ōTA  ４２") == ["Ōta 42"]
    assert listed(q="\x00", page="x") == []
    assert "player in <bdi>Neon Guard" in owner.get(reverse("owner"), {"q": "play"}).text


def test_a_deleted_account_is_not_listed(owner, referee, player):
    delete_account(player.user)
    assert [user.name for user in accounts.matching("")] == ["Owner", "Referee"]


def test_sign_up_is_by_invitation_until_the_owner_opens_it(owner):
    assert (sign_up().status_code, User.objects.count()) == (403, 1)
    assert reverse("sign-up") not in Client().get("/").text
    doors(owner, "open")
    assert reverse("sign-up") in Client().get("/").text
    assert "No seat yet" in sign_up().text
    assert "That username is taken" in sign_up("ＹＵＩ").text
    assert (sign_in().status_code, User.objects.count()) == (302, 2)


def test_a_flood_of_sign_ups_stops_its_own_address_for_an_hour(owner):
    doors(owner, "open")
    answers = [sign_up(f"bot{number}").text for number in range(31)]
    assert ["At most 30 people an hour" in answer for answer in answers] == [False] * 30 + [True]
    assert "No seat yet" in sign_up(address="192.0.2.2").text
    User.objects.update(created_at=timezone.now() - timedelta(minutes=61))
    assert "No seat yet" in sign_up("later").text


def test_a_closed_server_seats_only_those_with_an_account(owner, campaign, outsider, browser_of):
    invite = Invite.objects.create(campaign=campaign).get_absolute_url()
    doors(owner, "closed")
    assert "closed this server to newcomers" in Client().post(invite, {"name": "Stranger"}).text
    assert sign_up().status_code == 403
    browser_of(outsider).post(invite, {"name": "Known"})
    assert [seat.name for seat in campaign.members.all()] == ["Known"]


def test_the_owner_chooses_who_starts_campaigns(owner, outsider, browser_of):
    client = browser_of(outsider)

    def may():
        ways = {client.get(reverse("new-campaign")).status_code == 200, "New campaign" in client.get("/").text}
        (answer,) = ways
        return answer

    assert not may()
    change(owner, outsider, "allow")
    assert may()
    change(owner, outsider, "disallow")
    assert not may()
    doors(owner, anyone="true")
    assert may()
    client.post(
        reverse("new-campaign"),
        {"name": "Mine", "rule_sets": "shojo", "shojo.damage": "lower", "shojo.merge_rounds": 5},
    )
    assert Campaign.objects.get().members.get().user == outsider


def test_a_suspended_account_is_signed_out_and_kept_out_and_loses_nothing(owner, as_player, mika):
    user = as_player.seat.user
    accounts.set_credentials(user, "yui", PASSWORD)
    token = tokens.issue(user, "Bot")
    change(owner, user, "suspend")
    assert tokens.holder(token) is None
    assert as_player.get("table").status_code == 404
    assert "suspended" in sign_in().text
    assert "suspended" not in sign_in("a guess").text
    assert "is suspended" in owner.post(reverse("owner-rescue"), {"account": user.pk}, follow=True).text
    change(owner, user, "restore")
    assert tokens.holder(token) == user
    assert as_player.get("table").status_code == 404
    assert "Mika" in sign_in().client.get(as_player.url("sheet", mika.pk)).text


def test_the_owner_cannot_lock_themself_out_and_a_garbled_choice_changes_nothing(owner):
    assert "cannot be restricted" in change(owner, User.objects.get(), "suspend").text
    assert owner.post(reverse("owner-doors"), {"sign_up": "ajar"}).status_code == 400
    assert owner.post(reverse("owner-rescue"), {"account": 10**9}).status_code == 404
    assert Site.current().sign_up == "invited"


def test_a_sign_in_link_works_once_and_ends_a_lock_out(owner, referee):
    accounts.set_credentials(referee.user, "yui", PASSWORD)
    assert [sign_in("a guess").status_code for _ in range(8)][-1] == sign_in().status_code == 429
    (link,) = set(re.findall(r"/link/\w+/", owner.post(reverse("owner-rescue"), {"account": referee.user_id}).text))
    assert "Neon Guard" in Client().post(link, follow=True).text
    assert Client().post(link).status_code == 410
    assert sign_in().status_code == 302


def test_an_account_is_found_by_username_name_or_number(player):
    twin = User.objects.create(name="player", username="ren")
    ren = User.objects.create(name="Ren")
    assert [accounts.find(typed) for typed in (" REN", f"#{ren.pk}")] == [twin, ren]
    with pytest.raises(
        Refusal, match=f'(?s)#{player.user_id}"  Player, in Neon Guard.*#{twin.pk}"  player, in no campaign'
    ):
        accounts.find("Player")
    with pytest.raises(Refusal, match="Nobody has"):
        accounts.find("Kai")
