"""A campaign's seats: the first one, changing a role, and removal."""

from typing import Any

from django.db import transaction

from campaign import log
from campaign.changes import changing
from campaign.models import Campaign, Invite, Kind, Member, Role, User
from campaign.models.people import folded
from rules.refusal import Refusal


@transaction.atomic
def create_campaign(owner: User, name: str, rule_sets: list[str], settings: dict[str, Any]) -> Campaign:
    """A campaign with its first referee, and an invite that is ready for players."""
    campaign = Campaign.objects.create(name=name, rule_sets=rule_sets, settings=settings)
    Member.objects.create(campaign=campaign, user=owner, name=owner.name, role=Role.REFEREE)
    Invite.objects.create(campaign=campaign, role=Role.PLAYER)
    return campaign


def namesake(campaign: Campaign, name: str) -> Member | None:
    """Whoever is already seated under this name."""
    wanted = folded(name)
    return next(
        (seat for seat in Member.objects.seated().filter(campaign=campaign) if folded(seat.name) == wanted), None
    )


def _find(campaign: Campaign, member_id: int) -> Member:
    member = Member.objects.seated().filter(campaign=campaign, pk=member_id).first()
    if member is None:
        raise Refusal("That person is no longer in this campaign.")
    return member


def _leave_role(campaign: Campaign, member: Member) -> None:
    member.claims.all().delete()  # Only a seated player's seat can be claimed.
    if is_only_referee(member):
        raise Refusal("A campaign needs a referee. Make someone else a referee first.")
    if member.is_referee:
        campaign.invites.filter(role=Role.REFEREE).delete()  # They have seen it, and could come straight back.


def change_role(referee: Member, member_id: int, role: Role) -> None:
    with changing(referee.campaign_id) as campaign:
        member = _find(campaign, member_id)
        if member.role == role:
            return
        _leave_role(campaign, member)
        member.role = role
        member.save(update_fields=["role"])
        log.write(campaign, Kind.NOTICE, f"{member.name} is now a {role}.", author=referee)


def _unseat(campaign: Campaign, member: Member) -> None:
    """The seat stays, with its characters and its lines of the log."""
    _leave_role(campaign, member)
    member.removed = True
    member.save(update_fields=["removed"])


def leave(seat: Member) -> None:
    with changing(seat.campaign_id) as campaign:
        seat.refresh_from_db()
        if not seat.removed:
            _unseat(campaign, seat)
            log.write(campaign, Kind.NOTICE, f"{seat.name} left the campaign.", author=seat)


def remove(referee: Member, member_id: int) -> None:
    with changing(referee.campaign_id) as campaign:
        member = _find(campaign, member_id)
        _unseat(campaign, member)
        log.write(campaign, Kind.NOTICE, f"{member.name} was removed from the campaign.", author=referee)


def is_only_referee(seat: Member) -> bool:
    return seat.is_referee and seat.campaign.members.filter(removed=False, role=Role.REFEREE).count() == 1
