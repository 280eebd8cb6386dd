"""Teleporting: an IQ roll with view, distance and preparation, and what a failure leaves on the story clock."""

from fractions import Fraction
from itertools import count, pairwise
from typing import Literal

from pydantic import Field

from rules.anime2030.measures import HOUR, MILE, MINUTE, duration, read_distance, read_time
from rules.anime2030.order import as_a_turn, next_step
from rules.anime2030.results import TimeRoll
from rules.anime2030.state import AnimeState, AnimeTurn, Fight, Fighter, able_fighter, roll, why_helpless
from rules.anime2030.success import Target
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Model, Modifier, Name

View = Literal["sight", "second-hand", "known", "blind"]
VIEWS: dict[View, tuple[str, int]] = {
    "sight": ("in sight", 0),
    "second-hand": ("second-hand view", -2),
    "known": ("known but unseen", -2),
    "blind": ("blind", -5),
}
_YARDS = [10, 20, 100, 500, 2 * MILE, 10 * MILE]  # 0 to −5, and each further × 10 is −1 more
_SECONDS = [1, 2, 4, 8, 15, 30, *(minutes * MINUTE for minutes in (1, 2, 4, 8, 15, 30))]  # −5 to +6
UNPREPARED, SHAKY, SHAKY_SECONDS = -10, -5, 10 * MINUTE


def distance_modifier(yards: Fraction) -> int:
    """Between two distances, the nearer by ratio."""
    marks = (_YARDS[step] if step < len(_YARDS) else _YARDS[-1] * 10 ** (step + 1 - len(_YARDS)) for step in count())
    return next(-step for step, (near, far) in enumerate(pairwise(marks)) if yards * yards <= near * far)


def preparation_modifier(seconds: int) -> int:
    """Between two times, the shorter."""
    reached = sum(seconds >= mark for mark in _SECONDS)
    return reached - 6 if reached else UNPREPARED


def why_grounded(fighter: Fighter, clock: int) -> str:
    if not fighter.sheet.teleports:
        return f"{fighter.name} cannot teleport."
    if (left := fighter.condition.burnt_out_until - clock) > 0:
        return f"{fighter.name}’s power is burnt out for another {duration(left)} of story time."
    return why_helpless(fighter)


def most_preparation(state: AnimeState, fight: Fight | None, fighter: Fighter) -> int | None:
    """While turns are being taken, a second for this one and for each that was just passed."""
    return 1 + fight.prepared.get(fighter.id, 0) if fight and next_step(state, fight) else None


class Jump(Model):
    view: View = "sight"
    distance: Name = Field("", title="The distance")
    preparation: Name = Field("", title="The preparation")
    modifier: Modifier = Field(0, title="The modifier")

    def target(self, fighter: Fighter, clock: int, most: int | None) -> Target:
        if reason := why_grounded(fighter, clock):
            raise Refusal(reason)
        if self.view == "blind" and not fighter.sheet.blind_jumps:
            raise Refusal(f"{fighter.name} lacks the enhancement for blind jumps.")
        (yards, distance), seconds = read_distance(self.distance), read_time(self.preparation)
        if most is not None and seconds > most:
            raise Refusal(
                f"In this fight {fighter.name} has had {duration(most)} to prepare. Each turn passed in a row adds 1 s."
            )
        modifiers = [
            ("reliability", fighter.sheet.reliability),
            VIEWS[self.view],
            (f"for {distance}", distance_modifier(yards)),
            (f"for {duration(seconds)} of preparation" if seconds else "unprepared", preparation_modifier(seconds)),
        ]
        if clock + seconds < fighter.condition.shaky_until:
            modifiers.append(("recent failure", SHAKY))
        if self.modifier:
            modifiers.append(("modifier", self.modifier))
        return Target(name="IQ", level=fighter.sheet.iq, modifiers=modifiers)


class Teleport(Move, Jump):
    fighter: str
    dice: str = ""
    hours_die: str = ""  # read only on a critical failure

    def apply(self, turn: AnimeTurn) -> None:
        fighter = able_fighter(turn, self.fighter)
        with as_a_turn(turn, fighter):
            self._jump(turn, fighter)

    def _jump(self, turn: AnimeTurn, fighter: Fighter) -> None:
        table, most = turn.state.table, most_preparation(turn.state, turn.state.fight, fighter)
        result = roll(turn, fighter, "Teleport", self.target(fighter, table.clock, most), self.dice)
        table.clock += read_time(self.preparation)
        if result.passed:
            result.text = f"{fighter.name} teleports {read_distance(self.distance)[1]}."
        elif result.outcome == "failure":
            fighter.condition.shaky_until = table.clock + SHAKY_SECONDS
            result.text = f"{fighter.name} goes nowhere, and the power is at −5 for 10 minutes."
        else:
            die = turn.dice.throw(1, 6, self.hours_die, "The burn-out")
            seconds = die.faces[0] * HOUR
            fighter.condition.burnt_out_until = table.clock + seconds
            result.time = TimeRoll(throw=die, sum=duration(seconds))
            result.text = (
                f"{fighter.name} lands in the wrong place, though not inside anything."
                f" The power burns out for {duration(seconds)}."
            )
