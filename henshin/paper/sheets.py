"""Sheets and the bestiary, to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.access import for_members, for_referees
from campaign.games import rule_sets_of
from campaign.models import Member
from characters.bestiary import foes_of
from characters.cast import at_the_table, cast_of
from characters.models import Character
from characters.screens import GameSheet, game_sheet, game_sheets
from rules.registry import RULE_SETS


def _sheets(
    request: HttpRequest, seat: Member, title: str, heroes: list[tuple[Character, list[GameSheet]]], blank: bool = False
) -> HttpResponse:
    context = {"seat": seat, "title": title, "heroes": heroes, "blank": blank, "games_on": rule_sets_of(seat.campaign)}
    return render(request, "paper/sheets.html", context)


@for_members
def one_hero(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    character = get_object_or_404(cast_of(seat.campaign), pk=character_id)
    return _sheets(request, seat, character.name, [(character, game_sheets(seat.campaign, character))])


@for_members
def cast(request: HttpRequest, seat: Member) -> HttpResponse:
    heroes = at_the_table(seat.campaign).select_related("player")
    return _sheets(request, seat, "The cast", [(hero, game_sheets(seat.campaign, hero)) for hero in heroes])


@for_members
def blank(request: HttpRequest, seat: Member, game: str = "") -> HttpResponse:
    """For one game, whether or not it is on, or else for all that are."""
    if game and game not in RULE_SETS:
        raise Http404
    games = [RULE_SETS[game]] if game else rule_sets_of(seat.campaign)
    nobody = Character(sheets={rules.key: {} for rules in games})
    heroes = [(nobody, [game_sheet(seat.campaign, nobody, rules) for rules in games])]
    return _sheets(request, seat, "Blank sheet", heroes, blank=True)


@for_referees
def bestiary(request: HttpRequest, seat: Member) -> HttpResponse:
    foes = foes_of(seat.campaign)
    games = [
        (rules, [(foe, rules.foe_sheet.model_validate(foe.sheet)) for foe in foes if foe.rule_set == rules.key])
        for rules in rule_sets_of(seat.campaign)
    ]
    return render(request, "paper/bestiary.html", {"seat": seat, "games": games})
