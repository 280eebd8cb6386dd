import re

from django.test import Client
from django.urls import reverse

from henshin.api import tokens
from henshin.models import ApiToken


def campaigns(token):
    return Client().get("/api/v1/campaigns", headers={"Authorization": f"Bearer {token}"})


def test_a_token_is_shown_once_and_works_until_it_is_revoked(as_player):
    made = as_player.client.post(reverse("new-token"), {"name": "<b>Overlay</b>"})
    (token,) = re.findall(r"henshin_\w{64}", made.text)
    assert "no-store" in made["Cache-Control"]
    assert token not in str(ApiToken.objects.values().get())
    assert [campaign["you"]["name"] for campaign in campaigns(token).json()] == ["Player"]

    page = as_player.client.get(reverse("account")).text
    assert token not in page
    assert "last used" in page
    assert "<b>Overlay" not in page + made.text

    as_player.client.post(reverse("revoke-token"), {"token": ApiToken.objects.get().pk})
    assert campaigns(token).status_code == 401


def test_nobody_else_can_revoke_it(players, as_referee):
    as_referee.client.post(reverse("revoke-token"), {"token": ApiToken.objects.get().pk})
    assert campaigns(players.token).status_code == 200


def test_a_cookie_is_no_token_and_a_token_opens_no_page(players, as_player):
    refused = as_player.client.get("/api/v1/campaigns")
    assert (refused.status_code, refused["WWW-Authenticate"]) == (401, "Bearer")
    assert players.client.get(as_player.url("table")).status_code == 404
    assert players.client.get(reverse("account")).status_code == 302


def test_a_token_loses_a_campaign_with_its_seat(players, as_referee):
    as_referee.post("member-remove", players.seat.pk)
    assert campaigns(players.token).json() == []
    players.is_refused(404, "GET", "/log")


def test_a_token_needs_a_name_and_their_number_is_limited(as_player):
    def make(name):
        return as_player.client.post(reverse("new-token"), {"name": name}, follow=True).text

    assert "name cannot be left empty" in make(" \0")
    for _ in range(tokens.MOST_TOKENS):
        tokens.issue(as_player.seat.user, "Old")
    assert "at most 20 tokens" in make("One more")
    assert ApiToken.objects.count() == tokens.MOST_TOKENS
