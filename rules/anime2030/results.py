"""The results of rolls, and their wording. Of a secret foe's, players get the dice and the outcome."""

from typing import Literal

from rules.anime2030.damage import DamageType, injury, multiplier
from rules.anime2030.locations import Location
from rules.anime2030.success import Outcome, Target, outcome, passes
from rules.dice import Throw
from rules.events import Die, Event, Telling, Working, signed
from rules.schema import Model


class TimeRoll(Model):
    throw: Throw
    sum: str


class SuccessRoll(Event):
    kind: Literal["roll"] = "roll"
    heading: str
    text: str = ""
    target: Target
    throw: Throw
    open: bool  # whether players may see the roller's numbers
    time: TimeRoll | None = None

    @property
    def outcome(self) -> Outcome:
        return outcome(sum(self.throw.faces), self.target.value)

    @property
    def passed(self) -> bool:
        return passes(self.outcome)

    @property
    def subject(self) -> str:
        """The heading, except that a hack's is its network and its step."""
        return "hacking" if " · " in self.heading else self.heading

    def tell(self, referee: bool) -> Telling:
        sums = [f"{sum(self.throw.faces)} against {self.target.sum}"] if referee or self.open else []
        dice = [Die(face) for face in self.throw.faces]
        if time := self.time:
            dice.append(Die(time.throw.faces[0], "time", special=True))
            source = " (a real die)" if time.throw.typed else " (not a real die)"
            sums.append(time.sum + (source if time.throw.typed != self.throw.typed else ""))
        return Telling(self.text, f"{self.heading} · {self.outcome}", [Working("", dice, sums, self.throw.typed)])


class DamageRoll(Event):
    kind: Literal["damage"] = "damage"
    victim: str
    throw: Throw
    adds: int
    type: DamageType
    location: Location
    dr: int
    attacker_open: bool
    victim_open: bool

    @property
    def damage(self) -> int:
        return max(0, sum(self.throw.faces) + self.adds)

    @property
    def injury(self) -> int:
        return injury(self.damage, self.dr, self.type, self.location)

    def tell(self, referee: bool) -> Telling:
        sees_damage, sees_injury = referee or self.attacker_open, referee or self.victim_open
        sums = []
        if sees_damage:
            rolled = f"{sum(self.throw.faces)} {signed(self.adds)} = " if self.adds else ""
            sums.append(f"{rolled}{self.damage} {self.type}")
        if sees_damage and sees_injury:
            sums.append(f"({self.damage} − DR {self.dr}) × {multiplier(self.type, self.location):g} → {self.injury}")
        harm = f"takes {self.injury} injury to" if sees_injury else "is injured in"
        text = f"{self.victim} {harm} the {self.location}." if self.injury else f"{self.victim} takes no injury."
        return Telling(text, "Damage", [Working("", [Die(face) for face in self.throw.faces], sums, self.throw.typed)])
