"""Damage, knockout, coma and death."""

from rules.events import counted
from rules.ninja.fighters import armour, everyone, health, is_dead, plight, roll, who
from rules.ninja.results import Recovery, Wound
from rules.ninja.rolls import Parts, total_of
from rules.ninja.sheets import KNOCKOUT
from rules.ninja.state import Fighter, NinjaTurn
from rules.protocol import Move
from rules.state import stale


def wake(fighter: Fighter) -> None:
    condition = fighter.condition
    condition.knocked_out, condition.hours, condition.hours_prompt, condition.coma_hours = False, 0, "", 0


def set_health(turn: NinjaTurn, fighter: Fighter, value: int) -> str:
    """Returns how they fall, if they do. A knockout's d12 waits for a real die in a round that has used one."""
    was, before, condition, fight = plight(fighter), health(fighter), fighter.condition, turn.state.fight
    condition.wounds = max(0, fighter.sheet.health - value)
    dies = value <= turn.state.settings.death and condition.wounds > 0
    if fighter.id not in turn.state.heroes:
        condition.slain = dies
    elif dies or is_dead(fighter):
        fighter.gone = "dead" if dies else ""
    if value != before:
        wake(fighter)
    if value == KNOCKOUT < before:
        condition.knocked_out = True
        if fight and fight.real_dice:
            condition.hours_prompt = turn.new_prompt()
            return "is knocked out"
        condition.hours = turn.dice.throw(1, 12).faces[0]
        return f"is knocked out for {counted(condition.hours, 'hour')}"
    return "" if plight(fighter) == was else {"dead": "dies", "in a coma": "falls into a coma"}.get(plight(fighter), "")


def wound(turn: NinjaTurn, fighter: Fighter, parts: Parts) -> Wound:
    """Double against the fallen, and taken from armour before Health."""
    doubled, before = bool(plight(fighter)), health(fighter)
    damage = max(0, total_of(parts)) * (2 if doubled else 1)
    absorbed = min(damage, armour(fighter))
    fighter.condition.armour_worn += absorbed
    after = max(0, before - (damage - absorbed))
    fall = set_health(turn, fighter, after) if after < before else ""
    hours = fighter.condition.hours if fall else 0
    return Wound(damage=damage, doubled=doubled, absorbed=absorbed, before=before, after=after, fall=fall, hours=hours)


def roll_hours(turn: NinjaTurn, fighter: Fighter, typed: str = "") -> None:
    die = roll(turn, who(fighter), 12, [], typed)
    fighter.condition.hours, fighter.condition.hours_prompt = die.face, ""
    text = f"{fighter.name} is out for {counted(die.face, 'hour')}."
    turn.events.append(Recovery(figure=fighter.id, secret=fighter.visibility == "hidden", text=text, roll=die))


class RollHours(Move):
    prompt: str
    die: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        for fighter in everyone(turn.state).values():
            if self.prompt and fighter.condition.hours_prompt == self.prompt:
                turn.require_control(fighter.id)
                roll_hours(turn, fighter, self.die)
                return
        raise stale()
