from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaign.accounts import set_credentials
from campaign.changes import changed
from campaign.members import create_campaign
from campaign.models import Entry, Episode, Member, Role, User

pytestmark = pytest.mark.django_db
PASSWORD = "crimson comet 7"


def is_signed_in(client):
    return client.get(reverse("account")).status_code == 200


def sign_in(client, username="mika", password=PASSWORD, query="", **extra):
    return client.post(reverse("sign-in") + query, {"username": username, "password": password}, **extra)


def save_credentials(client, username="mika", password=PASSWORD):
    return client.post(reverse("account-password"), {"username": username, "password": password})


@pytest.fixture
def mika(player):
    set_credentials(player.user, "mika", PASSWORD)
    return User.objects.get(username="mika")


def test_home_tells_a_signed_out_visitor_about_invites(client, referee):
    User.objects.update(is_owner=True)
    page = client.get(reverse("home")).text
    assert "invite link" in page
    assert reverse("sign-in") in page
    assert "Neon Guard" not in page


def test_home_lists_only_your_campaigns_with_their_open_episodes(browser_of, campaign, player, outsider):
    create_campaign(outsider, "Elsewhere", ["shojo"], {})
    campaign.episode = Episode.objects.create(campaign=campaign, number=3, title="Glass Rain")
    campaign.save()
    page = browser_of(player).get(reverse("home")).text
    assert reverse("table", args=[campaign.pk]) in page
    assert "Glass Rain" in page
    assert "Elsewhere" not in page


def test_home_costs_five_queries_and_three_more_for_each_campaign(browser_of, outsider, django_assert_num_queries):
    for name in "ABC":
        create_campaign(outsider, name, ["shojo"], {})
    client = browser_of(outsider)
    client.get(reverse("home"))
    with django_assert_num_queries(5 + 3 * 3):
        client.get(reverse("home"))


def test_only_the_owner_is_offered_a_new_campaign_and_the_sample(browser_of, outsider):
    owners = browser_of(User.objects.create(name="Ren", is_owner=True)).get(reverse("home")).text
    others = browser_of(outsider).get(reverse("home")).text
    for name in ("new-campaign", "sample"):
        assert reverse(name) in owners
        assert reverse(name) not in others


@pytest.mark.parametrize("typed", ["mika", " MIKA ", "Ｍｉｋａ"])
def test_a_username_matches_regardless_of_case_and_spaces(client, browser_of, player, typed):
    save_credentials(browser_of(player), "  Mika")
    assert sign_in(client, typed).url == reverse("home")
    assert is_signed_in(client)


@pytest.mark.parametrize(("username", "password"), [("mika", "wrong"), ("", ""), ("\x00", "x"), ("x" * 999, "x")])
def test_bad_credentials_sign_nobody_in(client, mika, outsider, username, password):
    assert sign_in(client, username, password).status_code == 200
    assert not is_signed_in(client)


@pytest.mark.parametrize(("onward", "lands"), [("/account/", "/account/"), ("//example.com/", "/"), ("nowhere", "/")])
def test_signing_in_goes_on_only_to_a_page_of_this_site(client, mika, onward, lands):
    assert sign_in(client, query=f"?next={onward}").url == lands


def test_eight_wrong_tries_pause_that_account_at_that_address_for_five_minutes(client, mika, friend):
    set_credentials(friend.user, "teo", PASSWORD)
    for username in ["mika", "MIKA"] * 4:
        sign_in(client, username, "wrong")
    paused = sign_in(client)
    assert paused.status_code == 429
    assert "paused for 5 minutes" in paused.text
    assert not is_signed_in(client)
    assert sign_in(Client(), "teo").status_code == 302
    assert sign_in(Client(), REMOTE_ADDR="127.0.0.2").status_code == 302
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=6))
    assert sign_in(client).status_code == 302


def test_someone_joining_from_the_same_address_does_not_lift_a_pause(client, mika, campaign):
    for _ in range(8):
        sign_in(client, password="wrong")
    assert Client().post(campaign.invites.create().get_absolute_url(), {"name": "mika"}).status_code == 302
    assert sign_in(client).status_code == 429


