"""An entry's own link, and starring it or commenting on it. Spectators may too."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from pydantic import Field

from campaign import marks, story
from campaign.access import for_members
from campaign.actions import action
from campaign.audience import Audience
from campaign.models import Kind, Member
from campaign.reading import entry_or_404
from rules.schema import Model, RowId, Text, read


@for_members
def entry_link(request: HttpRequest, seat: Member, entry_id: int) -> HttpResponse:
    """To its place in its episode, or in the log if no story tells it."""
    entry = entry_or_404(seat, entry_id)
    at, episode = {"at": entry.pk}, entry.episode
    if episode and story.entries_of(episode, Audience.of(seat)).filter(pk=entry.pk, undone=False).exists():
        target = f"fight-{entry.pk}" if entry.kind == Kind.FIGHT else f"line-{entry.pk}"
        return redirect(reverse("episode", args=[seat.campaign_id, episode.number], query=at, fragment=target))
    return redirect(reverse("log", args=[seat.campaign_id], query=at, fragment=f"entry-{entry.pk}"))


class Starring(Model):
    starred: bool = True


@for_members
@action
def star(request: HttpRequest, seat: Member, entry_id: int) -> None:
    marks.set_star(seat, entry_or_404(seat, entry_id), read(Starring, request.POST.dict()).starred)


class Remark(Model):
    text: Text = Field("", title="A comment")


@for_members
@action
def comment(request: HttpRequest, seat: Member, entry_id: int) -> None:
    marks.comment(seat, entry_or_404(seat, entry_id), read(Remark, request.POST.dict()).text)


class Binning(Model):
    comment: RowId
    binned: bool = True


@for_members
@action
def bin_comment(request: HttpRequest, seat: Member, entry_id: int) -> None:
    entry, asked = entry_or_404(seat, entry_id), read(Binning, request.POST.dict())
    marks.set_binned(seat, entry, asked.comment, asked.binned)
