"""A dozen foes to start from, weakest first."""

from typing import Any

from rules.protocol import ReadyMade
from rules.shojo.sheets import FoeSheet


def _foe(name: str, colour: str, tactics: str, **sheet: Any) -> ReadyMade:
    return ReadyMade(name, colour, tactics, FoeSheet(**sheet))


# fmt: off
BESTIARY = [
    _foe("Underlevel Thug", "#b9a48a", "Brave in threes. Runs when the first of them drops.",
         kind="ordinary", score=8, score_name="Pipe", second=4, second_name="Threats", stamina=3),
    _foe("Rogue Android", "#8fd0e8", "Apologises throughout. Somebody rewrote its orders.",
         kind="ordinary", score=12, score_name="Steel Grip", second=6, second_name="Courtesy", stamina=4),
    _foe("Splice Hound", "#d9a066", "A pet, once. It can be called off by its old name.",
         kind="ordinary", score=15, score_name="Jaws", second=5, second_name="Howl"),
    _foe("Shade Trooper", "#9a9fc4", "Comes in squads, poses in unison, and dissolves when beaten.",
         kind="powered", score=6, score_name="Shock Baton", stamina=2),
    _foe("Madame Mirage", "#ff8ad0", "Ambushes heroes before they can transform, and leaves once she is reeling.",
         kind="powered", score=15, score_name="Glass Needles", defence=12, defence_name="Double"),
    _foe("Baron Rust", "#e0763c", "Takes on the whole team and explains his plan while he does.",
         kind="powered", score=36, score_name="Corroding Touch", defence=30, defence_name="Scrap Mail", stamina=10),
    _foe("Gravel Maw", "#c9b27c", "A young one, lost and hungry. A first kaijū for a lone mecha.",
         kind="kaiju", score=50, score_name="Bulk"),
    _foe("Storm Heron", "#7fe3d4", "Strikes hard from above, and is frail once grounded.",
         kind="kaiju", score=110, score_name="Lightning Dive", defence=70, defence_name="Wings", damage="higher"),
    _foe("Cinderback", "#ff7a59", "Breathes fire every other round, and bites in between.",
         kind="kaiju", score=90, score_name="Bite", second=140, second_name="Furnace Breath", stamina=10),
    _foe("Dome Breaker", "#c79bff", "Goes for the wall, not the heroes. It retreats at 3 Stamina.",
         kind="kaiju", score=60, score_name="Tail Sweep", defence=45, defence_name="Hide", stamina=12, mega=True),
    _foe("Tyrant of the Waste", "#ff5f8f", "A finale. Mecha that fight it apart will lose: let them merge.",
         kind="kaiju", score=100, score_name="Ruin", stamina=12, mega=True, damage="total"),
    _foe("Warden Unit", "#a8c4ff", "The City’s own automated mecha. An ally, until its orders change.",
         kind="mecha", score=25, score_name="Rail Cannon", defence=35, defence_name="Bulwark", stamina=8, mega=True),
]
# fmt: on
