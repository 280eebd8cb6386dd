"""The questions that every move asks about a fighter."""

from rules.ninja.rolls import Parts, Roll, Who
from rules.ninja.sheets import KNOCKOUT, Weapon
from rules.ninja.state import Fighter, NinjaState, NinjaTurn, Orders
from rules.ninja.techniques import Moment, Technique
from rules.refusal import Refusal


def health(fighter: Fighter) -> int:
    return max(0, fighter.sheet.health - fighter.condition.wounds)


def ki(fighter: Fighter) -> int:
    return max(0, fighter.sheet.ki - fighter.condition.ki_spent)


def armour(fighter: Fighter) -> int:
    return max(0, fighter.sheet.armour - fighter.condition.armour_worn)


def stamina(fighter: Fighter) -> int:
    return max(0, fighter.sheet.stamina - fighter.condition.stamina_spent)


def defense(fighter: Fighter) -> int:
    return max(0, fighter.sheet.defense - fighter.condition.defense_spent)


def weapon_id(fighter: Fighter) -> str:
    held = fighter.condition.weapon
    return min(fighter.sheet.weapons, key=int, default="") if held is None else held


def weapon(fighter: Fighter) -> Weapon | None:
    return fighter.sheet.weapons.get(weapon_id(fighter))


def is_dead(fighter: Fighter) -> bool:
    return fighter.gone == "dead" or fighter.condition.slain


def in_coma(fighter: Fighter) -> bool:
    return fighter.condition.wounds > 0 and health(fighter) < KNOCKOUT


def plight(fighter: Fighter) -> str:
    """Why they are down, if they are."""
    if is_dead(fighter):
        return "dead"
    return "in a coma" if in_coma(fighter) else "knocked out" if fighter.condition.knocked_out else ""


def stands(fighter: Fighter) -> bool:
    return fighter.on_stage and not plight(fighter)


def everyone(state: NinjaState) -> dict[str, Fighter]:
    return state.heroes | state.foes


def standing(state: NinjaState) -> list[Fighter]:
    return [fighter for fighter in everyone(state).values() if stands(fighter)]


def opponents(state: NinjaState, fighter: Fighter) -> list[Fighter]:
    """Whom they could strike, the fallen included."""
    others = everyone(state).values()
    return [other for other in others if other.friendly != fighter.friendly and other.on_stage and not is_dead(other)]


def contested(state: NinjaState) -> bool:
    return len({fighter.friendly for fighter in standing(state)}) == 2


def orders(state: NinjaState, fighter: Fighter) -> Orders:
    """Without orders a hero is asked, and a foe reacts unless it has a technique to consider."""
    return fighter.condition.orders or (
        "ask" if fighter.id in state.heroes or usable(fighter, "reaction") else "always"
    )


def find(turn: NinjaTurn, id: str) -> Fighter:
    fighter = everyone(turn.state).get(id)
    if fighter is None or (fighter.visibility == "hidden" and not turn.actor.referee):
        raise Refusal("That fighter is not at the table, or has no Ninja vs. Samurai sheet yet.")
    return fighter


def own(turn: NinjaTurn, id: str) -> Fighter:
    turn.require_control(id)
    return find(turn, id)


def require_standing(fighter: Fighter) -> Fighter:
    fighter.require_on_stage()
    if plight(fighter):
        raise Refusal(f"{fighter.name} is {plight(fighter)}.")
    return fighter


def who(fighter: Fighter) -> Who:
    return Who(id=fighter.id, name=fighter.name, open=fighter.visibility == "open")


def roll(turn: NinjaTurn, roller: Who, sides: int, parts: Parts, typed: str = "") -> Roll:
    throw = turn.dice.throw(1, sides, typed, f"{roller.name}’s roll")
    if throw.typed and turn.state.fight:
        turn.state.fight.real_dice = True
    parts = [part for part in parts if part[1]]
    return Roll(id=roller.id, name=roller.name, open=roller.open, face=throw.faces[0], typed=throw.typed, parts=parts)


def barred(fighter: Fighter, id: str, moment: Moment) -> str:
    """Why this technique cannot be declared now. In a test one without its costume can be, and fails."""
    technique = fighter.sheet.techniques.get(id)
    if technique is None:
        return f"That technique is no longer on {fighter.name}’s sheet."
    if not technique.effects(moment):
        return f"{technique.name} does nothing for this roll."
    if id in fighter.condition.recharging:
        return f"{technique.name} is still recharging."
    if technique.ki > ki(fighter):
        return f"{technique.name} costs {technique.ki} Ki, and {fighter.name} has {ki(fighter)}."
    if technique.costume and moment != "test" and fighter.condition.costume not in fighter.sheet.costumes:
        return f"{technique.name} needs a costume. Put one on first."
    return ""


def usable(fighter: Fighter, moment: Moment) -> dict[str, Technique]:
    return {id: technique for id, technique in fighter.sheet.techniques.items() if not barred(fighter, id, moment)}


NO_TECHNIQUE = Technique.model_construct(name="")


def declare(turn: NinjaTurn, fighter: Fighter, id: str, moment: Moment) -> Technique:
    """Pay for a technique, before the roll that it changes."""
    if not id:
        return NO_TECHNIQUE
    if reason := barred(fighter, id, moment):
        raise Refusal(reason)
    technique = fighter.sheet.techniques[id]
    fighter.condition.ki_spent += technique.ki
    if technique.recharge and turn.state.fight:
        fighter.condition.recharging[id] = technique.recharge + 1  # this round, and that many more
    return technique
