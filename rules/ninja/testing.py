"""Persuasion and other attribute tests: asked for or called, given terms by the referee, and rolled."""

from typing import Literal

from pydantic import Field

from rules.ninja.attributes import ATTRIBUTES, Attribute, opposing
from rules.ninja.fighters import contested, declare, everyone, find, own, require_standing, roll, stands, usable, who
from rules.ninja.results import TestRoll
from rules.ninja.rolls import Parts, Roll, Who
from rules.ninja.rounds import next_round
from rules.ninja.state import GOALS, Fighter, Goal, NinjaState, NinjaTurn, Test
from rules.ninja.techniques import Technique
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Ids, Line, OptionalScore
from rules.state import stale

NOBODY = ("", "stranger", "difficulty")


def pending(state: NinjaState, fighter: Fighter) -> Test | None:
    """Their test, unless one of its two sides has left or fallen."""
    test = fighter.condition.test
    if test is None or not stands(fighter):
        return None
    rival = everyone(state).get(test.against)
    return test if test.against in NOBODY or (rival and stands(rival)) else None


def opposition(state: NinjaState, test: Test) -> tuple[Who, int]:
    if rival := everyone(state).get(test.against):
        return who(rival), rival.sheet.score(opposing(test.attribute))
    return Who(id="", name="The other side", open=test.shown or test.against == "difficulty"), test.number


def helps(fighter: Fighter, test: Test) -> dict[str, Technique]:
    return {id: one for id, one in usable(fighter, "test").items() if one.attribute in ("any", test.attribute)}


def looks_the_part(fighter: Fighter, test: Test) -> bool:
    return test.fits == fighter.condition.costume and test.fits in fighter.sheet.costumes


def title(test: Test) -> str:
    return "Persuasion" if test.goal else f"{ATTRIBUTES[test.attribute]} test"


def attempt(state: NinjaState, test: Test) -> str:
    rival = everyone(state).get(test.against)
    if test.goal:
        words = f"to persuade {rival.name if rival else 'someone'} to {GOALS[test.goal]}"
    else:
        words = ATTRIBUTES[test.attribute] + (f" against {rival.name}" if rival else "")
    return f"{words} ({test.reason})" if test.reason else words


def _answering(turn: NinjaTurn, prompt: str, allowed: bool | None) -> tuple[Fighter, Test]:
    for fighter in everyone(turn.state).values():
        if (test := fighter.condition.test) and test.prompt == prompt and allowed in (None, test.allowed):
            turn.require_control(fighter.id)
            return fighter, test
    raise stale()


def _against(turn: NinjaTurn, fighter: Fighter, id: str) -> str:
    if id not in NOBODY and require_standing(find(turn, id)) is fighter:
        raise Refusal(f"{fighter.name} cannot be on both sides of a test.")
    return id


class Attempt(Move):
    fighter: str = Field(title="Who")
    attribute: Attribute = "beauty"
    goal: Goal | Literal[""] = ""
    reason: Line = Field("", title="What for")
    against: str = ""

    def begin(self, turn: NinjaTurn) -> tuple[Fighter, Test]:
        fighter = require_standing(own(turn, self.fighter))
        if fighter.condition.test:
            raise Refusal(f"{fighter.name} has a test waiting already.")
        if self.goal and self.attribute != "beauty":
            raise Refusal("Persuasion is a test of Physical Beauty.")
        fighter.condition.test = Test(
            prompt=turn.new_prompt(),
            attribute=self.attribute,
            goal=self.goal or None,
            reason=self.reason,
            against=_against(turn, fighter, self.against),
        )
        return fighter, fighter.condition.test


def may_persuade(state: NinjaState, fighter: Fighter) -> bool:
    """In a melee, a fighter's turn is while they have control."""
    fight = state.fight
    return fight is None or not contested(state) or (fight.attacker == fighter.id and not fight.strike)


class AskTest(Attempt):
    def apply(self, turn: NinjaTurn) -> None:
        fighter, test = self.begin(turn)
        if test.goal and not may_persuade(turn.state, fighter):
            raise Refusal("In a melee, you can try to persuade someone while you have control.")
        turn.note("test", f"{fighter.name} asks to try {attempt(turn.state, test)}.", fighter)


