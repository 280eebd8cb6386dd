"""What the cast and sheet pages show. They are drawn from here when first loaded, and again at each change."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.core.paginator import Paginator

from campaign.games import rule_sets_of, settings_of
from campaign.models import Campaign, Member
from characters.cast import at_the_table, cast_of, players_of
from characters.models import Character
from rules.board import Board
from rules.protocol import AnyRuleSet

RETIRED_A_PAGE = 60


@dataclass(frozen=True)
class GameSheet:
    rules: AnyRuleSet
    settings: Any
    sheet: Any
    view: Any
    board: Board | None = None  # of the hero's group, once the page is live


def game_sheet(campaign: Campaign, character: Character, rules: AnyRuleSet) -> GameSheet:
    figure, settings = character.figure(rules), settings_of(campaign, rules)
    return GameSheet(rules, settings, figure.sheet, rules.view_sheet(figure, settings))


def game_sheets(campaign: Campaign, character: Character) -> list[GameSheet]:
    return [game_sheet(campaign, character, rules) for rules in rule_sets_of(campaign) if rules.key in character.sheets]


@dataclass(frozen=True)
class Rights:
    referee: bool
    edit: bool
    play: bool
    own: bool

    @classmethod
    def of(cls, seat: Member, character: Character) -> "Rights":
        play = seat.is_referee or character.is_in_hands_of(seat)
        present = not character.binned
        return cls(
            seat.is_referee,
            present and character.may_be_edited_by(seat),
            present and play and not (character.benched or character.gone or character.retired),
            seat.pk == character.player_id and not seat.is_spectator,
        )


def sheet_screen(
    campaign: Campaign, character: Character, rights: Rights, boards: Mapping[str, Board] = {}
) -> dict[str, Any]:
    return {
        "campaign": campaign,
        "character": character,
        "rights": rights,
        "games": [replace(game, board=boards.get(game.rules.key)) for game in game_sheets(campaign, character)],
        "group": character.group if str(character.group) in campaign.groups else 0,
        "missing": [rules for rules in rule_sets_of(campaign) if rules.key not in character.sheets],
        "players": players_of(campaign) if rights.referee else [],
    }


def cast_screen(campaign: Campaign, seat: Member, page: int | None) -> dict[str, Any]:
    cast = at_the_table(campaign).select_related("player", "lent_to").defer("background", "notes", "tactics")
    binned = campaign.characters.filter(binned=True)
    retired = cast_of(campaign).filter(retired=True).order_by("name", "pk").values_list("pk", "name")
    return {
        "campaign": campaign,
        "seat": seat,
        "cast": [(character, game_sheets(campaign, character)) for character in cast],
        "retired": Paginator(list(retired), RETIRED_A_PAGE).get_page(page),
        "ready_made": seat.is_referee and any(rules.heroes for rules in rule_sets_of(campaign)),
        "binned": [character for character in binned if character.may_be_edited_by(seat)],
    }