def test_a_sign_in_renews_for_a_year_with_one_write_a_day(browser_of, player, settings, monkeypatch):
    client = browser_of(player)
    client.get(reverse("account"))
    with CaptureQueriesContext(connection) as queries:
        client.get(reverse("account"))
    assert all(query["sql"].startswith("SELECT") for query in queries)

    later = timezone.now() + timedelta(days=300)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get(reverse("account")).cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 365 * 24 * 60 * 60
    assert Session.objects.get().expire_date == later + timedelta(days=365)


def test_adding_a_password_keeps_every_device_signed_in(browser_of, player):
    phone, laptop = browser_of(player), browser_of(player)
    assert save_credentials(phone).status_code == 302
    assert is_signed_in(phone)
    assert is_signed_in(laptop)


def test_replacing_a_password_signs_out_the_other_devices(browser_of, mika):
    phone, laptop = browser_of(mika), browser_of(mika)
    save_credentials(phone, password="azure lord 12")
    assert is_signed_in(phone)
    assert not is_signed_in(laptop)
    assert sign_in(laptop, password="azure lord 12").status_code == 302


def test_changing_only_the_username_keeps_the_password_and_the_devices(client, browser_of, mika):
    laptop = browser_of(mika)
    save_credentials(browser_of(mika), "comet", "")
    assert is_signed_in(laptop)
    assert sign_in(client, "comet").status_code == 302


@pytest.mark.parametrize(
    ("username", "password", "message"),
    [
        ("MIKA", PASSWORD, "That username is taken."),
        ("teo", "x7!", "too short"),
        ("teo", "password", "too common"),
        ("teo", "", "required"),
        ("t" * 81, PASSWORD, "Username can be at most 80 characters"),
    ],
)
def test_bad_new_credentials_are_explained_and_kept(browser_of, mika, friend, username, password, message):
    page = save_credentials(browser_of(friend), username, password).text
    assert message in page
    assert f'value="{username}"' in page
    assert not User.objects.get(pk=friend.user_id).has_password


def test_a_lost_phone_can_be_signed_out_from_another_device(browser_of, player, friend):
    lost, laptop, friends = browser_of(player), browser_of(player), browser_of(friend)
    laptop.post(reverse("sign-out-others"))
    assert Session.objects.count() == 2  # An open socket lasts as long as its session's row.
    assert is_signed_in(friends)
    assert is_signed_in(laptop)
    assert not is_signed_in(lost)


def test_someone_without_a_password_is_warned_before_signing_out(browser_of, player):
    client = browser_of(player)
    assert "You have no password" in client.post(reverse("sign-out")).text
    assert is_signed_in(client)
    client.post(reverse("sign-out"), {"sure": ""})
    assert not is_signed_in(client)


def test_the_warning_does_not_promise_a_referee_their_seat_back(browser_of, referee):
    assert "only a player’s seat" in browser_of(referee).post(reverse("sign-out")).text


def test_signing_out_takes_a_post_and_announces_your_campaigns(
    browser_of, mika, campaign, monkeypatch, django_capture_on_commit_callbacks
):
    client, announced = browser_of(mika), []
    monkeypatch.setattr(changed, "send", lambda sender, campaign_id: announced.append(campaign_id))
    assert client.get(reverse("sign-out")).status_code == 405
    with django_capture_on_commit_callbacks(execute=True):
        client.post(reverse("sign-out"))
    assert not is_signed_in(client)
    assert announced == [campaign.pk]


def test_a_new_name_shows_at_the_table_and_in_its_log(browser_of, player):
    browser_of(player).post(reverse("account-name"), {"name": "美香"})
    assert Member.objects.get().name == User.objects.get().name == "美香"
    assert Entry.objects.get().text == "Player is now called 美香."


def test_a_name_that_is_taken_at_one_table_changes_at_none(browser_of, player, outsider):
    elsewhere = create_campaign(outsider, "Elsewhere", ["shojo"], {})
    elsewhere.members.create(user=player.user, name="Player", role=Role.PLAYER)
    page = browser_of(player).post(reverse("account-name"), {"name": "outsider"}).text
    assert "Someone in Elsewhere is already called Outsider." in page
    assert [seat.name for seat in player.user.seats.all()] == ["Player", "Player"]
    assert not Entry.objects.exists()


def test_a_late_request_from_an_ended_sign_in_does_not_delete_the_cookie(browser_of, outsider, settings):
    client = browser_of(outsider)
    client.session.flush()
    assert settings.SESSION_COOKIE_NAME not in client.get(reverse("home")).cookies
