"""The forms. Nothing here sends anything."""

import pytest
from django.urls import reverse

from henshin.models import Mention, Webhook
from tests.discord.mock import ADDRESS, TOKEN

PATH = ADDRESS.removeprefix("https://discord.com")


@pytest.mark.parametrize(
    "address",
    [
        ADDRESS,
        f" <{ADDRESS}/>\n",
        f"https://discordapp.com{PATH}",
        f"https://canary.discord.com{PATH.replace('/api/', '/api/v10/')}",
        f"{ADDRESS}?thread_id=223456789012345678",
    ],
)
def test_discords_own_addresses_are_accepted_and_never_shown_again(as_referee, address):
    assert as_referee.post("discord", address=address, posts_log="on").status_code == 302
    assert Webhook.objects.get().token == TOKEN
    assert TOKEN not in as_referee.reads("discord") + as_referee.reads("log")


def test_any_other_address_is_refused(as_referee, discord):
    for address in [
        "",
        "\0",
        f"http://discord.com{PATH}",
        f"https://example.test{PATH}",
        f"https://discord.com.example.test{PATH}",
        f"https://discord.com@example.test{PATH}",
        f"https://example.test/{ADDRESS}",
        f"https://discord.com:8443{PATH}",
        f"https://discоrd.com{PATH}",
        f"{ADDRESS}/../../users",
        f"{ADDRESS}\r\nHost: example.test",
        ADDRESS[:55],
        "https://discord.com/channels/123456789012345678/223456789012345678",
        '"><script>x</script>',
    ]:
        page = as_referee.post("discord", address=address, posts_log="on").text
        assert "not a Discord webhook" in page, address
        assert "<script>x" not in page
    assert not Webhook.objects.exists()
    assert discord.paths == []


def test_the_table_is_told_of_a_channel_and_a_double_tap_greets_once(as_referee, as_player):
    for _ in range(2):
        as_referee.post("discord", address=ADDRESS, posts_log="on")
    assert len(Webhook.objects.get().outbox) == 1
    assert "Tick something" in as_referee.post("discord").text
    as_referee.post("discord", disconnect=1)
    assert not Webhook.objects.exists()
    log = as_player.reads("log")
    assert (log.count("Referee connects this"), log.count("Referee disconnects this")) == (1, 1)


def test_a_player_opts_in_and_out_of_mentions(as_player):
    def save(number):
        page = as_player.client.post(reverse("discord-mention"), {"number": number}, follow=True).text
        return "not your username" in page, list(Mention.objects.values_list("number", flat=True))

    assert save("mika#1234") == save("9" * 20) == (True, [])
    assert save(" ３23456789012345678 ") == (False, ["323456789012345678"])
    assert save("") == (False, [])
