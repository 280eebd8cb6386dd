"""One fighter's numbers, and the chance of a roll that is still being typed. Made only where they are no secret."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rules.anime2030.attacks import Aim
from rules.anime2030.by_hand import MARKS, Mark
from rules.anime2030.checks import Terms
from rules.anime2030.defences import distraction_of, parry_of
from rules.anime2030.locations import PENALTIES
from rules.anime2030.measures import clock_face
from rules.anime2030.sheets import Attack, Settings
from rules.anime2030.state import Fighter, held, hp_of, usable, why_helpless
from rules.anime2030.success import Target
from rules.anime2030.teleporting import Jump, why_grounded
from rules.board import Gauge
from rules.refusal import Refusal
from rules.schema import read

Typed = Mapping[str, Any]


@dataclass(frozen=True)
class Preview:
    target: Target | None
    problem: str = ""


def _preview(target: Callable[[], Target]) -> Preview:
    try:
        return Preview(target())
    except Refusal as refusal:
        return Preview(None, str(refusal))


def marks_of(fighter: Fighter) -> list[Mark]:
    condition = fighter.condition
    states = {
        "stunned": condition.stunned,
        "prone": condition.prone,
        "unconscious": condition.unconscious,
        "disarmed": bool(condition.dropped),
    }
    return [mark for mark in MARKS if states.get(mark) or mark in condition.crippled]


@dataclass(frozen=True)
class FighterView:
    fighter: Fighter
    name: str
    epithet: str
    flags: list[str]
    hp: int
    gauge: Gauge
    parry: int | None
    distraction: int
    marks: list[Mark]
    helpless: str
    power: str  # what ails their teleporting
    targeting_cost: int

    @property
    def attacks(self) -> dict[str, Attack]:
        return dict(sorted(usable(self.fighter).items(), key=lambda row: int(row[0])))

    @property
    def settable_marks(self) -> dict[Mark, str]:
        """Those that the referee can set or clear. Only the armed can be disarmed."""
        armed = held(self.fighter) or self.fighter.condition.dropped
        return {mark: label for mark, label in MARKS.items() if armed or mark != "disarmed"}

    def check(self, typed: Typed) -> Preview:
        return _preview(lambda: read(Terms, typed).target(self.fighter))

    def aims(self, typed: Typed) -> dict[str, Preview]:
        """An attack at each location."""

        def aim(location: str) -> Preview:
            return _preview(lambda: read(Aim, {**typed, "location": location}).target(self.fighter))

        return {location: aim(location) for location in PENALTIES}

    def jump(self, typed: Typed, clock: int, most: int | None) -> Preview:
        return _preview(lambda: read(Jump, typed).target(self.fighter, clock, most))

    def grounded(self, clock: int) -> str:
        return why_grounded(self.fighter, clock)


def view_sheet(fighter: Fighter, settings: Settings) -> FighterView:
    sheet, condition = fighter.sheet, fighter.condition
    until = condition.burnt_out_until or condition.shaky_until
    trouble = "burnt out" if condition.burnt_out_until else "at −5"
    return FighterView(
        fighter=fighter,
        name=fighter.name,
        epithet="",
        flags=sheet.flags,
        hp=hp_of(fighter),
        gauge=Gauge("HP", max(0, hp_of(fighter)), sheet.full_hp),
        parry=parry_of(fighter),
        distraction=distraction_of(fighter),
        marks=marks_of(fighter),
        helpless=why_helpless(fighter),
        power=f"Teleporting is {trouble} until {clock_face(until)} on the story clock." if until else "",
        targeting_cost=sum(row.cost for row in sheet.targeting.values()),
    )
