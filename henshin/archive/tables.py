"""What an export holds, in the order in which it holds it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from django.db.models import DateField

from campaign import models as campaign
from campaign.models import notes
from characters.models import Character, Foe, SheetVersion
from combat.models import Encounter, Fighter, Step
from henshin.archive import replays, rows
from henshin.archive.values import Object, Renumber, To

Holding = Literal["campaign", "character", "bestiary"]


@dataclass(frozen=True)
class Table:
    name: str
    model: Any
    row: type[rows.Row]
    owner: str = "campaign"  # the way from a row to its campaign

    @cached_property
    def _links(self) -> dict[str, To]:
        fields = self.row.model_fields.items()
        marked = {name: mark for name, field in fields for mark in field.metadata if isinstance(mark, To)}
        return {"id": To(self.name), **marked}

    @cached_property
    def dates(self) -> list[str]:
        return [field.name for field in self.model._meta.fields if isinstance(field, DateField)]

    def renumbered(self, row: Object, new: Renumber) -> Object:
        """A copy, with a new id in place of each that it holds."""
        links = {name: new(to.table, row[name], to.loose) for name, to in self._links.items() if row.get(name)}
        return row | links | self.row.renumber_within(row, new)


TABLES = {
    table.name: table
    for table in (
        Table("campaigns", campaign.Campaign, rows.CampaignRow, "pk"),
        Table("members", campaign.Member, rows.MemberRow),
        Table("pictures", campaign.Picture, rows.PictureRow),
        Table("episodes", campaign.Episode, rows.EpisodeRow),
        Table("plans", campaign.NextEpisode, rows.PlanRow),
        Table("characters", Character, rows.CharacterRow),
        Table("sheet_versions", SheetVersion, rows.SheetVersionRow, "character__campaign"),
        Table("foes", Foe, rows.FoeRow),
        Table("encounters", Encounter, rows.EncounterRow),
        Table("fighters", Fighter, rows.FighterRow, "encounter__campaign"),
        Table("notes", notes.Note, rows.NoteRow),
        Table("note_versions", notes.NoteVersion, rows.NoteVersionRow, "note__campaign"),
        Table("note_pictures", notes.NotePicture, rows.NotePictureRow, "note__campaign"),
        Table("entries", campaign.Entry, rows.EntryRow),
        Table("stars", campaign.Star, rows.StarRow, "entry__campaign"),
        Table("comments", campaign.Comment, rows.CommentRow, "entry__campaign"),
        Table("moves", Step, replays.MoveRow),
    )
}
HELD: dict[Holding, set[str]] = {
    "campaign": set(TABLES),
    "character": {"pictures", "characters"},
    "bestiary": {"pictures", "foes"},
}
