"""Changing gear, and the referee setting a number."""

from typing import Literal

from pydantic import Field

from rules.ninja.fighters import find, own, require_standing, weapon
from rules.ninja.state import NinjaTurn
from rules.ninja.wounds import set_health, wake
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Score

Number = Literal["health", "ki", "armour", "stamina", "defense", "hours"]
NUMBERS: dict[Number, str] = {
    "health": "Health",
    "ki": "Ki",
    "armour": "Armour",
    "stamina": "Stamina left",
    "defense": "Defense left",
    "hours": "Hours knocked out",
}
_SPENT = {"ki": "ki_spent", "armour": "armour_worn", "stamina": "stamina_spent", "defense": "defense_spent"}


class Wield(Move):
    fighter: str
    weapon: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fighter, fight = own(turn, self.fighter), turn.state.fight
        if self.weapon and self.weapon not in fighter.sheet.weapons:
            raise Refusal(f"That weapon is no longer on {fighter.name}’s sheet.")
        if not turn.actor.referee:
            require_standing(fighter)
            if fight and (fight.attacker or fighter.condition.stance):
                raise Refusal("Change weapons before you get ready for the next Control Roll.")
        fighter.condition.weapon = self.weapon
        held = weapon(fighter)
        turn.note("gear", f"{fighter.name} changes weapon.", fighter, f"Now: {held.name if held else 'bare hands'}.")


class Wear(Move):
    fighter: str
    costume: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fighter = own(turn, self.fighter)
        worn = fighter.sheet.costumes.get(self.costume)
        if self.costume and worn is None:
            raise Refusal(f"That costume is no longer on {fighter.name}’s sheet.")
        if not turn.actor.referee:
            require_standing(fighter)
        fighter.condition.costume = self.costume
        turn.note("gear", f"{fighter.name} changes clothes.", fighter, f"Now: {worn.name if worn else 'no costume'}.")


class SetNumber(Move):
    referee_only = True
    fighter: str
    number: Number
    value: Score = Field(title="The number")

    def apply(self, turn: NinjaTurn) -> None:
        fighter, label, fall = find(turn, self.fighter), NUMBERS[self.number], ""
        if self.number == "hours":
            wake(fighter)
            fighter.condition.knocked_out, fighter.condition.hours = self.value > 0, self.value
        elif self.value > (full := getattr(fighter.sheet, self.number)):
            raise Refusal(f"{fighter.name}’s sheet allows at most {full:,}. Raise it there first.")
        elif self.number == "health":
            fall = set_health(turn, fighter, self.value)
        elif self.number in ("stamina", "defense") and not turn.state.fight:
            raise Refusal("Stamina and Defense are only spent in a fight.")
        else:
            setattr(fighter.condition, _SPENT[self.number], full - self.value)
        turn.note(
            "by hand", f"The referee sets a number of {fighter.name}’s by hand.", fighter, f"{label}: {self.value}."
        )
        if fall:
            turn.note("fall", f"{fighter.name} {fall}.", fighter)
