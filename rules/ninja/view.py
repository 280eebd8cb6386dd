"""Cards and sheets, with the secrets left out."""

from dataclasses import dataclass

from rules.board import Board, Card, Gauge, Prompt, Tone
from rules.events import counted
from rules.ninja import fighters
from rules.ninja.attributes import ATTRIBUTES
from rules.ninja.by_hand import NUMBERS
from rules.ninja.creation import flags
from rules.ninja.prompts import prompts
from rules.ninja.sheets import COSTUMES, WEAPONS, Settings, Sheet
from rules.ninja.stage import stage
from rules.ninja.state import GOALS, ORDERS, Fighter, NinjaState, Orders
from rules.ninja.story import tidy
from rules.ninja.techniques import STARTERS
from rules.ninja.testing import may_persuade

WORDS = {
    "attributes": ATTRIBUTES,
    "goals": GOALS,
    "orders": ORDERS,
    "numbers": NUMBERS,
    "techniques": STARTERS,
    "weapons": WEAPONS,
    "costumes": COSTUMES,
}


@dataclass(frozen=True)
class FighterView:
    name: str
    epithet: str
    sheet: Sheet
    health: Gauge
    ki: Gauge
    armour: Gauge
    stamina: Gauge
    defense: Gauge
    weapon: str
    costume: str
    orders: Orders
    recharging: list[tuple[str, int]]  # a technique, and the rounds until it is back
    plight: str
    outlook: str  # for someone who is down
    able: bool
    may_persuade: bool
    flags: list[str]


def _outlook(fighter: Fighter) -> str:
    hours = fighter.condition.hours
    return {
        "in a coma": f"In a coma: {fighter.sheet.defense} Health returns each day, until 10.",
        "knocked out": f"Knocked out for {counted(hours, 'more hour')}." if hours else "Knocked out.",
    }.get(fighters.plight(fighter), "")


def _view(fighter: Fighter, orders: Orders, on_turn: bool) -> FighterView:
    sheet, condition = fighter.sheet, fighter.condition
    return FighterView(
        name=fighter.name,
        epithet=f"{sheet.belt.removesuffix(' belt')} belt" if sheet.belt else "",
        sheet=sheet,
        health=Gauge("Health", fighters.health(fighter), sheet.health),
        ki=Gauge("Ki", fighters.ki(fighter), sheet.ki),
        armour=Gauge("Armour", fighters.armour(fighter), sheet.armour),
        stamina=Gauge("Stamina", fighters.stamina(fighter), sheet.stamina),
        defense=Gauge("Defense", fighters.defense(fighter), sheet.defense),
        weapon=fighters.weapon_id(fighter) if fighters.weapon(fighter) else "",
        costume=condition.costume if condition.costume in sheet.costumes else "",
        orders=orders,
        recharging=[
            (one.name, condition.recharging[id]) for id, one in sheet.techniques.items() if id in condition.recharging
        ],
        plight=fighters.plight(fighter),
        outlook=_outlook(fighter),
        able=fighters.stands(fighter),
        may_persuade=on_turn,
        flags=flags(fighter),
    )


def view_sheet(hero: Fighter, settings: Settings) -> FighterView:
    return _view(hero, hero.condition.orders or "ask", on_turn=True)


def _status(state: NinjaState, fighter: Fighter, waiting: list[Prompt]) -> tuple[str, Tone]:
    if fighter.absence or fighters.is_dead(fighter):
        return fighter.absence or "dead", ""
    if plight := fighters.plight(fighter):
        return plight.removeprefix("in a "), "bad"
    if state.fight and state.fight.attacker == fighter.id:
        return "in control", "good"
    for prompt in waiting:
        if fighter.id in prompt.heroes and not prompt.optional:
            return "reacting" if prompt.kind == "react" else "to roll", "waiting"
    return "", ""


def _card(state: NinjaState, fighter: Fighter, waiting: list[Prompt], referee: bool) -> Card:
    view = _view(fighter, fighters.orders(state, fighter), may_persuade(state, fighter))
    word, (status, tone) = "out" if view.plight else view.health.word, _status(state, fighter, waiting)
    if not referee and fighter.visibility != "open":
        return Card(fighter.id, fighter.name, word, status, tone)
    held = fighters.weapon(fighter)
    subtitle = " · ".join(filter(None, [view.epithet, held.name if held else "Bare hands"]))
    return Card(fighter.id, fighter.name, word, status, tone, subtitle, gauge=view.health, detail=view)


def board(state: NinjaState, referee: bool) -> Board:
    state = state.fork()
    tidy(state)
    waiting = prompts(state, referee)
    cards = {
        id: _card(state, fighter, waiting, referee)
        for id, fighter in fighters.everyone(state).items()
        if referee or fighter.visibility != "hidden"
    }
    return Board(state.settings, cards, waiting, stage(state, state.fight, referee) if state.fight else None)
