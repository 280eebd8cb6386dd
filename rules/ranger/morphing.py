"""Morphing, and getting into and out of a Zord. None of it costs a turn."""

from rules.protocol import Move
from rules.ranger.fighters import find_hero, own_fighter, ride, standing, the_fight, zord
from rules.ranger.state import Hero, RangerState, RangerTurn
from rules.ranger.turns import due, joined, require_unhit, under_attack
from rules.refusal import Refusal


def _own_hero(turn: RangerTurn, id: str) -> Hero:
    own_fighter(turn, id)
    return find_hero(turn, id)


class Morph(Move):
    hero: str
    morphed: bool = True

    def apply(self, turn: RangerTurn) -> None:
        hero = _own_hero(turn, self.hero)
        if hero.condition.morphed == self.morphed:
            raise Refusal(f"{hero.name} is {'morphed' if self.morphed else 'unmorphed'} already.")
        hero.condition.morphed = self.morphed
        if self.morphed:
            turn.note("morph", f"{hero.name} morphs{f' into {hero.sheet.title}' if hero.sheet.title else ''}!", hero)
        else:
            hero.condition.in_zord, hero.condition.vehicle = False, None
            turn.note("demorph", f"{hero.name} demorphs.", hero)


def no_zord(state: RangerState, hero: Hero) -> str:
    """Why this ranger cannot board now, if they cannot."""
    fight, own = state.fight, zord(hero, state.settings)
    if fight is None or not fight.zords:
        return "The referee has not allowed Zords."
    if not standing(hero) or not hero.condition.morphed:
        return "Only a morphed ranger can board a Zord."
    if hero.condition.in_zord:
        return f"{hero.name} is aboard already."
    if own is None or not own.now:
        return "That Zord has no HP left this episode."
    if under_attack(fight, hero) or (joined(state) and all(hero is not other for other in due(state, fight))):
        return "Board on your own turn, once nothing is about to hit you."
    return ""


class BoardZord(Move):
    hero: str

    def apply(self, turn: RangerTurn) -> None:
        hero = _own_hero(turn, self.hero)
        if reason := no_zord(turn.state, hero):
            raise Refusal(reason)
        hero.condition.in_zord, hero.condition.vehicle = True, None
        turn.note("board", f"{hero.name} boards {hero.sheet.zord or 'their Zord'}!", hero)


class Dismount(Move):
    """A Zord can be boarded again. A vehicle is gone."""

    hero: str

    def apply(self, turn: RangerTurn) -> None:
        hero = _own_hero(turn, self.hero)
        if (aboard := ride(hero, turn.state.settings)) is None:
            raise Refusal(f"{hero.name} is on foot already.")
        if turn.state.fight:
            require_unhit(turn.state.fight, hero)
        hero.condition.in_zord, hero.condition.vehicle = False, None
        turn.note("zord", f"{hero.name} leaves {aboard.label}.", hero)


class AllowZords(Move):
    referee_only = True
    allowed: bool

    def apply(self, turn: RangerTurn) -> None:
        the_fight(turn).zords = self.allowed
        turn.note("zord", "The Zords are ready!" if self.allowed else "The Zords are called home.")
