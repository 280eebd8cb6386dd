"""Notes' pictures, and showing a note or a picture to the table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST
from pydantic import Field

from campaign import autosave, pictures
from campaign.access import for_members, for_players, for_referees
from campaign.actions import act, action, done, key_of
from campaign.changes import changing
from campaign.models import Member, NotePicture
from campaign.notes import handouts, screens
from campaign.notes.links import Directory
from campaign.notes.reading import editable_pictures, pictures_for, readable
from campaign.notes.writing import next_number
from rules import limits
from rules.refusal import Refusal
from rules.schema import Line, Model

_LARGEST = 1920


class Caption(Model):
    caption: Line = Field("", title="The caption")


class RefereesCaption(Caption):
    secret: bool = False


@for_members
def picture(request: HttpRequest, seat: Member, note_number: int, picture_number: int) -> HttpResponse:
    visible = pictures_for(seat.campaign_id, seat.is_referee)
    found = get_object_or_404(visible, note__number=note_number, number=picture_number)
    return pictures.respond(found.thumbnail if "small" in request.GET else found.picture)


@for_players
@require_POST
def add_picture(request: HttpRequest, seat: Member, note_number: int) -> HttpResponse:
    readable(seat, note_number)
    data = pictures.shrink_upload(request, _LARGEST)
    small = pictures.thumbnail(data)

    def add() -> None:
        note, store = readable(seat, note_number), seat.campaign.pictures.create
        if note.pictures.count() >= limits.NOTE_PICTURES:
            raise Refusal(f"A note holds at most {limits.NOTE_PICTURES} pictures, counting those removed.")
        number, secret = next_number(note.pictures.all()), seat.is_referee and "secret" in request.POST
        note.pictures.create(number=number, picture=store(data=data), thumbnail=store(data=small), secret=secret)

    return done(act(seat, key_of(request), add))


def _editable(seat: Member, note_number: int, picture_number: int) -> NotePicture:
    return get_object_or_404(editable_pictures(readable(seat, note_number), seat.is_referee), number=picture_number)


@for_players
@require_POST
def save_picture(request: HttpRequest, seat: Member, note_number: int, picture_number: int) -> HttpResponse:
    edit, model = autosave.Edit.posted(request), RefereesCaption if seat.is_referee else Caption
    with changing(seat.campaign_id) as campaign:
        found = _editable(seat, note_number, picture_number)
        response = autosave.save_column(edit, model, found)
        if found.secret:
            found.handed_out = False
            found.save(update_fields=["handed_out"])
            handouts.put_away_if_withdrawn(campaign)
        return response


@for_players
@action
def bin_picture(request: HttpRequest, seat: Member, note_number: int, picture_number: int) -> None:
    found = _editable(seat, note_number, picture_number)
    found.binned = "restore" not in request.POST
    found.save(update_fields=["binned"])
    handouts.put_away_if_withdrawn(seat.campaign)


@for_members
def handout(request: HttpRequest, seat: Member, note_number: int, picture_number: int) -> HttpResponse:
    """A dialog. What has been taken back is the same as what never was."""
    shown = handouts.find(seat.campaign_id, note_number, picture_number)
    if shown is None:
        raise Refusal("That handout has been taken back.")
    link = screens.links_of(Directory(seat.campaign, referee=False), may_write=False)
    return render(request, "campaign/notes/handout.html", screens.handout_screen(shown, link))


@for_referees
@action
def show(request: HttpRequest, seat: Member, note_number: int, picture_number: int) -> None:
    shown = handouts.find(seat.campaign_id, note_number, picture_number, referee=True)
    if shown is None:
        raise Http404
    handouts.show(seat, shown)


@for_referees
@action
def put_away(request: HttpRequest, seat: Member) -> None:
    handouts.put_away(seat.campaign)
