"""A fight's start and end, an episode's, and what follows from any change."""

from rules.ninja.fighters import everyone
from rules.ninja.rounds import move_on
from rules.ninja.state import Fight, NinjaState, NinjaTurn
from rules.ninja.testing import pending
from rules.protocol import Move


def _stand_down(state: NinjaState) -> None:
    for fighter in everyone(state).values():
        condition = fighter.condition
        condition.stamina_spent = condition.defense_spent = 0
        condition.recharging, condition.stance, condition.target = {}, None, ""


class Setup(Move):
    referee_only = True

    def apply(self, turn: NinjaTurn) -> None:
        _stand_down(turn.state)
        turn.state.fight = Fight(prompt=turn.new_prompt())


def end_fight(turn: NinjaTurn) -> None:
    _stand_down(turn.state)


def start_episode(turn: NinjaTurn) -> None:
    """Ki refills. Wounds and worn armour stay."""
    drained = [hero for hero in turn.state.heroes.values() if hero.condition.ki_spent and not hero.gone]
    for hero in drained:
        hero.condition.ki_spent = 0
    if drained:
        turn.note("ki", "The heroes’ Ki is full again.")


def end_episode(turn: NinjaTurn) -> None:
    """Everything carries over."""


def tidy(state: NinjaState) -> None:
    """Drop what no longer applies because someone has left, fallen or changed sides. It rolls no dice."""
    for fighter in everyone(state).values():
        fighter.condition.test = pending(state, fighter)
    if state.fight:
        move_on(state, state.fight)


def settle(turn: NinjaTurn) -> None:
    tidy(turn.state)
