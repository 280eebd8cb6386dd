"""What a fighter does with a turn besides attacking: holding on, recovering, getting up, picking up, waiting."""

from rules.anime2030.order import StepMove, end_turn
from rules.anime2030.sheets import ACROBATICS
from rules.anime2030.state import AnimeTurn, Fight, Fighter, is_lame, roll
from rules.anime2030.success import Target
from rules.refusal import Refusal


def health(fighter: Fighter) -> Target:
    return Target(name="HT", level=fighter.sheet.ht)


class HoldOn(StepMove):
    """Every turn at 0 HP or less."""

    answers = "hold-on"
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        result = roll(turn, fighter, "Staying conscious", health(fighter), self.dice)
        result.text = f"{fighter.name} {'holds on' if result.passed else 'falls unconscious'}."
        fight.held_on, fighter.condition.unconscious = result.passed, not result.passed


class Recover(StepMove):
    """The roll comes at the turn's end, so the turn is lost either way."""

    answers = "recover"
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        result = roll(turn, fighter, "Stun", health(fighter), self.dice)
        result.text = f"{fighter.name} loses the turn, and {'recovers' if result.passed else 'is still stunned'}."
        fighter.condition.stunned = not result.passed
        end_turn(fight)


class GetUp(StepMove):
    """It takes the turn. After knockback, an Acrobatics success makes it a half action."""

    answers = "turn"
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        condition, slowly = fighter.condition, f"{fighter.name} takes the turn to get up."
        if not condition.prone:
            raise Refusal(f"{fighter.name} is standing already.")
        if is_lame(fighter):
            raise Refusal(f"{fighter.name} cannot get up on a crippled leg or foot.")
        thrown, condition.prone, condition.thrown = condition.thrown, False, False
        if thrown:
            result = roll(turn, fighter, "Getting up", fighter.sheet.skill(ACROBATICS), self.dice)
            result.text = f"{fighter.name} springs up as a half action, and can still act." if result.passed else slowly
            if result.passed:
                return
        else:
            turn.note("turn", slowly, fighter)
        end_turn(fight)


class PickUp(StepMove):
    answers = "turn"

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        if not fighter.condition.dropped:
            raise Refusal(f"{fighter.name} has dropped nothing.")
        fighter.condition.dropped.pop()
        turn.note("turn", f"{fighter.name} takes the turn to pick up a weapon.", fighter)
        end_turn(fight)


class Pass(StepMove):
    """For a turn spent on anything that the table only narrates."""

    answers = "turn"

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        turn.note("turn", f"{fighter.name} ends the turn without attacking.", fighter)
        end_turn(fight, passed=True)
