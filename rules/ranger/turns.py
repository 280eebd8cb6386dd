"""Whose turn it is, and what the end of a turn does."""

from collections.abc import Sequence

from rules.protocol import Move
from rules.ranger.abilities import Lasting
from rules.ranger.effects import heal, hurt
from rules.ranger.fighters import fighters, has, hp, is_open, score, standing, the_fight
from rules.ranger.results import Initiative, Roll
from rules.ranger.state import Fight, Fighter, RangerState, RangerTurn
from rules.refusal import Refusal
from rules.state import stale


def joined(state: RangerState) -> bool:
    """Turns are taken while both sides have someone standing."""
    return bool(state.fight) and len({f.friendly for f in fighters(state).values() if standing(f)}) == 2


def unrolled(state: RangerState, fight: Fight) -> list[Fighter]:
    waiting = [f for f in fighters(state).values() if standing(f) and f.id not in fight.initiative]
    return waiting if fight.order == "initiative" and joined(state) else []


def line_up(state: RangerState, fight: Fight) -> list[Fighter]:
    """Those who take turns, in order. Rangers win ties."""
    able = [fighter for fighter in fighters(state).values() if standing(fighter)]
    if fight.order != "initiative":
        return sorted(able, key=lambda fighter: fighter.friendly != (fight.order == "heroes"))
    return sorted(
        (f for f in able if f.id in fight.initiative), key=lambda f: (-fight.initiative[f.id], not f.friendly)
    )


def due(state: RangerState, fight: Fight) -> list[Fighter]:
    """One fighter, or by sides all of a side who have yet to act."""
    left = [fighter for fighter in line_up(state, fight) if fighter.id not in fight.acted] if joined(state) else []
    return left[:1] if fight.order == "initiative" else [f for f in left if f.friendly == left[0].friendly]


def under_attack(fight: Fight, fighter: Fighter) -> bool:
    return any(hit.target == fighter.id for hit in fight.hits)


def require_unhit(fight: Fight, fighter: Fighter) -> None:
    if under_attack(fight, fighter):
        raise Refusal(f"{fighter.name} must accept or contest what is coming first.")


def turn_id(fight: Fight, fighter: Fighter) -> str:
    return f"{fight.stamps.get(fighter.id, fight.prompt)}-{fight.round}-{fighter.id}"


def take_turn(turn: RangerTurn, prompt: str) -> Fighter:
    """Use up the turn that a prompt names."""
    fight = turn.state.fight
    for fighter in due(turn.state, fight) if fight else []:
        if fight and turn_id(fight, fighter) == prompt:
            turn.require_control(fighter.id)
            require_unhit(fight, fighter)
            fight.acted.append(fighter.id)
            fight.stamps[fighter.id] = turn.new_prompt()
            return fighter
    raise stale()


def count_down(turn: RangerTurn, fighter: Fighter, running: Sequence[Lasting]) -> None:
    """End a turn for the effects that were running when it began."""
    for effect in running:
        if effect.kind in ("burn", "mend") and hp(fighter):
            cause = f" ({effect.source})" if is_open(fighter) else ""
            (hurt if effect.kind == "burn" else heal)(turn, fighter, effect.amount, cause)
        if effect.rounds == 1:
            fighter.condition.lasting = [other for other in fighter.condition.lasting if other is not effect]
            if effect.kind != "lost_turn" and hp(fighter):
                turn.note("effect", f"An effect on {fighter.name} wears off.", fighter, f"It was {effect.source}.")
        elif effect.rounds:
            effect.rounds -= 1


def move_on(turn: RangerTurn, fight: Fight) -> None:
    """Skip lost turns and start new rounds, until someone has a turn to take."""
    state = turn.state
    while joined(state) and line_up(state, fight):
        up = due(state, fight)
        if not up and unrolled(state, fight):  # Newcomers still have this round's turn to come.
            return
        if not up:
            fight.round, fight.acted = fight.round + 1, []
            turn.note("round", f"Round {fight.round}.")
        elif dazed := next((f for f in up if has(f, "lost_turn") and not under_attack(fight, f)), None):
            fight.acted.append(dazed.id)
            turn.note("turn", f"{dazed.name} loses a turn.", dazed)
            count_down(turn, dazed, list(dazed.condition.lasting))
        else:
            return


class Pass(Move):
    prompt: str

    def apply(self, turn: RangerTurn) -> None:
        fighter = take_turn(turn, self.prompt)
        turn.note("turn", f"{fighter.name} passes.", fighter)
        count_down(turn, fighter, list(fighter.condition.lasting))


class RollOrder(Move):
    """For everyone who has no place in the order yet. It holds for the whole fight."""

    referee_only = True
    dice: dict[str, str] = {}

    def apply(self, turn: RangerTurn) -> None:
        fight, rolls = the_fight(turn), []
        for fighter in unrolled(turn.state, fight):
            throw = turn.dice.throw(1, 10, self.dice.get(fighter.id, ""), fighter.name)
            speed, die = score(fighter, "speed"), throw.faces[0]
            rolls.append(
                Roll(name=fighter.name, open=is_open(fighter), die=die, stat="Speed", score=speed, typed=throw.typed)
            )
            fight.initiative[fighter.id] = rolls[-1].total
        if not rolls:
            raise Refusal("Nobody is waiting for a place in the turn order.")
        turn.events.append(Initiative(rolls=rolls, order=[fighter.name for fighter in line_up(turn.state, fight)]))
