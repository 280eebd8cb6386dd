"""Knockback. The referee answers, because only the referee knows what stands behind the target."""

from typing import Literal

from pydantic import Field

from rules.anime2030.attacks import injure
from rules.anime2030.damage import hexes
from rules.anime2030.order import end_turn, next_step, show
from rules.anime2030.state import AnimeTurn, Blow, Fight, Fighter, fighters
from rules.events import Note
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import OptionalScore
from rules.state import stale


def in_hexes(count: int) -> str:
    return f"{count} hex{'' if count == 1 else 'es'}"


def working(blow: Blow) -> str:
    return f"{blow.damage}{' × 2' if blow.attack.double_knockback else ''} damage before DR, at 10 a hex"


def offer_id(fight: Fight) -> str:
    return f"{fight.stamp}-shove"


def _collide(turn: AnimeTurn, victim: Fighter, distance: int) -> None:
    """The whole knockback counts, however near the wall is."""
    points = max(0, distance - victim.sheet.dr)
    text = f"{victim.name} hits something solid for {distance} more damage, and is stunned."
    turn.note("knockback", text, victim, f"{distance} − DR {victim.sheet.dr} → {points} injury.")
    victim.condition.stunned = True
    injure(turn, victim, points)


class KnockBack(Move):
    referee_only = True
    prompt: str
    rounding: Literal["down", "up", "none"] = "down"
    wall: OptionalScore = Field(None, title="The hexes to something solid")

    def apply(self, turn: AnimeTurn) -> None:
        fight = turn.state.fight
        step = next_step(turn.state, fight) if fight else None
        if fight and fight.blow and step and (step.prompt, step.kind) == (self.prompt, "knockback"):
            blow = fight.blow
            end_turn(fight)
        elif fight and fight.glancing and self.prompt == offer_id(fight):
            blow, fight.glancing = fight.glancing, None
        else:
            raise stale()
        self._throw(turn, blow, fighters(turn.state)[blow.victim])
        show(turn, fight, afresh=False)

    def _throw(self, turn: AnimeTurn, blow: Blow, victim: Fighter) -> None:
        if self.rounding == "none":
            turn.note("knockback", f"The referee rules that {victim.name} is not knocked back.", victim)
            return
        distance = hexes(blow.damage, blow.attack.double_knockback, self.rounding == "up")
        if not distance:
            raise Refusal("That is less than one hex. Round it up to knock them back.")
        text = f"{victim.name} is knocked back {in_hexes(distance)}, and lands prone."
        sums, attacker = f"{working(blow)}, rounded {self.rounding}.", fighters(turn.state).get(blow.attacker)
        if attacker and attacker.visibility == "open":
            text, sums = f"{text} {sums}", ""
        turn.events.append(Note(topic="knockback", figure=victim.id, text=text, aside=sums))
        victim.condition.prone = victim.condition.thrown = True
        if self.wall is not None and self.wall <= distance:
            _collide(turn, victim, distance)
