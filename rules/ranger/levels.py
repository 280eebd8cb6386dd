"""Levelling up, each in their own time."""

from typing import Literal

from rules.protocol import Move
from rules.ranger.abilities import STATS, Stat
from rules.ranger.catalogue import BY_STAT
from rules.ranger.fighters import own_score
from rules.ranger.kit import known
from rules.ranger.results import Drawn
from rules.ranger.sheets import Settings
from rules.ranger.state import Hero, LevelUp, RangerTurn
from rules.refusal import Refusal
from rules.state import stale


def raisable(hero: Hero, settings: Settings) -> list[Stat]:
    return [stat for stat in STATS if own_score(hero, stat) < settings.cap]


def level_everyone(turn: RangerTurn) -> None:
    for hero in (hero for hero in turn.state.heroes.values() if not hero.gone):
        own = hero.condition
        own.level += 1
        own.level_ups.append(LevelUp(prompt=turn.new_prompt(), focus=own.focus))
        prize = ", and may design an ability" if own.focus else ""
        turn.note("level", f"{hero.name} reaches level {own.level}{prize}.", hero)
    if turn.state.table.focus in turn.state.heroes:  # and not in a group that has yet to level up
        turn.state.table.focus = ""


def oldest_level(turn: RangerTurn, prompt: str) -> tuple[Hero, LevelUp]:
    for hero in turn.state.heroes.values():
        if not hero.gone and hero.condition.level_ups and hero.condition.level_ups[0].prompt == prompt:
            turn.require_control(hero.id)
            return hero, hero.condition.level_ups[0]
    raise stale()


def check_raise(turn: RangerTurn, hero: Hero, stat: Stat | Literal[""]) -> None:
    allowed = raisable(hero, turn.state.settings)
    if stat and stat not in allowed:
        raise Refusal(f"{STATS[stat]} cannot be raised past {turn.state.settings.cap}.")
    if allowed and not stat:
        raise Refusal("Pick a stat to raise.")


def gain(hero: Hero, name: str, stat: Stat | Literal[""]) -> str:
    """Finish the oldest level-up, and say what it brought."""
    again = any(ability.name == name for ability, _ in known(hero.sheet, hero.condition))
    hero.condition.level_ups.pop(0)
    hero.condition.learned.append(name)
    if stat:
        hero.condition.raised.append(stat)
    rise = f", and raises {STATS[stat]} to {own_score(hero, stat)}" if stat else ""
    return f"{hero.name} gains {'another copy of ' if again else ''}{name}{rise}."


class ChooseLevel(Move):
    prompt: str
    gain: str = ""  # a stat to draw from, or `reel-` and the name of one to copy
    raises: Stat | Literal[""] = ""
    dice: str = ""

    def apply(self, turn: RangerTurn) -> None:
        hero, _ = oldest_level(turn, self.prompt)
        check_raise(turn, hero, self.raises)
        copies = {f"reel-{ability.name}": ability.name for ability, _ in known(hero.sheet, hero.condition)}
        if self.gain in copies:
            turn.note("level", gain(hero, copies[self.gain], self.raises), hero)
        elif stat := next((stat for stat in STATS if stat == self.gain), None):
            throw = turn.dice.throw(1, 6, self.dice, "A random ability")
            name = BY_STAT[stat][throw.faces[0] - 1].name
            text = gain(hero, name, self.raises)
            turn.events.append(Drawn(figure=hero.id, text=text, stat=STATS[stat], ability=name, throw=throw))
        else:
            raise Refusal("Pick a stat to draw from, or an ability that you know.")
