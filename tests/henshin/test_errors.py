import pytest
from django.test import Client
from django.urls import reverse

HTMX = {"HX-Request": "true"}
pytestmark = pytest.mark.django_db


def test_a_signed_out_visitor_is_told_how_to_get_back_in(client, campaign):
    path = reverse("members", args=[campaign.pk])
    response = client.get(path)
    assert response.status_code == 404
    assert "invite link" in response.text
    assert f"{reverse('sign-in')}?next={path}" in response.text


def test_an_outsider_cannot_tell_a_campaign_from_none(campaign, outsider, browser_of):
    real, unreal = (browser_of(outsider).get(reverse("members", args=[pk])) for pk in (campaign.pk, campaign.pk + 1))
    assert (real.status_code, real.text) == (404, unreal.text)
    assert "no seat" in real.text


def test_a_refusal_shows_its_reason_as_a_page_or_as_one_sentence(player, browser_of):
    path = reverse("settings", args=[player.campaign_id])
    page, sentence = browser_of(player).get(path), browser_of(player).get(path, headers=HTMX)
    assert (page.status_code, sentence.status_code) == (403, 403)
    assert "<p>Only a referee can do that.</p>" in page.text
    assert (sentence.text, sentence["Content-Type"]) == ("Only a referee can do that.", "text/plain; charset=utf-8")


def test_an_unknown_host_is_told_of_each_option_that_would_allow_it(client):
    response = client.get("/", headers={"Host": "192.168.1.20:8000"})
    assert response.status_code == 400
    assert "--lan" in response.text
    assert "--host" in response.text
    assert "--public-url" in response.text


def test_a_post_without_its_token_is_told_to_reload():
    response = Client(enforce_csrf_checks=True).post(reverse("sign-in"), headers=HTMX)
    assert response.status_code == 403
    assert "reload" in response.text


def test_a_forms_address_opened_as_a_page_is_explained(client):
    response = client.get(reverse("sample"))
    assert (response.status_code, response["Allow"]) == (405, "POST")
    assert "own button" in response.text


def test_too_much_text_names_the_limit(client, settings):
    response = client.post(reverse("sign-in"), {"username": "x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE}, headers=HTMX)
    assert response.status_code == 413
    assert "200,000 characters" in response.text


def test_a_garbled_form_is_explained(client):
    response = client.post(reverse("sign-in"), "?", content_type="multipart/form-data", headers=HTMX)
    assert response.status_code == 400
    assert "could not read" in response.text


@pytest.mark.parametrize(("headers", "kind"), [({}, "text/html"), (HTMX, "text/plain")])
def test_a_failure_gives_nothing_away(monkeypatch, headers, kind):
    monkeypatch.setattr("henshin.views.connection", None)
    response = Client(raise_request_exception=False).get("/healthz", headers=headers)
    assert response.status_code == 500
    assert response["Content-Type"].startswith(kind)
    assert "try again" in response.text
    assert "NoneType" not in response.text
