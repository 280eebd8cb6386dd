import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member, Role


def new_token() -> str:
    """96 bits in a form that chat apps do not trim or turn into italics."""
    return secrets.token_hex(12)


class Invite(models.Model):
    """A link that seats anyone who opens it. The token is kept as it is, because referees show it again and again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites", db_index=False)
    role = models.CharField(max_length=16, choices=Role, default=Role.PLAYER)
    token = models.CharField(max_length=24, unique=True, default=new_token)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "role"], name="one_invite_a_role")]

    def __str__(self) -> str:
        return f"Invite for a {self.role}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])


class ScreenLink(models.Model):
    """A link that opens the big screen and nothing else. It gives no seat."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    token = models.CharField(max_length=24, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"Big screen of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("screen", args=[self.token])


class Answer(models.TextChoices):
    WAITING = "waiting"
    APPROVED = "approved"
    DECLINED = "declined"


class SeatClaimQuerySet(models.QuerySet["SeatClaim"]):
    def current(self) -> "SeatClaimQuerySet":
        return self.filter(expires_at__gt=timezone.now()).select_related("seat")

    def waiting(self, campaign_id: int) -> "SeatClaimQuerySet":
        """What a campaign's referees have yet to answer, oldest first."""
        return self.current().filter(seat__campaign=campaign_id, answer=Answer.WAITING).order_by("pk")


class SeatClaim(models.Model):
    """Someone's "I have played here before": a request to take over a player's seat."""

    invite = models.ForeignKey(Invite, models.CASCADE, related_name="claims")
    seat = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    # A claimant is known by their user or, if signed out, by their browser. Approval gives the latter a user.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="claims")
    browser = models.CharField(max_length=64, blank=True)
    # Shown to the claimant and to the referees, who can then tell two claimants apart.
    code = models.CharField(max_length=4)
    answer = models.CharField(max_length=16, choices=Answer, default=Answer.WAITING)
    expires_at = models.DateTimeField()

    objects = SeatClaimQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Claim {self.code}"
