"""The results of rolls, and their wording."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict

from rules.dice import Throw
from rules.events import Die, Event, Telling, Working, signed
from rules.schema import Model
from rules.shojo.clash import Side, combine, totals
from rules.shojo.sheets import DAMAGE_RULES


def shown(throw: Throw, multiplies: bool) -> list[Die]:
    leads = ("", "×" if multiplies else "+", "mega", "ultra")
    return [Die(face, leads[index], special=index > 1) for index, face in enumerate(throw.faces)]


@dataclass(slots=True)
class Total:
    value: int
    sum: str


@dataclass(slots=True)
class SeenSide:
    """One side of a result as an audience sees it. A total would give a secret score away."""

    name: str
    leader: str
    dice: list[Die]
    typed: bool
    deals: int
    rule: str = ""
    attack: Total | None = None
    defence: Total | None = None


class SideResult(Model):
    name: str
    members: list[str]
    plural: bool
    secret: bool
    side: Side
    throw: Throw
    deals: int

    def seen(self, referee: bool) -> SeenSide:
        side, faces = self.side, self.throw.faces
        seen = SeenSide(self.name, self.members[0], shown(self.throw, side.multiplies), self.throw.typed, self.deals)
        if self.secret and not referee:
            return seen

        def total(score: int, value: int) -> Total:
            base = f"{score} + {combine(faces[0], faces[1], side.multiplies)}"
            return Total(value, " × ".join([f"({base})", *map(str, faces[2:])]) if faces[2:] else base)

        attack, defence = totals(side, faces)
        seen.rule = DAMAGE_RULES[side.damage]
        seen.attack, seen.defence = total(side.attack, attack), total(side.defence, defence)
        return seen


def _working(side: SeenSide) -> Working:
    sums = [f"{name} {t.sum} = {t.value}" for name, t in (("Attack", side.attack), ("Defence", side.defence)) if t]
    if side.deals and side.rule:
        sums.append(f"Damage {side.deals}, {side.rule}")
    return Working(side.name, side.dice, sums, side.typed)


class ClashResult(Event):
    model_config = ConfigDict(frozen=True)  # so that copies of a fight can share it

    kind: Literal["clash"] = "clash"
    round: int
    clash: int = 1
    heroes: SideResult
    foes: SideResult

    def tell(self, referee: bool) -> Telling:
        hurt = [
            f"{side.name} {'share' if side.plural else 'takes'} {other.deals}"
            for side, other in ((self.foes, self.heroes), (self.heroes, self.foes))
            if other.deals
        ]
        text = ". ".join(["Both sides hit", *hurt] if len(hurt) == 2 else hurt or ["Nobody is hurt"]) + "."
        return Telling(text, f"Round {self.round}", [_working(side.seen(referee)) for side in (self.heroes, self.foes)])


class CheckResult(Event):
    kind: Literal["check"] = "check"
    hero: str
    ability: str
    score: int
    throw: Throw
    multiplies: bool
    modifier: int
    reason: str
    difficulty: int | None

    @property
    def total(self) -> int:
        first, second = self.throw.faces
        return self.score + combine(first, second, self.multiplies) + self.modifier

    @property
    def passed(self) -> bool | None:
        return None if self.difficulty is None else self.total > self.difficulty

    def tell(self, referee: bool) -> Telling:
        first, second = self.throw.faces
        dice = f"{first} {'×' if self.multiplies else '+'} {second}"
        modifier = f" {signed(self.modifier)}" if self.modifier else ""
        verdict = (
            "" if self.passed is None else f" against {self.difficulty}, {'a success' if self.passed else 'a failure'}"
        )
        sums = [f"{self.score} + {dice}{modifier} = {self.total}"]
        if not self.multiplies:
            sums.append("It only partly fits, so the dice are added")
        reason = f" ({self.reason})" if self.reason else ""
        working = Working("", shown(self.throw, self.multiplies), sums, self.throw.typed)
        return Telling(f"{self.hero} rolls {self.ability}{reason}: {self.total}{verdict}.", "", [working])
