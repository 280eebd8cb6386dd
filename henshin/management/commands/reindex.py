from typing import Any

from django.core.management.base import BaseCommand

from campaign.models import Campaign
from henshin.search.index import rebuild


class Command(BaseCommand):
    help = "Make every campaign's search index again from its log."

    def handle(self, *args: Any, **options: Any) -> None:
        for campaign in Campaign.objects.all():
            rebuild(campaign)
