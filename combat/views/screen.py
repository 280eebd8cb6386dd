"""The big screen, which its link alone opens, and the page on which that link is made and revoked."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign import pictures
from campaign.access import for_referees
from campaign.actions import action
from campaign.models import Member, Note, ScreenLink
from campaign.notes import handouts
from campaign.notes.reading import pictures_for
from campaign.parameters import number_in
from campaign.sharing import share
from combat.pictures import shown_picture
from combat.screen import Screen


def _link(token: str) -> ScreenLink:
    return get_object_or_404(ScreenLink.objects.select_related("campaign"), token=token, campaign__binned=False)


@require_safe
@never_cache
def screen(request: HttpRequest, screen_token: str) -> HttpResponse:
    return render(request, "combat/screen/screen.html", {"screen": Screen(_link(screen_token))})


@require_safe
@never_cache
def news(request: HttpRequest, screen_token: str) -> HttpResponse:
    """The screen asks every second. While nothing changes, that is one query and an empty answer."""
    link, seen = _link(screen_token), number_in(request.GET, "version")
    version = link.campaign.version
    if seen == version:
        return HttpResponse(status=204)
    drawn = Screen(link)
    calls = [] if seen is None else drawn.roll_calls(seen)
    return JsonResponse({"version": version, "html": drawn.draw(), "calls": calls})


@require_safe
def picture(request: HttpRequest, screen_token: str, picture_id: int) -> HttpResponse:
    return pictures.respond(shown_picture(_link(screen_token).campaign, picture_id))


@require_safe
def handout_picture(request: HttpRequest, screen_token: str, picture_number: int) -> HttpResponse:
    """Just those of the handout that is on show."""
    campaign = _link(screen_token).campaign
    shown = handouts.on_show(campaign)
    if isinstance(shown, Note):
        shown = pictures_for(campaign.pk, referee=False).filter(note=shown, number=picture_number).first()
    if shown is None or shown.number != picture_number:
        raise Http404
    return pictures.respond(shown.picture)


@for_referees
def link_page(request: HttpRequest, seat: Member) -> HttpResponse:
    link = ScreenLink.objects.filter(campaign=seat.campaign_id).first()
    shared = link and share(request, link.get_absolute_url())
    return render(request, "combat/screen/link.html", {"seat": seat, "opened": link, "shared": shared})


@for_referees
@action
def set_link(request: HttpRequest, seat: Member) -> str:
    if "revoke" in request.POST:
        ScreenLink.objects.filter(campaign=seat.campaign).delete()
    else:
        ScreenLink.objects.get_or_create(campaign=seat.campaign)
    return reverse("big-screen", args=[seat.campaign_id])
