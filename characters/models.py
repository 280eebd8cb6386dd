from typing import Any, cast

from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Episode, Member, Picture
from rules import limits
from rules.protocol import AnyRuleSet
from rules.state import Figure, Gone


class Likeness(models.Model):
    """What heroes and foes have in common, whatever the game."""

    name = models.CharField(max_length=limits.NAME)
    colour = models.CharField(max_length=7)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    tags = models.CharField(max_length=limits.LINE, blank=True)  # separated by commas
    tactics = models.TextField(blank=True)  # for the referee alone

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def likeness(self) -> dict[str, Any]:
        """These fields, to make a copy from."""
        return {field: getattr(self, field) for field in ("name", "colour", "picture_id", "tags", "tactics")}


class Character(Likeness):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Member, models.PROTECT, null=True, related_name="characters")
    lent_to = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    benched = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)  # in the cast and the guide, but no longer at the table
    gone = models.CharField(max_length=8, blank=True)  # "dead" or "lost", in every game
    group = models.PositiveBigIntegerField(default=0)  # of a split party
    orders = models.JSONField(default=list)  # standing ones, as "<game>.<kind of prompt>"
    roll_call = models.CharField(max_length=limits.LINE, blank=True)
    background = models.TextField(blank=True)
    notes = models.TextField(blank=True)  # for its player and the referee
    # Both by rule set. They are apart, so that typing and taking damage never overwrite each other.
    sheets = models.JSONField(default=dict)
    conditions = models.JSONField(default=dict)
    binned = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        # With any second field, SQLite would prefer the index of all a campaign's characters.
        indexes = [models.Index(fields=["campaign"], condition=models.Q(retired=False), name="at_the_table")]

    @property
    def figure_id(self) -> str:
        return f"h{self.pk}"

    def figure(self, rules: AnyRuleSet) -> Figure[Any, Any]:
        sheet = rules.sheet.model_validate(self.sheets[rules.key])
        condition = rules.condition.model_validate(self.conditions.get(rules.key, {}))
        return Figure(self.figure_id, self.name, sheet, condition, benched=self.benched, gone=cast(Gone, self.gone))

    def is_in_hands_of(self, seat: Member) -> bool:
        return seat.id in (self.player_id, self.lent_to_id) and not (seat.is_spectator or self.gone or self.retired)

    def may_be_edited_by(self, seat: Member) -> bool:
        """Someone who has it on loan plays it, but neither edits it nor reads its notes."""
        return seat.is_referee or (not seat.is_spectator and self.gone != "lost" and seat.pk == self.player_id)


class Foe(Likeness):
    """A bestiary entry. Encounters hold copies of it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="foes")
    rule_set = models.CharField(max_length=32)
    sheet = models.JSONField()
    binned = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]


class SheetVersion(models.Model):
    """A sheet as it was until someone changed it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="versions")
    rule_set = models.CharField(max_length=32, blank=True)  # none for the profile
    sheet = models.JSONField()
    player = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")  # whose hero it was
    # Who replaced it, and when.
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    episode = models.ForeignKey(Episode, models.SET_NULL, null=True, related_name="+")
    replaced_at = models.DateTimeField(default=timezone.now)
    alone = models.BooleanField(default=False)  # by restoring another, so that the next edit makes a version too

    def __str__(self) -> str:
        return f"Version {self.pk}"
