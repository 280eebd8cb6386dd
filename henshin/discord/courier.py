"""Delivers each campaign's messages, in order, and as fast as Discord allows."""

import threading
from contextlib import AbstractContextManager
from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet, Value
from django.db.models.functions import Greatest
from django.utils import timezone

from campaign import log
from campaign.attempts import attempt
from campaign.changes import changing, writing
from campaign.models import Kind
from campaign.repeating import repeating
from henshin.discord import news, wire
from henshin.models import Webhook

EVERY_SECONDS = 1.0
PACE_SECONDS = 2.0  # between one channel's messages, which gathers a busy table's entries into few
GAP_SECONDS = 0.1  # between any two requests of one process: Discord allows an address 50 a second
# Other processes leave a webhook alone for this long, and take it over if this one dies.
CLAIM = timedelta(minutes=2)
FAILURES_TO_TELL = 3


def _due() -> QuerySet[Webhook]:
    now = timezone.now()
    return Webhook.objects.filter(stopped=False, due_at__lte=now, claimed_until__lte=now)


def _claim(id: int) -> Webhook | None:
    with writing():
        claimed = _due().filter(pk=id).update(claimed_until=timezone.now() + CLAIM)
        return Webhook.objects.get(pk=id) if claimed else None


def _store(hook: Webhook, *fields: str, **values: Any) -> bool:
    """Say whether the claim still held: it may have run out, or a referee may have replaced the webhook."""
    held = Webhook.objects.filter(pk=hook.pk, claimed_until=hook.claimed_until)
    with writing():
        return bool(held.update(**{field: getattr(hook, field) for field in fields}, **values))


def _release(hook: Webhook, wait: float, *fields: str) -> bool:
    now = timezone.now()
    due_at = Greatest("due_at", Value(now + timedelta(seconds=max(wait, PACE_SECONDS))))
    return _store(hook, *fields, due_at=due_at, claimed_until=now)


def _tell_referees(hook: Webhook, text: str) -> None:
    with changing(hook.campaign_id) as campaign:
        log.write(campaign, Kind.NOTICE, text, secret=True)


def _send(hook: Webhook) -> None:
    answer = wire.post(hook, hook.outbox[0])
    wait, had_failed = answer.wait, hook.failures >= FAILURES_TO_TELL
    hook.problem, hook.stopped = answer.problem, answer.outcome == "gone"
    if answer.outcome == "taken":
        hook.outbox, hook.failures, hook.delivered_at = hook.outbox[1:], 0, timezone.now()
    elif answer.outcome == "rejected":
        hook.outbox, hook.rejected = hook.outbox[1:], hook.rejected + 1
    elif not hook.stopped:
        hook.failures += 1
        wait = wait or min(5 * 2 ** min(hook.failures - 1, 8), 600)
    if answer.everywhere:
        until = timezone.now() + timedelta(seconds=wait)
        with writing():
            Webhook.objects.filter(due_at__lt=until).update(due_at=until)
    if not _release(hook, wait, "outbox", "failures", "rejected", "problem", "stopped", "delivered_at"):
        return
    if hook.stopped:
        _tell_referees(hook, f"Posting to Discord has stopped. {answer.problem} See Discord, in the settings.")
    elif answer.outcome == "rejected" and hook.rejected == 1:
        _tell_referees(hook, answer.problem)
    elif hook.failures == FAILURES_TO_TELL and not had_failed:
        _tell_referees(hook, f"Posts to Discord are held up, and will follow. {answer.problem}")
    elif had_failed and not hook.failures:
        _tell_referees(hook, "Posts are reaching Discord again.")


def _serve(hook: Webhook) -> bool:
    """Say whether a request was made. A message is stored before it is sent, and no lock is held meanwhile."""
    if not hook.outbox:
        news.gather(hook)
        gathered = ("outbox", "entry", "version", "announced")
        if not hook.outbox:
            _release(hook, 0, *gathered)
            return False
        if not _store(hook, *gathered):
            return False
    _send(hook)
    return True


def _claim_and_serve(id: int) -> bool:
    hook = _claim(id)
    return hook is not None and _serve(hook)


def deliver(stop: threading.Event) -> None:
    """Send one message for each campaign that has any."""
    has_news = ~Q(outbox=[]) | Q(campaign__version__gt=F("version"))
    for id in _due().filter(has_news, campaign__binned=False).order_by("due_at").values_list("pk", flat=True):
        sent = attempt(f"serve Discord webhook {id}", _claim_and_serve, id)
        if stop.wait(GAP_SECONDS if sent else 0):
            return


def running() -> AbstractContextManager[None]:
    """On leaving, it waits for the answer to a request under way, and starts no other."""
    return repeating(deliver, EVERY_SECONDS, "post to Discord", stay_connected=True)
