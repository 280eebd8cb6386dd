"""What play changes."""

from typing import ClassVar, Literal

from rules.ranger.abilities import Ability, Effect, Kind, Lasting, Stat
from rules.ranger.results import Acted, Contested
from rules.ranger.sheets import FoeSheet, Settings, Sheet
from rules.schema import Model
from rules.state import Figure, State, Turn


class Vehicle(Model):
    name: str
    hp: int
    full: int


class Body(Model):
    """The condition of any fighter, and all of a foe's."""

    wounds: int = 0
    spent: int = 0  # AP. A reward can take it below 0.
    used: list[str] = []  # one action's key for each reel played this episode
    lasting: list[Lasting] = []
    vehicle: Vehicle | None = None


class LevelUp(Model):
    prompt: str
    focus: bool = False
    # After a focus episode: the design, the stat that rises with it, and where it stands with the referee.
    draft: Ability | None = None
    raises: Stat | Literal[""] = ""
    submitted: bool = False
    remark: str = ""


class Condition(Body):
    morphed: bool = False
    in_zord: bool = False
    zord_wounds: int = 0
    focus: bool = False  # follows the table's, for the sheet
    level: int = 1
    level_ups: list[LevelUp] = []  # still to be chosen, oldest first
    raised: list[Stat] = []
    learned: list[str] = []  # one name for each copy gained
    designed: list[Ability] = []


class Camera(Model):
    prompt: str
    name: str
    rule: str
    reward: int
    spotlight: list[str]  # empty is everyone
    rewarded: list[str] = []


class Table(Model):
    shared: ClassVar[set[str]] = {"focus"}

    focus: str = ""  # whose episode it is
    camera: Camera | None = None


class Hit(Model):
    """An action that one target has yet to accept or contest. The attacker's side of it is already fixed."""

    prompt: str
    target: str
    attacker: str
    attacker_name: str
    open: bool  # whether the attacker's numbers were, in case it leaves the fight
    action: str
    kind: Kind
    stat: Stat
    score: int
    bonus: int
    effect: Effect


Order = Literal["initiative", "heroes", "foes"]
ORDERS: dict[Order, str] = {
    "initiative": "1d10 + Speed",
    "heroes": "By sides, rangers first",
    "foes": "By sides, foes first",
}


class Fight(Model):
    prompt: str
    order: Order
    zords: bool
    round: int = 1
    initiative: dict[str, int] = {}
    acted: list[str] = []  # this round
    stamps: dict[str, str] = {}  # by fighter, new whenever they take a turn, so that no turn's id comes twice
    hits: list[Hit] = []
    latest: list[Acted | Contested] = []  # the last action, and the contests since


Hero = Figure[Sheet, Condition]
Foe = Figure[FoeSheet, Body]
Fighter = Hero | Foe
RangerState = State[Settings, Hero, Foe, Table, Fight]
RangerTurn = Turn[RangerState]
