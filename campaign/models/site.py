from django.db import models

from campaign.models.people import User


class SignUp(models.TextChoices):
    INVITED = "invited", "By invitation"
    OPEN = "open", "Open"
    CLOSED = "closed", "Closed"


class Site(models.Model):
    """What the owner has decided for the whole server. There is one row, from their first decision on."""

    sign_up = models.CharField(max_length=16, choices=SignUp, default=SignUp.INVITED)
    anyone_starts_campaigns = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "This server"

    @classmethod
    def current(cls) -> "Site":
        return cls.objects.first() or cls(pk=1)

    def lets_start_campaigns(self, user: User) -> bool:
        return user.is_owner or user.starts_campaigns or self.anyone_starts_campaigns
