"""An episode to print, and an episode or a season as a file."""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, render
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.access import for_members
from campaign.models import Member
from henshin.paper import embedding
from henshin.paper.chapters import Chapter, as_markdown, chapters
from rules.refusal import Refusal


def _chapters(request: HttpRequest, seat: Member, which: dict[str, int]) -> list[Chapter]:
    offset = request.GET.get("offset", "0")
    if not re.fullmatch(r"-?[0-9]{1,3}", offset):
        raise Refusal("The offset is the minutes that your clock is ahead of UTC, such as -300.")
    episodes = get_list_or_404(seat.campaign.episodes.order_by("number"), **which)
    return chapters(seat.campaign, episodes, timedelta(minutes=int(offset)))


@for_members
def print_episode(request: HttpRequest, seat: Member, number: int) -> HttpResponse:
    (chapter,) = _chapters(request, seat, {"number": number})
    return render(request, "paper/episode.html", {"seat": seat, "chapter": chapter})


@for_members
def download(request: HttpRequest, seat: Member, /, suffix: str, **which: int) -> HttpResponse:
    """`which` is an episode's `number`, or a `season`."""
    found, show = _chapters(request, seat, which), seat.campaign.name
    season = which.get("season")
    part = str(found[0].episode) if season is None else f"Season {season}"
    if suffix == "md":
        kind, text = "markdown", as_markdown(show if season is None else f"{show}: {part}", found)
    else:
        context = {
            "show": show,
            "part": part,
            "season": season,
            "chapters": found,
            "styles": embedding.styles("theme", "cards", "chapter", "keepsake"),
            "portraits": embedding.portraits(hero for chapter in found for hero in chapter.cast),
        }
        kind, text = "html", render_to_string("paper/keepsake.html", context)
    response = HttpResponse(text, content_type=f"text/{kind}; charset=utf-8")
    name = slugify(f"{show} {part}", allow_unicode=True)[:70]  # at three bytes each, a file system still takes it
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.{suffix}") or ""
    return response
