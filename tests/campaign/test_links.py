import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.links import device_link, owner_link
from campaign.models import SignInLink, User

pytestmark = pytest.mark.django_db


def signed_in_as(client):
    return client.get(reverse("home")).wsgi_request.user


def test_the_first_link_creates_the_owner_from_just_a_name(client):
    assert client.post(owner_link(), {"name": "  Ōta   Ren "}).url == reverse("home")
    owner = User.objects.get()
    assert (owner.name, owner.is_owner, owner.has_password) == ("Ōta Ren", True, False)
    assert signed_in_as(client) == owner


def test_an_empty_name_does_not_spend_the_link(client):
    link = owner_link()
    assert "Name cannot be left empty." in client.post(link, {"name": " "}).text
    assert client.post(link, {"name": "Ren"}).status_code == 302


def test_a_link_made_before_the_owner_existed_signs_in_that_same_owner(client):
    first, second = owner_link(), owner_link()
    Client().post(first, {"name": "Ren"})
    client.post(second, {"name": "Someone else"})
    assert signed_in_as(client) == User.objects.get()
    assert User.objects.get().name == "Ren"


def test_a_preview_neither_spends_a_link_nor_signs_in(client, outsider):
    link = device_link(outsider)
    assert client.head(link).status_code == client.get(link).status_code == 200
    assert signed_in_as(client).is_anonymous
    client.post(link)
    assert signed_in_as(client) == outsider


def test_a_link_is_stored_hashed():
    token = owner_link().split("/")[2]
    assert token not in str(SignInLink.objects.values().get())


def test_a_used_link_says_so_and_what_to_do(client, outsider):
    link = device_link(outsider)
    Client().post(link)
    answer = client.post(link)
    assert answer.status_code == 410
    assert "has been used" in answer.text
    assert "Add a device" in answer.text
    assert signed_in_as(client).is_anonymous


def test_an_expired_link_signs_nobody_in(client):
    link = owner_link()
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link, {"name": "Ren"}).status_code == 410
    assert not User.objects.exists()


def test_a_link_does_not_work_again_in_its_own_browser_after_signing_out(client, outsider):
    link = device_link(outsider)
    client.post(link)
    client.post(reverse("sign-out"), {"sure": ""})
    assert client.post(link).status_code == 410


def test_a_second_tap_gets_in_whether_or_not_the_first_answer_arrived(outsider):
    link, tab, lost = device_link(outsider), Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', tab.get(link).text)[1]}
    lost.cookies.load({name: cookie.value for name, cookie in tab.cookies.items()})
    assert [client.post(link, form).status_code for client in (lost, tab, tab)] == [302, 302, 302]
    assert signed_in_as(tab) == outsider


def test_a_link_is_not_spent_by_a_post_without_its_form(outsider):
    assert Client(enforce_csrf_checks=True).post(device_link(outsider)).status_code == 403
    assert SignInLink.objects.get().browser == ""


def test_adding_a_device_shows_a_code_and_keeps_the_first_device_signed_in(client, browser_of, outsider, settings):
    settings.PHONE_URL = "http://192.168.1.20:8000"
    laptop = browser_of(outsider)
    page = laptop.post(reverse("add-device"), headers={"host": "localhost:8000"}).text
    assert "<svg" in page
    client.post(re.search(r'value="http://192.168.1.20:8000(/link/\w+/)"', page)[1])
    assert signed_in_as(client) == signed_in_as(laptop) == outsider


def test_a_new_device_link_replaces_the_last(client, outsider):
    old = device_link(outsider)
    device_link(outsider)
    assert client.post(old).status_code == 410


def test_a_link_warns_before_it_replaces_someone_else(browser_of, player, outsider):
    assert "has no password" in browser_of(player).get(device_link(outsider)).text
