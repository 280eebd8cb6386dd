"""What the referee writes about an episode, and plans for the next."""

import datetime
import secrets
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST
from pydantic import BeforeValidator, Field

from campaign import autosave
from campaign.access import for_referees
from campaign.actions import action
from campaign.changes import changing
from campaign.models import Campaign, Episode, Kind, Member
from characters.cast import cast_of
from combat import focus, guide
from combat.game import Party
from combat.models import Status
from combat.moves import make_move
from rules.refusal import Refusal
from rules.schema import Count, Model, Name, OptionalRowId, RequiredName, Text, read


class Focus(Model):
    focus: OptionalRowId = Field(None, title="The focus character")


class HandedOn(Focus):
    """From a plan to its episode."""

    notes: Text = Field("", title="Notes")
    recap: Text = Field("", title="The recap")


class Details(HandedOn):
    title: RequiredName = Field(title="Title")
    season: Count = Field(1, title="Season")
    synopsis: Text = Field("", title="Synopsis")


class Plan(HandedOn):
    title: Name = Field("", title="Title")
    date: Annotated[datetime.date | None, BeforeValidator(lambda typed: typed or None)] = Field(None, title="The date")


def _edit(request: HttpRequest, campaign: Campaign) -> autosave.Edit:
    edit = autosave.Edit.posted(request)
    star = read(Focus, {edit.field: edit.value}).focus
    if star is not None and not cast_of(campaign).filter(pk=star).exists():
        raise Refusal("That hero is no longer at the table.")
    return edit


def _save_focus(edit: autosave.Edit, seat: Member, campaign: Campaign, episode: Episode) -> HttpResponse:
    """While an episode is on the air, naming its focus character is a move in the games that have one."""

    def store(character: int | None) -> None:
        episode.focus = character
        for rules, group, figure in focus.declarations(Party(campaign), character):
            if figure or focus.declared(episode):
                make_move(seat, f"{rules.key}.focus", {"hero": figure}, secrets.token_hex(16), group=group)
            if figure:
                episode.focus = None
        episode.save(update_fields=["focus"])

    return autosave.save(edit, Focus, {"focus": episode.focus or focus.declared(episode)}, store)


@for_referees
@require_POST
def save_episode(request: HttpRequest, seat: Member, number: int) -> HttpResponse:
    edit = _edit(request, seat.campaign)
    with changing(seat.campaign_id) as campaign:
        episode = get_object_or_404(campaign.episodes, number=number)
        if edit.field == "focus" and episode.pk == campaign.episode_id:
            return _save_focus(edit, seat, campaign, episode)
        response = autosave.save_column(edit, Details, episode)
        if edit.field == "recap":
            episode.entries.filter(kind=Kind.RECAP).update(text=episode.recap, version=campaign.version)
        return response


@for_referees
@require_POST
def save_plan(request: HttpRequest, seat: Member) -> HttpResponse:
    edit = _edit(request, seat.campaign)
    with changing(seat.campaign_id) as campaign:
        plan = guide.plan_of(campaign)
        stored = {field: getattr(plan, field) for field in Plan.model_fields}
        if edit.field == "recap":
            stored["recap"] = guide.recap_for(plan, guide.last_episode(campaign))

        def store(value: Any) -> None:
            setattr(plan, edit.field, value)
            plan.save()

        return autosave.save(edit, Plan, stored, store)


class Choice(Model):
    planned: bool = True


@for_referees
@action
def plan_encounter(request: HttpRequest, seat: Member, encounter_id: int) -> None:
    encounter = get_object_or_404(seat.campaign.encounters, pk=encounter_id)
    if encounter.status != Status.PREPARED:
        raise Refusal("That fight has started already.")
    last = guide.last_episode(seat.campaign)
    encounter.planned_for = (last.number + 1 if last else 1) if read(Choice, request.POST.dict()).planned else None
    encounter.save(update_fields=["planned_for"])
