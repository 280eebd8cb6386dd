"""Writing to the log."""

from typing import Any

from campaign.models import Campaign, Entry, Kind


def write(campaign: Campaign, kind: Kind, text: str = "", **fields: Any) -> Entry:
    """Add an entry to the open episode, or between episodes. The campaign must come from `changing`."""
    return Entry.objects.create(
        campaign=campaign, episode_id=campaign.episode_id, version=campaign.version, kind=kind, text=text, **fields
    )
