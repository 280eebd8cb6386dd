"""A character's page, and restoring an earlier sheet from it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaign.access import for_members, for_players
from campaign.actions import action
from campaign.models import Member
from characters import cast, versions
from characters.editing import editable
from combat.careers import career_screen
from rules.refusal import Refusal
from rules.schema import Model, OptionalRowId, RowId, read


class Earlier(Model):
    before: OptionalRowId = None


@for_members
def career(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    hero = get_object_or_404(cast.cast_of(seat.campaign), pk=character_id)
    screen = career_screen(seat, hero, read(Earlier, request.GET.dict()).before)
    return render(request, "combat/career.html", {"seat": seat, **screen})


class Restoring(Model):
    version: RowId


@for_players
@action
def restore(request: HttpRequest, seat: Member, character_id: int) -> str:
    hero = editable(seat, character_id)
    version = versions.readable(seat, hero).filter(pk=read(Restoring, request.POST.dict()).version).first()
    if version is None:
        raise Refusal("There is no such version of this sheet.")
    if versions.restore(seat, hero, version):
        cast.notice(seat.campaign, hero, f"{seat.name} restores an earlier version of {hero.name}’s sheet.")
    return reverse("career", args=[seat.campaign_id, hero.pk])
