"""Ready-made foes. They are all ours."""

from rules.ninja.sheets import Sheet, equipped
from rules.protocol import ReadyMade

BESTIARY = (
    ReadyMade(
        "Roadside Bandit",
        "#ff9442",
        "Comes in threes. Listens to a better offer once the first one falls.",
        equipped(Sheet(health=22, ki=4, stamina=1, defense=1, beauty=1, awareness=1), ["Snap kick"]),
    ),
    ReadyMade(
        "Gate Guard",
        "#8fa3c7",
        "Bored and dutiful. Waves through anyone who looks the part.",
        equipped(Sheet(health=32, ki=0, awareness=3, stealth=1, armour=6), [], "Bō staff"),
    ),
    ReadyMade(
        "Shadow Clan Ninja",
        "#b690ff",
        "Opens with a draw strike, aims for the sword arm, and is gone before the fight turns.",
        equipped(
            Sheet(health=60, ki=24, stamina=4, defense=3, movement=4, stealth=4, belt="Black"),
            ["Draw strike", "Aimed strike", "Acting"],
            "Ninjatō",
            "Merchant",
        ),
    ),
    ReadyMade(
        "Masterless Samurai",
        "#e0c9a0",
        "Waits, and counters. Would serve again, for a cause worth the sword.",
        equipped(
            Sheet(health=115, ki=30, strength=3, stamina=3, defense=4, beauty=3, armour=15),
            ["Draw strike", "Parry", "Counter"],
            "Katana",
        ),
    ),
    ReadyMade(
        "Mountain Oni",
        "#5fe0a8",
        "Slow to start and terrible once it does. Never bothers to guard.",
        equipped(Sheet(health=180, ki=12, strength=6, defense=0, beauty=0, carry=12), ["Downward elbow"], "Kanabō"),
    ),
    ReadyMade(
        "Temple Serpent",
        "#3fe0e0",
        "Many quick bites. It guards the bell, and will not follow past the gate.",
        Sheet(health=70, ki=0, strength=3, stamina=4, defense=1, stealth=4, armour=10, torso="coils"),
    ),
)
