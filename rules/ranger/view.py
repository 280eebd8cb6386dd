"""Cards, sheets and the fight, with the secrets left out."""

from dataclasses import dataclass
from random import Random

from rules.board import Board, Card, Gauge, Prompt, Tone
from rules.dice import Dice
from rules.events import Telling
from rules.ranger.abilities import STATS, Ability, Lasting, Stat
from rules.ranger.actions import in_reach
from rules.ranger.by_hand import NUMBERS
from rules.ranger.camera import shots
from rules.ranger.catalogue import BY_STAT
from rules.ranger.creation import flags
from rules.ranger.fighters import ap, fighters, full_ap, has, hp, is_open, own_score, ride, score, standing, zord
from rules.ranger.kit import Action, actions, base_kit
from rules.ranger.levels import raisable
from rules.ranger.morphing import no_zord
from rules.ranger.prompts import prompts
from rules.ranger.sheets import RANKS, FoeSheet, Settings
from rules.ranger.state import ORDERS, Condition, Fight, Fighter, Hero, Order, RangerState
from rules.ranger.story import settle
from rules.ranger.turns import due, joined, line_up, under_attack
from rules.state import Actor, Turn

# For the game's screens to choose from.
WORDS = {
    "stats": STATS,
    "catalogue": BY_STAT,
    "numbers": NUMBERS,
    "orders": ORDERS,
    "shots": shots,
    "blank": Ability(times=3),
}


@dataclass(frozen=True)
class StatView:
    key: Stat
    label: str
    now: int
    own: int


@dataclass(frozen=True)
class Numbers:
    stats: list[StatView]
    hp: Gauge
    ap: Gauge
    ride: Gauge | None
    zord: Gauge | None
    lasting: list[Lasting]
    actions: list[Action]


def _numbers(fighter: Fighter, settings: Settings) -> Numbers:
    return Numbers(
        stats=[StatView(stat, label, score(fighter, stat), own_score(fighter, stat)) for stat, label in STATS.items()],
        hp=Gauge("HP", hp(fighter), fighter.sheet.hp),
        ap=Gauge("AP", ap(fighter, settings), full_ap(fighter, settings)),
        ride=ride(fighter, settings),
        zord=zord(fighter, settings),
        lasting=fighter.condition.lasting,
        actions=actions(fighter, settings),
    )


@dataclass(frozen=True)
class SheetView:
    name: str
    epithet: str
    flags: list[str]
    numbers: Numbers
    condition: Condition
    kit: list[Action]  # on foot, wherever they are now


def view_sheet(hero: Hero, settings: Settings) -> SheetView:
    own = hero.condition
    name = (own.morphed and hero.sheet.title) or hero.name
    return SheetView(
        name, f"Level {own.level}", flags(hero.sheet, settings), _numbers(hero, settings), own, base_kit(hero, settings)
    )


@dataclass(frozen=True)
class Detail:
    numbers: Numbers
    standing: bool
    targets: dict[str, list[str]]  # by action
    ranger: Condition | None
    can_board: bool
    raisable: list[Stat]


@dataclass(frozen=True)
class Place:
    id: str
    mark: str  # "done", "now" or "later"
    initiative: int | None


@dataclass(frozen=True)
class Stage:
    round: int
    order: Order
    zords: bool
    joined: bool
    places: list[Place]
    latest: list[tuple[str, Telling]]  # with whose colour each wears
    verdict: str


def _stage(state: RangerState, fight: Fight, referee: bool) -> Stage:
    up = {fighter.id for fighter in due(state, fight)}
    places = [
        Place(
            fighter.id,
            "now" if fighter.id in up else "done" if fighter.id in fight.acted else "later",
            fight.initiative[fighter.id] if fight.order == "initiative" and (referee or is_open(fighter)) else None,
        )
        for fighter in line_up(state, fight)
    ]
    verdict = ""
    for friendly, words in ((True, "The rangers are down"), (False, "No foe is left standing")):
        side = [fighter for fighter in fighters(state).values() if fighter.on_stage and fighter.friendly == friendly]
        verdict = words if side and not any(map(standing, side)) else verdict
    latest = [(event.figure, event.tell(referee)) for event in fight.latest]
    return Stage(fight.round, fight.order, fight.zords, joined(state), places, latest, verdict)


def _status(state: RangerState, fighter: Fighter, waiting: list[Prompt]) -> tuple[str, Tone]:
    fight = state.fight
    if not fighter.on_stage:
        return fighter.absence, ""
    if not hp(fighter):
        return ("down", "bad") if fighter.id in state.heroes else ("out", "")
    if fight and under_attack(fight, fighter):
        return "deciding", "waiting"
    if fight and any(fighter is other for other in due(state, fight)):
        return "to act", "waiting"
    if has(fighter, "lost_turn"):
        return "dazed", "bad"
    return ("level up", "good") if any(p.kind == "level" and fighter.id in p.heroes for p in waiting) else ("", "")


def _card(state: RangerState, fighter: Fighter, waiting: list[Prompt], referee: bool) -> Card:
    gauge, (status, tone) = Gauge("HP", hp(fighter), fighter.sheet.hp), _status(state, fighter, waiting)
    if not (referee or is_open(fighter)):
        return Card(fighter.id, fighter.name, gauge.word, status, tone)
    numbers, hero = _numbers(fighter, state.settings), state.heroes.get(fighter.id)
    detail = Detail(
        numbers=numbers,
        standing=standing(fighter),
        targets={a.key: [target.id for target in in_reach(state, fighter, a.ability)] for a in numbers.actions},
        ranger=hero.condition if hero else None,
        can_board=hero is not None and not no_zord(state, hero),
        raisable=raisable(hero, state.settings) if hero else [],
    )
    parts = [RANKS[fighter.sheet.rank]] if isinstance(fighter.sheet, FoeSheet) else []
    if hero:
        form = (hero.sheet.title or "Morphed") if hero.condition.morphed else "Unmorphed"
        parts = [form, f"level {hero.condition.level}", *(["focus"] if hero.condition.focus else [])]
    return Card(fighter.id, fighter.name, gauge.word, status, tone, " · ".join(parts), gauge=gauge, detail=detail)


def board(state: RangerState, referee: bool) -> Board:
    """Fighters come and go between moves, so this shows the state as the next move will find it."""
    state = state.fork()
    settle(Turn(state, Actor(), Dice(Random(0))))
    waiting = prompts(state, referee)
    shown = [f for f in fighters(state).values() if referee or f.visibility != "hidden"]
    cards = {fighter.id: _card(state, fighter, waiting, referee) for fighter in shown}
    return Board(state.settings, cards, waiting, _stage(state, state.fight, referee) if state.fight else None)
