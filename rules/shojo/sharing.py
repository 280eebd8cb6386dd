"""Taking damage, alone or shared among a gang."""

from collections.abc import Mapping

from pydantic import Field

from rules.events import Note, listed
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Score
from rules.shojo.clash import Gang, propose_split
from rules.shojo.fighters import name_of, stamina_of
from rules.shojo.forms import complete_change
from rules.shojo.state import Fight, Share, ShojoState, ShojoTurn, figures, the_fight
from rules.state import stale


def proposal(state: ShojoState, share: Share) -> dict[str, int]:
    """Worked out afresh, because the referee may have healed or removed someone since the roll."""
    present = figures(state)
    members = [present[id] for id in share.members if id in present and present[id].visibility != "hidden"]
    split = propose_split(share.damage, [stamina_of(member) for member in members])
    return {member.id: points for member, points in zip(members, split, strict=True)}


def _wound(turn: ShojoTurn, split: Mapping[str, int], hoping: list[str]) -> None:
    state = turn.state
    for id, points in split.items():
        figure = figures(state)[id]
        figure.condition.wounds += points
        if points and not stamina_of(figure):
            turn.note("out", f"{name_of(state, id)} is out!", figure)
        hero = state.heroes.get(id)
        if hero and id in hoping and hero.condition.changing:
            if not points:
                complete_change(turn, hero)
            elif stamina_of(hero):
                turn.note("changing", f"{hero.name} is hurt, and does not transform yet.", hero)


def take_damage(turn: ShojoTurn, fight: Fight, gang: Gang, damage: int) -> None:
    """A gang is asked how to share it, unless there is only one way."""
    ids, heroes = [member.id for member in gang], turn.state.heroes
    hoping = [id for id in ids if id in heroes and heroes[id].condition.changing]
    stamina = [member.stamina for member in gang]
    if len(gang) > 1 and 0 < damage < sum(stamina):
        fight.shares.append(Share(prompt=turn.new_prompt(), members=ids, damage=damage, hoping=hoping))
    else:
        _wound(turn, dict(zip(ids, propose_split(damage, stamina), strict=True)), hoping)


def settle_share(turn: ShojoTurn, fight: Fight, share: Share, wanted: Mapping[str, int]) -> None:
    """Apply the proposed split, with the shares that `wanted` names in place of the proposed ones."""
    state, present = turn.state, figures(turn.state)
    proposed = proposal(state, share)
    secret = {id for id in proposed if present[id].visibility != "open"}
    # A player cannot move a secret ally's share: a refusal would give its Stamina away.
    fixed = set() if turn.actor.referee else secret
    split = {id: points if id in fixed else wanted.get(id, points) for id, points in proposed.items()}
    for id, points in split.items():
        if points > stamina_of(present[id]):
            raise Refusal(f"{name_of(state, id)} has only {stamina_of(present[id])} Stamina, and cannot take {points}.")
    if sum(split.values()) != sum(proposed.values()):
        raise Refusal(f"The shares add up to {sum(split.values())}. They must add up to {sum(proposed.values())}.")

    fight.shares.remove(share)
    taken = listed([f"{name_of(state, id)} takes {points}" for id, points in split.items() if points])
    told = f"{taken}." if taken else "Nobody is left to take the damage."
    with_heroes = any(id in state.heroes for id in split)
    turn.events.append(Note(topic="share", text=told, secret=bool(secret) and not with_heroes))
    _wound(turn, split, share.hoping)


def settle_shares(turn: ShojoTurn, fight: Fight, wanted: Mapping[str, int]) -> None:
    for share in list(fight.shares):
        settle_share(turn, fight, share, wanted)


class ShareDamage(Move):
    prompt: str
    split: dict[str, Score] = Field({}, title="A share")

    def apply(self, turn: ShojoTurn) -> None:
        fight = the_fight(turn)
        share = next((share for share in fight.shares if share.prompt == self.prompt), None)
        if share is None:
            raise stale()
        turn.require_control(*share.members)
        settle_share(turn, fight, share, self.split)
