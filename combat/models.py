from typing import Any, cast

from django.db import models

from campaign.models import Campaign, Episode
from characters.models import Likeness
from rules import limits
from rules.protocol import AnyRuleSet
from rules.state import Figure, Visibility


class Status(models.TextChoices):
    PREPARED = "prepared"
    LIVE = "live"
    ENDED = "ended"


class Encounter(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    rule_set = models.CharField(max_length=32)
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(blank=True)  # for the referee alone
    setup = models.JSONField(default=dict)
    status = models.CharField(max_length=16, choices=Status, default=Status.PREPARED)
    group = models.PositiveBigIntegerField(default=0)  # of a split party, once it has started
    fight = models.JSONField(default=dict)  # the rule set's state, once it has started
    outcome = models.TextField(blank=True)
    line_up = models.CharField(max_length=16, blank=True)  # a digest: see combat.keyframes
    planned_for = models.PositiveIntegerField(null=True)  # an episode's number
    binned = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["campaign", "status"])]

    def __str__(self) -> str:
        return self.name

    @property
    def is_live(self) -> bool:
        return self.status == Status.LIVE


class Fighter(Likeness):
    """A foe or an ally in one encounter."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="fighters")
    sheet = models.JSONField()
    condition = models.JSONField(default=dict)
    visibility = models.CharField(max_length=16, default="secret")
    ally = models.BooleanField(default=False)
    # Adding and removing only flip this, so that undo and redo keep the notes on its card.
    present = models.BooleanField(default=True)
    debut = models.ForeignKey(Episode, models.SET_NULL, null=True, related_name="+")  # where the table first saw it

    class Meta:
        ordering = ["pk"]

    @property
    def figure_id(self) -> str:
        return f"f{self.pk}"

    def figure(self, rules: AnyRuleSet) -> Figure[Any, Any]:
        sheet = rules.foe_sheet.model_validate(self.sheet)
        condition = rules.foe_condition.model_validate(self.condition)
        return Figure(self.figure_id, self.name, sheet, condition, self.ally, cast(Visibility, self.visibility))


class Step(models.Model):
    """What one move changed, so that it can be undone and redone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="steps", db_index=False)
    # In the referee's words, and in the table's.
    label = models.TextField()
    public_label = models.TextField()
    changes = models.JSONField()  # see combat.ledger
    entries = models.JSONField()  # the ids of the log entries that it wrote
    # The fight that was on after it. Now and then, all that its board is drawn from, written like `changes`.
    encounter = models.ForeignKey(Encounter, models.CASCADE, null=True, related_name="steps")
    keyframe = models.JSONField(default=list)
    undone = models.BooleanField(default=False)
    final = models.BooleanField(default=False)  # undo stops here

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["campaign", "id"], condition=models.Q(undone=True), name="steps_to_redo"),
        ]

    def __str__(self) -> str:
        return self.label
