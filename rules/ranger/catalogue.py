"""The 36 bonus abilities: six a stat, in the order of the d6 that draws one."""

from typing import Any

from rules.ranger.abilities import EVERYONE, Ability, Kind, Stat


def _six(stat: Stat, kind: Kind, *reels: tuple[str, str, dict[str, Any]]) -> list[Ability]:
    return [Ability(name=name, text=text, stat=stat, **{"kind": kind, **numbers}) for name, text, numbers in reels]


def _reel(name: str, text: str, **numbers: Any) -> tuple[str, str, dict[str, Any]]:
    return name, text, numbers


# fmt: off
BY_STAT: dict[Stat, list[Ability]] = {
    "strength": _six("strength", "melee",
        _reel("Meteor Knuckle", "One punch, shown three times from three angles.", times=4),
        _reel("Fault Line", "You stamp, and the quarry floor runs at them in a wave.",
              targets=3, times=1, base=2, lasts="speed", amount=-2, rounds=2),
        _reel("Giant Swing", "By the ankles, round and round, and into a stack of empty boxes.",
              times=2, lasts="lost_turn", rounds=1),
        _reel("Last-Gasp Haymaker", "Everything that you have, and then you need a moment.",
              cost=0, times=5, lasts="lost_turn", rounds=1, holder="user"),
        _reel("Get Behind Me!", "You tear up a slab of road and plant it in the way.",
              cost=0, aim="allies", does="shield", times=3),
        _reel("Battle Roar", "Windows rattle three streets away.",
              cost=0, aim="self", does="heal", times=1, lasts="damage", amount=6, rounds=3),
    ),
    "speed": _six("speed", "melee",
        _reel("Hundred-Hand Rush", "Nobody has ever counted them, and not all of them land.", times=1, dice=6),
        _reel("Afterimage", "You hit them from behind while they are still glaring at where you were.",
              times=2, lasts="contests", amount=3, rounds=3, holder="user"),
        _reel("Cyclone Lap", "Once round the whole battlefield, with an elbow out.", targets=EVERYONE, times=1, base=3),
        _reel("Tied Shoelaces", "Monsters have no shoelaces. You brought some.",
              targets=2, does="nothing", lasts="lost_turn", rounds=1),
        _reel("Just in Time", "The blast clears, and you are ten metres away with a friend in your arms.",
              cost=0, aim="allies", does="heal", times=2, lasts="speed", amount=3, rounds=2),
        _reel("Friction Burn", "You pass so close that they catch fire.",
              cost=0, times=1, lasts="burn", amount=5, rounds=3),
    ),
    "skill": _six("skill", "melee",
        _reel("Sunset Slash", "You sheathe the blade and turn away. Then it explodes.", times=3, dice=2),
        _reel("Trick Shot", "Off the lamp post, off the bin lid, and through all three.",
              kind="ranged", cost=0, targets=3, times=1),
        _reel("Disarming Flourish", "Their weapon lands point down, a long way off.",
              times=2, lasts="damage", amount=-5, rounds=3),
        _reel("Pressure Point", "Two fingers, one spot, and a very surprised statue.",
              cost=2, times=1, lasts="lost_turn", rounds=2),
        _reel("Mark the Weak Spot", "“The gem on its chest! Everyone, aim there!”",
              kind="ranged", times=2, lasts="contests", amount=-3, rounds=3),
        _reel("Riposte Stance", "You cut once, and leave the blade just where their answer will come.",
              times=2, lasts="shield", amount=12, holder="user"),
    ),
    "tech": _six("tech", "ranged",
        _reel("Hard-Light Buckler", "It unfolds from your wrist and does the dodging for you.",
              cost=2, aim="self", does="shield", times=1, lasts="tech_defends", amount=2),
        _reel("Targeting Visor", "Little red brackets close on everything that deserves them.",
              cost=2, aim="allies", does="nothing", lasts="damage", amount=4),
        _reel("Medic Drone", "It follows its patient about, beeping with disapproval.",
              cost=2, aim="allies", does="heal", times=1, lasts="mend", amount=3),
        _reel("Servo Harness", "Built overnight from a forklift. Mostly tested.",
              cost=2, aim="allies", does="nothing", lasts="strength", amount=4),
        _reel("Orbital Lance", "Cut to a satellite turning slowly. Cut back to a crater.", cost=2, times=4, dice=1),
        _reel("Signal Jammer", "Their orders from the moon base turn into a cookery programme.",
              cost=2, targets=3, does="nothing", lasts="contests", amount=-2),
    ),
    "piloting": _six("piloting", "melee",
        _reel("Ranger Cycle", "It arrives by itself, sideways, in a spray of gravel.",
              aim="self", does="vehicle", times=4),
        _reel("Sky Board", "Thin as a tea tray, and very hard to hit.",
              cost=0, aim="self", does="vehicle", times=2, lasts="contests", amount=2, rounds=3),
        _reel("Motor Pool", "The hangar doors open on three buggies, in shops this autumn.",
              cost=2, aim="allies", targets=3, does="vehicle", times=1, base=5),
        _reel("Strafing Run", "Your jet comes in low, on remote, between two rows of sparks.",
              kind="ranged", targets=2, times=1, dice=2),
        _reel("Pit Stop", "Four seconds, new tyres, and a pat on the helmet.",
              cost=0, aim="allies", does="heal", times=3, lasts="piloting", amount=2, rounds=2),
        _reel("Shadow of the Zord", "The budget stretches to one enormous foot.",
              times=3, lasts="strength", amount=-3, rounds=2),
    ),
    "color": _six("color", "mystic",
        _reel("Spirit Beast", "Your animal rears up behind you, ten storeys of light, and pounces.", times=3, base=6),
        _reel("Rainbow Rally", "Hands in the middle. The theme song starts, and everyone gets up.",
              aim="allies", targets=EVERYONE, does="heal", times=1, base=2),
        _reel("Prism Wall", "Stained glass, in the team’s colours, between them and harm.",
              aim="allies", targets=3, does="shield", times=1, base=3),
        _reel("Backdrop Explosion", "You strike the pose. They happen to be standing behind you.",
              targets=4, times=1, lasts="damage", amount=-2, rounds=2),
        _reel("Borrowed Light", "The colour runs out of them and into you.",
              times=2, lasts="mend", amount=5, rounds=3, holder="user"),
        _reel("True Colors", "Gold trim, a cape, and a new toy on the shelves.",
              aim="self", does="shield", times=2, lasts="color", amount=4, rounds=3),
    ),
}
# fmt: on
CATALOGUE = {ability.name: ability for six in BY_STAT.values() for ability in six}
