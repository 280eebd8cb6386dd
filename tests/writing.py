"""Writing notes as their pages do."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def rewrite(person, note, **fields):
    for field, value in fields.items():
        response = person.saves("save-note", note.number, field=field, value=value, base=getattr(note, field))
        assert response.status_code == 200, response.text
        note.refresh_from_db()


def write_note(person, title, text="", secret=False, **fields):
    person.does("create-note", title=title, readers="referee" if secret else "table")
    note = person.seat.campaign.notes.latest("number")
    rewrite(person, note, text=text, **fields)
    return note


def png(size=(8, 8)):
    data = BytesIO()
    Image.new("RGB", size, "teal").save(data, "PNG")
    return data.getvalue()


def add_picture(person, note, size=(8, 8), **form):
    person.does("add-note-picture", note.number, picture=SimpleUploadedFile("map.png", png(size)), **form)
