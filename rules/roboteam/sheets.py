"""What people write: a hero's sheet, a foe's, and the team's settings."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from rules.events import percent
from rules.roboteam.ratings import RATINGS, DiceReading, Rating, TargetReading, chance, target_for
from rules.schema import Line, Model, Name, Score, Text, choice

Stat = Literal["muscle", "grace", "brains", "wits", "charm", "spirit"]
STATS: dict[Stat, str] = {
    "muscle": "Muscle",
    "grace": "Grace",
    "brains": "Brains",
    "wits": "Wits",
    "charm": "Charm",
    "spirit": "Spirit",
}


@dataclass(frozen=True)
class Archetype:
    name: str
    merit: str
    raises: Stat
    flaw: str
    lowers: Stat

    @property
    def effect(self) -> str:
        return f"+1 {STATS[self.raises]}, −1 {STATS[self.lowers]}"


ArchetypeKey = Literal["leader", "rogue", "sage", "popular", "jock", "genius", "kid", "dreamer", "enigma"]
ARCHETYPES: dict[ArchetypeKey, Archetype] = {
    "leader": Archetype("Leader", "Courage", "spirit", "Uncompromising", "charm"),
    "rogue": Archetype("Rogue", "Playful", "charm", "Insecure", "spirit"),
    "sage": Archetype("Sage", "Old Soul", "wits", "Willing Spirit, Weak Flesh", "muscle"),
    "popular": Archetype("Popular Kid", "Social Butterfly", "charm", "Featherhead", "brains"),
    "jock": Archetype("Jock", "Strong like Bull", "muscle", "Dumb like Rock", "brains"),
    "genius": Archetype("Genius", "Honor Student", "brains", "Uncoordinated", "grace"),
    "kid": Archetype("Kid", "Cute", "charm", "Young", "wits"),
    "dreamer": Archetype("Dreamer", "Walking on Air", "grace", "Fragile", "spirit"),
    "enigma": Archetype("Enigma", "Brute", "muscle", "Outcast", "charm"),
}

STARTER_CODE = """\
Let nobody learn who is under the helmet.
Bring no harm to anyone innocent.
Never turn your power to your own profit.
Win cleanly, or not at all.
Your team and your Mentor are family: honour them and stand up for them.
What the team knows stays with the team.
Hold to this Code, and hold each other to it."""


class Settings(Model):
    up_front: ClassVar[set[str]] = {"target", "theme"}

    target: TargetReading = choice(
        "printed",
        "How a stat sets a test’s target",
        {"printed": "As printed", "strong": "Strong is better"},
    )
    dice: DiceReading = choice(
        "percentile", "The two d10 are read", {"percentile": "As a percentile, 1 to 100", "product": "Multiplied"}
    )
    theme: Line = Field("", title="The team’s theme", description="Dinosaurs, trains, the four seasons…")
    code: Text = Field(STARTER_CODE, title="The team’s Code of Honor", description="One point to a line.")

    @property
    def points(self) -> list[str]:
        return [line.strip() for line in self.code.splitlines() if line.strip()]

    def odds(self, reading: TargetReading, stat: int) -> str:
        """The chance of an Average test, for comparing the two readings."""
        return percent(chance(target_for(stat, "average", reading), self.dice))


class Sheet(Model):
    """The stats are as they were placed, before the archetype."""

    muscle: Score = Field(10, title="Muscle")
    grace: Score = Field(10, title="Grace")
    brains: Score = Field(10, title="Brains")
    wits: Score = Field(10, title="Wits")
    charm: Score = Field(10, title="Charm")
    spirit: Score = Field(10, title="Spirit")
    archetype: ArchetypeKey = choice(
        "leader", "Archetype", {key: f"{kind.name} ({kind.effect})" for key, kind in ARCHETYPES.items()}
    )
    animal: Name = Field("", title="Power animal")
    weapon: Name = Field("", title="Weapon")

    def full(self, stat: Stat) -> int:
        """With the archetype, and without fatigue."""
        archetype, placed = ARCHETYPES[self.archetype], int(getattr(self, stat))
        return max(0, placed + (stat == archetype.raises) - (stat == archetype.lowers))


FoeKind = Literal["mooks", "monster"]
FOE_KINDS: dict[FoeKind, str] = {"mooks": "Mooks", "monster": "Monster of the Day"}


class FoeSheet(Model):
    kind: FoeKind = choice(
        "mooks", "Kind", FOE_KINDS, "Mooks test all six stats. A Monster tests Spirit, then a weak one."
    )
    rating: Rating | Literal["usual"] = choice(
        "usual", "Its tests are", {"usual": "The usual", **RATINGS}, "Usually Easy for Mooks, and Hard for a Monster."
    )

    @property
    def difficulty(self) -> Rating:
        return self.rating if self.rating != "usual" else "easy" if self.kind == "mooks" else "hard"


def describe_foe(sheet: FoeSheet) -> str:
    return f"{FOE_KINDS[sheet.kind]} · {RATINGS[sheet.difficulty]} tests"
