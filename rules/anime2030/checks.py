"""Success rolls against an attribute or a skill, in a fight or out of one."""

from pydantic import Field

from rules.anime2030.state import AnimeTurn, Called, Fighter, own_fighter, roll
from rules.anime2030.success import Target
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Line, Model, Modifier, Name
from rules.state import stale


class Terms(Model):
    trait: Name = Field(title="The attribute or skill")
    modifier: Modifier = Field(0, title="The modifier")

    def target(self, fighter: Fighter) -> Target:
        if trait := fighter.sheet.trait(self.trait):
            return trait.plus("modifier", self.modifier)
        raise Refusal(f"{fighter.name} has no attribute or skill called “{self.trait}”.")


def _check(turn: AnimeTurn, fighter: Fighter, target: Target, reason: str, dice: str) -> None:
    result = roll(turn, fighter, "Success roll", target, dice)
    what = f"{f' {target.name}' if result.open else ''}{f' ({reason})' if reason else ''}"
    result.text = f"{fighter.name} rolls{what}: a {result.outcome}."


class Check(Move, Terms):
    """Rolled now, or put to a hero's player by the referee."""

    fighter: str
    reason: Line = Field("", title="The reason")
    ask: bool = False
    dice: str = ""

    def apply(self, turn: AnimeTurn) -> None:
        fighter = own_fighter(turn, self.fighter)
        if fighter.visibility != "hidden":
            fighter.require_on_stage()
        target = self.target(fighter)
        if not self.ask:
            _check(turn, fighter, target, self.reason, self.dice)
        elif turn.actor.referee and fighter.id in turn.state.heroes:
            fighter.condition.called.append(Called(prompt=turn.new_prompt(), target=target, reason=self.reason))
            turn.note("check", f"The referee asks {fighter.name} to roll against {target.sum}.", fighter)
        else:
            raise Refusal("Only a referee can ask for a roll, and only of a hero.")


class AnswerCheck(Move):
    prompt: str
    dice: str = ""

    def apply(self, turn: AnimeTurn) -> None:
        hero, called = _take_call(turn, self.prompt)
        _check(turn, hero, called.target, called.reason, self.dice)


class DropCheck(Move):
    referee_only = True
    prompt: str

    def apply(self, turn: AnimeTurn) -> None:
        hero, called = _take_call(turn, self.prompt)
        turn.note("check", f"{hero.name} need not roll {called.target.name} after all.", hero)


def _take_call(turn: AnimeTurn, prompt: str) -> tuple[Fighter, Called]:
    for hero in turn.state.heroes.values():
        for called in hero.condition.called:
            if called.prompt == prompt and hero.on_stage:
                turn.require_control(hero.id)
                hero.condition.called.remove(called)
                return hero, called
    raise stale()
