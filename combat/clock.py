"""The server's own watch on deadlines, so that they pass whether or not anyone is looking."""

from contextlib import AbstractContextManager

from django.utils import timezone

from campaign.attempts import attempt
from campaign.models import Campaign
from campaign.repeating import repeating
from combat.moves import take_defaults

EVERY_SECONDS = 5


def pass_deadlines() -> None:
    for campaign_id in Campaign.objects.filter(due_at__lte=timezone.now(), binned=False).values_list("pk", flat=True):
        attempt(f"pass the deadlines of campaign {campaign_id}", take_defaults, campaign_id)


def running() -> AbstractContextManager[None]:
    return repeating(lambda _stop: pass_deadlines(), EVERY_SECONDS, "look for deadlines")
