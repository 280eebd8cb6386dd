"""Opening and closing a melee round, and whose move it is."""

from typing import Literal

from rules.ninja.fighters import everyone, opponents, stamina, stands
from rules.ninja.state import Fight, Fighter, NinjaState, NinjaTurn
from rules.state import stale

Step = Literal["control", "attack", "react"]


def step_of(fight: Fight) -> Step:
    return "react" if fight.strike else "attack" if fight.attacker else "control"


def answering(turn: NinjaTurn, prompt: str, step: Step | None = None) -> Fight:
    fight = turn.state.fight
    if fight is None or fight.prompt != prompt or step not in (None, step_of(fight)):
        raise stale()
    return fight


def next_round(state: NinjaState, fight: Fight, countering: str = "") -> None:
    """Back to the Control Roll, which refills Stamina and Defense. A counter skips both."""
    fight.round += 1
    fight.attacker, fight.attacks, fight.strike, fight.real_dice = countering, 0, None, False
    for fighter in everyone(state).values():
        condition = fighter.condition
        if condition.recharging:
            condition.recharging = {id: left - 1 for id, left in condition.recharging.items() if left > 1}
        if not countering and (condition.stamina_spent or condition.defense_spent):
            condition.stamina_spent = condition.defense_spent = 0


def can_attack(state: NinjaState, fighter: Fighter) -> bool:
    return stands(fighter) and stamina(fighter) > 0 and bool(opponents(state, fighter))


def is_stalled(state: NinjaState, fight: Fight) -> bool:
    """Whether the step waits on something that can no longer happen."""
    attacker = everyone(state).get(fight.attacker)
    if attacker is None:
        return bool(fight.attacker)
    if fight.strike:
        return not stands(attacker) or all(other.id != fight.strike.target.id for other in opponents(state, attacker))
    return not can_attack(state, attacker)


def move_on(state: NinjaState, fight: Fight) -> None:
    """Drop a strike whose fighters have left or changed sides, and end a round that its attacker cannot go on with."""
    if is_stalled(state, fight):
        fight.strike = None
    if is_stalled(state, fight):
        next_round(state, fight)
