"""What people write: a ranger's sheet, a foe's, and the show's settings."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from rules.ranger.abilities import Ability
from rules.ranger.catalogue import CATALOGUE
from rules.schema import Count, Model, Name, Score, Text, choice, rows


class Settings(Model):
    up_front: ClassVar[set[str]] = set()

    points: Score = Field(30, title="Points for a new ranger’s six stats")
    reels: Score = Field(2, title="Bonus abilities for a new ranger")
    cap: Score = Field(10, title="Levelling up raises a stat as far as")
    ap: Score = Field(3, title="AP, before half of Color")
    blaster_die: Count = Field(4, title="Sides of the blaster’s die")
    power: Count = Field(2, title="A power strike multiplies a strike by")
    burst: Count = Field(2, title="A Color burst multiplies Color by")
    ram: Count = Field(2, title="A vehicle’s ram multiplies Piloting by")
    zord_strike: Count = Field(4, title="A Zord’s strike multiplies Piloting by")
    zord_hp: Count = Field(20, title="A Zord’s HP for each point of Piloting")
    reward: Score = Field(1, title="AP for playing along with the camera")
    cameras: Text = Field("", title="Your own camera rules", description="One to a line, as “Name: what it asks”.")


def _catalogued(name: str) -> str:
    if name not in CATALOGUE:
        raise ValueError(f"“{name[:40]}” is not one of the bonus abilities.")
    return name


Catalogued = Annotated[str, AfterValidator(_catalogued)]


class Reel(Model):
    name: Catalogued = choice("Meteor Knuckle", "Bonus ability", {name: name for name in CATALOGUE})

    @property
    def summary(self) -> str:
        return CATALOGUE[self.name].summary


class Stats(Model):
    strength: Score = Field(5, title="Strength")
    speed: Score = Field(5, title="Speed")
    skill: Score = Field(5, title="Skill")
    tech: Score = Field(5, title="Tech")
    piloting: Score = Field(5, title="Piloting")
    color: Score = Field(5, title="Color")


class Sheet(Stats):
    """A ranger as they were made. What they gain by levelling up is in their condition."""

    hp: Count = Field(60, title="Full HP")
    title: Name = Field("", title="Ranger name")
    zord: Name = Field("", title="Zord’s name")
    accept_under: Score = Field(
        0, title="Never contest under this much damage", description="You are still asked if it does more than damage."
    )
    reels: dict[str, Reel] = rows("Starting bonus abilities", [Reel(name=name) for name in CATALOGUE])


class Special(Ability):
    """A foe's ability."""

    uses: Score = Field(0, title="Uses an episode", description="0 is as often as its AP allows.")


RANKS = {"soldier": "Foot soldier", "monster": "Monster", "boss": "Boss"}
_SPECIALS = [
    Special(name="Special attack", base=30),
    Special(name="Volley", stat="skill", kind="ranged", targets=3, base=15),
    Special(name="Curse", stat="color", kind="mystic", base=10, lasts="contests", amount=-2, rounds=2),
    Special(name="Snare", does="nothing", lasts="lost_turn", rounds=1),
    Special(name="Recover", aim="self", does="heal", base=30, uses=1),
]


class FoeSheet(Stats):
    rank: Literal["soldier", "monster", "boss"] = choice("monster", "Rank", RANKS)
    hp: Count = Field(120, title="HP")
    ap: Score = Field(3, title="AP")
    hit: Score = Field(15, title="Hits for", description="Its free melee attack, with Strength.")
    accept_under: Score = Field(0, title="Never contests under this much damage")
    specials: dict[str, Special] = rows("Abilities", _SPECIALS)


def describe_foe(sheet: FoeSheet) -> str:
    return f"{RANKS[sheet.rank]} · {sheet.hp} HP · {sheet.ap} AP · hits for {sheet.hit}"
