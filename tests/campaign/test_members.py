import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from campaign import invites, members
from campaign.models import Campaign, Entry, Kind, Member, Role


@pytest.fixture
def post(browser_of, referee):
    """Post as the referee, the way that htmx does."""

    def post(name, *ids, **form):
        url = reverse(name, args=[referee.campaign_id, *ids])
        return browser_of(referee).post(url, form, headers={"HX-Request": "true"})

    return post


@pytest.fixture
def page(browser_of, referee, settings):
    settings.ALLOWED_HOSTS = ["testserver", "localhost", "table.example"]
    invites.create(referee, Role.PLAYER)
    url = reverse("members", args=[referee.campaign_id])
    return lambda host="localhost:8000", **query: browser_of(referee).get(url, query, headers={"host": host})


def test_a_new_campaign_has_its_referee_and_an_invite_for_players(outsider):
    campaign = members.create_campaign(outsider, "Elsewhere", ["shojo"], {})
    assert list(campaign.members.values_list("user", "name", "role")) == [(outsider.pk, "Outsider", Role.REFEREE)]
    assert campaign.invites.get().role == Role.PLAYER


def test_on_this_machine_only_the_page_says_how_to_let_phones_in(page):
    text = page().text
    assert "--lan" in text
    assert "QR code of the link" not in text
    assert "http://localhost:8000/join/" in text


def test_on_loopback_the_invite_uses_the_address_for_phones(page, campaign, settings):
    settings.PHONE_URL = "http://192.168.1.20:8000"
    text = page().text
    assert f"http://192.168.1.20:8000/join/{campaign.invites.get().token}/" in text
    assert "QR code of the link" in text
    assert "--lan" not in text


def test_elsewhere_the_invite_uses_the_address_that_the_referee_used(page, settings):
    settings.PHONE_URL = "http://192.168.1.20:8000"
    assert "http://table.example/join/" in page("table.example").text


def test_an_invite_is_made_once_and_a_new_one_follows_a_revoked_one(post, page, campaign):
    assert "No link for spectators is open." in page(invite="spectator").text
    post("invite-create", role="spectator"), post("invite-create", role="spectator")
    first = campaign.invites.get(role=Role.SPECTATOR).token
    assert first in page(invite="spectator").text
    post("invite-revoke", role="spectator"), post("invite-create", role="spectator")
    assert campaign.invites.get(role=Role.SPECTATOR).token != first


def test_a_role_change_is_logged_once_and_reaches_open_pages(post, player):
    assert [post("member-role", player.pk, role="spectator").status_code for _ in range(2)] == [204, 204]
    assert Member.objects.get(pk=player.pk).is_spectator
    assert Entry.objects.get(kind=Kind.NOTICE).text == "Player is now a spectator."
    assert Campaign.objects.get().version > 0


def test_a_removed_member_is_an_outsider_and_their_lines_stay(post, browser_of, campaign, player):
    line = Entry.objects.create(campaign=campaign, version=0, kind=Kind.CHAT, author=player, text="Hello")
    assert post("member-remove", player.pk).status_code == 204
    assert browser_of(player).get(reverse("table", args=[campaign.pk])).status_code == 404
    assert Entry.objects.get(pk=line.pk).author.name == "Player"
    assert Entry.objects.get(kind=Kind.NOTICE).text == "Player was removed from the campaign."


def test_a_campaign_never_loses_its_last_referee(post, referee):
    for refused in (post("member-role", referee.pk, role="player"), post("member-remove", referee.pk)):
        assert (refused.status_code, refused["Content-Type"]) == (422, "text/plain; charset=utf-8")
        assert refused.text == "A campaign needs a referee. Make someone else a referee first."
    assert Member.objects.seated().get().is_referee


def test_a_referee_who_steps_down_leaves_the_page_and_the_referees_invite_ends(post, campaign, referee, player):
    invites.create(referee, Role.REFEREE)
    post("member-role", player.pk, role="referee")
    assert post("member-role", referee.pk, role="player")["HX-Redirect"] == reverse("table", args=[campaign.pk])
    assert not campaign.invites.exists()


def test_an_unknown_role_is_refused(post, page, player):
    assert post("member-role", player.pk, role="king").text == "Role cannot be “king”."
    assert post("invite-create").status_code == 422
    assert page(invite="king").status_code == 404


def test_a_referee_cannot_touch_another_campaigns_member(post, outsider, player):
    theirs = members.create_campaign(outsider, "Elsewhere", ["shojo"], {})
    seat = theirs.members.create(user=player.user, name="Player", role=Role.PLAYER)
    assert post("member-remove", seat.pk).status_code == 422
    assert Member.objects.seated().contains(seat)


@pytest.mark.parametrize("name", ["member-role", "member-remove", "claim-approve", "claim-decline"])
def test_only_a_referee_manages_members(browser_of, campaign, player, spectator, outsider, name):
    url = reverse(name, args=[campaign.pk, player.pk])
    answers = [browser_of(who).post(url, {"role": "referee"}).status_code for who in (player, spectator, outsider)]
    assert answers == [403, 403, 404]


def test_the_list_renders_without_a_viewer(campaign, referee, player):
    html = render_to_string("campaign/member_list.html", {"campaign": campaign, "members": [referee, player]})
    assert reverse("member-remove", args=[campaign.pk, player.pk]) in html
    assert reverse("member-remove", args=[campaign.pk, referee.pk]) not in html
