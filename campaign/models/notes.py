from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member, Picture
from rules import limits


class Subject(models.TextChoices):
    PLACE = "place"
    PERSON = "person"
    FACTION = "faction"
    LORE = "lore"


class Note(models.Model):
    """A page about the setting. `campaign.notes.reading` decides who may read it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes", db_index=False)
    # Addresses, handouts and the log name a note by this, so that they survive an export.
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=limits.NAME)
    former_titles = models.JSONField(default=list)  # those that links still use
    subject = models.CharField(max_length=16, choices=Subject, default=Subject.LORE)
    tags = models.CharField(max_length=limits.LINE, blank=True)  # separated by commas
    text = models.TextField(blank=True)
    aside = models.TextField(blank=True)  # the part for the referee alone
    secret = models.BooleanField(default=False)  # all of it is for the referee alone
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    binned = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_note_a_number")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("note", args=[self.campaign_id, self.number])

    @property
    def tag_list(self) -> list[str]:
        return [tag for tag in self.tags.split(", ") if tag]

    def may_be_binned_by(self, seat: Member) -> bool:
        return seat.is_referee or (self.author_id == seat.pk and not self.secret and not seat.is_spectator)


class NoteVersion(models.Model):
    """One of a note's two texts, as one person left it."""

    note = models.ForeignKey(Note, models.CASCADE, related_name="versions")
    part = models.CharField(max_length=8)  # "text" or "aside"
    text = models.TextField(blank=True)
    # Of the aside, or written while the note was secret. Sharing a note does not share its drafts.
    secret = models.BooleanField()
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Version {self.pk}"


class NotePicture(models.Model):
    note = models.ForeignKey(Note, models.CASCADE, related_name="pictures", db_index=False)
    number = models.PositiveIntegerField()  # within its note, whose text places it as ![](1)
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="+")
    thumbnail = models.ForeignKey(Picture, models.CASCADE, related_name="+")
    caption = models.CharField(max_length=limits.LINE, blank=True)
    secret = models.BooleanField(default=False)
    handed_out = models.BooleanField(default=False)  # so the table may see it, even if its note is secret
    binned = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["note", "number"], name="one_picture_a_number")]

    def __str__(self) -> str:
        return self.caption or "A picture"
