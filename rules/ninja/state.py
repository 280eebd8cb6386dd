"""What play changes. All that belongs to one fighter is in their condition."""

from typing import ClassVar, Literal

from rules.ninja.attributes import Attribute
from rules.ninja.results import ControlRoll, Exchange, Stretch, Strike, TestRoll
from rules.ninja.rolls import Parts
from rules.ninja.sheets import Settings, Sheet
from rules.schema import Model
from rules.state import Figure, State, Turn

Orders = Literal["ask", "always", "never"]
ORDERS: dict[Orders, str] = {"ask": "Ask me", "always": "Always react", "never": "Never react"}
Goal = Literal["listen", "obey", "calm", "secret", "join"]
GOALS: dict[Goal, str] = {
    "listen": "listen",
    "obey": "obey",
    "calm": "calm down",
    "secret": "give up a secret",
    "join": "join them",
}


class Stance(Model):
    """What a fighter has committed to the coming Control Roll."""

    parts: Parts = []
    face: int | None = None  # of a real die
    ready: bool = True  # until a tie sends it back


class Test(Model):
    prompt: str
    attribute: Attribute
    goal: Goal | None = None  # of a persuasion
    reason: str = ""
    allowed: bool = False  # until the referee sets the terms, it is only asked for
    against: str = ""  # a figure, "stranger" or "difficulty"
    number: int = 0  # the stranger's score, or the difficulty
    shown: bool = False  # whether players may see the stranger's score
    fits: str = ""  # the costume that the referee has found to fit
    paid: Parts | None = None  # the techniques that stand through a tie


class Condition(Model):
    # Of one campaign's fights and prompts, so a hero who is exported alone leaves these behind.
    local: ClassVar[set[str]] = {"test", "stamina_spent", "defense_spent", "recharging", "stance", "target"}

    wounds: int = 0
    ki_spent: int = 0
    armour_worn: int = 0
    # None is the first weapon on the sheet, and an empty one is bare hands.
    weapon: str | None = None
    costume: str = ""
    orders: Orders | None = None
    test: Test | None = None
    rolled: dict[Attribute, int] = {}  # at creation

    knocked_out: bool = False
    hours: int = 0  # still to lie knocked out
    hours_prompt: str = ""  # while those wait for a real die
    coma_hours: int = 0  # towards the next day of a coma
    slain: bool = False  # a foe; a hero is `gone`

    # In a melee.
    stamina_spent: int = 0
    defense_spent: int = 0
    recharging: dict[str, int] = {}  # by technique: the rounds that must end first
    stance: Stance | None = None
    target: str = ""  # the latest


class Table(Model):
    """Nothing is remembered outside a fight but by the fighters."""


class Fight(Model):
    prompt: str
    round: int = 1
    tied: list[str] = []  # who rolls for control again
    attacker: str = ""  # who has control; nobody before the Control Roll
    attacks: int = 0  # made this round
    strike: Strike | None = None  # waiting for its target's answer
    real_dice: bool = False  # used this round
    last: ControlRoll | Exchange | Stretch | TestRoll | None = None


Fighter = Figure[Sheet, Condition]
NinjaState = State[Settings, Fighter, Fighter, Table, Fight]
NinjaTurn = Turn[NinjaState]
