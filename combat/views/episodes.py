"""Reading the guide, an episode and a fight's replay."""

from typing import Any
from urllib.parse import urlencode

from django.db.models.functions import Left
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from pydantic import Field

from campaign.access import for_members
from campaign.audience import Audience
from campaign.models import Kind, Member
from campaign.pieces import Reader, Show
from characters.cast import cast_of
from combat import guide
from combat.pictures import pictures_in
from combat.replay import Replay
from rules.schema import Count, Model, OptionalRowId, OptionalScore, RowId, read

MOST_SCENES = 200  # in the list of contents


class Shelf(Model):
    to: OptionalScore = Field(None, title="The episode")


@for_members
def episode_list(request: HttpRequest, seat: Member) -> HttpResponse:
    up_to = read(Shelf, request.GET.dict()).to
    screen = guide.guide_screen(seat.campaign, seat.is_referee, up_to)
    return render(request, "combat/episodes.html", {"seat": seat, "up_to": up_to, **screen})


class Reading(Model):
    show: Show = Field("", title="What to show")
    who: OptionalRowId = None
    at: OptionalRowId = None
    # For a further piece.
    after: RowId = 0
    before: OptionalRowId = None
    fight: OptionalRowId = None


@for_members
def episode_page(request: HttpRequest, seat: Member, number: int) -> HttpResponse:
    campaign, audience = seat.campaign, Audience.of(seat)
    episode, asked = get_object_or_404(campaign.episodes, number=number), read(Reading, request.GET.dict())
    reader = Reader(episode, audience, asked.show, asked.who)
    filters = urlencode({name: value for name, value in (("show", asked.show), ("who", asked.who)) if value})
    context: dict[str, Any] = {"seat": seat, "episode": episode, "asked": asked, "filters": filters}
    if asked.after or asked.before:
        piece = reader.piece(asked.after, asked.before, asked.fight)
        return render(request, "combat/story/more.html", context | {"piece": piece})
    linked = reader.told.filter(pk=asked.at).first() if asked.at else None
    context |= guide.heading_screen(campaign, episode, seat.is_referee) | {
        "piece": reader.around(linked) if linked else reader.piece(),
        "opened": linked and linked.fight,
        "scenes": list(reader.told.filter(kind=Kind.SCENE).values_list("pk", Left("text", 120))[:MOST_SCENES]),
        "neighbours": campaign.episodes.filter(number__in=[number - 1, number + 1]).order_by("number"),
    }
    chosen = cast_of(campaign).filter(pk=asked.who) if asked.who else ()
    context["parts"] = sorted({(hero.pk, hero.name) for hero in (*chosen, *context["billing"].parts)})
    return render(request, "combat/episode.html", context)


class Position(Model):
    at: Count = Field(1, title="The move")


@for_members
def replay(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    encounter = get_object_or_404(seat.campaign.encounters, pk=encounter_id)
    fight = Replay(encounter, Audience.of(seat))
    if not (fight.start or seat.is_referee):
        raise Http404
    at = min(read(Position, request.GET.dict()).at, len(fight.frames))
    context = {"seat": seat, "replay": fight, "at": at, "name": fight.start.text if fight.start else encounter.name}
    if at:
        frame, pictures = fight.frames[at - 1], pictures_in(seat.campaign, encounter, seat.is_referee)
        context |= {"board": fight.boards([frame])[frame.step], "lines": fight.lines(frame), "pictures": pictures}
    return render(request, "combat/frame.html" if at and "frame" in request.GET else "combat/replay.html", context)
