"""Edits to a character, from a page or the API. The campaign must come from `changing`."""

from functools import partial

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from campaign import autosave, sheets
from campaign.games import rule_set
from campaign.models import Member
from characters import cast, versions
from characters.models import Character
from characters.profiles import Profile, RefereesProfile
from rules.refusal import Refusal


def editable(seat: Member, character_id: int) -> Character:
    character = get_object_or_404(seat.campaign.characters, pk=character_id)
    if not character.may_be_edited_by(seat):
        raise PermissionDenied("Only its player or a referee can change this sheet.")
    return character


def edit_profile(seat: Member, character_id: int, edit: autosave.Edit) -> HttpResponse:
    character = editable(seat, character_id)
    was = versions.current(character, "")
    response = autosave.save_column(edit, RefereesProfile if seat.is_referee else Profile, character)
    if versions.current(character, "") != was:
        versions.keep(seat, character, "", was)
    return response


def edit_sheet(seat: Member, character_id: int, game: str, edit: autosave.Edit) -> HttpResponse:
    character, rules = editable(seat, character_id), rule_set(seat.campaign, game)
    if game not in character.sheets:
        raise Refusal(f"{character.name} has no {rules.title} sheet yet.")
    return sheets.save(edit, rules.sheet, character.sheets[game], partial(cast.write_on_sheet, seat, character, game))
