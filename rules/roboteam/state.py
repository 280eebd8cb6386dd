"""What play changes, and the questions that every move asks of it."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from rules.dice import Throw
from rules.refusal import Refusal
from rules.roboteam.ratings import DiceReading, Rating, value_of
from rules.roboteam.sheets import FoeSheet, Settings, Sheet, Stat
from rules.schema import Model
from rules.state import Figure, State, Turn, stale

POINTS = 5  # of Fate, and of Booster, each episode
FRIENDSHIP = 11


class Condition(Model):
    fatigue: dict[Stat, int] = {}
    oath: int = 0  # Spirit lost by breaking the Code
    fate: int = POINTS
    booster: int = POINTS
    friendship: int = FRIENDSHIP
    ronin: bool = False
    redeemed: bool = False  # this episode
    # After a rescue: the rests still to pass before the next one heals. None when healing normally.
    rests_to_wait: int | None = None
    rolled: list[int] = []  # at creation


class FoeCondition(Model):
    """Foes take no damage. The Mentor says when the fight is over."""


class Waiting(Model):
    prompt: str
    hero: str


class Request(Waiting):
    """A test that a player has asked for, and the Mentor has yet to rate."""

    stat: Stat


class Failure(Model):
    """A test's terms, fixed once its dice are down, and each roller's best roll."""

    rating: Rating
    target: int
    sum: str
    reading: DiceReading
    rolls: dict[str, Throw]
    rerolls: int = 0

    def value(self, roller: str) -> int:
        return value_of(self.rolls[roller].faces, self.reading)

    def short(self, roller: str) -> int:
        return self.target - self.value(roller)


class Test(Waiting):
    stat: Stat
    rating: Rating
    reason: str = ""
    foe: str = ""
    rescuing: str = ""
    offers: list[str] = []  # of aid
    failure: Failure | None = None


class PepTalk(Waiting):
    to: str
    points: int


class Redemption(Waiting):
    valid: bool = False  # until the Mentor rules, it is only asked for
    staked: int = 0
    centre: int = 0
    taken: int = 0  # from in front of the player, by fouls


class Table(Model):
    requests: list[Request] = []
    tests: list[Test] = []
    pep_talks: list[PepTalk] = []
    redemptions: list[Redemption] = []
    dying: list[str] = []  # of whom the log has said so
    solo: list[Waiting] = []  # whose fate the Mentor has yet to decree
    rest: str = ""  # the prompt that offers one


class Run(Model):
    """One foe's tests of one hero."""

    foe: str
    hero: str
    stats: list[Stat]
    rating: Rating
    passed: list[bool] = []


class Aim(Model):
    hero: str
    weak: Stat


class Fight(Model):
    runs: list[Run] = []
    aims: dict[str, Aim] = {}  # by Monster
    aid_against: list[str] = []  # the Mooks that the Mentor allows it against


Hero = Figure[Sheet, Condition]
Foe = Figure[FoeSheet, FoeCondition]
TeamState = State[Settings, Hero, Foe, Table, Fight]
TeamTurn = Turn[TeamState]
Deed = Literal["noble", "foul", "neither"]


def current(hero: Hero, stat: Stat) -> int:
    lost = hero.condition.fatigue.get(stat, 0) + (hero.condition.oath if stat == "spirit" else 0)
    return max(0, hero.sheet.full(stat) - lost)


def set_fatigue(hero: Hero, stat: Stat, points: int) -> None:
    fatigue = {**hero.condition.fatigue, stat: points}
    hero.condition.fatigue = {stat: points for stat, points in fatigue.items() if points > 0}
    if not hero.condition.fatigue:
        hero.condition.rests_to_wait = None


def is_dying(hero: Hero) -> bool:
    worn = hero.condition.oath or hero.condition.fatigue.get("spirit")
    return not hero.gone and bool(worn) and current(hero, "spirit") == 0


def can_act(hero: Hero) -> bool:
    return hero.on_stage and not is_dying(hero)


def no_redemption(hero: Hero) -> str:
    """Why this hero cannot ask for it, if they cannot."""
    if hero.condition.redeemed:
        return f"{hero.name} has had a redemption scene this episode. There is only one."
    if not hero.condition.oath:
        return f"{hero.name} is no Oathbreaker, and has nothing to redeem."
    return "" if hero.condition.fate else f"{hero.name} has no Fate to put in the centre."


def team_mates(state: TeamState, hero: Hero) -> list[Hero]:
    """Those who could help now. A Ronin has none, and is nobody's."""
    others = (other for other in state.heroes.values() if other.id != hero.id and can_act(other))
    return [] if hero.condition.ronin else [other for other in others if not other.condition.ronin]


def find_hero(turn: TeamTurn, id: str) -> Hero:
    if hero := turn.state.heroes.get(id):
        return hero
    raise Refusal("That hero is not at the table, or has no Robo-Team sheet yet.")


def able_hero(turn: TeamTurn, id: str) -> Hero:
    hero = find_hero(turn, id)
    hero.require_on_stage()
    if is_dying(hero):
        raise Refusal(f"{hero.name} is dying, and must be rescued first.")
    return hero


def own_hero(turn: TeamTurn, id: str) -> Hero:
    hero = able_hero(turn, id)
    turn.require_control(id)
    return hero


W = TypeVar("W", bound=Waiting)


def answering(waiting: Sequence[W], prompt: str) -> W:
    for item in waiting:
        if item.prompt == prompt:
            return item
    raise stale()
