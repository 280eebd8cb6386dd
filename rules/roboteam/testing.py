"""Tests: called for or asked for, aided, rolled, and then saved with points or failed."""

from pydantic import Field

from rules.events import listed
from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.dying import end_rescue
from rules.roboteam.foes import step_on
from rules.roboteam.ratings import RATINGS, Rating, throw, value_of
from rules.roboteam.results import Attempt, TestRoll
from rules.roboteam.sheets import STATS, Stat
from rules.roboteam.state import (
    Failure,
    Hero,
    Request,
    TeamTurn,
    Test,
    able_hero,
    answering,
    current,
    own_hero,
    set_fatigue,
)
from rules.roboteam.terms import REROLLS, cost, may_spend, no_aid, short_by, terms, title, ways_to_roll, willing
from rules.schema import Count, Ids, Line
from rules.state import stale

MOST_OPEN = 5  # for one hero


def _finish(turn: TeamTurn, test: Test, passed: bool) -> None:
    turn.state.table.tests.remove(test)
    if test.rescuing:
        end_rescue(turn, turn.state.heroes[test.rescuing], passed)
    elif test.foe:
        step_on(turn, test, passed)


def _log(turn: TeamTurn, test: Test, failure: Failure, rolls: dict[str, Attempt], reroll: bool = False) -> bool:
    """Log the dice, and say whether any of them reached the target."""
    event = TestRoll(
        figure=next(iter(rolls)),
        title=title(test, failure.rating),
        reason=test.reason,
        target=failure.target,
        sum=failure.sum,
        reading=turn.state.settings.dice,
        attempts=list(rolls.values()),
        reroll=reroll,
    )
    turn.events.append(event)
    return event.best >= failure.target


def _attempt(turn: TeamTurn, id: str, typed: str) -> Attempt:
    name = turn.state.heroes[id].name
    return Attempt(name=name, throw=throw(turn.dice, typed, f"{name}’s roll"))


def _roll(turn: TeamTurn, test: Test, helpers: list[str], typed: dict[str, str]) -> None:
    if test.failure:
        raise stale()
    asked = terms(turn.state, test, helpers)
    attempts = {id: _attempt(turn, id, typed.get(id, "")) for id in [test.hero, *helpers]}
    rolls = {id: attempt.throw for id, attempt in attempts.items()}
    failure = Failure(rating=asked.rating, target=asked.target, sum=asked.sum, rolls=rolls)
    if _log(turn, test, failure, attempts):
        _finish(turn, test, passed=True)
    else:
        test.failure, test.prompt = failure, turn.new_prompt()


def _fail(turn: TeamTurn, test: Test) -> None:
    """Only the tested hero takes fatigue, at the rating as aid moved it."""
    if test.failure is None:
        raise Refusal("Roll the test first.")
    hero = turn.state.heroes[test.hero]
    points = min(cost(test, test.failure.rating), current(hero, test.stat))
    set_fatigue(hero, test.stat, hero.condition.fatigue.get(test.stat, 0) + points)
    if not test.rescuing:
        toll = f", and takes {points} fatigue: {STATS[test.stat]} is {current(hero, test.stat)}" if points else ""
        turn.note("fatigue", f"{hero.name} fails the {STATS[test.stat]} test{toll}.", hero)
    _finish(turn, test, passed=False)


def _open(turn: TeamTurn, heroes: list[Hero], stat: Stat, rating: Rating, reason: str) -> None:
    tests = turn.state.table.tests
    for hero in heroes:
        if sum(test.hero == hero.id for test in tests) >= MOST_OPEN:
            raise Refusal(f"{hero.name} has {MOST_OPEN} tests waiting already, which is the most.")
        tests.append(Test(prompt=turn.new_prompt(), hero=hero.id, stat=stat, rating=rating, reason=reason))
    why = f" ({reason})" if reason else ""
    who = listed([hero.name for hero in heroes])
    turn.note("test", f"The Mentor sets {who} a test: {RATINGS[rating]} {STATS[stat]}{why}.")


class CallTest(Move):
    referee_only = True
    heroes: Ids = []
    stat: Stat = Field(title="The stat")
    rating: Rating
    reason: Line = ""

    def apply(self, turn: TeamTurn) -> None:
        if not self.heroes:
            raise Refusal("Pick at least one hero to test.")
        _open(turn, [able_hero(turn, id) for id in dict.fromkeys(self.heroes)], self.stat, self.rating, self.reason)


class AskTest(Move):
    """A second request takes the place of the first."""

    hero: str
    stat: Stat

    def apply(self, turn: TeamTurn) -> None:
        hero, table = own_hero(turn, self.hero), turn.state.table
        table.requests = [request for request in table.requests if request.hero != hero.id]
        table.requests.append(Request(prompt=turn.new_prompt(), hero=hero.id, stat=self.stat))
        turn.note("test", f"{hero.name} asks to test {STATS[self.stat]}.", hero)


class RateTest(Move):
    referee_only = True
    prompt: str
    rating: Rating | None = None  # None turns the request down

    def apply(self, turn: TeamTurn) -> None:
        request = answering(turn.state.table.requests, self.prompt)
        turn.state.table.requests.remove(request)
        hero = able_hero(turn, request.hero)
        if self.rating:
            _open(turn, [hero], request.stat, self.rating, "")
        else:
            turn.note("test", f"The Mentor sets {hero.name} no test.", hero)


