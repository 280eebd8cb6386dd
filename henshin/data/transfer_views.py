"""Export and import."""

from collections.abc import Callable
from functools import partial
from secrets import token_hex
from tempfile import TemporaryFile
from typing import IO, cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.access import for_members, for_players, for_referees
from campaign.actions import act
from campaign.devices import signed_in
from campaign.links import digest
from campaign.models import Member, Site, User
from characters.cast import at_the_table
from characters.editing import editable
from henshin.archive import exporting, importing
from henshin.archive.checking import Checked, checked
from henshin.archive.tables import Holding
from henshin.bodies import import_ticket
from rules.events import counted, listed
from rules.refusal import Refusal
from rules.registry import RULE_SETS


def _download(name: str, write: Callable[[IO[bytes]], None]) -> HttpResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write(file)
    file.seek(0)
    filename = f"{slugify(name, allow_unicode=True) or 'export'}-{timezone.now().date()}.henshin.zip"
    response = FileResponse(file, as_attachment=True, filename=filename, content_type="application/zip")
    response["Cache-Control"] = "private, no-store"
    return cast(HttpResponse, response)


@require_safe
@for_referees
def export_campaign(request: HttpRequest, seat: Member) -> HttpResponse:
    return _download(seat.campaign.name, partial(exporting.campaign, referee=seat))


@require_safe
@for_referees
def export_bestiary(request: HttpRequest, seat: Member) -> HttpResponse:
    return _download(f"{seat.campaign.name} bestiary", partial(exporting.bestiary, referee=seat))


@require_safe
@for_players
def export_character(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    character = editable(seat, character_id)
    return _download(character.name, partial(exporting.character, seat=seat, character_id=character.pk))


def _upload(request: HttpRequest) -> tuple[IO[bytes], str]:
    """The file, and a one-time key for sending that file from that page."""
    upload = request.FILES.get("export")
    if upload is None or upload.file is None:
        raise Refusal("Choose a file first.")
    return upload.file, digest(f"{request.POST.get('key') or token_hex()} {upload.name} {upload.size}")


def _form(error: str = "") -> dict[str, str]:
    return {"key": token_hex(16), "ticket": import_ticket(), "error": error}


def _page(request: HttpRequest, seat: Member, error: str = "") -> HttpResponse:
    heroes = [hero for hero in at_the_table(seat.campaign).defer("background", "notes") if hero.may_be_edited_by(seat)]
    context = {"seat": seat, "heroes": heroes, **_form(error)}
    return render(request, "data/campaign.html", context, status=422 if error else 200)


@require_safe
@never_cache
@for_members
def page(request: HttpRequest, seat: Member) -> HttpResponse:
    return _page(request, seat)


def _add(request: HttpRequest, seat: Member, export: Checked) -> str:
    campaign = seat.campaign
    if export.holding == "character":
        hero = campaign.characters.get(pk=importing.character(export, seat))
        news, games, onward = f"Imported {hero.name}.", set(hero.sheets), reverse("sheet", args=[campaign.pk, hero.pk])
    else:
        added = importing.bestiary(export, seat)
        games = set(campaign.foes.filter(pk__gte=min(added, default=2**62)).values_list("rule_set", flat=True))
        news, onward = f"Imported {counted(len(added), 'foe')}.", reverse("bestiary", args=[campaign.pk])
    if off := [rules.title for key, rules in RULE_SETS.items() if key in games and key not in campaign.rule_sets]:
        news += f" The sheets for {listed(off)} are kept out of sight until Settings turns that on."
    messages.success(request, news)
    return onward


@require_POST
@for_players
def import_here(request: HttpRequest, seat: Member) -> HttpResponse:
    wanted: set[Holding] = {"character", "bestiary"} if seat.is_referee else {"character"}
    try:
        file, key = _upload(request)
        with checked(file, wanted) as export:
            return redirect(act(seat, key, partial(_add, request, seat, export)))
    except Refusal as reason:
        seat.campaign.refresh_from_db()
        return _page(request, seat, str(reason))


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def import_campaign(request: HttpRequest, user: User) -> HttpResponse:
    if not Site.current().lets_start_campaigns(user):
        raise PermissionDenied("The owner of this server chooses who can start or import a campaign.")
    if request.method != "POST":
        return render(request, "data/import.html", _form())
    try:
        file, key = _upload(request)
        with checked(file, {"campaign"}) as export:
            campaign_id = importing.campaign(export, user, key)
    except Refusal as reason:
        return render(request, "data/import.html", _form(str(reason)), status=422)
    messages.success(request, "Imported. Send this invite: each player chooses “I have played here before”.")
    return redirect("members", campaign_id)
