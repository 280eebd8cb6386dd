"""The bestiary, which is the referee's alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import autosave, sheets
from campaign.access import for_referees
from campaign.actions import action, done
from campaign.changes import changing
from campaign.games import rule_set, rule_sets_of
from campaign.models import Member
from campaign.pictures import attach_upload
from characters import bestiary
from characters.bestiary import foe_or_404
from characters.creation import missing_ready_made
from characters.forms import foe_identity_form, foe_sheet_form
from characters.models import Foe
from characters.profiles import FoeProfile


@for_referees
def bestiary_page(request: HttpRequest, seat: Member) -> HttpResponse:
    context = {
        "seat": seat,
        "games": rule_sets_of(seat.campaign),
        "listings": bestiary.listings(bestiary.foes_of(seat.campaign)),
        "binned": bestiary.foes_of(seat.campaign, binned=True),
        "can_stock": bool(bestiary.missing_stock(seat.campaign)),
        "can_cast": bool(missing_ready_made(seat.campaign)),
    }
    return render(request, "characters/bestiary.html", context)


@for_referees
def new_foe(request: HttpRequest, seat: Member, game: str) -> HttpResponse:
    rules, data = rule_set(seat.campaign, game), request.POST if request.method == "POST" else None
    identity, sheet = foe_identity_form(data), foe_sheet_form(rules, data)
    if all([identity.is_valid(), sheet.is_valid()]):
        with changing(seat.campaign_id) as campaign:
            foe = campaign.foes.create(rule_set=game, sheet=sheet.value.model_dump(), **identity.value.model_dump())
        return redirect("foe", seat.campaign_id, foe.pk)
    return render(request, "characters/new_foe.html", {"seat": seat, "identity": identity, "sheet": sheet})


@for_referees
def foe_page(request: HttpRequest, seat: Member, foe_id: int) -> HttpResponse:
    return render(request, "characters/foe.html", {"seat": seat, **bestiary.foe_screen(foe_or_404(seat, foe_id))})


@for_referees
@require_POST
def save_profile(request: HttpRequest, seat: Member, foe_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id):
        return autosave.save_column(edit, FoeProfile, foe_or_404(seat, foe_id))


@for_referees
@require_POST
def save_sheet(request: HttpRequest, seat: Member, foe_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id) as campaign:
        foe = foe_or_404(seat, foe_id)
        return sheets.save_in_column(edit, rule_set(campaign, foe.rule_set).foe_sheet, foe, "sheet")


@for_referees
@require_POST
def picture(request: HttpRequest, seat: Member, foe_id: int) -> HttpResponse:
    attach_upload(request, seat.campaign_id, Foe.objects.filter(pk=foe_or_404(seat, foe_id).pk))
    return done()


@for_referees
@action
def stock(request: HttpRequest, seat: Member) -> str:
    bestiary.stock(seat.campaign)
    return reverse("bestiary", args=[seat.campaign_id])


@for_referees
@action
def duplicate(request: HttpRequest, seat: Member, foe_id: int) -> str:
    return reverse("foe", args=[seat.campaign_id, bestiary.duplicate(foe_or_404(seat, foe_id)).pk])


@for_referees
@action
def set_binned(request: HttpRequest, seat: Member, foe_id: int) -> str:
    Foe.objects.filter(pk=foe_or_404(seat, foe_id).pk).update(binned="restore" not in request.POST)
    return reverse("bestiary", args=[seat.campaign_id])
