import threading
from http.client import HTTPConnection

import pytest
from django.utils import timezone

from henshin.discord import courier, wire
from henshin.models import Webhook
from tests.discord.mock import ADDRESS, Discord


@pytest.fixture(autouse=True)
def discord(monkeypatch):
    """In every test here, so that none can reach the real one."""
    with Discord() as mock:
        monkeypatch.setattr(wire, "connect", lambda: HTTPConnection(*mock.server_address, wire.TIMEOUT_SECONDS))
        monkeypatch.setattr(courier, "GAP_SECONDS", 0)
        yield mock


@pytest.fixture
def deliver():
    """The courier's rounds, each once every wait has passed."""

    def rounds(count=8):
        for _ in range(count):
            Webhook.objects.update(due_at=timezone.now())
            courier.deliver(threading.Event())

    return rounds


@pytest.fixture
def connected(as_referee, discord, deliver):
    as_referee.post("discord", address=ADDRESS, posts_log="on", posts_waiting="on")
    deliver()
    assert discord.text == "**Neon Guard** now posts here."
    discord.taken.clear()
    discord.paths.clear()
