"""What a fighter can do: the base kit, bonus abilities, and a foe's specials."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from rules.events import signed
from rules.ranger.abilities import STATS, Ability, Stat
from rules.ranger.catalogue import CATALOGUE
from rules.ranger.fighters import ap, bonus, in_zord, score
from rules.ranger.sheets import FoeSheet, Settings, Sheet
from rules.ranger.state import Condition, Fighter


@dataclass(frozen=True)
class Action:
    key: str
    ability: Ability
    points: int  # before the dice
    sum: str
    sides: int = 6
    copies: int = 0  # none is as often as AP allows
    left: int = 0
    barred: str = ""  # why it cannot be used now

    @property
    def words(self) -> str:
        dice = f" + {self.ability.dice}d{self.sides}" if self.ability.dice else ""
        return self.ability.describe(f"{self.points}{dice}")


def _scaled(fighter: Fighter, key: str, ability: Ability, copies: int = 0) -> Action:
    stat, left = score(fighter, ability.stat), max(0, copies - fighter.condition.used.count(key))
    return Action(key, ability, ability.times * stat + ability.base, ability.formula(stat), copies=copies, left=left)


def _free(fighter: Fighter, key: str, name: str, stat: Stat, **numbers: Any) -> Action:
    return _scaled(fighter, key, Ability(name=name, stat=stat, **{"cost": 0, **numbers}))


def _strike(hero: Fighter, key: str, name: str, stat: Stat, other: Stat) -> Action:
    first, second = score(hero, stat), score(hero, other)
    sum = f"{STATS[stat]} {first} + half of {STATS[other]} {second}"
    return Action(key, Ability(name=name, stat=stat, cost=0), first + second // 2, sum)


def base_kit(hero: Fighter, settings: Settings) -> list[Action]:
    unarmed = _strike(hero, "unarmed", "Unarmed strike", "strength", "skill")
    weapon = _strike(hero, "weapon", "Weapon strike", "skill", "strength")
    skill, tech = score(hero, "skill"), score(hero, "tech")
    gun = Ability(name="Blaster", stat="tech" if tech > skill else "skill", kind="ranged", cost=0, dice=1)
    blaster = Action(
        "blaster", gun, (skill + tech) // 2, f"half of (Skill {skill} + Tech {tech})", settings.blaster_die
    )
    # The strike with the higher stat never deals less, and is harder to contest, so there is nothing to choose.
    best = unarmed if score(hero, "strength") > skill else weapon
    doubled = Ability(name="Power strike", stat=best.ability.stat, cost=1)
    power = Action("power", doubled, best.points * settings.power, f"({best.sum}) × {settings.power}")
    burst = _free(hero, "burst", "Color burst", "color", kind="mystic", cost=1, targets=2, times=settings.burst)
    return [unarmed, weapon, blaster, power, burst]


def known(sheet: Sheet, condition: Condition) -> list[tuple[Ability, int]]:
    """A ranger's bonus abilities, with the copies of each."""
    abilities = CATALOGUE | {ability.name: ability for ability in condition.designed}
    starting = [reel.name for _, reel in sorted(sheet.reels.items(), key=lambda row: int(row[0]))]
    return [(abilities[name], copies) for name, copies in Counter(starting + condition.learned).items()]


def _owned(fighter: Fighter, settings: Settings) -> list[Action]:
    sheet, condition = fighter.sheet, fighter.condition
    ram = [_free(fighter, "ram", "Ram", "piloting", times=settings.ram)] if condition.vehicle else []
    if isinstance(sheet, FoeSheet) or not isinstance(condition, Condition):
        assert isinstance(sheet, FoeSheet)
        specials = [_scaled(fighter, f"special-{id}", special, special.uses) for id, special in sheet.specials.items()]
        return [_free(fighter, "attack", "Attack", "strength", base=sheet.hit), *ram, *specials]
    reels = [_scaled(fighter, f"reel-{ability.name}", ability, copies) for ability, copies in known(sheet, condition)]
    if condition.in_zord:
        return [_free(fighter, "zord", "Zord strike", "piloting", times=settings.zord_strike), *reels]
    return [*ram, *base_kit(fighter, settings), *reels]


def _barred(fighter: Fighter, action: Action, settings: Settings) -> str:
    ability, points = action.ability, ap(fighter, settings)
    if action.copies and not action.left:
        return f"{ability.name} has been used this episode."
    if isinstance(fighter.condition, Condition) and not fighter.condition.morphed and action.key != "unarmed":
        return "An unmorphed ranger has only the unarmed strike. Morph first."
    if ability.cost > points:
        return f"{ability.name} costs {ability.cost} AP, and {fighter.name} has {points}."
    if ability.does == "vehicle" and ability.aim == "self" and in_zord(fighter):
        return "There is no room for a vehicle in a Zord."
    return ""


def actions(fighter: Fighter, settings: Settings) -> list[Action]:
    found, extra = [], bonus(fighter, "damage")
    for action in _owned(fighter, settings):
        if extra and action.ability.does == "damage":
            action = replace(action, points=action.points + extra, sum=f"{action.sum or 0} {signed(extra)}")
        found.append(replace(action, barred=_barred(fighter, action, settings)))
    return found
