from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign import claims, invites, members
from campaign.models import Entry, Kind, Member, Role, SeatClaim


@pytest.fixture
def invite(referee):
    return invites.create(referee, Role.PLAYER)


@pytest.fixture
def ask(invite):
    def ask(client, seat):
        client.post(reverse("claim", args=[invite.token]), {"seat": seat.pk})
        return SeatClaim.objects.order_by("pk").last()

    return ask


@pytest.fixture
def answer(browser_of, referee):
    return lambda verb, claim: browser_of(referee).post(reverse(f"claim-{verb}", args=[referee.campaign_id, claim.pk]))


@pytest.fixture
def poll(invite):
    """One beat of the waiting page. It returns where the page goes next, if anywhere."""
    url = reverse("claim-wait", args=[invite.token])
    return lambda client: client.post(url, headers={"HX-Request": "true"}).get("HX-Redirect")


def user_of(client):
    return client.get(reverse("home")).wsgi_request.user


def holder(seat):
    return Member.objects.get(pk=seat.pk).user


def test_a_new_phone_gets_its_seat_back_with_one_tap(client, campaign, player, ask, answer, poll):
    claim = ask(client, player)
    assert poll(client) is None
    assert user_of(client).is_anonymous
    assert answer("approve", claim).status_code == 204
    assert poll(client) == reverse("my-sheet", args=[campaign.pk])
    assert user_of(client) == holder(player)
    assert Entry.objects.get(kind=Kind.NOTICE).text == "Referee handed Player’s seat to a new device."


def test_the_seat_moves_and_the_account_does_not(client, browser_of, campaign, player, ask, answer, poll):
    elsewhere = members.create_campaign(player.user, "Elsewhere", ["shojo"], {})
    old_phone = browser_of(player)
    answer("approve", ask(client, player))
    poll(client)
    assert user_of(client).seats.get() == player
    assert user_of(old_phone).seats.get().campaign == elsewhere
    assert old_phone.get(reverse("table", args=[campaign.pk])).status_code == 404


def test_a_signed_in_claimant_keeps_their_account(browser_of, campaign, player, outsider, ask, answer, poll):
    client = browser_of(outsider)
    answer("approve", ask(client, player))
    assert poll(client) == reverse("my-sheet", args=[campaign.pk])
    assert holder(player) == outsider


def test_a_claim_does_not_sign_its_claimant_back_in(browser_of, player, outsider, ask, answer, poll):
    client = browser_of(outsider)
    claim = ask(client, player)
    client.post(reverse("sign-out"), {"sure": ""})
    answer("approve", claim)
    poll(client)
    assert user_of(client).is_anonymous


def test_only_players_seats_are_listed_or_can_be_asked_for(client, invite, referee, player, friend, spectator, ask):
    members.remove(referee, friend.pk)
    page = client.get(reverse("claim", args=[invite.token])).text
    assert page.count('name="seat"') == 1
    assert f'value="{player.pk}"' in page
    assert [ask(client, seat) for seat in (referee, spectator, friend)] == [None, None, None]


@pytest.mark.parametrize("form", [{}, {"seat": "me"}, {"seat": "9" * 30}, {"seat": "999"}])
def test_a_bad_pick_is_explained(client, invite, form):
    assert 'role="alert"' in client.post(reverse("claim", args=[invite.token]), form).text
    assert not SeatClaim.objects.exists()


def test_another_campaigns_seats_and_claims_are_out_of_reach(client, browser_of, player, outsider, ask):
    elsewhere = members.create_campaign(outsider, "Elsewhere", ["shojo"], {})
    assert ask(client, elsewhere.members.create(user=player.user, name="Player", role=Role.PLAYER)) is None
    approval = reverse("claim-approve", args=[elsewhere.pk, ask(client, player).pk])
    assert browser_of(outsider).post(approval).status_code == 422
    assert holder(player) == player.user


