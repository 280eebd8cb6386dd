"""A test is rolled, and then saved with points or failed."""

from pydantic import Field

from rules.protocol import Move
from rules.refusal import Refusal
from rules.roboteam.dying import end_rescue
from rules.roboteam.foes import step_on
from rules.roboteam.ratings import throw, value_of
from rules.roboteam.results import Attempt, TestRoll
from rules.roboteam.sheets import STATS
from rules.roboteam.state import (
    Failure,
    Hero,
    TeamTurn,
    Test,
    current,
    set_fatigue,
)
from rules.roboteam.terms import REROLLS, cost, may_spend, terms, title, ways_to_roll, willing
from rules.roboteam.waiting import open_test, still_waiting
from rules.schema import Count, Ids, Line
from rules.state import stale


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
        reading=failure.reading,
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
    failure = Failure(
        rating=asked.rating, target=asked.target, sum=asked.sum, reading=turn.state.settings.dice, rolls=rolls
    )
    if _log(turn, test, failure, attempts):
        _finish(turn, test, passed=True)
    else:
        test.failure, test.prompt = failure, turn.new_prompt()


def take_failure(turn: TeamTurn, test: Test) -> None:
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


class RollTest(Move):
    """Aid can make a test harder, so the tested hero names the offers that they take."""

    prompt: str
    helpers: Ids = []
    dice: dict[str, Line] = Field({}, title="The dice")  # real ones, by hero

    def apply(self, turn: TeamTurn) -> None:
        test = open_test(turn, self.prompt)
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
        test = open_test(turn, self.prompt)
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
        attempt = _attempt(turn, hero.id, self.dice.get(hero.id, ""))
        if value_of(attempt.throw.faces, failure.reading) > failure.value(hero.id):
            failure.rolls[hero.id] = attempt.throw
        test.prompt = turn.new_prompt()
        if _log(turn, test, failure, {hero.id: attempt}, reroll=True):
            _finish(turn, test, passed=True)


class Boost(Spending):
    points: Count = Field(title="Booster")

    def spend(self, turn: TeamTurn, test: Test, failure: Failure, hero: Hero) -> None:
        needed = failure.short(hero.id)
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
        test = open_test(turn, self.prompt)
        turn.require_control(test.hero)
        take_failure(turn, test)


class AnswerForAll(Move):
    """The Mentor rolls the named tests, or takes their failures. Any that were answered meanwhile are passed over."""

    referee_only = True
    prompts: Ids

    def apply(self, turn: TeamTurn) -> None:
        tests = [test for test in still_waiting(turn.state).tests if test.prompt in self.prompts]
        if not tests:
            raise stale()
        for test in tests:
            if test not in still_waiting(turn.state).tests:  # An earlier failure has left its hero dying.
                continue
            if test.failure:
                take_failure(turn, test)
            else:
                _roll(turn, test, ways_to_roll(turn.state, test)[0].helpers, {})
