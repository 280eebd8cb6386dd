"""What opens in the dialog."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template import TemplateDoesNotExist
from django.template.loader import select_template

from campaign.access import for_players, for_referees
from campaign.games import rule_set, rule_sets_of
from campaign.models import Member
from characters import bestiary
from characters.cast import players_of
from characters.forms import foe_identity_form, foe_sheet_form
from combat.encounters import encounters_of, fighter_or_404
from combat.game import Party, game_for
from combat.models import Status
from combat.moves.pace import DEADLINES
from combat.table import Table
from rules.refusal import Refusal


@for_players
def panel(request: HttpRequest, seat: Member, folder: str, name: str) -> HttpResponse:
    """A template from `<folder>/player/`, or for a referee from `<folder>/referee/` too."""
    if folder != "combat" and folder not in seat.campaign.rule_sets:
        raise Http404
    roles = ("referee", "player") if seat.is_referee else ("player",)
    try:
        template = select_template([f"{folder}/{role}/{name}.html" for role in roles])
    except TemplateDoesNotExist:
        raise Http404 from None
    game = game_for(request, seat)
    table = Table(game, seat.is_referee)
    context = {
        "table": table,
        "games": rule_sets_of(seat.campaign),
        "board": table.boards.get(folder),
        "heroes": game.party.heroes_of(seat),
        "query": request.GET,
        "piece": table.pieces.get(request.GET.get("figure", "")),
    }
    return HttpResponse(template.render(context))


@for_referees
def hero_card(request: HttpRequest, seat: Member, character_id: int) -> HttpResponse:
    game = game_for(request, seat)
    table, id = Table(game, referee=True), f"h{character_id}"
    if id not in table.pieces:
        raise Refusal("That hero is no longer at the table.")
    context = {
        "table": table,
        "piece": table.pieces[id],
        "hero": game.characters[id],
        "players": players_of(seat.campaign),
    }
    return render(request, "combat/hero_card.html", context)


@for_referees
def foe_card(request: HttpRequest, seat: Member, fighter_id: int) -> HttpResponse:
    fighter = fighter_or_404(seat, fighter_id)
    table = Table(game_for(request, seat), referee=True)
    context = {
        "table": table,
        "piece": table.pieces.get(fighter.figure_id),
        "fighter": fighter,
        "numbers": fighter.figure(rule_set(seat.campaign, fighter.encounter.rule_set)).sheet,
        "sheet": foe_sheet_form(rule_set(seat.campaign, fighter.encounter.rule_set), initial=fighter.sheet),
    }
    return render(request, "combat/foe_card.html", context)


@for_referees
def add_foes(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    encounter = get_object_or_404(encounters_of(seat.campaign).exclude(status=Status.ENDED), pk=encounter_id)
    context = {
        "encounter": encounter,
        "listings": bestiary.listings(bestiary.foes_of(seat.campaign).filter(rule_set=encounter.rule_set)),
        "identity": foe_identity_form(),
        "sheet": foe_sheet_form(rule_set(seat.campaign, encounter.rule_set)),
    }
    return render(request, "combat/make_up_foe.html" if "new" in request.GET else "combat/add_foes.html", context)


@for_referees
def party(request: HttpRequest, seat: Member) -> HttpResponse:
    """Splitting the party, deadlines, and who is away."""
    context = {"campaign": seat.campaign, "party": Party(seat.campaign), "deadlines": DEADLINES}
    return render(request, "combat/party.html", {**context, "players": players_of(seat.campaign)})
