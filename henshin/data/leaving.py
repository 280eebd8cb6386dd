"""Deleting an account. Its seats stay under their names, so that logs stay readable."""

from campaign import members
from campaign.changes import writing
from campaign.models import Member, User
from henshin.data.bin import binned_campaigns, remove_campaign
from rules.events import listed
from rules.refusal import Refusal


def lost_with(user: User) -> list[Member]:
    """Their seats in the binned campaigns that nobody else could restore."""
    return [seat for seat in binned_campaigns(user) if members.is_only_referee(seat)]


def obstacle(user: User) -> str:
    if user.is_owner:
        return "You own this server, so your account has to stay."
    alone = [seat.campaign.name for seat in Member.objects.seated().filter(user=user) if members.is_only_referee(seat)]
    if alone:
        return f"You are the only referee of {listed(alone)}. First make someone else a referee, or move it to the bin."
    return ""


def delete_account(user: User) -> None:
    with writing():
        if reason := obstacle(user):
            raise Refusal(reason)
        for seat in lost_with(user):
            remove_campaign(seat.campaign_id)
        for seat in user.seats.filter(removed=False).order_by("campaign"):
            members.leave(seat)
        if user.seats.exists():
            user.seats.update(user=User.objects.create(name="A deleted account"))  # Nobody can sign in as it.
        User.objects.filter(pk=user.pk).delete()
