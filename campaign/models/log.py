from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member
from rules import limits


class Episode(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="episodes")
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField(default=1)
    title = models.CharField(max_length=limits.NAME)
    synopsis = models.TextField(blank=True)  # the referee's, in Markdown, for everyone
    recap = models.TextField(blank=True)  # the "Previously on…" that opens it, in Markdown
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    to_be_continued = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_episode_a_number")]

    def __str__(self) -> str:
        return f"Episode {self.number}: {self.title}"


class Kind(models.TextChoices):
    NARRATION = "narration"
    SCENE = "scene"
    SPEECH = "speech"  # in character
    CHAT = "chat"  # out of character
    ROLL = "roll"  # /roll
    EVENT = "event"  # told by a rule set
    CREATION = "creation"  # a rule set's dice for a new character
    NOTICE = "notice"  # told by the app: a score changed, a seat handed over
    UNDO = "undo"
    EPISODE = "episode"
    FIGHT = "fight"
    OUTCOME = "outcome"


class Entry(models.Model):
    """One line of the log. `campaign.audience` decides who may read it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="entries")
    # The campaign's version when this was written or last changed.
    version = models.PositiveBigIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    # A secret is for the referees, and for the confidant if there is one.
    secret = models.BooleanField(default=False)
    confidant = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    # As they were at the time, so that a renamed or deleted character leaves the log readable.
    speaker = models.CharField(max_length=limits.LINE, blank=True)
    group = models.CharField(max_length=limits.NAME, blank=True)  # while the party is split
    colour = models.CharField(max_length=7, blank=True)
    text = models.TextField(blank=True)
    rule_set = models.CharField(max_length=32, blank=True)
    data = models.JSONField(default=dict)
    # Plain numbers, because characters and encounters live in apps above this one.
    character = models.PositiveBigIntegerField(null=True)
    fight = models.PositiveBigIntegerField(null=True)
    undone = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["campaign", "version"]), models.Index(fields=["campaign", "id"])]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def is_prose(self) -> bool:
        """Someone's own words, in Markdown. Its `data` may hold what it is a `reply` to, and its `earlier` wordings."""
        return self.kind in (Kind.NARRATION, Kind.SCENE, Kind.SPEECH, Kind.CHAT)
