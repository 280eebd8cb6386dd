"""Making and changing notes, and keeping their history. The campaign must come from `changing`."""

import re
from datetime import timedelta
from typing import Annotated, Any

from django.db.models import Max, QuerySet
from django.http import HttpResponse
from django.utils import timezone
from pydantic import AfterValidator, Field

from campaign import autosave
from campaign.folding import key
from campaign.models import Member, Note, Subject
from campaign.notes import markup
from rules import limits
from rules.refusal import Refusal
from rules.schema import Line, Model, RequiredName, Text, choice

# One person's typing within this time is one version, unless it removes this many characters.
SITTING, LONG_CUT = timedelta(minutes=10), 80


def _tidy_tags(typed: str) -> str:
    tags: dict[str, str] = {}
    for tag in filter(None, (part.strip(" #") for part in re.split("[,，、]| #", typed))):
        tags.setdefault(key(tag), tag)
    if len(tidied := ", ".join(tags.values())) > limits.LINE:
        raise ValueError(f"Tags can be at most {limits.LINE} characters long.")
    return tidied


class Page(Model):
    title: RequiredName = Field(title="Title")
    subject: Subject = choice(Subject.LORE, "Kind", dict(Subject.choices))
    tags: Annotated[Line, AfterValidator(_tidy_tags)] = Field("", title="Tags")
    text: Text = Field("", title="The text")


class RefereesPage(Page):
    aside: Text = Field("", title="The referee’s part")


def next_number(rows: QuerySet[Any]) -> int:
    return int(rows.aggregate(last=Max("number", default=0))["last"]) + 1


def create(seat: Member, page: Page, secret: bool) -> Note:
    notes = seat.campaign.notes
    if notes.count() >= limits.NOTES:
        raise Refusal(f"A campaign holds at most {limits.NOTES:,} notes, counting those in the bin.")
    note = notes.create(number=next_number(notes.all()), author=seat, secret=secret, **page.model_dump(mode="json"))
    for part in ("text", "aside"):
        if getattr(note, part):
            _record(seat, note, part)
    return note


def _record(seat: Member, note: Note, part: str, continuing: bool = False) -> None:
    text, secret = getattr(note, part), note.secret or part == "aside"
    last = note.versions.filter(part=part).order_by("pk").last() if continuing else None
    same_sitting = last and (last.author_id, last.secret) == (seat.pk, secret)
    if last and same_sitting and timezone.now() - last.created_at < SITTING and not _cuts(last.text, text):
        last.text = text
        last.save(update_fields=["text"])
    else:
        note.versions.create(part=part, text=text, secret=secret, author=seat)


def _cuts(before: str, after: str) -> bool:
    kept = set(after.split())
    lost = sum(len(word) + 1 for word in before.split() if word not in kept)
    return max(lost, len(before) - len(after)) >= LONG_CUT or not after


def write(seat: Member, note: Note, part: str, text: str, continuing: bool = False) -> None:
    setattr(note, part, text)
    note.save(update_fields=[part])
    _record(seat, note, part, continuing)


def _keep_links(note: Note) -> None:
    """Links to the present title go on working once it has changed."""
    texts = (text for row in note.campaign.notes.values_list("text", "aside") for text in row)
    if any(key(found[1]) == key(note.title) for text in texts for found in markup.LINK.finditer(text)):
        note.former_titles = sorted({*note.former_titles, note.title})


def save(seat: Member, note: Note, edit: autosave.Edit) -> HttpResponse:
    def store(value: str) -> None:
        if edit.field in ("text", "aside"):
            return write(seat, note, edit.field, value, continuing=True)
        if edit.field == "title":
            _keep_links(note)
        setattr(note, edit.field, value)
        return note.save(update_fields=[edit.field, "former_titles"])

    model = RefereesPage if seat.is_referee else Page
    return autosave.save(edit, model, {field: getattr(note, field) for field in model.model_fields}, store)


def set_secret(seat: Member, note: Note, secret: bool) -> None:
    if note.secret != secret:
        note.secret = secret
        note.save(update_fields=["secret"])
        if not secret:  # The table's history of it starts here.
            _record(seat, note, "text")
