from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import for_members
from campaign.models import Member
from combat.game import Game
from combat.table import Table


@for_members
def picture(request: HttpRequest, seat: Member, picture_id: int) -> HttpResponse:
    """A player may fetch just the pictures that the cast and their table show."""
    if not seat.is_referee:
        game = Game(seat.campaign)
        portrait = any(hero.picture_id == picture_id for hero in game.characters.values())
        if not portrait and all(piece.picture_id != picture_id for piece in Table(game, False).pieces.values()):
            raise Http404
    data = get_object_or_404(seat.campaign.pictures, pk=picture_id).data
    return HttpResponse(bytes(data), content_type="image/webp", headers={"Cache-Control": "private, max-age=86400"})
