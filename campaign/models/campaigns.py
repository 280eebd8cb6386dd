from django.conf import settings
from django.db import models
from django.utils import timezone

from rules import limits

# The version of the JSON that a campaign's rows hold: settings, sheets, conditions, events and moves.
FORMAT = 1


class Campaign(models.Model):
    name = models.CharField(max_length=limits.NAME)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    rule_sets = models.JSONField(default=list)
    # Both by rule set: its house rules, and what it remembers between fights.
    settings = models.JSONField(default=dict)
    tables = models.JSONField(default=dict)
    # By number: the groups that have split from the main party, which is 0, and each group's scene.
    groups = models.JSONField(default=dict)
    scenes = models.JSONField(default=dict)
    # The minutes that a prompt waits, or 0; since when each open one has waited; and when the first falls due.
    deadline = models.PositiveIntegerField(default=0)
    waits = models.JSONField(default=dict)
    due_at = models.DateTimeField(null=True, db_index=True)
    away = models.JSONField(default=list)  # the ids of seats
    handout = models.JSONField(default=dict)  # what is on show: see campaign.notes.handouts
    episode = models.ForeignKey("Episode", models.SET_NULL, null=True, related_name="+")
    # Counts every change, and never goes back. An open page says which version it has seen.
    version = models.PositiveBigIntegerField(default=0)
    binned = models.BooleanField(default=False)  # closed to everyone, until a referee restores it
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    REFEREE = "referee"
    PLAYER = "player"
    SPECTATOR = "spectator"


class MemberQuerySet(models.QuerySet["Member"]):
    def seated(self) -> "MemberQuerySet":
        return self.filter(removed=False, campaign__binned=False)


class Member(models.Model):
    """A seat at a campaign's table. Characters and whispers belong to the seat, whoever sits in it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    name = models.CharField(max_length=limits.NAME)
    role = models.CharField(max_length=16, choices=Role)
    removed = models.BooleanField(default=False)
    read_to = models.PositiveBigIntegerField(default=0)  # the id of the last entry read

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], condition=models.Q(removed=False), name="one_seat")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_referee(self) -> bool:
        return self.role == Role.REFEREE

    @property
    def is_spectator(self) -> bool:
        return self.role == Role.SPECTATOR


class Receipt(models.Model):
    """A one-time key that has been used, so that a double tap or a retry acts once."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    redirect = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_use_a_key")]

    def __str__(self) -> str:
        return self.key


class Picture(models.Model):
    """An upload, re-encoded as WebP. It never changes, so browsers may keep it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"Picture {self.pk}"
