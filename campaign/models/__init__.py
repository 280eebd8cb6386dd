from campaign.models.campaigns import Campaign, Member, Picture, Role
from campaign.models.guide import Comment, NextEpisode, Star
from campaign.models.invites import Answer, Invite, ScreenLink, SeatClaim
from campaign.models.log import Entry, Episode, Kind
from campaign.models.notes import Note, NotePicture, NoteVersion, Subject
from campaign.models.people import SignInLink, User
from campaign.models.site import SignUp, Site

__all__ = [
    "Answer",
    "Campaign",
    "Comment",
    "Entry",
    "Episode",
    "Invite",
    "Kind",
    "Member",
    "NextEpisode",
    "Note",
    "NotePicture",
    "NoteVersion",
    "Picture",
    "Role",
    "ScreenLink",
    "SeatClaim",
    "SignInLink",
    "SignUp",
    "Site",
    "Star",
    "Subject",
    "User",
]
