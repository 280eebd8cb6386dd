"""Who is being waited on, and what they can choose. What is illegal is not offered."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.board import Prompt
from rules.events import Die
from rules.roboteam.pep_talks import no_pep_talk
from rules.roboteam.ratings import RATINGS, Rating, chance
from rules.roboteam.results import shown
from rules.roboteam.sheets import STATS
from rules.roboteam.state import (
    Failure,
    Hero,
    Redemption,
    Request,
    Table,
    TeamState,
    Test,
    can_act,
    is_dying,
    team_mates,
)
from rules.roboteam.terms import REROLLS, Terms, cost, may_spend, no_aid, terms, title, ways_to_roll, willing


@dataclass(frozen=True)
class Way:
    """One way to roll a test: alone, or with those who have offered."""

    terms: Terms
    rating: str
    cost: int


@dataclass(frozen=True)
class Roller:
    id: str
    dice: list[Die]
    value: int
    short: int
    can_boost: bool
    can_reroll: bool


@dataclass(frozen=True)
class TestView:
    hero: str
    title: str
    stat: str
    reason: str
    foe: str
    rescue: bool
    ways: list[Way]  # before the roll, and then just the one that was taken
    rollers: list[Roller]  # after a failed one
    could_aid: list[str]


@dataclass(frozen=True)
class Opening:
    """A way for one hero to help with another's test."""

    kind: Literal["aid", "aiding", "pep talk"]
    prompt: str
    hero: str
    title: str
    points: int = 0


@dataclass(frozen=True)
class Leader:
    """One who could lead a rescue, and its chances before any Fate or Booster."""

    id: str
    hard: str
    ludicrous: str


@dataclass(frozen=True)
class Scene:
    hero: str
    tokens: list[str]  # where each one is: "hand", "centre" or "lost"
    kept: int
    centre: int
    heals: int


def _rollers(state: TeamState, test: Test, failure: Failure) -> list[Roller]:
    rollers = []
    for id in sorted(failure.rolls, key=lambda id: (id != test.hero, id)):
        if may_spend(state, test, id):
            points, short = state.heroes[id].condition, failure.short(id)
            dice = shown(failure.rolls[id], failure.reading)
            can_reroll = points.fate > 0 and failure.rerolls < REROLLS
            rollers.append(Roller(id, dice, failure.value(id), short, points.booster >= short, can_reroll))
    return rollers


def _test(state: TeamState, test: Test) -> Prompt:
    helpers, failure = willing(state, test), test.failure
    if failure:
        ways = [Terms(failure.rating, failure.target, failure.sum, chance(failure.target, failure.reading), [])]
    else:
        ways = ways_to_roll(state, test)
    rollers = _rollers(state, test, failure) if failure else []
    view = TestView(
        hero=test.hero,
        title=title(test, failure.rating if failure else test.rating),
        stat=STATS[test.stat],
        reason=test.reason,
        foe=test.foe,
        rescue=bool(test.rescuing),
        ways=[Way(way, RATINGS[way.rating], cost(test, way.rating)) for way in ways],
        rollers=rollers,
        could_aid=[id for id, hero in state.heroes.items() if id not in helpers and not no_aid(state, test, hero)],
    )
    answer = {"prompt": test.prompt}
    if failure:
        default = None if test.rescuing else ("fail", answer)  # Nobody dies by default.
        heroes = [roller.id for roller in rollers] or [test.hero]
        return Prompt(test.prompt, "failed", heroes, view, f"Failed: {view.title}", default, watched=view.rescue)
    roll = "roll", {**answer, "helpers": ways[0].helpers}
    return Prompt(test.prompt, "test", [test.hero], view, view.title, roll, watched=view.rescue)


def _openings(state: TeamState, table: Table, helper: Hero) -> list[Opening]:
    found = []
    talking = any(talk.hero == helper.id for talk in table.pep_talks)
    for test in table.tests:
        hero, what = state.heroes[test.hero], title(test, test.failure.rating if test.failure else test.rating)
        if not no_aid(state, test, helper):
            found.append(Opening("aiding" if helper.id in test.offers else "aid", test.prompt, hero.id, what))
        elif test.failure and not talking and not no_pep_talk(helper, hero):
            lacking = test.failure.short(hero.id) - hero.condition.booster
            if lacking > 0:
                found.append(Opening("pep talk", test.prompt, hero.id, what, min(lacking, helper.condition.booster)))
    return found


def _ratings(state: TeamState, request: Request) -> dict[Rating, str]:
    """Each rating that the Mentor could give, with its chance."""
    tests = (Test(prompt="", hero=request.hero, stat=request.stat, rating=rating) for rating in RATINGS)
    return {test.rating: f"{RATINGS[test.rating]} {terms(state, test, []).odds}" for test in tests}


def _leaders(state: TeamState, dying: Hero) -> list[Leader]:
    """Who could lead the rescue, the likeliest first. With no team-mate, it is the dying hero."""

    def asked(leader: Hero, rating: Rating) -> Terms:
        test = Test(prompt="", hero=leader.id, stat="spirit", rating=rating, rescuing=dying.id)
        return ways_to_roll(state, test)[0]

    options = [(hero, asked(hero, "hard")) for hero in team_mates(state, dying) or [dying]]
    options.sort(key=lambda option: -option[1].chance)
    return [Leader(hero.id, hard.odds, asked(hero, "ludicrous").odds) for hero, hard in options]


def _scene(state: TeamState, scene: Redemption) -> Prompt:
    if not scene.valid:
        return Prompt(scene.prompt, "plea", [], scene.hero, "Rule on a redemption")
    points = state.heroes[scene.hero].condition
    tokens = ["lost"] * scene.taken + ["hand"] * min(points.fate, 20) + ["centre"] * min(scene.centre, 20)
    tokens += ["lost"] * (min(scene.staked, 20) - len(tokens))
    view = Scene(scene.hero, tokens, points.fate, scene.centre, min(points.fate, points.oath))
    return Prompt(scene.prompt, "redemption", [], view, "Judge a redemption", watched=True)


def _for_the_mentor(state: TeamState, table: Table) -> Iterator[Prompt]:
    heroes, rescuing = state.heroes, {test.rescuing for test in table.tests}
    for hero in heroes.values():  # Editing a sheet or leaving the bench can bring this about, with no move made.
        if hero.on_stage and is_dying(hero) and hero.id not in rescuing:
            rescue = hero.id, _leaders(state, hero)
            yield Prompt(f"dying-{hero.id}", "dying", [], rescue, "Call a rescue", watched=True)
    for waiting in table.solo:
        yield Prompt(waiting.prompt, "solo", [], waiting.hero, "Decree a fate")
    for talk in table.pep_talks:
        most = min(talk.points, heroes[talk.hero].condition.booster)
        yield Prompt(talk.prompt, "pep talk", [], (talk, most), "Rule on a pep talk")
    for request in table.requests:
        detail = request.hero, STATS[request.stat], _ratings(state, request)
        yield Prompt(request.prompt, "request", [], detail, "Rate a test")
    for scene in table.redemptions:
        yield _scene(state, scene)


def prompts(state: TeamState, table: Table, referee: bool) -> list[Prompt]:
    found = [*_for_the_mentor(state, table), *(_test(state, test) for test in table.tests)]
    if table.rest:
        found.append(Prompt(table.rest, "rest", [], None, optional=True))
    for hero in filter(can_act, state.heroes.values()):
        if openings := _openings(state, table, hero):
            found.append(Prompt(f"help-{hero.id}", "help", [hero.id], openings, optional=True))
    return [prompt for prompt in found if referee or prompt.heroes or prompt.watched]
