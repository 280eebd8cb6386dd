"""An entry's own link, and starring it or commenting on it. Spectators may too."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from pydantic import Field

from campaign import marks, story
from campaign.access import for_members
from campaign.actions import action
from campaign.audience import Audience
from campaign.models import Entry, Kind, Member
from rules.schema import Model, RowId, Text, read


def _readable(seat: Member, entry_id: int) -> Entry:
    return get_object_or_404(Audience.of(seat).readable(seat.campaign.entries.all()), pk=entry_id)


@for_members
def entry_link(request: HttpRequest, seat: Member, entry_id: int) -> HttpResponse:
    """To its place in its episode, or in the log if no story tells it."""
    entry = _readable(seat, entry_id)
    at, episode = urlencode({"at": entry.pk}), entry.episode
    if episode and story.entries_of(episode, Audience.of(seat)).filter(pk=entry.pk, undone=False).exists():
        target = f"fight-{entry.pk}" if entry.kind == Kind.FIGHT else f"line-{entry.pk}"
        return redirect(f"{reverse('episode', args=[seat.campaign_id, episode.number])}?{at}#{target}")
    return redirect(f"{reverse('log', args=[seat.campaign_id])}?{at}#entry-{entry.pk}")


class Starring(Model):
    starred: bool = True


@for_members
@action
def star(request: HttpRequest, seat: Member, entry_id: int) -> None:
    marks.set_star(seat, _readable(seat, entry_id), read(Starring, request.POST.dict()).starred)


class Remark(Model):
    text: Text = Field("", title="A comment")


@for_members
@action
def comment(request: HttpRequest, seat: Member, entry_id: int) -> None:
    marks.comment(seat, _readable(seat, entry_id), read(Remark, request.POST.dict()).text)


class Binning(Model):
    comment: RowId
    binned: bool = True


@for_members
@action
def bin_comment(request: HttpRequest, seat: Member, entry_id: int) -> None:
    entry, asked = _readable(seat, entry_id), read(Binning, request.POST.dict())
    marks.set_binned(seat, entry, asked.comment, asked.binned)
