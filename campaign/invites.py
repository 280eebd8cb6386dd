"""Invites, and taking a seat through one."""

from django.utils import timezone

from campaign import log
from campaign.access import find_seat
from campaign.changes import changing
from campaign.links import SECOND_TAP
from campaign.members import namesake
from campaign.models import Campaign, Invite, Kind, Member, Role, SignUp, Site, User
from campaign.reading import caught_up
from rules import limits
from rules.refusal import Refusal


class NameTaken(Refusal):
    def __init__(self, seat: Member) -> None:
        super().__init__(f"{seat.name} already has a seat here. If that is someone else, choose another name.")
        self.seat = seat


def create(referee: Member, role: Role) -> Invite:
    with changing(referee.campaign_id) as campaign:
        return Invite.objects.get_or_create(campaign=campaign, role=role)[0]


def revoke(referee: Member, role: Role) -> None:
    """End an invite, and the claims that were made through it. Those who have joined stay."""
    with changing(referee.campaign_id) as campaign:
        campaign.invites.filter(role=role).delete()


def require_open(invite: Invite) -> None:
    """Call this under the campaign's lock: the invite may have been revoked since it was read."""
    if not Invite.objects.filter(token=invite.token, campaign__binned=False).exists():
        raise Refusal("This invite has been revoked. Ask your referee for a new one.")


def _just_joined(campaign: Campaign, browser: str) -> Member | None:
    recent = Member.objects.seated().filter(campaign=campaign, user__created_at__gt=timezone.now() - SECOND_TAP)
    return recent.filter(user__browser=browser).first()


def join(invite: Invite, name: str, user: User | None, browser: str) -> Member:
    """Seat a person, who is new if `user` is None. Someone who was removed gets their old seat back."""
    with changing(invite.campaign_id) as campaign:
        require_open(invite)
        if seat := find_seat(user.pk, campaign.pk) if user else _just_joined(campaign, browser):
            return seat
        if twin := namesake(campaign, name):
            raise NameTaken(twin)
        if user is None and Site.current().sign_up == SignUp.CLOSED:
            raise Refusal("The owner has closed this server to newcomers. Sign in, or ask them to open sign-up.")
        if Member.objects.seated().filter(campaign=campaign).count() >= limits.MEMBERS:
            raise Refusal(f"This campaign is full: it can have at most {limits.MEMBERS} members.")
        user = user or User.objects.create(name=name, browser=browser)
        seat = campaign.members.filter(user=user).order_by("pk").last() or Member(campaign=campaign, user=user)
        seat.name, seat.role, seat.removed = name, invite.role, False
        seat.read_to = caught_up(campaign)
        seat.save()
        log.write(campaign, Kind.NOTICE, f"{name} joined as a {invite.role}.", author=seat)
        return seat
