"""Actions, contests and other rolls, and their wording."""

from typing import Literal

from rules.dice import Throw
from rules.events import Die, Event, Telling, Working, listed, signed
from rules.schema import Model

Outcome = Literal["full", "mitigated", "negated", "countered"]
OUTCOMES: dict[Outcome, str] = {
    "full": "full effect",
    "mitigated": "mitigated, for half the effect",
    "negated": "negated",
    "countered": "countered, and the attacker takes half the effect",
}


class Acted(Event):
    kind: Literal["action"] = "action"
    name: str
    open: bool
    action: str
    text: str
    manner: str  # "melee"
    stat: str
    cost: int
    hostile: bool
    targets: list[str]
    effect: str
    sum: str
    throw: Throw

    def tell(self, referee: bool) -> Telling:
        dice, on = [Die(face) for face in self.throw.faces], f" on {listed(self.targets)}" if self.targets else ""
        if referee or self.open:
            heading = " · ".join([self.action, self.manner, self.stat, *([f"{self.cost} AP"] if self.cost else [])])
            text = f"{self.name} uses {self.action}{on}: {self.effect}. {self.text}".strip()
            return Telling(text, heading, [Working("", dice, [self.sum], self.throw.typed)] if self.sum else [])
        workings = [Working("", dice, [], self.throw.typed)] if dice else []
        if self.hostile:  # The targets must know what is coming, to decide whether to contest it.
            return Telling(f"{self.name} makes a {self.manner} attack{on}: {self.effect}.", "", workings)
        return Telling(f"{self.name} uses an ability{on}.", "", workings)


class Roll(Model):
    """One fighter's 1d10 + a stat."""

    name: str
    open: bool
    die: int
    stat: str
    score: int
    bonus: int = 0
    typed: bool = False

    @property
    def total(self) -> int:
        return self.die + self.score + self.bonus

    def working(self, referee: bool) -> Working:
        extra = f" {signed(self.bonus)}" if self.bonus else ""
        sums = [f"+ {self.stat} {self.score}{extra} = {self.total}"] if referee or self.open else []
        return Working(self.name, [Die(self.die)], sums, self.typed)


class Contested(Event):
    kind: Literal["contest"] = "contest"
    attack: Roll
    defence: Roll
    outcome: Outcome

    def tell(self, referee: bool) -> Telling:
        attack, defence = self.attack, self.defence
        how = f" with {defence.stat}, for 1 AP" if referee or defence.open else ""
        totals = f", {defence.total} against {attack.total}" if referee or (attack.open and defence.open) else ""
        text = f"{defence.name} contests{how}{totals}: {OUTCOMES[self.outcome]}."
        return Telling(text, f"Contest · {self.outcome}", [attack.working(referee), defence.working(referee)])


class Initiative(Event):
    kind: Literal["initiative"] = "initiative"
    rolls: list[Roll]
    order: list[str]

    def tell(self, referee: bool) -> Telling:
        return Telling(f"{', '.join(self.order)}.", "Turn order", [roll.working(referee) for roll in self.rolls])


class Drawn(Event):
    """A random bonus ability."""

    kind: Literal["draw"] = "draw"
    text: str
    stat: str
    ability: str
    throw: Throw

    def tell(self, referee: bool) -> Telling:
        working = Working(self.stat, [Die(self.throw.faces[0])], [self.ability], self.throw.typed)
        return Telling(self.text, "Level up", [working])
