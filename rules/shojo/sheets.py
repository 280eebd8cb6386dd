"""What people write: a hero's three sheets, a foe's, and the campaign's house rules."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.schema import Count, Model, Name, OptionalScore, Score, choice

STAMINA = 6

Form = Literal["everyday", "henshin", "mecha"]
Kind = Literal["ordinary", "powered", "kaiju", "mecha"]
DamageRule = Literal["lower", "higher", "total"]

KINDS: dict[Kind, str] = {
    "ordinary": "Ordinary",
    "powered": "Supervillain",
    "kaiju": "Kaijū",
    "mecha": "Automated mecha",
}
DAMAGE_RULES: dict[DamageRule, str] = {"lower": "the lower die", "higher": "the higher die", "total": "both dice added"}


class Settings(Model):
    up_front: ClassVar[set[str]] = {"henshin_heroes", "players_roll"}

    henshin_heroes: bool = Field(
        True,
        title="This world has henshin heroes",
        description="Without them, the Henshin sheet describes a mecha, and everyone multiplies against giants.",
    )
    players_roll: bool = Field(
        False,
        title="Players roll their own side’s dice",
        description="Otherwise the referee rolls for all, and a round is one press of Enter.",
    )
    damage: Literal["lower", "higher"] = choice(
        "lower",
        "A hit deals",
        {"lower": "The lower die", "higher": "The higher die"},
        "The book says “highest” once, but all of its examples use the lower.",
    )
    merge_rounds: Count = Field(5, title="Rounds that a merge lasts")


class Sheet(Model):
    shojo: Score = Field(0, title="Shōjo")
    shojo_name: Name = Field("", title="Shōjo’s name")
    shonen: Score = Field(0, title="Shōnen")
    shonen_name: Name = Field("", title="Shōnen’s name")
    sensei: Score = Field(0, title="Sensei")
    sensei_name: Name = Field("", title="Sensei’s name")
    stamina: Count = Field(STAMINA, title="Full Stamina")

    hero_name: Name = Field("", title="Hero name")
    attack: Score = Field(0, title="Attack")
    attack_name: Name = Field("", title="Attack’s name")
    defence: Score = Field(0, title="Defence")
    defence_name: Name = Field("", title="Defence’s name")

    # Left empty, these follow the henshin sheet.
    mecha_name: Name = Field("", title="Mecha name")
    mecha_attack: OptionalScore = Field(None, title="Mecha Attack")
    mecha_attack_name: Name = Field("", title="Mecha Attack’s name")
    mecha_defence: OptionalScore = Field(None, title="Mecha Defence")
    mecha_defence_name: Name = Field("", title="Mecha Defence’s name")


class FoeSheet(Model):
    kind: Kind = choice("powered", "Kind", KINDS)
    stamina: Count = Field(STAMINA, title="Stamina")
    score: Score = Field(12, title="Score", description="Its Attack, and its Defence too.")
    score_name: Name = Field("", title="Attack’s name")
    second: OptionalScore = Field(
        None, title="Second Attack", description="Optional. For an ordinary foe, its other ability."
    )
    second_name: Name = Field("", title="Second Attack’s name")
    defence: OptionalScore = Field(None, title="Separate Defence", description="Optional. Ordinary foes have none.")
    defence_name: Name = Field("", title="Defence’s name")
    damage: DamageRule = choice(
        "lower", "A hit deals", {"lower": "The usual die", "higher": "The higher die", "total": "Both dice added"}
    )
    mega: bool = Field(False, title="Has a mega-die")
