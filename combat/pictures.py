"""Which portraits and foes' pictures the table may see."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.models import Campaign, Picture
from characters.cast import cast_of
from combat.game import Party
from combat.table import Tables


def shown_picture(campaign: Campaign, picture_id: int) -> Picture:
    """A player may fetch just the pictures that the cast and their table show."""
    shown = (
        piece.picture_id for table in Tables(Party(campaign), referee=False).all for piece in table.pieces.values()
    )
    picture = get_object_or_404(campaign.pictures, pk=picture_id)
    if not cast_of(campaign).filter(picture=picture).exists() and picture_id not in shown:
        raise Http404
    return picture
