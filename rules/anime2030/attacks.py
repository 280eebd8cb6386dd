"""An attack, step by step: the attack roll, the defence, then damage. `knockback.py` has the last step."""

from typing import Literal

from pydantic import Field

from rules.anime2030.damage import DamageDice, cripples, hexes, knocks_back
from rules.anime2030.defences import Defence, defences
from rules.anime2030.locations import PENALTIES, Location, cancelled
from rules.anime2030.order import StepMove, end_turn, opponents
from rules.anime2030.results import DamageRoll
from rules.anime2030.state import AnimeTurn, Blow, Fight, Fighter, fighters, held, hp_of, is_dead, roll, usable
from rules.anime2030.success import Target
from rules.refusal import Refusal
from rules.schema import Model, Modifier


class Aim(Model):
    attack: str = Field(title="The attack")
    location: Location = "torso"
    modifier: Modifier = Field(0, title="The modifier")

    def target(self, fighter: Fighter) -> Target:
        attack, sheet = usable(fighter).get(self.attack), fighter.sheet
        if attack is None:
            raise Refusal(f"{fighter.name} does not have that attack to hand.")
        return (
            sheet.skill(attack.skill)
            .plus(self.location, -PENALTIES[self.location])
            .plus("targeting", cancelled(sheet.targeting.values(), attack.category, self.location))
            .plus("modifier", self.modifier)
        )


def injure(turn: AnimeTurn, fighter: Fighter, points: int) -> None:
    before = hp_of(fighter)
    fighter.condition.injury += points
    if is_dead(fighter):
        fighter.gone = "dead" if fighter.id in turn.state.heroes else ""
        turn.note("death", f"{fighter.name} is dead.", fighter, f"HP is −{-hp_of(fighter)}.")
    elif hp_of(fighter) <= 0 < before:
        turn.note("injury", f"{fighter.name} must now roll each turn to stay conscious.", fighter)


def _disarm(turn: AnimeTurn, victim: Fighter) -> None:
    if weapons := held(victim):
        weapon = victim.condition.wielding if victim.condition.wielding in weapons else weapons[0]
        victim.condition.dropped.append(weapon)
        turn.note("disarm", f"{victim.name} is disarmed.", victim, f"{victim.sheet.attacks[weapon].name} is dropped.")


def _cripple(turn: AnimeTurn, victim: Fighter, limb: Location) -> None:
    victim.condition.crippled = sorted({*victim.condition.crippled, limb})
    turn.note("injury", f"{victim.name}’s {limb} is crippled.", victim)
    if limb in ("arm", "hand"):
        _disarm(turn, victim)
    elif not victim.condition.prone:
        victim.condition.prone = True
        turn.note("injury", f"{victim.name} falls, and cannot get up.", victim)


def _land(turn: AnimeTurn, fight: Fight, blow: Blow) -> None:
    """The blow is past any defence."""
    if blow.location != "weapon":
        blow.step = "damage"
        return
    _disarm(turn, fighters(turn.state)[blow.victim])
    end_turn(fight)


class Strike(StepMove, Aim):
    answers = "turn"
    victim: str = Field(title="The target")
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        victim = next((other for other in opponents(turn.state, fighter) if other.id == self.victim), None)
        if victim is None:
            raise Refusal("Pick an opponent who is still in the fight.")
        if self.location == "weapon" and not held(victim):
            raise Refusal(f"{victim.name} is not holding a weapon.")
        result = roll(turn, fighter, "Attack", self.target(fighter), self.dice)
        attack, critical = fighter.sheet.attacks[self.attack], result.outcome == "critical success"
        if attack.category != "unarmed":
            fighter.condition.wielding = self.attack
        aim = victim.name if self.location == "torso" else f"{victim.name}’s {self.location}"
        ending = "no defence is possible" if critical else "on target" if result.passed else "a miss"
        result.text = f"{fighter.name} attacks {aim}{f' with {attack.name}' if result.open else ''}: {ending}."
        if not result.passed:
            end_turn(fight)
            return
        fight.blow = Blow(attacker=fighter.id, victim=victim.id, attack=attack, location=self.location, step="defend")
        if critical:
            _land(turn, fight, fight.blow)


class Defend(StepMove):
    answers = "defend"
    defence: Defence | Literal["none"] = Field(title="The defence")
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        assert fight.blow
        if self.defence == "none":
            turn.note("defence", f"{fighter.name} does not defend.", fighter)
        elif target := defences(turn.state, fight, fight.blow).get(self.defence):
            result = roll(turn, fighter, target.name, target, self.dice)
            saved = "dodges" if self.defence == "dodge" else "parries"
            result.text = f"{fighter.name} {saved if result.passed else f'fails to {self.defence}'}."
            if result.passed:
                end_turn(fight)
                return
        else:
            raise Refusal(f"{fighter.name} cannot {self.defence} this attack.")
        _land(turn, fight, fight.blow)


class RollDamage(StepMove):
    answers = "damage"
    dice: str = ""

    def take(self, turn: AnimeTurn, fight: Fight, fighter: Fighter) -> None:
        blow = fight.blow
        assert blow
        victim, dice = fighters(turn.state)[blow.victim], DamageDice.read(blow.attack.damage)
        result = DamageRoll(
            figure=victim.id,
            victim=victim.name,
            throw=turn.dice.throw(dice.count, 6, self.dice),
            adds=dice.adds,
            type=blow.attack.type,
            location=blow.location,
            dr=victim.sheet.dr,
            attacker_open=fighter.visibility == "open",
            victim_open=victim.visibility == "open",
        )
        turn.events.append(result)
        if cripples(result.injury, victim.sheet.full_hp, blow.location):
            _cripple(turn, victim, blow.location)
        injure(turn, victim, result.injury)
        blow.step, blow.damage = "knockback", result.damage
        if not (knocks_back(blow.attack.type) and hexes(blow.damage, blow.attack.double_knockback)):
            fight.glancing = blow if blow.damage else None
            end_turn(fight)
