"""What play changes."""

from typing import ClassVar, Literal

from rules.refusal import Refusal
from rules.schema import Line, Model, Modifier, OptionalScore
from rules.shojo.results import ClashResult
from rules.shojo.sheets import FoeSheet, Form, Settings, Sheet
from rules.state import Figure, State, Turn

AbilityKey = Literal["shojo", "shonen", "sensei", "attack", "defence"]
Gate = Literal["none", "round_out", "unhurt"]
GATES: dict[Gate, str] = {
    "none": "no time at all",
    "round_out": "a round out of the fight",
    "unhurt": "a round in the fight without damage",
}


class Change(Model):
    """A transformation that waits for its condition."""

    form: Form
    gate: Gate


class Condition(Model):
    # Of one campaign's fights and prompts, so a hero who is exported alone leaves these behind.
    local: ClassVar[set[str]] = {"changing"}

    # Wounds rather than Stamina left, so that a change to the sheet's Stamina needs no second write.
    wounds: int = 0
    form: Form = "everyday"
    changing: Change | None = None


class FoeCondition(Model):
    wounds: int = 0


class Terms(Model):
    """What the referee says of a check."""

    partial: bool = False
    difficulty: OptionalScore = None
    modifier: Modifier = 0
    reason: Line = ""


class PendingCheck(Model):
    prompt: str
    ability: AbilityKey | None  # None lets the player pick
    terms: Terms
    dice: str = ""
    answers_call: bool = False  # a use of Sensei, offered for a check that the referee called for


class Table(Model):
    """Both by hero: checks that the referee has called for, and uses of Sensei that wait for the referee."""

    called: dict[str, PendingCheck] = {}
    asked: dict[str, PendingCheck] = {}


class Merge(Model):
    name: str
    pilots: list[str]
    rounds: int  # left


class Share(Model):
    """Damage that a gang has yet to share."""

    prompt: str
    members: list[str]
    damage: int
    hoping: list[str]  # who transforms if they take none of it


class Fight(Model):
    round: int = 1  # the one to be rolled next
    prompt: str
    gate: Gate = "none"
    gates: dict[str, Gate] = {}  # where a hero's differs
    may_merge: bool = False
    merges: list[Merge] = []
    # A clash's number, "aside" or "fled". Everyone else is in clash 1.
    places: dict[str, str] = {}
    choices: dict[str, str] = {}
    # While players roll their own dice: who has fought this round, and the foes' real dice by clash.
    called: bool = False
    fought: list[str] = []
    typed: dict[str, str] = {}
    shares: list[Share] = []
    last: list[ClashResult] = []

    def place(self, fighter: str) -> str:
        return self.places.get(fighter, "1")

    def merge_of(self, fighter: str) -> Merge | None:
        return next((merge for merge in self.merges if fighter in merge.pilots), None)


Hero = Figure[Sheet, Condition]
Foe = Figure[FoeSheet, FoeCondition]
ShojoState = State[Settings, Hero, Foe, Table, Fight]
ShojoTurn = Turn[ShojoState]


def figures(state: ShojoState) -> dict[str, Hero | Foe]:
    return {**state.heroes, **state.foes}


def own_figure(turn: ShojoTurn, id: str) -> Hero | Foe:
    turn.require_control(id)
    if figure := figures(turn.state).get(id):
        return figure
    raise Refusal("That fighter is no longer at the table.")


def own_hero(turn: ShojoTurn, id: str) -> Hero:
    turn.require_control(id)
    hero = turn.state.heroes.get(id)
    if hero is None:
        raise Refusal("That hero is no longer at the table.")
    hero.require_on_stage()
    return hero


def the_fight(turn: ShojoTurn) -> Fight:
    if turn.state.fight is None:
        raise Refusal("There is no fight on.")
    return turn.state.fight


def between_rounds(turn: ShojoTurn) -> Fight:
    fight = the_fight(turn)
    if fight.fought:
        raise Refusal(f"Round {fight.round} is partly rolled. Try again once it is over.")
    return fight
