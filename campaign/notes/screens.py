"""What the pages of notes show. They are drawn from here when first loaded, and again at each change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db.models.functions import Left
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from markupsafe import Markup, escape

from campaign.folding import key
from campaign.models import Campaign, Member, Note, NotePicture, NoteVersion, Subject
from campaign.notes import markup
from campaign.notes.links import Directory
from campaign.notes.reading import editable_pictures, notes_for, parts_for, pictures_for, versions_for
from campaign.paging import latest

Source = Callable[[NotePicture], str]  # a picture's address
HISTORY_PAGE = 20


def source_of(picture: NotePicture) -> str:
    """Browsers keep pictures, and a number can come round again once the bin is emptied."""
    note = picture.note
    return reverse(
        "note-picture", args=[note.campaign_id, note.number, picture.number], query={"id": picture.picture_id}
    )


@dataclass(frozen=True)
class Drawn:
    parts: dict[str, Markup]
    pictures: list[NotePicture]
    unplaced: list[NotePicture]  # those that no text has given a place


def draw(note: Note, referee: bool, link: markup.DrawLink, source: Source = source_of, top: int = 2) -> Drawn:
    pictures = list(pictures_for(note.campaign_id, referee).filter(note=note))
    for picture in pictures:
        picture.note = note
    numbered, placed = {str(picture.number): picture for picture in pictures}, set()

    def place(number: str) -> str:
        if (picture := numbered.get(number)) is None:
            return ""
        placed.add(picture)
        return render_to_string("campaign/notes/picture.html", {"picture": picture, "source": source(picture)})

    parts = {
        part: markup.to_html(getattr(note, part), link, place, top + (part == "aside")) for part in parts_for(referee)
    }
    return Drawn(parts, pictures, [picture for picture in pictures if picture not in placed])


def links_of(directory: Directory, may_write: bool) -> markup.DrawLink:
    def link(name: str, words: str) -> str:
        if address := directory.find(name):
            return format_html('<a class="wiki" href="{}">{}</a>', address, words)
        if not may_write:
            return escape(words)
        address = reverse("new-note", args=[directory.campaign.pk], query={"title": name})
        return format_html('<a class="wiki missing" title="Write this note" href="{}">{}</a>', address, words)

    return link


def note_screen(campaign: Campaign, seat: Member, note: Note) -> dict[str, Any]:
    directory = Directory(campaign, seat.is_referee)
    return {
        "campaign": campaign,
        "seat": seat,
        "note": note,
        "directory": directory,
        "drawn": draw(note, seat.is_referee, links_of(directory, not seat.is_spectator)),
        "subjects": dict(Subject.choices),
        "source_of": source_of,
        "removed": editable_pictures(note, seat.is_referee).filter(binned=True),
    }


def note_region(campaign: Campaign, seat: Member, page: str, number: int) -> str:
    note = notes_for(campaign.pk, seat.is_referee).filter(number=number).first()
    if note is None or (page == "editor" and seat.is_spectator):
        return render_to_string("campaign/notes/gone.html")
    return render_to_string(f"campaign/notes/{page}_body.html", note_screen(campaign, seat, note))


def handout_screen(
    shown: Note | NotePicture, link: markup.DrawLink, source: Source = source_of, top: int = 3
) -> dict[str, Any]:
    """The referee too gets just what the table sees."""
    drawn = draw(shown, False, link, source, top) if isinstance(shown, Note) else None
    return {"shown": shown, "drawn": drawn, "source_of": source}


def notes_screen(campaign: Campaign, seat: Member, tag: str) -> dict[str, Any]:
    readable = notes_for(campaign.pk, seat.is_referee).defer("text", "aside").annotate(opening=Left("text", 400))
    notes = sorted(readable, key=lambda note: key(note.title))
    pictures = list(
        pictures_for(campaign.pk, seat.is_referee).select_related("note").defer("note__text", "note__aside")
    )
    covers = {picture.note_id: picture for picture in reversed(pictures)}
    tagged = [note for note in notes if not tag or key(tag) in map(key, note.tag_list)]
    binned = campaign.notes.filter(binned=True).defer("text", "aside")
    return {
        "seat": seat,
        "source_of": source_of,
        "tag": key(tag),
        "tags": sorted({key(name): name for note in notes for name in note.tag_list}.items()),
        "notes": [(note, markup.to_words(note.opening), covers.get(note.pk)) for note in tagged],
        "handouts": [] if tag else [picture for picture in pictures if picture.handed_out],
        "binned": [note for note in binned if note.may_be_binned_by(seat)],
    }


@dataclass(frozen=True)
class Change:
    version: NoteVersion
    removed: list[str]  # lines
    added: list[str]
    current: bool


def _lines_only_in(text: str, other: str) -> list[str]:
    kept = set(other.split("\n"))
    return [line for line in text.split("\n") if line.strip() and line not in kept]


def history_screen(seat: Member, note: Note, before: int | None) -> dict[str, Any]:
    """Each version is compared with the last one that this reader may see."""
    versions = versions_for(note, seat.is_referee).order_by("-pk")
    page, has_more = latest(versions.select_related("author"), before, HISTORY_PAGE)
    changes = []
    older = versions.filter(pk__lt=page[-1].pk if page else 0).values_list("text", flat=True)
    was = {part: older.filter(part=part).first() or "" for part in parts_for(seat.is_referee)}
    for version in reversed(page):
        part, text = version.part, version.text
        removed, added = _lines_only_in(was[part], text), _lines_only_in(text, was[part])
        changes.append(Change(version, removed, added, current=text == getattr(note, part)))
        was[part] = text
    return {"seat": seat, "note": note, "changes": changes[::-1], "has_more": has_more}