class Terms(Move):
    referee_only = True
    against: str = ""
    number: OptionalScore = Field(None, title="The score or difficulty")
    shown: bool = False
    fits: bool = False  # the costume being worn

    def allow(self, turn: NinjaTurn, fighter: Fighter, test: Test) -> None:
        if not self.against:
            raise Refusal("Say who or what the test is against.")
        if self.against in NOBODY and self.number is None:
            raise Refusal(f"Type {'the difficulty' if self.against == 'difficulty' else 'the other side’s score'}.")
        test.against, test.number, test.shown = _against(turn, fighter, self.against), self.number or 0, self.shown
        test.fits, test.allowed, test.prompt = fighter.condition.costume * self.fits, True, turn.new_prompt()
        turn.note("test", f"{fighter.name} is about to try {attempt(turn.state, test)}.", fighter)


class CallTest(Terms, Attempt):
    def apply(self, turn: NinjaTurn) -> None:
        self.allow(turn, *self.begin(turn))


class AllowTest(Terms):
    prompt: str

    def apply(self, turn: NinjaTurn) -> None:
        self.allow(turn, *_answering(turn, self.prompt, allowed=False))


class DropTest(Move):
    prompt: str

    def apply(self, turn: NinjaTurn) -> None:
        fighter, test = _answering(turn, self.prompt, allowed=None)
        if test.allowed and not turn.actor.referee:
            raise Refusal("Only a referee can call off a test that has its terms.")
        fighter.condition.test = None
        turn.note("test", f"{fighter.name}’s test is called off.", fighter)


class RollTest(Move):
    prompt: str
    techniques: Ids = []
    die: str = ""
    theirs: str = ""  # the other side's real die

    def apply(self, turn: NinjaTurn) -> None:
        state, (fighter, test) = turn.state, _answering(turn, self.prompt, allowed=True)
        if self.theirs.strip():
            turn.require_control(test.against)
        bonuses = self._declare(turn, fighter, test)
        event = TestRoll(
            figure=fighter.id,
            name=fighter.name,
            title=title(test),
            attempt=attempt(state, test),
            throws=[],
            difficulty=test.number if test.against == "difficulty" else None,
            outcome="uncostumed",
        )
        if bonuses is not None:
            event.throws, margin = self._roll(turn, fighter, test, bonuses)
            event.outcome = "passed" if margin > 0 else "tied" if margin == 0 and event.difficulty is None else "failed"
        rival = state.foes.get(test.against)
        if event.outcome == "passed" and test.goal == "join" and rival and rival.friendly != fighter.friendly:
            rival.friendly = fighter.friendly
            event.joins = f"{rival.name} {'joins' if rival.friendly else 'turns on'} the heroes."
        turn.events.append(event)
        if event.outcome == "tied":
            test.paid, test.prompt = bonuses, turn.new_prompt()
        else:
            fighter.condition.test = None
        if fight := state.fight:
            fight.last = event
            if test.goal and event.outcome != "tied" and fight.attacker == fighter.id and not fight.strike:
                next_round(state, fight)
                fight.prompt = turn.new_prompt()

    def _declare(self, turn: NinjaTurn, fighter: Fighter, test: Test) -> Parts | None:
        """Their bonuses, or None where one needed a costume. The Ki is spent either way."""
        if test.paid is not None:
            if self.techniques:
                raise Refusal("A tie is rolled again as it stood, with no new technique.")
            return test.paid
        used = [declare(turn, fighter, id, "test") for id in dict.fromkeys(self.techniques)]
        for technique in used:
            if technique.attribute not in ("any", test.attribute):
                raise Refusal(f"{technique.name} does nothing for a test of {ATTRIBUTES[test.attribute]}.")
        if any(technique.costume for technique in used) and not looks_the_part(fighter, test):
            return None
        return [(technique.name, technique.test) for technique in used]

    def _roll(self, turn: NinjaTurn, fighter: Fighter, test: Test, bonuses: Parts) -> tuple[list[list[Roll]], int]:
        """The throws, and the last one's margin. A tie is rolled again at once, unless it needs a real die."""
        parts = [(ATTRIBUTES[test.attribute], fighter.sheet.score(test.attribute)), *bonuses]
        rival, score = opposition(turn.state, test)
        throws = []
        while True:
            ours = roll(turn, who(fighter), 6, parts, self.die)
            if test.against == "difficulty":
                return [[ours]], ours.total - score
            theirs = roll(turn, rival, 6, [(ATTRIBUTES[opposing(test.attribute)], score)], self.theirs)
            throws.append([ours, theirs])
            if ours.total != theirs.total or ours.typed or theirs.typed:
                return throws, ours.total - theirs.total
