"""The server's own watch on deadlines, so that they pass whether or not anyone is looking."""

import logging
from contextlib import AbstractContextManager

from django.utils import timezone

from campaign.models import Campaign
from campaign.repeating import repeating
from combat.moves import take_defaults

logger = logging.getLogger(__name__)
EVERY_SECONDS = 5


def pass_deadlines() -> None:
    for campaign_id in Campaign.objects.filter(due_at__lte=timezone.now(), binned=False).values_list("pk", flat=True):
        try:
            take_defaults(campaign_id)
        except Exception:  # One campaign's fault must not stop the others' clocks.
            logger.exception("Could not pass the deadlines of campaign %s", campaign_id)


def running() -> AbstractContextManager[None]:
    return repeating(lambda _stop: pass_deadlines(), EVERY_SECONDS, "look for deadlines")
