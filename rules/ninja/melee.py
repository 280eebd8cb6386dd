"""Steps 2 to 4 of a melee round: the target, Action against Reaction, and damage."""

from pydantic import Field

from rules.events import counted
from rules.ninja import fighters
from rules.ninja.fighters import declare, defense, everyone, opponents, orders, own, roll, stands, weapon, who
from rules.ninja.results import Exchange, Outcome, Strike, Swing
from rules.ninja.rolls import Parts
from rules.ninja.rounds import answering, move_on, next_round
from rules.ninja.state import ORDERS, Fight, Fighter, NinjaState, NinjaTurn, Orders
from rules.ninja.techniques import Technique
from rules.ninja.wounds import wound
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Name


def lands(action: int, reaction: int) -> bool:
    """A tie is a miss."""
    return action > reaction


def can_react(fighter: Fighter) -> bool:
    return stands(fighter) and defense(fighter) > 0


def will_react(state: NinjaState, fighter: Fighter) -> bool:
    return can_react(fighter) and orders(state, fighter) != "never"


def damage_parts(attacker: Fighter, technique: Technique) -> Parts:
    held = weapon(attacker)
    bonuses = [*([(held.name, held.damage)] if held else []), (technique.name, technique.damage)]
    return [("Strength", attacker.sheet.strength), *(part for part in bonuses if part[1])]


def usual_target(state: NinjaState, attacker: Fighter) -> Fighter | None:
    """The same as last time, or else the one opposite in the line. Never the fallen."""
    targets = [other for other in opponents(state, attacker) if stands(other)]
    if not targets:
        return None
    line = [id for id, fighter in everyone(state).items() if fighter.friendly == attacker.friendly]
    opposite = targets[line.index(attacker.id) % len(targets)]
    return next((other for other in targets if other.id == attacker.condition.target), opposite)


def strike(
    turn: NinjaTurn, fight: Fight, target: Fighter, technique_id: str = "", part: str = "", die: str = ""
) -> Strike:
    """Spend 1 Stamina and roll the Action."""
    attacker = everyone(turn.state)[fight.attacker]
    technique = declare(turn, attacker, technique_id, "attack")
    if part and part.casefold() != target.sheet.torso.casefold() and not technique.aims:
        raise Refusal(f"Without a technique that aims, a blow can only go to the {target.sheet.torso}.")
    attacker.condition.stamina_spent += 1
    attacker.condition.target = target.id
    fight.attacks += 1
    fight.strike = Strike(
        action=roll(turn, who(attacker), 6, [(technique.name, technique.action)], die),
        target=who(target),
        part=part or target.sheet.torso,
        technique=technique.name,
        damage=damage_parts(attacker, technique),
    )
    return fight.strike


def resolve(
    turn: NinjaTurn, fight: Fight, blow: Strike, reacts: bool, technique_id: str = "", die: str = ""
) -> Exchange:
    """Spend 1 Defense and roll the Reaction, or yield. Then the blow lands, or the round may end."""
    defender, reaction = everyone(turn.state)[blow.target.id], None
    outcome: Outcome = "yielded"
    if reacts:
        technique = declare(turn, defender, technique_id, "reaction")
        defender.condition.defense_spent += 1
        parts = [(technique.name, technique.reaction)]
        reaction = roll(turn, who(defender), 6, parts, die)
        stopped: Outcome = "countered" if technique.counter else "parried" if technique.parry else "blocked"
        outcome = "hit" if lands(blow.action.total, reaction.total) else stopped
    blow = blow.model_copy(update={"target": who(defender)})
    hurt = wound(turn, defender, blow.damage) if outcome in ("hit", "yielded") else None
    event = Exchange(
        figure=fight.attacker, round=fight.round, strike=blow, reaction=reaction, outcome=outcome, wound=hurt
    )
    fight.strike, fight.last, fight.prompt = None, event, turn.new_prompt()
    if outcome == "countered":
        next_round(turn.state, fight, countering=defender.id)
    elif outcome == "parried" or (outcome == "blocked" and fight.attacks == 1):
        next_round(turn.state, fight)
    move_on(turn.state, fight)
    return event


class Attack(Move):
    prompt: str
    target: str = Field(title="The target")
    technique: str = ""
    part: Name = Field("", title="The body part")
    die: str = ""
    reaction: str = ""  # the target's real die

    def apply(self, turn: NinjaTurn) -> None:
        state, fight = turn.state, answering(turn, self.prompt, "attack")
        attacker, target = own(turn, fight.attacker), fighters.find(turn, self.target)
        if target not in opponents(state, attacker):
            raise Refusal(f"{target.name} is not an opponent whom {attacker.name} can strike.")
        if answered := bool(self.reaction.strip()):
            turn.require_control(target.id)
            if not can_react(target):
                raise Refusal(f"{target.name} cannot react, so leave that die empty.")
        blow = strike(turn, fight, target, self.technique, self.part, self.die)
        if can_react(target) and orders(state, target) == "ask" and not answered:
            fight.prompt = turn.new_prompt()
            turn.events.append(Swing(figure=attacker.id, strike=blow))
        else:
            turn.events.append(resolve(turn, fight, blow, answered or will_react(state, target), die=self.reaction))


class React(Move):
    prompt: str
    yields: bool = False
    technique: str = ""
    die: str = ""

    def apply(self, turn: NinjaTurn) -> None:
        fight = answering(turn, self.prompt, "react")
        assert fight.strike
        defender = own(turn, fight.strike.target.id)
        if not self.yields and not can_react(defender):
            raise Refusal(f"{defender.name} cannot react now, and must yield.")
        turn.events.append(resolve(turn, fight, fight.strike, not self.yields, self.technique, self.die))


class Advance(Move):
    prompt: str

    def apply(self, turn: NinjaTurn) -> None:
        fight = answering(turn, self.prompt, "attack")
        mover = own(turn, fight.attacker)
        mover.condition.stamina_spent += 1
        fight.prompt = turn.new_prompt()
        turn.note(
            "move", f"{mover.name} moves.", mover, f"Up to {counted(mover.sheet.movement, 'yard')}, for 1 Stamina."
        )


class Hold(Move):
    """Give up the rest of the round."""

    prompt: str

    def apply(self, turn: NinjaTurn) -> None:
        fight = answering(turn, self.prompt, "attack")
        attacker = own(turn, fight.attacker)
        next_round(turn.state, fight)
        fight.prompt = turn.new_prompt()
        turn.note("hold", f"{attacker.name} holds back.", attacker)


class GiveOrders(Move):
    fighter: str
    orders: Orders

    def apply(self, turn: NinjaTurn) -> None:
        fighter, fight = own(turn, self.fighter), turn.state.fight
        fighter.condition.orders = self.orders
        turn.note("orders", f"{fighter.name} has new standing orders.", fighter, f"{ORDERS[self.orders]}.")
        if fight and fight.strike and fight.strike.target.id == fighter.id and self.orders != "ask":
            turn.events.append(resolve(turn, fight, fight.strike, will_react(turn.state, fighter)))
