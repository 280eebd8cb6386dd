"""Taking an action. There is no attack roll: a hostile one waits for each target to accept or contest it."""

from rules.events import counted
from rules.protocol import Move
from rules.ranger import effects
from rules.ranger.abilities import STATS, Ability, Effect
from rules.ranger.fighters import ap, bonus, fighters, hp, is_open, own_fighter, score, set_ap, standing
from rules.ranger.kit import Action, actions
from rules.ranger.results import Acted
from rules.ranger.state import Fighter, Hit, RangerState, RangerTurn
from rules.ranger.turns import count_down, joined, take_turn
from rules.refusal import Refusal
from rules.schema import Ids
from rules.state import stale


def in_reach(state: RangerState, user: Fighter, ability: Ability) -> list[Fighter]:
    if ability.aim == "self":
        return [user]
    present = [fighter for fighter in fighters(state).values() if fighter.on_stage]
    if ability.aim == "foes":
        return [fighter for fighter in present if fighter.friendly != user.friendly and standing(fighter)]
    return [f for f in present if f.friendly == user.friendly and (hp(f) or ability.does == "heal")]


class Act(Move):
    """With no prompt it costs no turn: that is for anyone while no turns are being taken, and else the referee."""

    fighter: str
    action: str
    targets: Ids = []
    prompt: str = ""
    dice: str = ""

    def apply(self, turn: RangerTurn) -> None:
        user, settings = own_fighter(turn, self.fighter), turn.state.settings
        if self.prompt and take_turn(turn, self.prompt) is not user:
            raise stale()
        if not self.prompt and joined(turn.state) and not turn.actor.referee:
            raise Refusal(f"{user.name} can act only on their turn.")
        action = next((action for action in actions(user, settings) if action.key == self.action), None)
        if action is None or action.barred:
            raise Refusal(action.barred if action else f"{user.name} has no such action now.")
        targets, running = self._targets(turn, user, action.ability), list(user.condition.lasting)
        if action.ability.cost:
            set_ap(user, settings, ap(user, settings) - action.ability.cost)
        if action.copies:
            user.condition.used.append(action.key)
        _deliver(turn, user, action.ability, targets, self._declare(turn, user, action, targets))
        if self.prompt:
            count_down(turn, user, running)

    def _targets(self, turn: RangerTurn, user: Fighter, ability: Ability) -> list[Fighter]:
        reach = {fighter.id: fighter for fighter in in_reach(turn.state, user, ability)}
        chosen = [user.id] if ability.aim == "self" else list(dict.fromkeys(self.targets))
        if not chosen:
            raise Refusal("Pick a target.")
        if len(chosen) > ability.targets:
            raise Refusal(f"{ability.name} takes at most {counted(ability.targets, 'target')}.")
        if not all(id in reach for id in chosen):
            raise Refusal(f"{ability.name} is for {ability.aim} who are still in the action. Pick again.")
        return [reach[id] for id in chosen]

    def _declare(self, turn: RangerTurn, user: Fighter, action: Action, targets: list[Fighter]) -> Effect:
        """Roll the amount, once for all the targets, and state the full effect."""
        ability, counts = action.ability, action.ability.does != "nothing"
        throw = turn.dice.throw(ability.dice * counts, action.sides, self.dice, ability.name)
        points = max(0, action.points + sum(throw.faces)) * counts
        source = ability.name if is_open(user) else user.name
        lasting = ability.lasting(source) if ability.holder == "targets" else None
        effect = Effect(source=source, does=ability.does, points=points, lasting=lasting)
        parts = " + ".join(filter(None, [action.sum, *map(str, throw.faces)]))
        event = Acted(
            figure=user.id,
            name=user.name,
            open=is_open(user),
            action=ability.name,
            text=ability.text,
            manner=ability.kind,
            stat=STATS[ability.stat],
            cost=ability.cost,
            hostile=ability.aim == "foes",
            targets=[] if ability.aim == "self" else [target.name for target in targets],
            effect=effect.words,
            sum=f"{parts} = {points}" if counts and parts and (throw.faces or parts != str(points)) else "",
            throw=throw,
        )
        turn.events.append(event)
        if turn.state.fight:
            turn.state.fight.latest = [event]
        return effect


def _deliver(turn: RangerTurn, user: Fighter, ability: Ability, targets: list[Fighter], effect: Effect) -> None:
    for target in targets:
        if ability.aim == "foes" and turn.state.fight:
            hit = Hit(
                prompt=turn.new_prompt(),
                target=target.id,
                attacker=user.id,
                attacker_name=user.name,
                open=is_open(user),
                action=ability.name,
                kind=ability.kind,
                stat=ability.stat,
                score=score(user, ability.stat),
                bonus=bonus(user, "contests"),
                effect=effect,
            )
            turn.state.fight.hits.append(hit)
        else:
            effects.apply(turn, target, effect)
    if ability.holder == "user" and (lasting := ability.lasting(effect.source)):
        effects.put_on(turn, user, lasting)
