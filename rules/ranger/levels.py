"""Levelling up, each in their own time, and the ability that a focus episode's ranger designs."""

from typing import Literal

from pydantic import Field

from rules.protocol import Move
from rules.ranger.abilities import STATS, Ability, Stat
from rules.ranger.catalogue import BY_STAT, CATALOGUE
from rules.ranger.fighters import find_hero, own_score
from rules.ranger.kit import known
from rules.ranger.results import Drawn
from rules.ranger.sheets import Settings
from rules.ranger.state import Hero, LevelUp, RangerTurn
from rules.refusal import Refusal
from rules.schema import Line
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
        own.focus = False


def _waiting(turn: RangerTurn, prompt: str) -> tuple[Hero, LevelUp]:
    for hero in turn.state.heroes.values():
        if not hero.gone and hero.condition.level_ups and hero.condition.level_ups[0].prompt == prompt:
            turn.require_control(hero.id)
            return hero, hero.condition.level_ups[0]
    raise stale()


def _check_raise(turn: RangerTurn, hero: Hero, stat: Stat | Literal[""]) -> None:
    allowed = raisable(hero, turn.state.settings)
    if stat and stat not in allowed:
        raise Refusal(f"{STATS[stat]} cannot be raised past {turn.state.settings.cap}.")
    if allowed and not stat:
        raise Refusal("Pick a stat to raise.")


def _check_name(hero: Hero, ability: Ability) -> None:
    if ability.name in CATALOGUE or any(own.name == ability.name for own in hero.condition.designed):
        raise Refusal(f"There is an ability called {ability.name} already. Give this one a name of its own.")


def _gain(hero: Hero, name: str, stat: Stat | Literal[""]) -> str:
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
    gain: str = Field(title="The bonus ability")  # a stat to draw from, or `reel-` and the name of one to copy
    raises: Stat | Literal[""] = ""
    dice: str = ""

    def apply(self, turn: RangerTurn) -> None:
        hero, _ = _waiting(turn, self.prompt)
        _check_raise(turn, hero, self.raises)
        copies = {f"reel-{ability.name}": ability.name for ability, _ in known(hero.sheet, hero.condition)}
        if self.gain in copies:
            turn.note("level", _gain(hero, copies[self.gain], self.raises), hero)
        elif stat := next((stat for stat in STATS if stat == self.gain), None):
            throw = turn.dice.throw(1, 6, self.dice, "A random ability")
            name = BY_STAT[stat][throw.faces[0] - 1].name
            text = _gain(hero, name, self.raises)
            turn.events.append(Drawn(figure=hero.id, text=text, stat=STATS[stat], ability=name, throw=throw))
        else:
            raise Refusal("Pick a stat to draw from, or an ability that you know.")


class _Designing(Move, Ability):
    prompt: str

    @property
    def ability(self) -> Ability:
        return Ability(**self.model_dump(include=set(Ability.model_fields)))


class Design(_Designing):
    raises: Stat | Literal[""] = ""

    def apply(self, turn: RangerTurn) -> None:
        hero, level = _waiting(turn, self.prompt)
        if not level.focus:
            raise Refusal("Only a focus episode’s ranger designs an ability.")
        _check_raise(turn, hero, self.raises)
        _check_name(hero, self.ability)
        hero.condition.level_ups[0] = LevelUp(
            prompt=turn.new_prompt(), focus=True, draft=self.ability, raises=self.raises, submitted=True
        )
        turn.note("design", f"{hero.name} designs {self.name}, for the referee to approve.", hero)


def _submitted(turn: RangerTurn, prompt: str) -> tuple[Hero, LevelUp]:
    hero, level = _waiting(turn, prompt)
    if not level.submitted:
        raise Refusal(f"{hero.name} has not sent in a design.")
    return hero, level


class Approve(_Designing):
    """With whatever the referee has changed."""

    referee_only = True

    def apply(self, turn: RangerTurn) -> None:
        hero, level = _submitted(turn, self.prompt)
        _check_name(hero, self.ability)
        hero.condition.designed.append(self.ability)
        gained = _gain(hero, self.name, level.raises if level.raises in raisable(hero, turn.state.settings) else "")
        turn.note("design", f"Approved! {gained} It costs {self.cost} AP. {self.summary}.", hero)


class SendBack(Move):
    referee_only = True
    prompt: str
    remark: Line = Field("", title="What to change")

    def apply(self, turn: RangerTurn) -> None:
        hero, level = _submitted(turn, self.prompt)
        level.prompt, level.submitted, level.remark = turn.new_prompt(), False, self.remark
        turn.note("design", f"The referee sends {hero.name}’s design back. {self.remark}".strip(), hero)


class DeclareFocus(Move):
    referee_only = True
    hero: str = ""  # nobody makes it an ordinary episode

    def apply(self, turn: RangerTurn) -> None:
        star = find_hero(turn, self.hero) if self.hero else None
        if star:
            star.require_on_stage()
        for hero in turn.state.heroes.values():
            hero.condition.focus = hero is star
        turn.note("focus", f"This is {f'{star.name}’s' if star else 'nobody’s'} focus episode.", star)
