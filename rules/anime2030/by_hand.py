"""What the referee sets by hand."""

from typing import Literal

from pydantic import Field, field_validator

from rules.anime2030.measures import duration, read_time
from rules.anime2030.state import AnimeTurn, held, hp_of, is_dead, own_fighter
from rules.anime2030.story import mend
from rules.anime2030.success import written
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Count, Modifier, Name, OptionalScore

Mark = Literal["stunned", "prone", "unconscious", "disarmed", "arm", "leg", "hand", "foot"]
MARKS: dict[Mark, str] = {
    "stunned": "stunned",
    "prone": "prone",
    "unconscious": "unconscious",
    "disarmed": "disarmed",
    "arm": "crippled arm",
    "leg": "crippled leg",
    "hand": "crippled hand",
    "foot": "crippled foot",
}


class ByHand(Move):
    referee_only = True
    fighter: str


class SetHp(ByHand):
    hp: Modifier = Field(title="HP")

    @field_validator("hp", mode="before")
    @classmethod
    def _not_blank(cls, typed: object) -> object:
        if isinstance(typed, str) and not typed.strip():
            raise ValueError("HP cannot be left empty.")
        return typed

    def apply(self, turn: AnimeTurn) -> None:
        fighter = own_fighter(turn, self.fighter)
        if self.hp > fighter.sheet.full_hp:
            raise Refusal(f"{fighter.name}’s full HP is {fighter.sheet.full_hp}. Raise that on the sheet first.")
        before, was_dead = hp_of(fighter), is_dead(fighter)
        fighter.condition.injury = fighter.sheet.full_hp - self.hp
        fighter.condition.unconscious &= self.hp <= 0 or before > 0
        if was_dead != is_dead(fighter) and fighter.id in turn.state.heroes:
            fighter.gone = "" if was_dead else "dead"
        numbers = f"It was {written(before)}, and is {written(self.hp)}."
        turn.note("by hand", f"The referee sets {fighter.name}’s HP by hand.", fighter, numbers)


class Heal(ByHand):
    def apply(self, turn: AnimeTurn) -> None:
        fighter = own_fighter(turn, self.fighter)
        if is_dead(fighter):
            fighter.gone = ""
        mend(fighter.condition)
        turn.note("by hand", f"{fighter.name} is healed.", fighter, f"HP is {hp_of(fighter)}.")


class SetMark(ByHand):
    mark: Mark
    on: bool

    def apply(self, turn: AnimeTurn) -> None:
        fighter = own_fighter(turn, self.fighter)
        condition = fighter.condition
        match self.mark:
            case "stunned" | "prone" | "unconscious":
                setattr(condition, self.mark, self.on)
                condition.thrown &= condition.prone
            case "disarmed":
                if self.on and not held(fighter):
                    raise Refusal(f"{fighter.name} is not holding a weapon.")
                condition.dropped = [*condition.dropped, *held(fighter)] if self.on else []
            case limb:
                others = [other for other in condition.crippled if other != limb]
                condition.crippled = sorted([*others, limb]) if self.on else others
        change = f"{'marks' if self.on else 'clears'} “{MARKS[self.mark]}”"
        turn.note("by hand", f"The referee {change} on {fighter.name} by hand.", fighter)


class SetDistraction(ByHand):
    """For a look that is expected here, or a startling entrance. Empty goes back to the sheet's."""

    bonus: OptionalScore = Field(None, title="The bonus")

    def apply(self, turn: AnimeTurn) -> None:
        fighter = own_fighter(turn, self.fighter)
        fighter.condition.distraction = self.bonus
        numbers = "It is as on the sheet." if self.bonus is None else f"It is +{self.bonus}."
        turn.note("by hand", f"The referee sets {fighter.name}’s distraction by hand.", fighter, numbers)


class SetPower(ByHand):
    """How long teleporting stays burnt out. No time restores it, and lifts a failure's penalty too."""

    burnt_out: Name = Field("", title="The time")

    def apply(self, turn: AnimeTurn) -> None:
        fighter, seconds = own_fighter(turn, self.fighter), read_time(self.burnt_out or "none")
        fighter.condition.shaky_until, fighter.condition.burnt_out_until = 0, turn.state.table.clock + seconds
        numbers = f"It is burnt out for {duration(seconds)}." if seconds else "It is restored."
        turn.note("by hand", f"The referee sets {fighter.name}’s power by hand.", fighter, numbers)


class SetRound(Move):
    referee_only = True
    round: Count = Field(title="The round")

    def apply(self, turn: AnimeTurn) -> None:
        if turn.state.fight is None:
            raise Refusal("There is no Anime 2030 fight on.")
        turn.state.fight.round = self.round
        turn.note("by hand", f"The referee sets the round by hand to {self.round}.")
