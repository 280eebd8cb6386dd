"""Making a ranger: points over six stats, and bonus abilities from the catalogue."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules import limits
from rules.dice import Dice
from rules.events import listed
from rules.protocol import Recipe
from rules.ranger.abilities import STATS
from rules.ranger.catalogue import BY_STAT
from rules.ranger.sheets import Catalogued, Reel, Settings, Sheet, Stats
from rules.ranger.state import Condition
from rules.schema import Name


def _picked(typed: object) -> object:
    names = [typed] if isinstance(typed, str) else typed
    return [name for name in names if name] if isinstance(names, list) else names


class PointBuy(Recipe, Stats):
    title: Name = Field("", title="Ranger name")
    zord: Name = Field("", title="Zord’s name")
    reels: Annotated[list[Catalogued], Field(max_length=limits.ROWS), BeforeValidator(_picked)] = []

    def build(self, rolled: None) -> tuple[Sheet, Condition]:
        reels = {str(number): Reel(name=name) for number, name in enumerate(self.reels, 1)}
        return Sheet(**self.model_dump(exclude={"reels"}), reels=reels), Condition()


def flags(sheet: Sheet, settings: Settings) -> list[str]:
    scores = {label: getattr(sheet, stat) for stat, label in STATS.items()}
    found, spent = [], sum(scores.values())
    if spent != settings.points:
        found.append(f"The six stats add up to {spent}, and a new ranger has {settings.points} points.")
    if unusual := [label for label, score in scores.items() if not 2 <= score <= settings.cap]:
        found.append(f"Stats usually run from 2 to {settings.cap}, unlike {listed(unusual)}.")
    if len(sheet.reels) != settings.reels:
        found.append(f"A new ranger picks {settings.reels} bonus abilities, and this one has {len(sheet.reels)}.")
    return found


_SPREADS = ((8, 7, 5, 4, 3, 3), (9, 6, 5, 4, 4, 2), (7, 7, 6, 4, 4, 2), (7, 6, 5, 5, 4, 3))
_BEASTS = "Lion, Falcon, Rhino, Orca, Mantis, Cobra, Bison, Lynx, Stegosaur, Kestrel"


def roll_hero(dice: Dice, colour: str, rolled: None) -> PointBuy:
    """With a bonus ability from each of the two best stats."""
    best_first = dice.shuffled(list(STATS))
    return PointBuy(
        **dict(zip(best_first, dice.pick(_SPREADS), strict=True)),
        title=f"{colour} Ranger",
        zord=f"{dice.pick(_BEASTS.split(', '))} Zord",
        reels=[dice.pick(BY_STAT[stat]).name for stat in best_first[:2]],
    )
