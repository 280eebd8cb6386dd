from campaign.models.campaigns import Campaign, Member, Picture, Role
from campaign.models.log import Entry, Episode, Kind
from campaign.models.people import User

__all__ = ["Campaign", "Entry", "Episode", "Kind", "Member", "Picture", "Role", "User"]
