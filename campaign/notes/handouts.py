"""Showing a note or a picture to the table.

`Campaign.handout` holds all that an open page is sent: the `note` and `picture` by number, the `title`, and the
`version` at which it was shown. The page then fetches the rest, so a handout adds no query to a move.
"""

from campaign import log
from campaign.models import Campaign, Kind, Member, Note, NotePicture
from campaign.notes.reading import notes_for, pictures_for
from campaign.notes.writing import set_secret

WHOLE_NOTE = 0  # in place of a picture's number
_YELLOW = "#ffd23f"


def find(campaign_id: int, note: int, picture: int, referee: bool = False) -> Note | NotePicture | None:
    if picture == WHOLE_NOTE:
        return notes_for(campaign_id, referee).filter(number=note).first()
    return pictures_for(campaign_id, referee).select_related("note").filter(note__number=note, number=picture).first()


def on_show(campaign: Campaign) -> Note | NotePicture | None:
    return find(campaign.pk, campaign.handout["note"], campaign.handout["picture"]) if campaign.handout else None


def show(seat: Member, shown: Note | NotePicture) -> None:
    """A secret note becomes the table's. A picture from one does, and the note stays secret."""
    if isinstance(shown, Note):
        set_secret(seat, shown, False)
        which = {"note": shown.number, "picture": WHOLE_NOTE}
    else:
        shown.secret, shown.handed_out = False, True
        shown.save(update_fields=["secret", "handed_out"])
        which = {"note": shown.note.number, "picture": shown.number}
    campaign = seat.campaign
    campaign.handout = {**which, "title": str(shown), "version": campaign.version}
    campaign.save(update_fields=["handout"])
    log.write(campaign, Kind.NOTICE, f"Handout: {shown}", author=seat, colour=_YELLOW, data={"handout": which})


def put_away(campaign: Campaign) -> None:
    campaign.handout = {}
    campaign.save(update_fields=["handout"])


def put_away_if_withdrawn(campaign: Campaign) -> None:
    if campaign.handout and not on_show(campaign):
        put_away(campaign)
