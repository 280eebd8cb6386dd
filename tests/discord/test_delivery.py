"""A slow, limited, dead or deleted webhook, several processes, and a restart."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.models import Campaign
from henshin.discord import courier, news, wire
from henshin.models import Webhook
from tests.discord.mock import ADDRESS, TOKEN
from tests.server import Server
from tests.waiting import wait_until


def wait_of(campaign):
    return (Webhook.objects.get(campaign=campaign).due_at - timezone.now()).total_seconds()


def in_its_own_connection(work):
    try:
        work()
    finally:
        connection.close()


def test_a_webhook_adds_no_query_to_a_move(as_referee, mika):
    def queries():
        with CaptureQueriesContext(connection) as made:
            as_referee.moves("shojo.check", hero=mika.figure_id, ability="shojo")
        return len(made)

    queries()
    without = queries()
    as_referee.post("discord", address=ADDRESS, posts_log="on", posts_waiting="on")
    assert queries() == without


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        ((200, {}), 2),
        ((200, {}, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "30.5"}), 30.5),
        ((429, {"retry_after": 64.5, "global": False}), 64.5),
        ((429, {"retry_after": "soon", "global": False}), 5),
        ((302, None, {"Location": "/elsewhere"}), 5),
    ],
)
def test_nothing_more_is_sent_until_discord_allows(connected, as_player, campaign, discord, deliver, answer, seconds):
    discord.will_answer(*answer)
    as_player.says("One")
    before = timezone.now()
    deliver(1)
    assert before <= Webhook.objects.get().due_at - timedelta(seconds=seconds) <= timezone.now()
    as_player.says("Two")
    Webhook.objects.update(due_at=timezone.now() + timedelta(minutes=1))
    courier.deliver(threading.Event())
    assert len(discord.paths) == 1
    deliver()
    assert re.findall("One|Two", discord.text) == ["One", "Two"]


@pytest.mark.parametrize("everywhere", [True, False])
def test_a_global_limit_holds_every_campaign(connected, as_player, discord, deliver, everywhere):
    other = Campaign.objects.create(name="Other")
    Webhook.objects.create(campaign=other, **wire.read_address(ADDRESS))
    discord.will_answer(429, {"retry_after": 300, "global": everywhere})
    as_player.says("One")
    deliver(1)
    assert (wait_of(other) > 200) == everywhere


def test_an_outage_loses_nothing_and_only_the_referee_hears_of_it(
    connected, as_referee, as_player, campaign, discord, deliver
):
    discord.will_answer(None, times=2)
    discord.will_answer(502, times=3)
    as_player.says("One")
    deliver(5)
    assert 60 < wait_of(campaign) <= 80
    assert all(words in as_referee.reads("discord") for words in ("Held up", "error 502"))
    assert as_referee.reads("log").count("Posts to Discord are held up") == 1
    assert "held up" not in as_player.reads("log")
    as_player.says("Two")
    deliver()
    assert re.findall("One|Two|Discord", discord.text) == ["One", "Two"]
    assert "reaching Discord again" in as_referee.reads("log")
    assert "Connected" in as_referee.reads("discord")


@pytest.mark.parametrize("mend", [{"retry": 1}, {"address": f"{ADDRESS}b", "posts_log": "on"}], ids=["retry", "new"])
def test_a_deleted_webhook_is_left_alone_and_what_was_missed_follows(connected, as_referee, discord, deliver, mend):
    discord.will_answer(404, {"code": 10015})
    for words in ("One", "Two"):
        as_referee.says(words)
        deliver()
    assert len(discord.paths) == 1
    assert "Stopped" in as_referee.reads("discord")
    log = as_referee.reads("log")
    assert "Posting to Discord has stopped" in log
    assert TOKEN not in log
    as_referee.post("discord", **mend)
    deliver()
    assert re.findall("One|Two", discord.text) == ["One", "Two"]


def test_a_rejected_message_holds_up_no_other(connected, as_referee, discord, deliver):
    discord.will_answer(400, {"code": 200000})
    for words in ("One", "Two"):
        as_referee.says(words)
        deliver()
    assert re.findall("One|Two", discord.text) == ["Two"]
    assert "messages rejected: 1" in as_referee.reads("discord")


def test_a_binned_campaign_posts_nothing_until_it_is_restored(connected, as_referee, discord, deliver):
    as_referee.says("One")
    for binned in (True, False):
        Campaign.objects.update(binned=binned)
        deliver()
        assert ("One" in discord.text) != binned


def test_a_silent_discord_times_out(connected, as_referee, discord, deliver, monkeypatch):
    monkeypatch.setattr(wire, "TIMEOUT_SECONDS", 0.05)
    discord.answering.clear()
    discord.will_answer(None)
    as_referee.says("One")
    deliver(1)
    assert "did not answer in time" in as_referee.reads("discord")


@pytest.mark.django_db(transaction=True)
def test_play_goes_on_while_a_message_hangs_and_no_other_process_sends_it(connected, as_player, discord, deliver):
    discord.answering.clear()
    as_player.says("One")
    with ThreadPoolExecutor() as pool:
        hanging = pool.submit(in_its_own_connection, lambda: deliver(1))
        wait_until(lambda: discord.paths)
        as_player.says("Two")
        deliver()
        assert (len(discord.paths), hanging.done()) == (1, False)
        discord.answering.set()
    deliver()
    assert re.findall("One|Two", discord.text) == ["One", "Two"]


@pytest.mark.django_db(transaction=True)
def test_competing_couriers_post_everything_once_and_in_order(connected, as_player, discord, monkeypatch, caplog):
    monkeypatch.setattr(courier, "PACE_SECONDS", 0)
    monkeypatch.setattr(courier, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr(news, "BATCH", 2)
    with courier.running(), courier.running(), courier.running(), courier.running():
        for number in range(30):
            as_player.says(f"post{number}")
        wait_until(lambda: "post29" in discord.text)
    assert re.findall(r"post(\d+)", discord.text) == [str(number) for number in range(30)]
    assert not caplog.records


def test_a_dead_processs_claim_runs_out(connected, as_player, discord, deliver, monkeypatch):
    def die(*_):
        raise SystemExit

    as_player.says("One")
    with monkeypatch.context() as patch:
        patch.setattr(wire, "post", die)
        with pytest.raises(SystemExit):
            deliver(1)
    deliver()
    assert discord.taken == []
    later = timezone.now() + courier.CLAIM
    monkeypatch.setattr(timezone, "now", lambda: later)
    deliver()
    assert discord.text.count("One") == 1


CONNECT = f"""
from campaign.models import Campaign
from henshin.discord import wire
from henshin.models import Webhook
assert wire.connect().host == "127.0.0.1"
Webhook.objects.create(campaign=Campaign.objects.get(), **wire.read_address("{ADDRESS}"))
"""


def test_the_real_server_posts_after_a_restart_what_it_could_not_before(tmp_path, discord):
    workers = ["--workers", "3"] if connection.vendor == "postgresql" else []
    discord.will_answer(429, {"retry_after": 0.1, "global": False}, times=1000)
    with Server(tmp_path / "data", "--demo", *workers, env=discord.for_a_server(tmp_path)) as server:
        server.shell(CONNECT)
        wait_until(lambda: discord.paths)
        server.stop()
        discord.answers.clear()
        server.start()
        wait_until(lambda: discord.taken)
    assert "joins the cast" in discord.taken[0]["content"]
    assert len({message["content"] for message in discord.taken}) == len(discord.taken)
    assert server.errors == []
