"""What the referee can set, whatever the rules say."""

from typing import Literal

from pydantic import Field

from rules.protocol import Move
from rules.ranger.fighters import find, find_hero, set_ap, the_fight, zord
from rules.ranger.kit import actions
from rules.ranger.state import ORDERS, Order, RangerTurn
from rules.refusal import Refusal
from rules.schema import Count, Score
from rules.state import stale

Number = Literal["hp", "ap", "vehicle", "zord", "initiative", "level"]
NUMBERS: dict[Number, str] = {
    "hp": "HP",
    "ap": "AP",
    "vehicle": "Vehicle’s HP",
    "zord": "Zord’s HP",
    "initiative": "Initiative",
    "level": "Level",
}


def _within(value: int, full: int) -> int:
    if value > full:
        raise Refusal(f"That can be at most {full:,}.")
    return value


class SetNumber(Move):
    referee_only = True
    fighter: str
    number: Number
    value: Score = Field(title="The number")

    def apply(self, turn: RangerTurn) -> None:
        fighter, value, settings = find(turn, self.fighter), self.value, turn.state.settings
        match self.number:
            case "hp":
                fighter.condition.wounds = fighter.sheet.hp - _within(value, fighter.sheet.hp)
            case "ap":
                set_ap(fighter, settings, value)
            case "vehicle" if vehicle := fighter.condition.vehicle:
                vehicle.hp, vehicle.full = value, max(value, vehicle.full)
            case "zord" if own := zord(fighter, settings):
                find_hero(turn, fighter.id).condition.zord_wounds = own.full - _within(value, own.full)
            case "initiative":
                the_fight(turn).initiative[fighter.id] = value
            case "level":
                find_hero(turn, fighter.id).condition.level = value
            case _:
                raise Refusal(f"{fighter.name} has no such number.")
        text = f"The referee sets one of {fighter.name}’s numbers by hand."
        turn.note("by hand", text, fighter, f"{NUMBERS[self.number]}: {value}.")


class Rewind(Move):
    """Give back one use of a reel."""

    referee_only = True
    fighter: str
    action: str

    def apply(self, turn: RangerTurn) -> None:
        fighter = find(turn, self.fighter)
        action = next((a for a in actions(fighter, turn.state.settings) if a.key == self.action), None)
        if action is None or action.key not in fighter.condition.used:
            raise Refusal("That reel has not been used.")
        fighter.condition.used.remove(action.key)
        text = f"The referee rewinds a reel for {fighter.name}."
        turn.note("by hand", text, fighter, f"{action.ability.name} is ready again.")


class EndEffect(Move):
    referee_only = True
    fighter: str
    source: str
    kind: str

    def apply(self, turn: RangerTurn) -> None:
        fighter = find(turn, self.fighter)
        effect = next((e for e in fighter.condition.lasting if (e.source, e.kind) == (self.source, self.kind)), None)
        if effect is None:
            raise stale()
        fighter.condition.lasting.remove(effect)
        turn.note("by hand", f"The referee ends an effect on {fighter.name}.", fighter, f"It was {effect.source}.")


class SetTurns(Move):
    referee_only = True
    order: Order
    round: Count = Field(title="The round")

    def apply(self, turn: RangerTurn) -> None:
        fight = the_fight(turn)
        fight.order, fight.round = self.order, self.round
        turn.note("by hand", f"The referee sets round {self.round}, and the turn order: {ORDERS[self.order]}.")
