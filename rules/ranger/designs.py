"""A focus episode, and the ability that its ranger designs."""

from typing import Literal

from pydantic import Field

from rules.protocol import Move
from rules.ranger.abilities import Ability, Stat
from rules.ranger.catalogue import CATALOGUE
from rules.ranger.fighters import find_hero
from rules.ranger.levels import check_raise, gain, oldest_level, raisable
from rules.ranger.state import Hero, LevelUp, RangerTurn
from rules.refusal import Refusal
from rules.schema import Line
from rules.state import stale


class DeclareFocus(Move):
    referee_only = True
    hero: str = ""  # nobody makes it an ordinary episode

    def apply(self, turn: RangerTurn) -> None:
        star = find_hero(turn, self.hero) if self.hero else None
        if star and star.gone:  # One on the bench still levels up, and may be back before the end.
            star.require_on_stage()
        turn.state.table.focus = star.id if star else ""
        turn.note("focus", f"This is {f'{star.name}’s' if star else 'nobody’s'} focus episode.", star)


def _check_name(hero: Hero, ability: Ability) -> None:
    if ability.name in CATALOGUE or any(own.name == ability.name for own in hero.condition.designed):
        raise Refusal(f"There is an ability called {ability.name} already. Give this one a name of its own.")


class _Designing(Move, Ability):
    @property
    def ability(self) -> Ability:
        return Ability(**self.model_dump(include=set(Ability.model_fields)))


class Design(_Designing):
    prompt: str
    raises: Stat | Literal[""] = ""

    def apply(self, turn: RangerTurn) -> None:
        hero, level = oldest_level(turn, self.prompt)
        if not level.focus:
            raise Refusal("Only a focus episode’s ranger designs an ability.")
        check_raise(turn, hero, self.raises)
        _check_name(hero, self.ability)
        hero.condition.level_ups[0] = LevelUp(
            prompt=turn.new_prompt(), focus=True, draft=self.ability, raises=self.raises, submitted=True
        )
        turn.note("design", f"{hero.name} designs {self.name}, for the referee to approve.", hero)


def _submitted(turn: RangerTurn, prompt: str) -> tuple[Hero, LevelUp]:
    hero, level = oldest_level(turn, prompt)
    if not level.submitted:
        raise Refusal(f"{hero.name} has not sent in a design.")
    return hero, level


class Approve(_Designing):
    """With whatever the referee has changed."""

    referee_only = True
    prompt: str

    def apply(self, turn: RangerTurn) -> None:
        hero, level = _submitted(turn, self.prompt)
        _check_name(hero, self.ability)
        hero.condition.designed.append(self.ability)
        gained = gain(hero, self.name, level.raises if level.raises in raisable(hero, turn.state.settings) else "")
        turn.note("approval", f"Approved! {gained} It costs {self.cost} AP. {self.summary}.", hero)


class SendBack(Move):
    referee_only = True
    prompt: str
    remark: Line = Field("", title="What to change")

    def apply(self, turn: RangerTurn) -> None:
        hero, level = _submitted(turn, self.prompt)
        level.prompt, level.submitted, level.remark = turn.new_prompt(), False, self.remark
        turn.note("design", f"The referee sends {hero.name}’s design back. {self.remark}".strip(), hero)


class Revise(_Designing):
    """An approved design that has proved too strong or too weak."""

    referee_only = True
    hero: str
    was: str

    def apply(self, turn: RangerTurn) -> None:
        hero = find_hero(turn, self.hero)
        own, others = hero.condition, [ability for ability in hero.condition.designed if ability.name != self.was]
        if others == own.designed:
            raise stale()
        own.designed = others
        _check_name(hero, self.ability)
        own.designed.append(self.ability)
        own.learned = [self.name if name == self.was else name for name in own.learned]
        own.used = [f"reel-{self.name}" if key == f"reel-{self.was}" else key for key in own.used]
        terms = f"{self.name} costs {self.cost} AP. {self.summary}."
        turn.note("design", f"The referee revises {hero.name}’s {self.was}. {terms}", hero)
