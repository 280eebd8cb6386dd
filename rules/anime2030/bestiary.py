"""Ready-made foes. Each shows off one of the house rules."""

from rules.anime2030.creation import make_sheet
from rules.anime2030.locations import Targeting
from rules.anime2030.sheets import ACROBATICS, CANNON, KATANA, LASER, PISTOL, PUNCH, Attack
from rules.protocol import ReadyMade

_PILE_DRIVER = Attack(name="Pile driver", skill="Brawling", damage="3d+2")

BESTIARY = [
    ReadyMade(
        "Street Punk",
        "#ff9442",
        "Loud in a pack, and quick to run alone. Good for a first fight.",
        make_sheet({"Brawling": 11}, [PUNCH]),
    ),
    ReadyMade(
        "Corporate Guard",
        "#9fb4c8",
        "Holds the door and calls it in.",
        make_sheet({"Guns": 12, "Brawling": 11}, [PISTOL, PUNCH], st=11, dx=11, ht=11, dr=3),
    ),
    ReadyMade(
        "Patrol Drone",
        "#3fe0e0",
        "It has no taste in clothes, so no look distracts it.",
        make_sheet({"Guns": 11}, [LASER], st=6, dx=12, iq=6, ht=12, dr=4, unfazed=True),
    ),
    ReadyMade(
        "Idol Assassin",
        "#ff8ad0",
        "Arrives with a light show, and disarms the best shot first.",
        make_sheet(
            {"Sword": 15, "Brawling": 12, ACROBATICS: 15},
            [KATANA, PUNCH],
            Targeting(name="Duellist", category="melee", part="weapon", levels=4),
            dx=14,
            ht=11,
            dr=1,
            distraction="shocking",
            look="A stage costume, with its own spotlights",
        ),
    ),
    ReadyMade(
        "Blink Courier",
        "#b690ff",
        "Takes what it came for, and teleports out once hurt.",
        make_sheet({"Guns": 13, "Brawling": 12}, [PISTOL, PUNCH], dx=12, iq=13, dr=2, teleports=True, reliability=8),
    ),
    ReadyMade(
        "Riot Walker",
        "#8fe38f",
        "Blasts heroes into walls. Aim for its eye, or shoot the cannon off.",
        make_sheet({"Guns": 12, "Brawling": 12}, [CANNON, _PILE_DRIVER], st=25, ht=12, dr=7, speed=4, unfazed=True),
    ),
]
