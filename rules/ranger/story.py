"""A fight's start and end, an episode's, and what follows from any change."""

from pydantic import Field

from rules.protocol import Move
from rules.ranger.contests import land_unasked
from rules.ranger.effects import fall
from rules.ranger.fighters import fighters
from rules.ranger.levels import level_everyone
from rules.ranger.state import ORDERS, Fight, Order, RangerTurn
from rules.ranger.turns import move_on
from rules.schema import choice


class Setup(Move):
    referee_only = True
    order: Order = choice("initiative", "Turn order", ORDERS, "By sides, each side posts in any order.")
    zords: bool = Field(False, title="Zords are allowed from the start")

    def apply(self, turn: RangerTurn) -> None:
        turn.state.fight = Fight(prompt=turn.new_prompt(), order=self.order, zords=self.zords)


def end_fight(turn: RangerTurn) -> None:
    """Unanswered hits lapse, effects that are counted in rounds end, and the Zords go home."""
    if turn.state.fight:
        turn.state.fight.hits, turn.state.fight.zords = [], False
    for fighter in fighters(turn.state).values():
        fighter.condition.lasting = [effect for effect in fighter.condition.lasting if not effect.rounds]


def _put_away(turn: RangerTurn) -> None:
    for hero in turn.state.heroes.values():
        hero.condition.lasting, hero.condition.vehicle = [], None


def end_episode(turn: RangerTurn) -> None:
    """Gadgets and vehicles outlast it only in a fight that is to be continued."""
    turn.state.table.camera = None
    if turn.state.fight is None:
        _put_away(turn)
    level_everyone(turn)


def continue_episode(turn: RangerTurn) -> None:
    for fighter in fighters(turn.state).values():
        fighter.condition.spent, fighter.condition.used = 0, []
    if turn.state.heroes:
        turn.note("episode", "AP is refilled, and every reel is rewound.")


def start_episode(turn: RangerTurn) -> None:
    continue_episode(turn)
    if turn.state.fight is None:
        _put_away(turn)
    for hero in turn.state.heroes.values():
        hero.condition.wounds = hero.condition.zord_wounds = 0
        hero.condition.morphed &= turn.state.fight is not None
    if turn.state.heroes:
        turn.note("episode", "Rangers and Zords are back to full HP.")


def settle(turn: RangerTurn) -> None:
    """Rolls no dice, so that a board can show what the next move will find."""
    fight = turn.state.fight
    for hero in turn.state.heroes.values():
        hero.condition.in_zord &= bool(fight and fight.zords)
        hero.condition.focus = hero.id == turn.state.table.focus
    for fighter in fighters(turn.state).values():
        fall(turn, fighter)
    if fight:
        land_unasked(turn, fight)
        move_on(turn, fight)