class OfferAid(Move):
    prompt: str
    hero: str
    offered: bool = True

    def apply(self, turn: TeamTurn) -> None:
        helper, test = own_hero(turn, self.hero), answering(turn.state.table.tests, self.prompt)
        if reason := no_aid(turn.state, test, helper):
            raise Refusal(reason)
        if self.offered == (helper.id in test.offers):
            raise stale()
        test.offers = [*test.offers, helper.id] if self.offered else [id for id in test.offers if id != helper.id]
        deed = "offers to aid" if self.offered else "no longer aids"
        turn.note("aid", f"{helper.name} {deed} {turn.state.heroes[test.hero].name}.", helper)


class RollTest(Move):
    """Aid can make a test harder, so the tested hero names the offers that they take."""

    prompt: str
    helpers: Ids = []
    dice: dict[str, Line] = Field({}, title="The dice")  # real ones, by hero

    def apply(self, turn: TeamTurn) -> None:
        test = answering(turn.state.table.tests, self.prompt)
        turn.require_control(test.hero)
        offers = willing(turn.state, test)
        if not test.rescuing and not set(self.helpers) <= set(offers):
            raise Refusal("Only a team-mate who has offered can aid this test.")
        _roll(turn, test, [id for id in offers if test.rescuing or id in self.helpers], self.dice)


class Spending(Move):
    """After a failed roll, each roller may spend their own points on their own dice."""

    prompt: str
    hero: str

    def apply(self, turn: TeamTurn) -> None:
        test = answering(turn.state.table.tests, self.prompt)
        turn.require_control(self.hero)
        if test.failure is None:
            raise Refusal("Points are spent after a failed roll.")
        if self.hero not in test.failure.rolls or not may_spend(turn.state, test, self.hero):
            raise Refusal("Only those who rolled can spend points on this test. A pep talk passes Booster on.")
        self.spend(turn, test, test.failure, turn.state.heroes[self.hero])

    def spend(self, turn: TeamTurn, test: Test, failure: Failure, hero: Hero) -> None:
        raise NotImplementedError


class Reroll(Spending):
    dice: dict[str, Line] = Field({}, title="The dice")

    def spend(self, turn: TeamTurn, test: Test, failure: Failure, hero: Hero) -> None:
        if failure.rerolls >= REROLLS:
            raise Refusal("A test can be rerolled only twice, and this one has been.")
        if not hero.condition.fate:
            raise Refusal(f"{hero.name} has no Fate left.")
        hero.condition.fate -= 1
        failure.rerolls += 1
        attempt, reading = _attempt(turn, hero.id, self.dice.get(hero.id, "")), turn.state.settings.dice
        failure.rolls[hero.id] = max(failure.rolls[hero.id], attempt.throw, key=lambda t: value_of(t.faces, reading))
        test.prompt = turn.new_prompt()
        if _log(turn, test, failure, {hero.id: attempt}, reroll=True):
            _finish(turn, test, passed=True)


class Boost(Spending):
    points: Count = Field(title="Booster")

    def spend(self, turn: TeamTurn, test: Test, failure: Failure, hero: Hero) -> None:
        needed = max(1, short_by(turn.state, failure, hero.id))
        if self.points > needed:
            raise Refusal(f"Booster never takes a roll past its target. It needs exactly {needed}.")
        if self.points < needed:
            raise Refusal(f"That would still fail, and waste the points. It needs exactly {needed}.")
        if hero.condition.booster < needed:
            raise Refusal(f"{hero.name} has {hero.condition.booster} Booster, and needs {needed}.")
        hero.condition.booster -= needed
        sum_ = f"{failure.target - needed} + {needed} = {failure.target}"
        turn.note("boost", f"{hero.name} spends {needed} Booster, and the test is passed: {sum_}.", hero)
        _finish(turn, test, passed=True)


class TakeFailure(Move):
    prompt: str

    def apply(self, turn: TeamTurn) -> None:
        test = answering(turn.state.table.tests, self.prompt)
        turn.require_control(test.hero)
        _fail(turn, test)


class DropTest(Move):
    """The Mentor calls a test off. For a foe's, that ends its tests of this hero."""

    referee_only = True
    prompt: str

    def apply(self, turn: TeamTurn) -> None:
        test = answering(turn.state.table.tests, self.prompt)
        turn.state.table.tests.remove(test)
        hero = turn.state.heroes[test.hero]
        turn.note("test", f"The Mentor calls off {hero.name}’s {STATS[test.stat]} test.", hero)


class AnswerForAll(Move):
    """The Mentor rolls the named tests, or takes their failures. Any that were answered meanwhile are passed over."""

    referee_only = True
    prompts: Ids

    def apply(self, turn: TeamTurn) -> None:
        tests = [test for test in turn.state.table.tests if test.prompt in self.prompts]
        if not tests:
            raise stale()
        for test in tests:
            if test.failure:
                _fail(turn, test)
            else:
                _roll(turn, test, ways_to_roll(turn.state, test)[0].helpers, {})
