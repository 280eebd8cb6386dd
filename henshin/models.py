from django.db import models

from campaign.models import Campaign


class Demo(models.Model):
    """Marks the campaign that `--demo` made. A name would not do: a real campaign can have the same one."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Demo of {self.campaign}"