def test_a_seat_that_has_become_a_referees_is_not_handed_over(client, player, ask, answer):
    claim = ask(client, player)
    Member.objects.filter(pk=player.pk).update(role=Role.REFEREE)
    assert answer("approve", claim).text == "Only a player's seat can be handed over."
    assert holder(player) == player.user


def test_a_claimant_who_has_joined_meanwhile_does_not_get_two_seats(browser_of, invite, player, outsider, ask, answer):
    client = browser_of(outsider)
    claim = ask(client, player)
    client.post(invite.get_absolute_url(), {"name": "Outsider"})
    assert "They have joined as Outsider" in answer("approve", claim).text
    assert holder(player) == player.user


def test_joining_as_someone_new_withdraws_a_claim(client, invite, player, ask):
    ask(client, player)
    client.post(invite.get_absolute_url(), {"name": "Mika"})
    assert not SeatClaim.objects.exists()


def test_a_claimant_can_withdraw(client, invite, player, ask):
    ask(client, player)
    assert client.post(reverse("claim-withdraw", args=[invite.token])).url == invite.get_absolute_url()
    assert not SeatClaim.objects.exists()


def test_a_declined_claimant_is_told_and_can_ask_again(client, campaign, player, ask, answer, poll):
    answer("decline", ask(client, player))
    assert "did not hand over" in client.get(poll(client)).text
    assert holder(player) == player.user
    assert ask(client, player) == SeatClaim.objects.waiting(campaign.pk).get()


def test_two_claimants_have_different_codes_and_only_the_approved_one_gets_in(campaign, player, ask, answer, poll):
    real, other = Client(), Client()
    first, second = ask(other, player), ask(real, player)
    prompts = render_to_string("campaign/claims.html", {"campaign": campaign, "claims": [first, second]})
    assert first.code != second.code
    assert first.code in prompts
    assert second.code in prompts
    answer("approve", second)
    assert answer("approve", first).status_code == 422
    poll(other), poll(real)
    assert user_of(other).is_anonymous
    assert user_of(real) == holder(player)


def test_a_doubled_approval_hands_over_once(client, player, ask, answer):
    claim = ask(client, player)
    assert [answer("approve", claim).status_code for _ in range(2)] == [204, 422]
    assert Entry.objects.count() == 1


def test_a_claimant_who_closed_the_page_gets_in_by_the_invite(client, invite, player, ask, answer):
    answer("approve", ask(client, player))
    assert client.get(invite.get_absolute_url()).url == reverse("claim-wait", args=[invite.token])


def test_one_browser_has_one_claim(client, player, friend, ask):
    assert ask(client, player) == ask(client, player)
    ask(client, friend)
    assert SeatClaim.objects.get().seat == friend


def test_a_revoked_invites_claims_die(client, referee, player, ask, answer, poll):
    claim = ask(client, player)
    invites.revoke(referee, Role.PLAYER)
    assert answer("approve", claim).status_code == 422
    assert "revoked" in client.get(poll(client)).text


def test_a_claim_expires(client, player, ask, answer, poll):
    claim = ask(client, player)
    SeatClaim.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert answer("approve", claim).status_code == 422
    assert "not answered in time" in client.get(poll(client)).text


def test_only_so_many_claims_wait_at_once(client, invite, player, ask):
    for _ in range(claims.MOST_WAITING):
        ask(Client(), player)
    assert (
        "10 people are already waiting" in client.post(reverse("claim", args=[invite.token]), {"seat": player.pk}).text
    )
    assert SeatClaim.objects.count() == claims.MOST_WAITING


def test_the_prompts_take_one_query_and_are_empty_without_claims(
    campaign, player, friend, ask, django_assert_num_queries
):
    def prompts():
        context = {"campaign": campaign, "claims": SeatClaim.objects.waiting(campaign.pk)}
        return render_to_string("campaign/claims.html", context)

    assert prompts().strip() == ""
    ask(Client(), player), ask(Client(), friend)
    with django_assert_num_queries(1):
        assert prompts().count("<section") == 2
