"""Whose turn it is, and what the fight waits for.

Both follow from the state alone, because fighters come, go and change between moves.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Literal

from rules.anime2030.results import DamageRoll, SuccessRoll
from rules.anime2030.state import AnimeState, AnimeTurn, Fight, Fighter, fighters, hp_of, is_dead, is_up
from rules.events import Note
from rules.protocol import Move
from rules.refusal import Refusal
from rules.state import stale

StepKind = Literal["hold-on", "recover", "turn", "defend", "damage", "knockback"]


@dataclass(frozen=True)
class Step:
    prompt: str
    kind: StepKind
    fighter: Fighter


def by_speed(state: AnimeState) -> list[Fighter]:
    """Ties go to the higher DX, and then to heroes."""
    up = filter(is_up, fighters(state).values())
    return sorted(up, key=lambda fighter: (-fighter.sheet.basic_speed, -fighter.sheet.dx))


def verdict(state: AnimeState) -> str:
    present = [fighter for fighter in fighters(state).values() if fighter.on_stage or fighter.gone]
    if len({fighter.friendly for fighter in present}) < 2:
        return ""
    ours, theirs = (any(is_up(one) for one in present if one.friendly == side) for side in (True, False))
    return "" if ours and theirs else "won" if ours else "lost" if theirs else "both-fall"


def end_turn(fight: Fight, passed: bool = False) -> None:
    fight.prepared = {**fight.prepared, fight.current: fight.prepared.get(fight.current, 0) + 1 if passed else 0}
    fight.acted = [*fight.acted, fight.current]
    fight.current, fight.held_on, fight.blow = "", False, None


def as_it_stands(state: AnimeState, stored: Fight) -> Fight:
    """The fight, without what involves someone who has left it, and with the next fighter up."""
    fight, order = stored.model_copy(), by_speed(state)
    up = [fighter.id for fighter in order]
    movable = [id for id, fighter in fighters(state).items() if fighter.on_stage and not is_dead(fighter)]
    if fight.glancing and fight.glancing.victim not in movable:
        fight.glancing = None
    if fight.current and (fight.current not in up or (fight.blow and fight.blow.victim not in movable)):
        end_turn(fight)
    if not fight.current and len({fighter.friendly for fighter in order}) == 2:
        if set(up) <= set(fight.acted):
            fight.round, fight.acted = fight.round + 1, []
        fight.current = next(id for id in up if id not in fight.acted)
    return fight


def next_step(state: AnimeState, fight: Fight) -> Step | None:
    everyone = fighters(state)
    kind: StepKind
    if blow := fight.blow:
        kind, fighter = blow.step, everyone[blow.attacker if blow.step == "damage" else blow.victim]
    elif fight.current and opponents(state, fighter := everyone[fight.current]):
        failing = hp_of(fighter) <= 0 and not fight.held_on
        kind = "hold-on" if failing else "recover" if fighter.condition.stunned else "turn"
    else:
        return None
    return Step(f"{fight.stamp}-{kind}-{fighter.id}", kind, fighter)


def opponents(state: AnimeState, fighter: Fighter) -> list[Fighter]:
    return [other for other in fighters(state).values() if is_up(other) and other.friendly != fighter.friendly]


def show(turn: AnimeTurn, fight: Fight, afresh: bool) -> None:
    """Put this move's events on the stage, and retire the prompt that it answered."""
    events = [event for event in turn.events if isinstance(event, Note | SuccessRoll | DamageRoll)]
    fight.recent = events if afresh else [*fight.recent, *events]
    fight.stamp = turn.new_prompt()


def why_not_now(state: AnimeState, fight: Fight | None, fighter: Fighter) -> str:
    """Why an action must wait, if turns are being taken and this is not theirs."""
    step = next_step(state, fight) if fight else None
    waits = step and (step.kind, step.fighter.id) != ("turn", fighter.id)
    return f"Wait for {fighter.name}’s turn." if waits else ""


@contextmanager
def as_a_turn(turn: AnimeTurn, fighter: Fighter) -> Iterator[None]:
    """An action that is free outside a fight. The referee can also give it out of turn, when it costs none."""
    fight = turn.state.fight
    reason = why_not_now(turn.state, fight, fighter)
    if reason and not turn.actor.referee:
        raise Refusal(reason)
    yield
    if fight and not reason and next_step(turn.state, fight):
        fight.glancing = None
        end_turn(fight)
        show(turn, fight, afresh=True)


class StepMove(Move):
    """The answer to the step that the fight waits for."""

    answers: ClassVar[StepKind]
    prompt: str

    def apply(self, turn: AnimeTurn) -> None:
        fight = turn.state.fight
        step = next_step(turn.state, fight) if fight else None
        if not (fight and step) or (step.prompt, step.kind) != (self.prompt, self.answers):
            raise stale()
        turn.require_control(step.fighter.id)
        afresh, fight.glancing = fight.blow is None, None
        self.take(turn, fight, step.fighter)
        show(turn, fight, afresh)

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        raise NotImplementedError
