"""Everything but the log, as one seat may read it. There is little enough of it to search as it stands."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from campaign.forms import controls
from campaign.games import rule_sets_of
from campaign.models import Campaign, Member, NextEpisode
from campaign.notes.markup import to_words
from campaign.notes.reading import notes_for, pictures_for, texts_of
from campaign.queries import prepared
from campaign.reference import anchor, reference
from characters.bestiary import foes_of
from characters.cast import cast_of
from combat.encounters import encounters_of
from combat.models import Fighter
from henshin.jinja import url
from rules.registry import RULE_SETS
from rules.schema import Model


@dataclass(frozen=True)
class Page:
    title: str
    address: str
    texts: Iterable[str]
    label: str = ""

    @property
    def words(self) -> str:
        return to_words("\n·\n".join(filter(None, self.texts)))


def _written_on(model: type[Model], sheet: Mapping[str, Any]) -> list[str]:
    """The words on a sheet, typed or chosen."""
    words = []
    for name, control in controls(model).items():
        if isinstance(value := sheet.get(name), str):
            words.append(str(control.choices.get(value, value)))
        elif control.row and value:
            words += (word for row in value.values() for word in _written_on(control.row, row))
    return words


def _notes(seat: Member) -> Iterator[Page]:
    captions: dict[int, list[str]] = {}
    for id, caption in pictures_for(seat.campaign_id, seat.is_referee).values_list("note", "caption"):
        captions.setdefault(id, []).append(caption)
    for note in notes_for(seat.campaign_id, seat.is_referee).order_by("title"):
        texts = [*texts_of(note, seat.is_referee), note.tags, *captions.get(note.pk, [])]
        label = note.subject + (" · referee only" if note.secret else "")
        yield Page(note.title, url("note", seat.campaign_id, note.number), texts, label)


_heroes = prepared(lambda campaign_id: cast_of(Campaign(pk=campaign_id)).defer("conditions", "orders"))


def _cast(seat: Member) -> Iterator[Page]:
    games = rule_sets_of(seat.campaign)
    for hero in _heroes(seat.campaign_id):
        texts = [hero.background, hero.roll_call, hero.tags]
        for rules in games:
            texts += _written_on(rules.sheet, hero.sheets.get(rules.key, {}))
        texts += [hero.notes if hero.may_be_edited_by(seat) else "", hero.tactics if seat.is_referee else ""]
        yield Page(hero.name, url("sheet", seat.campaign_id, hero.pk), texts)


def _episodes(seat: Member) -> Iterator[Page]:
    for plan in NextEpisode.objects.filter(campaign=seat.campaign_id):
        if (texts := [plan.notes, plan.recap] if seat.is_referee else []) or plan.title:
            yield Page(plan.title or "The next episode", url("episodes", seat.campaign_id), texts, "planned")
    for episode in seat.campaign.episodes.defer("started_at", "ended_at").order_by("-number"):
        texts = [episode.synopsis, episode.recap, episode.notes if seat.is_referee else ""]
        yield Page(str(episode), url("episode", seat.campaign_id, episode.number), texts)


def _bestiary(seat: Member) -> Iterator[Page]:
    for foe in foes_of(seat.campaign):
        rules = RULE_SETS[foe.rule_set]
        texts = [foe.tactics, foe.tags, *_written_on(rules.foe_sheet, foe.sheet)]
        yield Page(foe.name, url("foe", seat.campaign_id, foe.pk), texts, rules.title)


def _encounters(seat: Member) -> Iterator[Page]:
    cards: dict[int, list[str]] = {}
    fighters = Fighter.objects.filter(encounter__campaign=seat.campaign_id, present=True)
    for id, *words in fighters.values_list("encounter", "name", "tags", "tactics"):
        cards.setdefault(id, []).extend(words)
    encounters = encounters_of(seat.campaign).filter(binned=False).order_by("-pk")
    for id, name, status, *words in encounters.values_list("pk", "name", "status", "notes", "outcome"):
        yield Page(name, url("encounter", seat.campaign_id, id), dict.fromkeys([*words, *cards.get(id, [])]), status)


def _rules(seat: Member) -> Iterator[Page]:
    for rules in rule_sets_of(seat.campaign):
        for heading, words in reference(rules.key).sections:
            yield Page(heading, f"{url('rules', seat.campaign_id, rules.key)}#{anchor(heading)}", [words], rules.title)


def shelves(seat: Member) -> dict[str, Callable[[Member], Iterator[Page]]]:
    """By their headings."""
    own = {"Bestiary": _bestiary, "Encounters": _encounters} if seat.is_referee else {}
    return {"Notes": _notes, "Cast": _cast, "Episodes": _episodes, **own, "Rules": _rules}
