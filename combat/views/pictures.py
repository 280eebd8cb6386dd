from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import for_members
from campaign.models import Member
from combat.game import Party
from combat.table import Tables


@for_members
def picture(request: HttpRequest, seat: Member, picture_id: int) -> HttpResponse:
    """A player may fetch just the pictures that the cast and their table show."""
    if not seat.is_referee:
        party = Party(seat.campaign)
        shown = (piece.picture_id for table in Tables(party, referee=False).all for piece in table.pieces.values())
        if picture_id not in (hero.picture_id for hero in party.characters.values()) and picture_id not in shown:
            raise Http404
    data = get_object_or_404(seat.campaign.pictures, pk=picture_id).data
    return HttpResponse(bytes(data), content_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})
