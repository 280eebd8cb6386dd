"""What a test asks of its rollers, and who may join in."""

from dataclasses import dataclass

from rules.events import percent
from rules.roboteam.ratings import (
    FATIGUE,
    MULTIPLIER,
    RATINGS,
    STRONG_FROM,
    Rating,
    aided_rating,
    chance,
    target_for,
)
from rules.roboteam.sheets import STATS
from rules.roboteam.state import Hero, TeamState, Test, can_act, current, team_mates

REROLLS = 2


@dataclass(frozen=True)
class Terms:
    rating: Rating
    target: int
    sum: str
    chance: float
    helpers: list[str]

    @property
    def odds(self) -> str:
        return percent(self.chance)


def title(test: Test, rating: Rating) -> str:
    return f"{RATINGS[rating]} {STATS[test.stat]} test"


def cost(test: Test, rating: Rating) -> int:
    """Nobody takes fatigue in a rescue."""
    return 0 if test.rescuing else FATIGUE[rating]


def terms(state: TeamState, test: Test, helpers: list[str]) -> Terms:
    """The tested hero's stat sets the target, and their Friendship moves the rating once, however many help."""
    hero, reading = state.heroes[test.hero], state.settings.target
    moved = helpers and not test.rescuing
    rating = aided_rating(test.rating, hero.condition.friendship) if moved else test.rating
    stat = hero.sheet.full(test.stat) if test.rescuing == hero.id else current(hero, test.stat)
    target = target_for(stat, rating, reading)
    base = f"{STATS[test.stat]} {stat}" if reading == "printed" else f"({STRONG_FROM} − {STATS[test.stat]} {stat})"
    odds = chance(target, state.settings.dice, 1 + len(helpers))
    halved = MULTIPLIER[rating] % 1 and stat % 2 and target
    result = f"{target - 1}.5, so {target}" if halved else target
    return Terms(rating, target, f"{base} × {MULTIPLIER[rating]:g} = {result}", odds, helpers)


def no_aid(state: TeamState, test: Test, helper: Hero) -> str:
    """Why this hero cannot aid this test, if they cannot."""
    hero = state.heroes[test.hero]
    if test.failure:
        return "Aid is offered before the roll. A pep talk can still help."
    if test.rescuing:
        return "The whole team rolls in a rescue already."
    if hero.condition.ronin:
        return f"{hero.name} is a Ronin, and cannot be aided."
    if helper.id not in [mate.id for mate in team_mates(state, hero)]:
        return f"Only a team-mate can aid {hero.name}."
    foe = state.foes.get(test.foe)
    if foe and foe.sheet.kind == "mooks" and state.fight and foe.id not in state.fight.aid_against:
        return "Aid against Mooks needs the Mentor’s leave."
    return ""


def willing(state: TeamState, test: Test) -> list[str]:
    """Who would roll beside the tested hero."""
    mates = team_mates(state, state.heroes[test.hero])
    if test.rescuing:
        return [] if test.rescuing == test.hero else [mate.id for mate in mates]
    return [mate.id for mate in mates if mate.id in test.offers and not no_aid(state, test, mate)]


def ways_to_roll(state: TeamState, test: Test) -> list[Terms]:
    """With those who have offered, or alone: the likelier first, since aid can make a test harder."""
    helpers = willing(state, test)
    ways = [terms(state, test, helpers), *([terms(state, test, [])] if helpers and not test.rescuing else [])]
    return sorted(ways, key=lambda way: -way.chance)


def may_spend(state: TeamState, test: Test, roller: str) -> bool:
    """Someone dying still fights for their own life."""
    return roller in state.heroes and (can_act(state.heroes[roller]) or roller == test.rescuing)
