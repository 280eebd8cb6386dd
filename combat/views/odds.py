"""Odds and the workshop, which are the referee's alone. Pages fetch them apart from live updates."""

import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from campaign.access import for_referees
from campaign.actions import action, done
from campaign.forms import nested
from campaign.games import rule_set
from campaign.models import Member
from characters.bestiary import foe_or_404
from characters.models import Foe
from combat.encounters import encounter_or_404
from combat.game import Game, game_for
from combat.models import Fighter, Status
from rules.protocol import AnyRuleSet
from rules.refusal import Refusal
from rules.schema import Ids, Model, read
from rules.state import Figure

_calculating = threading.Lock()
GIVE_WAY_SECONDS = 0.0001


def _answer(request: HttpRequest, template: str, calculate: Callable[[], Any], **context: Any) -> HttpResponse:
    """One calculation runs at a time, so they cannot take every thread. A 204 tells the page to ask again."""
    if not _calculating.acquire(blocking=False):
        return done()
    # A move lets go of the interpreter at each query, and would wait 5 ms every time to get it back from this thread.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(GIVE_WAY_SECONDS)
    try:
        found = calculate()
    finally:
        sys.setswitchinterval(usual)
        _calculating.release()
    return render(request, template, {"found": found, **context})


@for_referees
@never_cache
def forecast(request: HttpRequest, seat: Member) -> HttpResponse:
    game = game_for(request, seat)
    if game.encounter is None:
        return HttpResponse()
    rules = rule_set(seat.campaign, game.encounter.rule_set)
    state, calculate = game.state(rules), rules.forecast
    if calculate is None:
        return HttpResponse()
    return _answer(request, f"{rules.key}/forecast.html", lambda: calculate(state))


def _workshop(
    request: HttpRequest, seat: Member, rules: AnyRuleSet, foes: list[Figure[Any, Any]], apply_url: str
) -> HttpResponse:
    if rules.workshop is None:
        raise Refusal(f"{rules.title} has no workshop.")
    asked = read(rules.workshop, nested(request.GET))
    game = Game(seat.campaign)  # The workshop offers every hero, whichever group they are in.
    heroes = {id: hero.figure(rules) for id, hero in game.party.characters.items() if rules.key in hero.sheets}
    state = replace(game.state(rules), heroes=heroes, foes={foe.id: foe for foe in foes}, fight=None)
    return _answer(request, f"{rules.key}/workshop.html", lambda: asked.study(state), asked=asked, apply_url=apply_url)


@for_referees
@never_cache
def foe_workshop(request: HttpRequest, seat: Member, foe_id: int) -> HttpResponse:
    foe = foe_or_404(seat, foe_id)
    rules = rule_set(seat.campaign, foe.rule_set)
    figure = Fighter(pk=0, name=foe.name, sheet=foe.sheet).figure(rules)
    return _workshop(request, seat, rules, [figure], reverse("tune-foe", args=[seat.campaign_id, foe.pk]))


@for_referees
@never_cache
def encounter_workshop(request: HttpRequest, seat: Member, encounter_id: int) -> HttpResponse:
    encounter = encounter_or_404(seat, encounter_id)
    rules = rule_set(seat.campaign, encounter.rule_set)
    foes = [fighter.figure(rules) for fighter in encounter.fighters.filter(present=True)]
    return _workshop(request, seat, rules, foes, reverse("tune-encounter", args=[seat.campaign_id, encounter.pk]))


class Tuning(Model):
    """What the workshop proposed: new values for some fields of the sheet and, in an encounter, whose."""

    sheet: dict[str, Any] = {}
    fighters: Ids = []

    def apply_to(self, foe: Foe | Fighter, rules: AnyRuleSet) -> None:
        foe.sheet = read(rules.foe_sheet, foe.sheet | self.sheet).model_dump()
        foe.save(update_fields=["sheet"])


@for_referees
@action
def tune_foe(request: HttpRequest, seat: Member, foe_id: int) -> None:
    foe = foe_or_404(seat, foe_id)
    read(Tuning, nested(request.POST)).apply_to(foe, rule_set(seat.campaign, foe.rule_set))


@for_referees
@action
def tune_encounter(request: HttpRequest, seat: Member, encounter_id: int) -> None:
    encounter, tuning = encounter_or_404(seat, encounter_id), read(Tuning, nested(request.POST))
    if encounter.status != Status.PREPARED:
        raise Refusal("That fight has started. Set a foe’s numbers from its card, so that undo can take them back.")
    fighters = [fighter for fighter in encounter.fighters.filter(present=True) if fighter.figure_id in tuning.fighters]
    if not fighters:
        raise Refusal("That fighter is no longer in the encounter.")
    for fighter in fighters:
        tuning.apply_to(fighter, rule_set(seat.campaign, encounter.rule_set))
