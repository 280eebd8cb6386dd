from typing import Any

from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Comment, Entry, User
from rules import limits


class Demo(models.Model):
    """Marks the campaign that `--demo` made. A name would not do: a real campaign can have the same one."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Demo of {self.campaign}"


class ApiToken(models.Model):
    """Lets a script act as its maker. The token itself is shown once and never stored."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=limits.NAME)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_on = models.DateField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Webhook(models.Model):
    """A campaign's Discord channel, and how far the posting has got."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # The parts of its address. No host is stored, so no row can send a request anywhere but to Discord.
    number = models.CharField(max_length=20)
    token = models.CharField(max_length=200)
    thread = models.CharField(max_length=20, blank=True)
    posts_log = models.BooleanField(default=True)
    posts_waiting = models.BooleanField(default=True)
    # What has been put into messages: the campaign's version, its last entry, and the open prompts.
    version = models.PositiveBigIntegerField(default=0)
    entry = models.PositiveBigIntegerField(default=0)
    announced = models.JSONField(default=list)
    outbox = models.JSONField(default=list)  # the messages that Discord has yet to take
    due_at = models.DateTimeField(default=timezone.now)  # nothing is sent before this
    claimed_until = models.DateTimeField(default=timezone.now)  # by the process that is posting
    delivered_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)  # in a row
    rejected = models.PositiveIntegerField(default=0)  # messages that Discord would not have
    problem = models.TextField(blank=True)
    stopped = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Webhook …{self.number[-4:]}"


class Mention(models.Model):
    """Someone's wish to be mentioned on Discord when it is their move."""

    user = models.OneToOneField(User, models.CASCADE, related_name="mention")
    number = models.CharField(max_length=20)  # their Discord user ID

    def __str__(self) -> str:
        return f"Mention of {self.user}"


class IndexWithText(models.Index):
    """Its last field is a text of any length, which PostgreSQL cannot index, and so leaves out."""

    def create_sql(self, model: Any, schema_editor: Any, using: str = "", **options: Any) -> Any:
        fields = self.fields if schema_editor.connection.vendor == "sqlite" else self.fields[:-1]
        return models.Index(fields=fields, name=self.name).create_sql(model, schema_editor, using, **options)


class SearchText(models.Model):
    """An entry or a comment as some readers get it, folded. Like `SearchMark`, it can always be made again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    comment = models.ForeignKey(Comment, models.CASCADE, null=True, related_name="+")  # on the entry
    readers = models.BigIntegerField()  # see henshin.search.index
    text = models.TextField()

    class Meta:
        # SQLite searches twice as fast when it need not visit the rows.
        indexes = [IndexWithText(fields=["campaign", "entry", "id", "readers", "text"], name="words_of_a_log")]

    def __str__(self) -> str:
        return self.text


class SearchMark(models.Model):
    """How far a campaign's log has been indexed: every entry up to this one, as it stood at this version."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    entry = models.PositiveBigIntegerField(default=0)
    version = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"Indexed to entry {self.entry}"
