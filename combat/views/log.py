"""Reading the log in pages, and what can be done with one of its entries."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from pydantic import Field

from campaign import log, marks, reading, transcript
from campaign.access import for_members, for_players
from campaign.actions import done
from campaign.audience import Audience
from campaign.dialects import DIALECTS
from campaign.models import Kind, Member
from combat.live.pages import Page
from rules.schema import Count, Model, RowId, Text, read

MOST_COPIED = 500


def _lines(request: HttpRequest, seat: Member, found: reading.Page) -> HttpResponse:
    return render(request, "combat/log_lines.html", {"seat": seat, "page": request.GET.get("page", ""), "log": found})


def _audience(request: HttpRequest, seat: Member) -> Audience:
    return Page.named(request.GET.get("page", "")).audience(seat)


@for_members
def earlier(request: HttpRequest, seat: Member, before: int) -> HttpResponse:
    return _lines(request, seat, reading.earlier(seat.campaign, _audience(request, seat), before))


@for_members
def later(request: HttpRequest, seat: Member, after: int) -> HttpResponse:
    return _lines(request, seat, reading.later(seat.campaign, _audience(request, seat), after))


class Read(Model):
    entry: RowId


@for_members
@require_POST
def mark_read(request: HttpRequest, seat: Member) -> HttpResponse:
    reading.mark_read(seat, read(Read, request.POST.dict()).entry)
    return done()


class Copy(Model):
    count: Count = Field(1, title="How many entries")
    dialect: str = "bbcode"


@for_members
def entry_menu(request: HttpRequest, seat: Member, entry_id: int) -> HttpResponse:
    """A copy is for a forum, so it holds only what the whole table saw, unless it is of one secret alone."""
    audience, copy = Audience.of(seat), read(Copy, request.GET.dict())
    entry = reading.entry_or_404(seat, entry_id)
    if entry.secret and copy.count == 1:
        lines = log.lines([entry], audience)
    else:
        run = seat.campaign.entries.filter(pk__gte=entry_id, undone=False).exclude(kind=Kind.UNDO).order_by("pk")
        lines = log.lines(Audience().readable(run)[: min(copy.count, MOST_COPIED)], Audience())
    context = {
        "seat": seat,
        "moment": marks.moments(log.lines([entry], audience))[0],
        "copy": copy,
        "dialects": DIALECTS,
        "most": MOST_COPIED,
        "copied": transcript.write(lines, DIALECTS.get(copy.dialect, DIALECTS["bbcode"])),
    }
    return render(request, "combat/entry_menu.html", context)


class Draft(Model):
    text: Text = Field("", title="A post")


@for_players
@require_POST
def preview(request: HttpRequest, seat: Member) -> HttpResponse:
    return render(request, "combat/preview.html", {"text": read(Draft, request.POST.dict()).text})
