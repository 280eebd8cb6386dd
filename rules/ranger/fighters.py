"""The questions that every move asks about a ranger or a foe."""

from rules.board import Gauge
from rules.ranger.abilities import Lasts, Stat
from rules.ranger.sheets import FoeSheet, Settings
from rules.ranger.state import Condition, Fight, Fighter, Hero, RangerState, RangerTurn
from rules.refusal import Refusal


def fighters(state: RangerState) -> dict[str, Fighter]:
    return {**state.heroes, **state.foes}


def bonus(fighter: Fighter, kind: Lasts) -> int:
    return sum(effect.amount for effect in fighter.condition.lasting if effect.kind == kind)


def has(fighter: Fighter, kind: Lasts) -> bool:
    return any(effect.kind == kind for effect in fighter.condition.lasting)


def own_score(fighter: Fighter, stat: Stat) -> int:
    """With levels, and without lasting effects."""
    raised = fighter.condition.raised if isinstance(fighter.condition, Condition) else []
    return int(getattr(fighter.sheet, stat)) + raised.count(stat)


def score(fighter: Fighter, stat: Stat) -> int:
    return max(0, own_score(fighter, stat) + bonus(fighter, stat))


def hp(fighter: Fighter) -> int:
    return max(0, fighter.sheet.hp - fighter.condition.wounds)


def full_ap(fighter: Fighter, settings: Settings) -> int:
    return fighter.sheet.ap if isinstance(fighter.sheet, FoeSheet) else settings.ap + own_score(fighter, "color") // 2


def ap(fighter: Fighter, settings: Settings) -> int:
    return max(0, full_ap(fighter, settings) - fighter.condition.spent)


def set_ap(fighter: Fighter, settings: Settings, points: int) -> None:
    fighter.condition.spent = full_ap(fighter, settings) - points


def standing(fighter: Fighter) -> bool:
    return fighter.on_stage and hp(fighter) > 0


def in_zord(fighter: Fighter) -> bool:
    return isinstance(fighter.condition, Condition) and fighter.condition.in_zord


def zord(fighter: Fighter, settings: Settings) -> Gauge | None:
    """A ranger's own Zord, whether or not they are in it."""
    if isinstance(fighter.sheet, FoeSheet) or not isinstance(fighter.condition, Condition):
        return None
    full = settings.zord_hp * own_score(fighter, "piloting")
    return Gauge(fighter.sheet.zord or f"{fighter.name}’s Zord", max(0, full - fighter.condition.zord_wounds), full)


def ride(fighter: Fighter, settings: Settings) -> Gauge | None:
    """The Zord or vehicle that they are in."""
    if in_zord(fighter):
        return zord(fighter, settings)
    vehicle = fighter.condition.vehicle
    return Gauge(vehicle.name, vehicle.hp, vehicle.full) if vehicle else None


def is_open(fighter: Fighter) -> bool:
    return fighter.visibility == "open"


def find(turn: RangerTurn, id: str) -> Fighter:
    if fighter := fighters(turn.state).get(id):
        return fighter
    raise Refusal("That fighter is not at the table.")


def find_hero(turn: RangerTurn, id: str) -> Hero:
    if hero := turn.state.heroes.get(id):
        return hero
    raise Refusal("That hero is not at the table, or has no ranger’s sheet yet.")


def own_fighter(turn: RangerTurn, id: str) -> Fighter:
    """One whom the actor controls, and who is fit to do something."""
    turn.require_control(id)
    fighter = find(turn, id)
    fighter.require_on_stage()
    if not hp(fighter):
        raise Refusal(f"{fighter.name} is down, and needs healing first.")
    return fighter


def the_fight(turn: RangerTurn) -> Fight:
    if turn.state.fight is None:
        raise Refusal("No fight is on.")
    return turn.state.fight
