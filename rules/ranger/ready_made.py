"""A team and its enemies, to start a show with. Stats run Strength, Speed, Skill, Tech, Piloting, Color."""

from typing import Any

from rules.protocol import ReadyHero, ReadyMade
from rules.ranger.abilities import STATS
from rules.ranger.creation import PointBuy
from rules.ranger.sheets import FoeSheet, Special

_SCALE = {"soldier": (10, 0, 5), "monster": (120, 3, 15), "boss": (250, 6, 20)}


def _stats(scores: str) -> dict[str, Any]:
    return dict(zip(STATS, map(int, scores.split()), strict=True))


def _ranger(name: str, colour: str, call: str, title: str, zord: str, scores: str, *reels: str) -> ReadyHero:
    return ReadyHero(name, colour, call, PointBuy(title=title, zord=zord, reels=list(reels), **_stats(scores)))


def _foe(name: str, colour: str, tactics: str, rank: Any, scores: str, *specials: Special) -> ReadyMade:
    hp, ap, hit = _SCALE[rank]
    rows = {str(number): special for number, special in enumerate(specials, 1)}
    return ReadyMade(name, colour, tactics, FoeSheet(rank=rank, hp=hp, ap=ap, hit=hit, specials=rows, **_stats(scores)))


# fmt: off
RANGERS = [
    _ranger("Dani Okoro", "#ff5468", "First in, last out!", "Red Ranger", "Lion Zord",
            "6 5 8 2 4 5", "Sunset Slash", "Mark the Weak Spot"),
    _ranger("Felix Tan", "#4db2ff", "I ran the numbers. You lose!", "Blue Ranger", "Orca Zord",
            "2 4 6 9 5 4", "Hard-Light Buckler", "Orbital Lance"),
    _ranger("Marisol Vega", "#ffd23f", "Blink and you missed me!", "Yellow Ranger", "Lynx Zord",
            "4 8 4 3 8 3", "Afterimage", "Ranger Cycle"),
    _ranger("Bruno Kask", "#5fe0a8", "Pick on someone my size!", "Green Ranger", "Bison Zord",
            "9 3 5 3 5 5", "Giant Swing", "Get Behind Me!"),
    _ranger("Noor Haddad", "#ff8ad0", "Every colour at once!", "Pink Ranger", "Kestrel Zord",
            "3 6 4 4 4 9", "Rainbow Rally", "Spirit Beast"),
]

BESTIARY = [
    _foe("Smudge", "#9a9fc4", "Grey, gibbering, and never fewer than four. One good strike pops it.",
         "soldier", "3 3 2 1 1 1"),
    _foe("Tin Sentry", "#9fb4c8", "Hangs back in a neat row, and shoots whoever is busy.",
         "soldier", "2 2 4 3 2 1",
         Special(name="Rivet Gun", stat="skill", kind="ranged", cost=0, base=5)),
    _foe("Karaoke Kraken", "#ff8ad0", "Opens with the ballad, and saves 1 AP to contest a finisher.",
         "monster", "6 4 4 3 2 7",
         Special(name="Power Ballad", stat="color", kind="mystic", targets=3, base=12, text="All eight verses."),
         Special(name="Forced Duet", stat="color", kind="mystic", base=8, lasts="lost_turn", rounds=1, uses=1)),
    _foe("Gridlock", "#ff9442", "A traffic light with a grudge. It stops the fastest ranger first.",
         "monster", "7 2 5 6 5 3",
         Special(name="Red Light", stat="tech", kind="ranged", targets=2, does="nothing", lasts="lost_turn", rounds=1),
         Special(name="Roadworks", stat="tech", aim="self", does="shield", base=25, uses=1)),
    _foe("Chili Con Carnage", "#ff7a59", "Sets everyone alight, and then keeps out of reach.",
         "monster", "5 7 5 2 2 5",
         Special(name="Five-Alarm Breath", stat="skill", kind="ranged", targets=2, base=8,
                 lasts="burn", amount=4, rounds=3),
         Special(name="Simmer", stat="color", aim="self", does="heal", base=20, dice=2, uses=1)),
    _foe("Empress Monochrome", "#c79bff", "A finale. She drains the brightest ranger, and contests every reel.",
         "boss", "7 6 8 5 4 6",
         Special(name="Fade to Black", stat="color", kind="mystic", cost=2, targets=3, base=30),
         Special(name="Final Cut", stat="skill", base=30),
         Special(name="Desaturate", stat="color", kind="mystic", base=15, lasts="color", amount=-4, rounds=3)),
]
# fmt: on
