"""What a rule set plays on: the figures, the table and the fight, and one turn's worth of changes to them."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from types import NoneType
from typing import Any, Generic, Literal, Self, TypeVar

from rules.dice import Dice
from rules.events import Event, Note
from rules.refusal import Refusal
from rules.schema import Model

Visibility = Literal["hidden", "secret", "open"]
Gone = Literal["", "dead", "lost"]

SheetT = TypeVar("SheetT", bound=Model)
ConditionT = TypeVar("ConditionT", bound=Model)


def _copied(value: Any) -> Any:
    """A deep copy of what a stored model can hold, without the bookkeeping of `copy.deepcopy`."""
    kind = type(value)
    if kind in (int, str, bool, NoneType):
        return value
    if kind is list:
        return [_copied(item) for item in value]
    if kind is dict:
        return {key: _copied(item) for key, item in value.items()}
    if not isinstance(value, Model):
        return deepcopy(value)
    if value.model_config.get("frozen"):
        return value
    copy = value.__copy__()
    vars(copy).update(_copied(vars(value)))
    return copy


@dataclass
class Figure(Generic[SheetT, ConditionT]):
    """A hero, or a copy from the bestiary. Play changes its condition, `gone` and a foe's side, never its sheet."""

    id: str
    name: str
    sheet: SheetT
    condition: ConditionT
    friendly: bool = True  # on the heroes' side
    visibility: Visibility = "open"
    benched: bool = False
    gone: Gone = ""  # A hero who is gone from one game is gone from all, and from their player's hands.

    @property
    def absence(self) -> str:
        """Why it takes no part, if it takes none."""
        return self.gone or ("benched" if self.benched else "hidden" if self.visibility == "hidden" else "")

    @property
    def on_stage(self) -> bool:
        return not self.absence

    def require_on_stage(self) -> None:
        if self.gone:
            raise Refusal(f"{self.name} is {self.gone}.")
        if self.benched:
            raise Refusal(f"{self.name} is on the bench. The referee can bring them back.")
        if self.visibility == "hidden":
            raise Refusal(f"{self.name} is hidden. Reveal it first.")

    def fork(self) -> Self:
        return type(self)(**vars(self) | {"condition": _copied(self.condition)})


SettingsT = TypeVar("SettingsT", bound=Model)
HeroT = TypeVar("HeroT", bound=Figure[Any, Any])
FoeT = TypeVar("FoeT", bound=Figure[Any, Any])
TableT = TypeVar("TableT", bound=Model)
FightT = TypeVar("FightT", bound=Model)


@dataclass
class State(Generic[SettingsT, HeroT, FoeT, TableT, FightT]):
    settings: SettingsT
    heroes: dict[str, HeroT]
    foes: dict[str, FoeT]
    table: TableT  # what the game remembers outside a fight
    fight: FightT | None
    # Higher at every move, undone or not, so that no prompt id is used twice.
    serial: int = 0
    # The prompt ids given out under that serial. One move can run several games, groups and default answers.
    issued: int = field(default=0, compare=False)

    def fork(self) -> Self:
        """A copy that a move may change."""
        return replace(
            self,
            heroes={id: hero.fork() for id, hero in self.heroes.items()},
            foes={id: foe.fork() for id, foe in self.foes.items()},
            table=_copied(self.table),
            fight=_copied(self.fight),
        )


AnyState = State[Any, Any, Any, Any, Any]


@dataclass(frozen=True)
class Actor:
    referee: bool = False
    heroes: frozenset[str] = frozenset()

    def controls(self, *figures: str) -> bool:
        return self.referee or not self.heroes.isdisjoint(figures)


StateT = TypeVar("StateT", bound=AnyState)


@dataclass
class Turn(Generic[StateT]):
    """One move being made: the state that it changes, and the events that it gathers."""

    state: StateT
    actor: Actor
    dice: Dice
    events: list[Event] = field(default_factory=list)

    def new_prompt(self) -> str:
        self.state.issued += 1
        return f"{self.state.serial}-{self.state.issued}"

    def require_control(self, *figures: str) -> None:
        if not self.actor.controls(*figures):
            raise Refusal("That is for another player or the referee to decide.")

    def note(self, topic: str, text: str, about: Figure[Any, Any] | None = None, numbers: str = "") -> None:
        """Log a sentence. `numbers` follows it for those who may see the figure's numbers."""
        visibility = about.visibility if about else "open"
        self.events.append(
            Note(
                topic=topic,
                figure=about.id if about else "",
                secret=visibility == "hidden",
                text=f"{text} {numbers}".strip() if visibility == "open" else text,
                aside="" if visibility == "open" else numbers,
            )
        )


def stale() -> Refusal:
    return Refusal("The game has moved on since that was asked, so nothing was done. Have another look.")
