from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from campaign.models.campaigns import Campaign, Member
from rules import limits
from rules.events import Telling


class Episode(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="episodes")
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField(default=1)
    title = models.CharField(max_length=limits.NAME)
    synopsis = models.TextField(blank=True)  # the referee's, in Markdown, for everyone
    recap = models.TextField(blank=True)  # the "Previously on…" that opens it, in Markdown
    notes = models.TextField(blank=True)  # for the referee alone
    focus = models.PositiveBigIntegerField(null=True)  # a character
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
    RECAP = "recap"  # the log's copy of its episode's
    FIGHT = "fight"
    OUTCOME = "outcome"


# The few entries that recaps and best moments are picked from. A query must say this to use their indexes.
NOTABLE = models.Q(beat__gt="") | models.Q(marked__gt=0)


class Entry(models.Model):
    """One line of the log. `campaign.audience` decides who may read it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="entries", db_index=False)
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
    beat = models.CharField(max_length=16, blank=True)  # see rules.events.Beat
    marked = models.PositiveBigIntegerField(default=0)  # the version at which its stars or comments last changed
    undone = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "version"]),
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["campaign", "marked"], condition=models.Q(marked__gt=0), name="marked_entries"),
            models.Index(fields=["episode", "id"]),
            models.Index(fields=["episode", "kind", "id"]),
            models.Index(
                fields=["fight", "episode", "id"], condition=models.Q(fight__isnull=False), name="entries_of_a_fight"
            ),
            # It answers who was in an episode without reading a row.
            models.Index(
                fields=["episode", "character", "kind", "secret", "undone"],
                condition=models.Q(character__isnull=False),
                name="parts_in_an_episode",
            ),
            models.Index(fields=["episode", "id"], condition=NOTABLE, name="notable_in_an_episode"),
            models.Index(fields=["character", "id"], condition=NOTABLE, name="notable_of_a_character"),
            models.Index(
                fields=["episode", "beat", "id"], condition=models.Q(beat="focus"), name="focus_of_an_episode"
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @cached_property
    def tellings(self) -> dict[bool, Telling]:
        """Of a rule set's event, which never changes: see `campaign.log.tell`."""
        return {}

    @property
    def is_prose(self) -> bool:
        """Someone's own words, in Markdown. Its `data` may hold what it is a `reply` to, and its `earlier` wordings."""
        return self.kind in (Kind.NARRATION, Kind.SCENE, Kind.SPEECH, Kind.CHAT)
