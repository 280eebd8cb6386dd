"""Preparing encounters, which is the referee's alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import autosave, sheets
from campaign.access import for_referees
from campaign.actions import action
from campaign.changes import changing
from campaign.games import rule_set, rule_sets_of
from campaign.models import Member
from characters.profiles import FoeProfile
from combat import encounters
from combat.encounters import encounter_or_404, fighter_or_404
from combat.models import Status
from combat.moves.history import forget_redo
from rules.refusal import Refusal
from rules.schema import read


@for_referees
def encounter_list(request: HttpRequest, seat: Member) -> HttpResponse:
    found, fought = encounters.listed(seat.campaign, request.GET.get("page"))
    context = {"seat": seat, "games": rule_sets_of(seat.campaign), "encounters": found, "fought": fought}
    return render(request, "combat/encounters.html", context)


@for_referees
@action
def create(request: HttpRequest, seat: Member) -> str:
    rules, plan = rule_set(seat.campaign, request.POST.get("game", "")), read(encounters.Plan, request.POST.dict())
    encounter = seat.campaign.encounters.create(rule_set=rules.key, name=plan.name)
    return reverse("encounter", args=[seat.campaign_id, encounter.pk])


@for_referees
def encounter_page(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    screen = encounters.encounter_screen(encounter_or_404(seat, encounter_id))
    return render(request, "combat/encounter.html", {"seat": seat, **screen})


@for_referees
@require_POST
def save_plan(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id):
        return autosave.save_column(edit, encounters.Plan, encounter_or_404(seat, encounter_id))


@for_referees
@require_POST
def save_setup(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id) as campaign:
        encounter = encounter_or_404(seat, encounter_id)
        return sheets.save_in_column(edit, rule_set(campaign, encounter.rule_set).setup, encounter, "setup")


@for_referees
@require_POST
def save_fighter(request: HttpRequest, seat: Member, fighter_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id):
        return autosave.save_column(edit, FoeProfile, fighter_or_404(seat, fighter_id))


@for_referees
@require_POST
def save_fighter_row(request: HttpRequest, seat: Member, fighter_id: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id) as campaign:
        return encounters.edit_fighter_row(campaign, fighter_or_404(seat, fighter_id), edit)


@for_referees
@action
def duplicate(request: HttpRequest, seat: Member, encounter_id: int) -> str:
    return reverse("encounter", args=[seat.campaign_id, encounters.duplicate(encounter_or_404(seat, encounter_id)).pk])


@for_referees
@action
def set_binned(request: HttpRequest, seat: Member, encounter_id: int) -> str:
    encounter = encounter_or_404(seat, encounter_id)
    if encounter.status != Status.PREPARED:
        raise Refusal("A fight that has been played is part of the record, and stays.")
    encounter.binned = "restore" not in request.POST
    encounter.save(update_fields=["binned"])
    forget_redo(seat.campaign)  # or redo could start a fight from the bin
    return reverse("encounters", args=[seat.campaign_id])
