"""Notes: reading, writing, and their history."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign import autosave
from campaign.access import for_members, for_players, for_referees
from campaign.actions import action
from campaign.changes import changing
from campaign.models import Member, Subject
from campaign.notes import handouts, screens, writing
from campaign.notes.reading import readable, versions_for
from campaign.parameters import number_in
from rules.schema import read


@for_members
def note_list(request: HttpRequest, seat: Member) -> HttpResponse:
    screen = screens.notes_screen(seat.campaign, seat, request.GET.get("tag", ""))
    return render(request, "campaign/notes/list.html", screen)


@for_members
def note_page(request: HttpRequest, seat: Member, note_number: int) -> HttpResponse:
    screen = screens.note_screen(seat.campaign, seat, readable(seat, note_number))
    return render(request, "campaign/notes/note.html", screen)


@for_players
def editor(request: HttpRequest, seat: Member, note_number: int) -> HttpResponse:
    screen = screens.note_screen(seat.campaign, seat, readable(seat, note_number))
    return render(request, "campaign/notes/editor.html", screen)


@for_players
def new_note(request: HttpRequest, seat: Member) -> HttpResponse:
    context = {"seat": seat, "title": request.GET.get("title", ""), "subjects": Subject.choices}
    return render(request, "campaign/notes/new.html", context)


@for_players
@action
def create(request: HttpRequest, seat: Member) -> str:
    secret = seat.is_referee and request.POST.get("readers") != "table"
    note = writing.create(seat, read(writing.Page, request.POST.dict()), secret)
    return reverse("edit-note", args=[seat.campaign_id, note.number])


@for_players
@require_POST
def save(request: HttpRequest, seat: Member, note_number: int) -> HttpResponse:
    edit = autosave.Edit.posted(request)
    with changing(seat.campaign_id):
        return writing.save(seat, readable(seat, note_number), edit)


@for_referees
@action
def share(request: HttpRequest, seat: Member, note_number: int) -> None:
    writing.set_secret(seat, readable(seat, note_number), request.POST.get("readers") != "table")
    handouts.put_away_if_withdrawn(seat.campaign)


@for_players
@action
def set_binned(request: HttpRequest, seat: Member, note_number: int) -> str:
    note = get_object_or_404(seat.campaign.notes, number=note_number)
    if not note.may_be_binned_by(seat):
        raise Http404 if note.secret or note.binned else PermissionDenied("Only its author or a referee can do that.")
    note.binned = "restore" not in request.POST
    note.save(update_fields=["binned"])
    handouts.put_away_if_withdrawn(seat.campaign)
    return reverse("notes", args=[seat.campaign_id])


@for_members
def history(request: HttpRequest, seat: Member, note_number: int) -> HttpResponse:
    screen = screens.history_screen(seat, readable(seat, note_number), number_in(request.GET, "before"))
    return render(request, "campaign/notes/history.html", screen)


@for_players
@action
def restore(request: HttpRequest, seat: Member, note_number: int, note_version_id: int) -> str:
    note = readable(seat, note_number)
    version = get_object_or_404(versions_for(note, seat.is_referee), pk=note_version_id)
    writing.write(seat, note, version.part, version.text)
    return note.get_absolute_url()
