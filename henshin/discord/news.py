"""What a channel has yet to be told. The log is the queue, so nothing is lost while the server or Discord is down."""

from django.conf import settings
from django.urls import reverse

from campaign import log
from campaign.audience import Audience
from campaign.changes import writing
from campaign.models import Campaign, Kind, Member
from characters.cast import players_of
from combat.game import Party
from combat.table import Tables, Waiting
from henshin.discord import wording
from henshin.models import Mention, Webhook

BATCH = 50


def _waiting(campaign: Campaign) -> dict[Member, list[Waiting]]:
    party = Party(campaign)
    tables = {referee: Tables(party, referee) for referee in (False, True)}
    return {seat: tables[seat.is_referee].waiting_for(seat) for seat in players_of(campaign)}


def _announce(hook: Webhook, waiting: dict[Member, list[Waiting]]) -> None:
    mentions = dict(Mention.objects.filter(user__seats__in=list(waiting)).values_list("user", "number"))
    told, hook.announced = set(hook.announced), []
    link = settings.PUBLIC_URL and settings.PUBLIC_URL + reverse("table", args=[hook.campaign_id])
    for seat, prompts in waiting.items():
        # A referee's prompts can be secret, so the channel hears only that there are some, and once.
        keys = {f"{seat.pk}:{'' if seat.is_referee else prompt.key}": prompt for prompt in prompts}
        hook.announced += keys
        if new := [prompt for key, prompt in keys.items() if key not in told]:
            named = [] if seat.is_referee else new
            hook.outbox += wording.of_waiting(seat.name, mentions.get(seat.user_id, ""), named, link)


def gather(hook: Webhook) -> None:
    """Fill the outbox. Prompts come once the log has caught up, so one that is already answered is never posted."""
    with writing():  # so that the log and the prompts are of one moment
        campaign = Campaign.objects.select_for_update().get(pk=hook.campaign_id)
        unposted = Audience().readable(campaign.entries.filter(pk__gt=hook.entry).order_by("pk"))
        entries = list(unposted[:BATCH])
        caught_up = len(entries) < BATCH
        waiting = _waiting(campaign) if caught_up and hook.posts_waiting else {}
    wanted = (entry for entry in entries if hook.posts_log or entry.kind == Kind.UNDO)
    hook.outbox = wording.of_log(log.lines(wanted, Audience()))
    if entries:
        hook.entry = entries[-1].pk
    if caught_up:
        _announce(hook, waiting)
        hook.version = campaign.version
