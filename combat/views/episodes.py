"""Reading episodes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from pydantic import Field

from campaign import autosave, story
from campaign.access import for_members, for_referees
from campaign.audience import Audience
from campaign.changes import changing
from campaign.models import Member
from rules.schema import Model, RequiredName


class Title(Model):
    title: RequiredName = Field(title="Title")


@for_members
def episode_list(request: HttpRequest, seat: Member) -> HttpResponse:
    return render(request, "combat/episodes.html", {"seat": seat})


@for_members
def episode_page(request: HttpRequest, seat: Member, number: int) -> HttpResponse:
    episode = get_object_or_404(seat.campaign.episodes, number=number)
    context = {
        "seat": seat,
        "episode": episode,
        "passages": story.passages(episode, Audience.of(seat)),
        "neighbours": seat.campaign.episodes.filter(number__in=[number - 1, number + 1]).order_by("number"),
    }
    return render(request, "combat/episode.html", context)


@for_members
def entry_link(request: HttpRequest, seat: Member, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(Audience.of(seat).readable(seat.campaign.entries.all()), pk=entry_id)
    if entry.episode:
        return redirect(f"{reverse('episode', args=[seat.campaign_id, entry.episode.number])}#line-{entry.pk}")
    return redirect(f"{reverse('log', args=[seat.campaign_id])}#entry-{entry.pk}")


@for_referees
@require_POST
def save_title(request: HttpRequest, seat: Member, number: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id) as campaign:
        return autosave.save_column(edit, Title, get_object_or_404(campaign.episodes, number=number))
