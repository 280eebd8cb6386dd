from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import for_members
from campaign.models import Member
from campaign.pictures import respond
from combat.pictures import shown_picture


@for_members
def picture(request: HttpRequest, seat: Member, picture_id: int) -> HttpResponse:
    if seat.is_referee:
        return respond(get_object_or_404(seat.campaign.pictures, pk=picture_id))
    return respond(shown_picture(seat.campaign, picture_id))
