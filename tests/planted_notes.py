"""Notes for the planted campaign, with a secret in every part that can hold one."""

from campaign.changes import changing
from campaign.models import ScreenLink
from campaign.notes import handouts, writing

SECRETS_IN_NOTES = {
    "a secret note's title": "Lairzz",
    "a secret note's text": "Hoardzz",
    "a secret note's tag": "Spoilerzz",
    "a secret note's picture": "LairPixelszz",
    "the referee's part of a note": "Trapzz",
    "an earlier wording of the referee's part": "Snarezz",
    "a note's draft from before it was shared": "Draftzz",
    "a secret picture in a shared note": "TunnelPixelszz",
    "its caption": "Tunnelzz",
    "a secret note in the bin": "Scrapzz",
}


def plant_notes(referee, player):
    """Note 1 is on show and note 2 is secret. Each has two pictures, and links to the other."""
    with changing(referee.campaign_id) as referee.campaign:
        campaign = referee.campaign

        def note(**typed):
            return writing.create(referee, writing.RefereesPage(**typed), secret=True)

        shared = note(title="Harbour", text="Draftzz", aside="Snarezz")
        secret = note(title="Lairzz", text="Hoardzz, under [[Harbour]] since [[Episode 1]]", tags="Spoilerzz")
        campaign.notes.filter(pk=note(title="Scrapzz").pk).update(binned=True)
        writing.write(referee, shared, "text", "Boats. ![](1) ![](2)")
        writing.write(referee, shared, "aside", "Trapzz leads to [[Lairzz]]")
        for owner, number, data, fields in [
            (shared, 1, b"Boats", {}),
            (shared, 2, b"TunnelPixelszz", {"secret": True, "caption": "Tunnelzz"}),
            (secret, 1, b"LairPixelszz", {}),
            (secret, 2, b"LairPixelszz", {}),
        ]:
            picture = campaign.pictures.create(data=data)
            owner.pictures.create(number=number, picture=picture, thumbnail=picture, **fields)
        handouts.show(referee, shared)
        campaign.notes.filter(pk=shared.pk).update(author=player)
    return {
        "screen": ScreenLink.objects.create(campaign=campaign).token,
        "note_versions": [owner.versions.order_by(end)[0].pk for end in ("pk", "-pk") for owner in (shared, secret)],
    }
