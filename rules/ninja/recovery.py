"""Rest, medical care and the passing of time."""

from pydantic import Field

from rules.events import counted, listed
from rules.ninja.fighters import armour, everyone, health, in_coma, is_dead, own, roll, who
from rules.ninja.results import Recovery
from rules.ninja.rolls import Roll
from rules.ninja.sheets import KNOCKOUT
from rules.ninja.state import Fighter, NinjaTurn
from rules.ninja.wounds import roll_hours, set_health, wake
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import OptionalScore


def _patient(turn: NinjaTurn, id: str) -> Fighter:
    fighter = own(turn, id)
    if is_dead(fighter):
        raise Refusal(f"{fighter.name} is dead.")
    if turn.state.fight and not turn.actor.referee:
        raise Refusal("That must wait until the fight is over.")
    return fighter


def _heal(turn: NinjaTurn, fighter: Fighter, to: int, text: str, die: Roll, unit: str) -> None:
    before = health(fighter)
    if not fighter.condition.wounds:
        raise Refusal(f"{fighter.name} is unhurt.")
    set_health(turn, fighter, to)
    numbers, sum = f"Health {before} → {health(fighter)}.", f"{die.face} × 2 = {die.face * 2} {unit}"
    hidden = fighter.visibility == "hidden"
    turn.events.append(Recovery(figure=fighter.id, secret=hidden, text=text, roll=die, sum=sum, numbers=numbers))


class Rest(Move):
    fighter: str
    die: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fighter = _patient(turn, self.fighter)
        if in_coma(fighter):
            raise Refusal(f"{fighter.name} is in a coma, which only days or medical care will end.")
        if fighter.condition.knocked_out:
            raise Refusal(f"{fighter.name} is knocked out. Let the hours pass first.")
        die = roll(turn, who(fighter), 8, [], self.die)
        _heal(turn, fighter, health(fighter) + die.face * 2, f"{fighter.name} rests.", die, "Health")


class Care(Move):
    referee_only = True
    fighter: str
    die: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fighter = _patient(turn, self.fighter)
        die = roll(turn, who(fighter), 12, [], self.die)
        text = f"After {die.face * 2} days of medical care, {fighter.name} is whole again."
        _heal(turn, fighter, fighter.sheet.health, text, die, "days")


class Mend(Move):
    fighter: str

    def apply(self, turn: NinjaTurn) -> None:
        fighter = _patient(turn, self.fighter)
        if not fighter.condition.armour_worn:
            raise Refusal(f"{fighter.name} has no armour to mend.")
        fighter.condition.armour_worn = 0
        turn.note("armour", f"{fighter.name}’s armour is mended.", fighter, f"It is back at {armour(fighter)}.")


def _lie(turn: NinjaTurn, fighter: Fighter, hours: int) -> None:
    condition, before = fighter.condition, health(fighter)
    if in_coma(fighter):
        days, spare = divmod(condition.coma_hours + hours, 24)
        if regained := min(KNOCKOUT - before, days * fighter.sheet.defense):
            condition.wounds = max(0, fighter.sheet.health - before - regained)
            news = "is still in a coma" if in_coma(fighter) else "wakes from the coma"
            turn.note("coma", f"{fighter.name} {news}.", fighter, f"Health {before} → {health(fighter)}.")
        condition.coma_hours = spare if in_coma(fighter) else 0
    elif condition.knocked_out:
        if condition.hours_prompt:
            roll_hours(turn, fighter)
        condition.hours -= hours
        if condition.hours <= 0:
            wake(fighter)
            turn.note("waking", f"{fighter.name} comes round.", fighter)


class PassTime(Move):
    referee_only = True
    days: OptionalScore = Field(None, title="Days")
    hours: OptionalScore = Field(None, title="Hours")

    def apply(self, turn: NinjaTurn) -> None:
        days, hours = self.days or 0, self.hours or 0
        if not days + hours:
            raise Refusal("Say how many days or hours pass.")
        spans = [counted(count, unit) for count, unit in ((days, "day"), (hours, "hour")) if count]
        turn.note("time", f"Time passes: {listed(spans)}.")
        for fighter in everyone(turn.state).values():
            if not is_dead(fighter):
                _lie(turn, fighter, days * 24 + hours)
