"""What an ability is made of. The base kit, the catalogue, designs and monsters all use these few effects."""

from typing import Annotated, Literal, Self

from pydantic import Field

from rules import limits
from rules.events import counted, signed
from rules.schema import Count, Line, Model, Modifier, RequiredName, Score, choice

Stat = Literal["strength", "speed", "skill", "tech", "piloting", "color"]
STATS: dict[Stat, str] = {
    "strength": "Strength",
    "speed": "Speed",
    "skill": "Skill",
    "tech": "Tech",
    "piloting": "Piloting",
    "color": "Color",
}
Kind = Literal["melee", "ranged", "mystic"]
KINDS: dict[Kind, str] = {"melee": "Melee", "ranged": "Ranged", "mystic": "Mystic"}
Aim = Literal["foes", "allies", "self"]
AIMS: dict[Aim, str] = {"foes": "Foes, who may contest", "allies": "Allies, or the user", "self": "The user"}
Does = Literal["damage", "heal", "shield", "vehicle", "nothing"]
DOES: dict[Does, str] = {
    "damage": "Damage",
    "heal": "Healing",
    "shield": "A shield",
    "vehicle": "A vehicle’s HP",
    "nothing": "Nothing",
}
Lasts = Stat | Literal["contests", "damage", "burn", "mend", "shield", "lost_turn", "tech_defends"]
LASTS: dict[str, str] = {
    "none": "None",
    **{stat: f"A bonus to {label}" for stat, label in STATS.items()},
    "contests": "A bonus to contests",
    "damage": "A bonus to damage dealt",
    "burn": "Damage after each turn",
    "mend": "Healing after each turn",
    "shield": "A shield",
    "lost_turn": "Losing turns",
    "tech_defends": "Tech defends",
}
EVERYONE = limits.FIGHTERS


def _half(number: int) -> int:
    """A penalty shrinks as a bonus does."""
    return number // 2 if number >= 0 else -(-number // 2)


class Lasting(Model):
    """An effect that stays on someone. Its rounds are counted as that fighter's own turns end."""

    kind: Lasts
    amount: int = 0
    rounds: int = 0  # none lasts the episode
    source: str = ""

    @property
    def words(self) -> str:
        bonus = signed(self.amount).replace(" ", "")
        if self.kind == "lost_turn":
            return f"loses {counted(self.rounds, 'turn')}"
        what = {
            "contests": f"{bonus} to contests",
            "damage": f"{bonus} damage dealt",
            "burn": f"{self.amount} damage a turn",
            "mend": f"{self.amount} healing a turn",
            "shield": f"a shield of {self.amount}",
            "tech_defends": f"Tech defends at {bonus}" if self.amount else "Tech defends",
        }.get(self.kind, f"{bonus} {self.kind.title()}")
        if self.rounds:
            return f"{what} for {counted(self.rounds, 'round')}"
        return what if self.kind == "shield" else f"{what} for the episode"

    def halved(self) -> Self | None:
        half = self.model_copy(update={"amount": _half(self.amount), "rounds": self.rounds // 2})
        fails = self.rounds == 1 or not (half.amount or self.kind in ("lost_turn", "tech_defends"))
        return None if fails else half


def _doing(does: Does, amount: str) -> str:
    words = {"damage": "{} damage", "heal": "heals {}", "shield": "a shield of {}", "vehicle": "a vehicle with {} HP"}
    return words.get(does, "").format(amount)


class Effect(Model):
    """What an action does to one target, once its dice are down."""

    source: str
    does: Does = "nothing"
    points: int = 0
    lasting: Lasting | None = None

    @property
    def words(self) -> str:
        parts = [_doing(self.does, str(self.points)), self.lasting.words if self.lasting else ""]
        return ", and ".join(filter(None, parts)) or "no effect on the numbers"

    def halved(self) -> Self:
        return self.model_copy(update={"points": self.points // 2, "lasting": self.lasting and self.lasting.halved()})


class Ability(Model):
    name: RequiredName = Field("New ability", title="Name")
    text: Line = Field("", title="In words", description="How it looks, and anything that the numbers leave out.")
    stat: Stat = choice("strength", "Stat", STATS)
    kind: Kind = choice("melee", "Kind", KINDS)
    cost: Score = Field(1, title="AP cost")
    aim: Aim = choice("foes", "Aimed at", AIMS)
    targets: Annotated[Count, Field(le=EVERYONE)] = Field(1, title="Most targets")
    does: Does = choice("damage", "Its amount is", DOES)
    times: Score = Field(0, title="Times the stat")
    base: Score = Field(0, title="Plus a number")
    dice: Annotated[Score, Field(le=20)] = Field(0, title="Plus d6s")
    lasts: Lasts | Literal["none"] = choice("none", "Lasting effect", LASTS)
    amount: Modifier = Field(0, title="Its size", description="Below 0 is a penalty.")
    rounds: Annotated[Score, Field(le=99)] = Field(0, title="Its rounds", description="0 lasts the episode.")
    holder: Literal["targets", "user"] = choice("targets", "It is put on", {"targets": "Targets", "user": "The user"})

    def lasting(self, source: str) -> Lasting | None:
        if self.lasts == "none":
            return None
        rounds = max(1, self.rounds) if self.lasts == "lost_turn" else self.rounds
        amount = abs(self.amount) if self.lasts in ("burn", "mend", "shield") else self.amount
        return Lasting(kind=self.lasts, amount=amount, rounds=rounds, source=source)

    def formula(self, score: int | None = None) -> str:
        """The amount before dice, with the stat's score if one is given."""
        stat = STATS[self.stat] if score is None else f"{STATS[self.stat]} {score}"
        scaled = "" if not self.times else stat if self.times == 1 else f"{self.times} × {stat}"
        return " + ".join(filter(None, [scaled, str(self.base or "")]))

    def describe(self, amount: str) -> str:
        one, many = ("foe", "foes") if self.aim == "foes" else ("ally", "allies")
        reach = {1: f"One {one}", EVERYONE: f"Every {one}"}.get(self.targets, f"Up to {self.targets} {many}")
        parts = [_doing(self.does, amount)]
        if lasting := self.lasting(self.name):
            own = self.holder == "user" and self.aim != "self"
            lead = "" if not own else "the user " if lasting.kind == "lost_turn" else "the user gets "
            parts.append(lead + lasting.words)
        effect = ", and ".join(filter(None, parts)) or "as its words say"
        return f"{'Self' if self.aim == 'self' else reach}: {effect}"

    @property
    def summary(self) -> str:
        amount = " + ".join(filter(None, [self.formula(), f"{self.dice}d6" if self.dice else ""]))
        return self.describe(amount or "0")
