"""Making a character: the numbers 1 to 6 in three pairs, each pair multiplied."""

from itertools import permutations
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.dice import Dice, read_faces
from rules.protocol import Recipe
from rules.refusal import Refusal
from rules.schema import Name
from rules.shojo.sheets import STAMINA, Sheet
from rules.shojo.state import Condition

STARTING_SETS = {tuple(sorted((a * b, c * d, e * f))) for a, b, c, d, e, f in permutations(range(1, 7))}


def _face(typed: object) -> int:
    if not str(typed).strip():
        raise Refusal("Place all six numbers first: two for each ability.")
    return read_faces(f"{typed} ", 1, 6, "Each place")[0]


Face = Annotated[int, BeforeValidator(_face)]


class Pairs(Recipe):
    shojo_a: Face
    shojo_b: Face
    shonen_a: Face
    shonen_b: Face
    sensei_a: Face
    sensei_b: Face
    attack_from: Literal["higher", "lower"] = "higher"  # of Shōjo and Shōnen; Defence is the other
    shojo_name: Name = Field("", title="Shōjo’s name")
    shonen_name: Name = Field("", title="Shōnen’s name")
    sensei_name: Name = Field("", title="Sensei’s name")
    hero_name: Name = Field("", title="Hero name")
    attack_name: Name = Field("", title="Attack’s name")
    defence_name: Name = Field("", title="Defence’s name")
    mecha_name: Name = Field("", title="Mecha name")

    def build(self, rolled: None) -> tuple[Sheet, Condition]:
        shojo, shonen = self.shojo_a * self.shojo_b, self.shonen_a * self.shonen_b
        attack, defence = sorted((shojo, shonen), reverse=self.attack_from == "higher")
        names = {field: value for field, value in self if field.endswith("_name")}
        sensei = self.sensei_a * self.sensei_b
        return Sheet(shojo=shojo, shonen=shonen, sensei=sensei, attack=attack, defence=defence, **names), Condition()


def flags(sheet: Sheet) -> list[str]:
    """Where a sheet departs from the creation rules. Tables bend rules, so it is saved all the same."""
    found = []
    if tuple(sorted((sheet.shojo, sheet.shonen, sheet.sensei))) not in STARTING_SETS:
        found.append("Shōjo, Shōnen and Sensei are not the products of 1 to 6 taken in pairs.")
    if sorted((sheet.attack, sheet.defence)) != sorted((sheet.shojo, sheet.shonen)):
        found.append("Attack and Defence are not the Shōjo and Shōnen scores.")
    if sheet.stamina != STAMINA:
        found.append(f"Full Stamina is not {STAMINA}.")
    return found


_IDEAS = {
    "shojo_name": "Kind Words, Reads the Room, Light Feet, Daydreams, Winning Smile, Quiet Nerve, Sketchbook",
    "shonen_name": "Kendo Club, Never Gives Up, Street Racer, Big Shout, Parkour, Judo, Runs Everywhere",
    "sensei_name": "Paramedic, Mechanic, Reporter, Noodle Cook, Courier, Programmer, Detective, Vet",
    "attack_name": "Comet Kick, Thunder Bow, Prism Whip, Drill Punch, Nova Sabre, Sonic Fan, Meteor Hammer",
    "defence_name": "Mirror Cape, Afterimage, Star Shield, Iron Stance, Petal Storm, Gravity Veil",
}
_TITLES = "Falcon, Blaze, Tempest, Lotus, Fang, Arrow, Phantom, Nova"
_MACHINES = "Titan, Dragon, Colossus, Griffin, Shogun, Leviathan"


def roll_hero(dice: Dice, colour: str, rolled: None) -> Pairs:
    slots = [f"{ability}_{half}" for ability in ("shojo", "shonen", "sensei") for half in "ab"]
    return Pairs.model_validate(
        {
            **dict(zip(slots, dice.shuffled(range(1, 7)), strict=True)),
            **{field: dice.pick(ideas.split(", ")) for field, ideas in _IDEAS.items()},
            "attack_from": dice.pick(["higher", "lower"]),
            "hero_name": f"{colour} {dice.pick(_TITLES.split(', '))}",
            "mecha_name": f"{colour} {dice.pick(_MACHINES.split(', '))}",
        }
    )
