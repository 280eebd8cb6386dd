"""Getting a seat back: a player asks for it, and a referee hands it over."""

import secrets
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign import log
from campaign.access import find_seat
from campaign.changes import changing
from campaign.invites import require_open
from campaign.models import Answer, Campaign, Invite, Kind, Member, Role, SeatClaim, User
from rules.refusal import Refusal

LIFE = timedelta(minutes=30)
MOST_WAITING = 10


def claimable(campaign_id: int) -> QuerySet[Member]:
    return Member.objects.seated().filter(campaign=campaign_id, role=Role.PLAYER).order_by("pk")


def made_by(campaign_id: int, user: User | None, browser: str) -> QuerySet[SeatClaim]:
    """This visitor's claim in a campaign. There is at most one."""
    claimant = Q(user=user) if user else Q(browser=browser)
    return SeatClaim.objects.current().filter(claimant, seat__campaign=campaign_id)


def ask(invite: Invite, seat_id: int, user: User | None, browser: str) -> SeatClaim:
    """Ask for a seat, in place of any other that this visitor asked for."""
    with changing(invite.campaign_id) as campaign:
        require_open(invite)
        seat = claimable(campaign.pk).filter(pk=seat_id).first()
        if seat is None:
            raise Refusal("That seat cannot be handed over. Pick one from the list.")
        earlier = made_by(campaign.pk, user, browser)
        if same := earlier.filter(seat=seat).exclude(answer=Answer.DECLINED).first():
            return same
        earlier.delete()
        SeatClaim.objects.filter(seat__campaign=campaign, expires_at__lte=timezone.now()).delete()
        codes = {claim.code for claim in SeatClaim.objects.waiting(campaign.pk)}
        if len(codes) >= MOST_WAITING:
            raise Refusal(f"{MOST_WAITING} people are already waiting. Ask your referee to answer them first.")
        return SeatClaim.objects.create(
            invite=invite,
            seat=seat,
            user=user,
            browser="" if user else browser,
            code=secrets.choice([code for code in map(str, range(1000, 10000)) if code not in codes]),
            expires_at=timezone.now() + LIFE,
        )


def withdraw(claim: SeatClaim) -> None:
    with changing(claim.seat.campaign_id):
        SeatClaim.objects.filter(pk=claim.pk, answer=Answer.WAITING).delete()


def _waiting(campaign: Campaign, claim_id: int) -> SeatClaim:
    claim = SeatClaim.objects.waiting(campaign.pk).filter(pk=claim_id).first()
    if claim is None:
        raise Refusal("That request has been answered or withdrawn, or has expired.")
    return claim


def approve(referee: Member, claim_id: int) -> None:
    """Move the seat to the claimant. Whoever held it keeps their account and their other campaigns."""
    with changing(referee.campaign_id) as campaign:
        claim = _waiting(campaign, claim_id)
        seat = claimable(campaign.pk).filter(pk=claim.seat_id).first()
        if seat is None:
            raise Refusal("Only a player's seat can be handed over.")
        if other := find_seat(claim.user_id, campaign.pk):
            raise Refusal(f"They have joined as {other.name} since they asked. Remove {other.name} first, or decline.")
        seat.user = claim.user = claim.user or User.objects.create(name=seat.name)
        seat.save(update_fields=["user"])
        seat.claims.exclude(pk=claim.pk).update(answer=Answer.DECLINED)
        claim.answer, claim.expires_at = Answer.APPROVED, timezone.now() + LIFE
        claim.save()
        log.write(campaign, Kind.NOTICE, f"{referee.name} handed {seat.name}’s seat to a new device.", author=referee)


def decline(referee: Member, claim_id: int) -> None:
    with changing(referee.campaign_id) as campaign:
        claim = _waiting(campaign, claim_id)
        claim.answer = Answer.DECLINED
        claim.save(update_fields=["answer"])


def collect(claim: SeatClaim) -> Member:
    """Spend an approved claim, and return the seat that it won."""
    SeatClaim.objects.filter(pk=claim.pk).delete()
    return claim.seat
