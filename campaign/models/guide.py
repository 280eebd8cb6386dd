from django.db import models
from django.utils import timezone

from campaign.models.campaigns import Campaign, Member
from campaign.models.log import Entry
from rules import limits


class NextEpisode(models.Model):
    """The referee's plan. The table is told its title and date, and nothing else."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    title = models.CharField(max_length=limits.NAME, blank=True)
    date = models.DateField(null=True)
    notes = models.TextField(blank=True)
    focus = models.PositiveBigIntegerField(null=True)  # a character
    recap = models.TextField(blank=True)  # empty until the referee edits the one that writes itself

    def __str__(self) -> str:
        return self.title


class Star(models.Model):
    """Like a comment, it is seen by whoever may read its entry."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="stars", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "member"], name="one_star_a_seat")]

    def __str__(self) -> str:
        return f"Star {self.pk}"


class Comment(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="comments")
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    text = models.TextField()
    # It and the referees still see the comment, and can restore it.
    binned_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Comment {self.pk}"

    def is_in_hands_of(self, seat: Member) -> bool:
        """Its author cannot restore what a referee removed."""
        return seat.is_referee or (self.author_id == seat.pk and self.binned_by_id in (None, seat.pk))
