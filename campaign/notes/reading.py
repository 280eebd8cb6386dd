"""Who may read which notes, and which parts of them. Every outlet of a note asks here."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaign.models import Member, Note, NotePicture, NoteVersion


def notes_for(campaign_id: int, referee: bool) -> QuerySet[Note]:
    notes = Note.objects.filter(campaign=campaign_id, binned=False)
    return notes if referee else notes.filter(secret=False)


def parts_for(referee: bool) -> tuple[str, ...]:
    return ("text", "aside") if referee else ("text",)


def texts_of(note: Note, referee: bool) -> list[str]:
    return [getattr(note, part) for part in parts_for(referee)]


def pictures_for(campaign_id: int, referee: bool) -> QuerySet[NotePicture]:
    pictures = NotePicture.objects.filter(note__campaign=campaign_id, note__binned=False, binned=False)
    return pictures if referee else pictures.filter(Q(note__secret=False) | Q(handed_out=True), secret=False)


def editable_pictures(note: Note, referee: bool) -> QuerySet[NotePicture]:
    """Of a note that may be read, with those that were removed."""
    return note.pictures.all() if referee else note.pictures.filter(secret=False)


def versions_for(note: Note, referee: bool) -> QuerySet[NoteVersion]:
    return note.versions.all() if referee else note.versions.filter(secret=False)


def readable(seat: Member, number: int) -> Note:
    return get_object_or_404(notes_for(seat.campaign_id, seat.is_referee), number=number)
