"""Earlier versions of a character's sheets, and of what is written about them."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from campaign.forms import controls
from campaign.models import Member
from campaign.paging import latest
from characters.models import Character, SheetVersion
from characters.profiles import Profile
from rules.registry import RULE_SETS
from rules.schema import Model

# Fields save themselves as they are typed, so one person's edits this close together make one version.
SITTING = timedelta(minutes=10)
PAGE = 15


def current(character: Character, game: str) -> dict[str, Any]:
    """A game's sheet, or with no game the profile."""
    return dict(character.sheets[game]) if game else {name: getattr(character, name) for name in Profile.model_fields}


def keep(seat: Member, character: Character, game: str, was: dict[str, Any], alone: bool = False) -> None:
    """Keep what an edit replaces, unless it belongs to a sitting that has done so. A restoring stands `alone`."""
    last = character.versions.filter(rule_set=game).order_by("pk").last()
    sitting = {"author_id": seat.pk, "player_id": character.player_id, "episode_id": seat.campaign.episode_id}
    recent = last and not last.alone and timezone.now() - last.replaced_at < SITTING
    if alone or not (recent and all(getattr(last, column) == value for column, value in sitting.items())):
        character.versions.create(rule_set=game, sheet=was, alone=alone, **sitting)


def readable(seat: Member, character: Character) -> QuerySet[SheetVersion]:
    """Sheets are open to the table. A profile holds private notes, so a player gets just those of their own time."""
    wanted = Q(rule_set__in=[game for game in seat.campaign.rule_sets if game in character.sheets])
    if character.may_be_edited_by(seat):
        wanted |= Q(rule_set="") if seat.is_referee else Q(rule_set="", player=seat)
    return character.versions.filter(wanted)


@dataclass(frozen=True)
class Difference:
    label: str
    before: str
    after: str
    wordy: bool = False  # a name or a text


def _differences(model: type[Model], was: dict[str, Any], now: dict[str, Any], owner: str = "") -> list[Difference]:
    found = []
    for name, control in controls(model).items():
        old, new, label = was[name], now[name], owner + control.label
        if old == new:
            continue
        if not control.row:
            found.append(Difference(label, control.in_words(old), control.in_words(new), control.wordy))
            continue
        for row in old | new:
            if row in old and row in new:
                found += _differences(control.row, old[row], new[row], f"{new[row]['name']}: ")
            else:
                before, after = (side[row]["name"] if row in side else "nothing" for side in (old, new))
                found.append(Difference(label, before, after))
    return found


@dataclass(frozen=True)
class Edit:
    """A version, and what the sitting that replaced it changed."""

    version: SheetVersion
    differences: list[Difference]

    @property
    def growth(self) -> list[str]:
        return [f"{one.label}: {one.before} → {one.after}" for one in self.differences if not one.wordy]


@dataclass(frozen=True)
class History:
    edits: list[Edit]
    before: int | None  # where to ask for earlier ones


def history(seat: Member, character: Character, before: int | None = None) -> History:
    """A page of edits, latest first."""
    page, has_more = latest(readable(seat, character).select_related("author", "episode"), before, PAGE)
    # What replaced a version is the next one of its game, even one that this reader may not restore.
    since = character.versions.filter(pk__gte=page[-1].pk if page else 0)
    newest = page[0].pk if page else 0
    beyond = since.filter(pk__gt=newest).values("rule_set").annotate(first=Min("pk")).values("first")
    chain = since.filter(Q(pk__lte=newest) | Q(pk__in=beyond)).order_by("-pk").values_list("pk", "rule_set", "sheet")
    shown, following, edits = {version.pk: version for version in page}, dict[str, Any](), []
    for pk, game, sheet in chain:
        if pk in shown:
            model = RULE_SETS[game].sheet if game else Profile
            sides = (sheet, following.get(game) or current(character, game))
            was, now = (model.model_validate(side).model_dump(mode="json") for side in sides)
            edits.append(Edit(shown[pk], _differences(model, was, now)))
        following[game] = sheet
    return History([edit for edit in edits if edit.differences], page[-1].pk if has_more else None)


def restore(seat: Member, character: Character, version: SheetVersion) -> bool:
    """Wounds and whatever else play has changed stay as they are. False where there was nothing to change."""
    game = version.rule_set
    if version.sheet == (was := current(character, game)):
        return False
    keep(seat, character, game, was, alone=True)
    columns = {"sheets": {**character.sheets, game: version.sheet}} if game else version.sheet
    for name, value in columns.items():
        setattr(character, name, value)
    character.save(update_fields=list(columns))
    return True
