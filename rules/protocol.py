"""What a rule set is, to the rest of Henshin."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic

from pydantic import TypeAdapter

from rules.board import Board
from rules.dice import Dice
from rules.events import Beat, Event, Telling
from rules.refusal import Refusal
from rules.schema import Model
from rules.state import Actor, Figure, StateT, Turn


class Move(Model):
    referee_only: ClassVar[bool] = False

    def apply(self, turn: Turn[Any]) -> None:
        """Change the turn's state and add its events, or raise a Refusal."""
        raise NotImplementedError


class Recipe(Model):
    """A player's choices in the builder."""

    def build(self, rolled: Any) -> tuple[Model, Model]:
        """The sheet and its first condition, given the event of the game's `creation_roll`, if one was made."""
        raise NotImplementedError


class Workshop(Model):
    """What a referee asks while preparing foes: whom to try them against, and what to aim for."""

    def study(self, state: Any) -> Any:
        """The answer, for the game's `workshop.html`. The state holds the cast and those foes, and no fight."""
        raise NotImplementedError


@dataclass(frozen=True)
class ReadyMade:
    name: str
    colour: str
    tactics: str
    sheet: Model


@dataclass(frozen=True)
class ReadyHero:
    name: str
    colour: str
    roll_call: str
    recipe: Recipe


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[StateT]):
    key: str
    title: str
    blurb: str
    on_by_default: bool

    # What is stored. Every one of these but the fight can be made with no arguments.
    settings: type[Model]
    sheet: type[Model]
    condition: type[Model]
    foe_sheet: type[Model]
    foe_condition: type[Model]
    table: type[Model]
    fight: type[Model]
    event: Any  # the union of its events
    headings: Mapping[str, Sequence[str]]  # of docs/<key>.md, each with the subjects of the events that it explains

    # Making characters and foes.
    recipe: type[Recipe]
    creation_roll: Callable[[Dice, str], Event] | None = None  # rolled in view, or typed, before the choices
    roll_hero: Callable[[Dice, str, Any], Recipe]  # given the name of the hero's colour, and the creation roll
    view_sheet: Callable[[Figure[Any, Any], Any], Any]  # given the settings; has a `name`, `epithet` and `flags`
    words: Any = None  # fixed lists for its templates
    describe_foe: Callable[[Any], str]
    bestiary: Sequence[ReadyMade]
    heroes: Sequence[ReadyHero] = ()  # for the referee to hand over

    # Play.
    moves: Mapping[str, type[Move]]
    setup: type[Move]  # an encounter's options; applying it opens the fight
    end_fight: Callable[[Turn[StateT]], None]  # any game's fight: for another's, `state.fight` is None
    start_episode: Callable[[Turn[StateT]], None]
    continue_episode: Callable[[Turn[StateT]], None]  # in its place, after a "to be continued"
    end_episode: Callable[[Turn[StateT]], None]
    settle: Callable[[Turn[StateT]], None]  # whatever follows by itself from any change
    board: Callable[[StateT, bool], Board]  # told whether it is for the referee; a stage has a `verdict`
    # The kinds of prompt that a player can leave a standing order for, with the words of the order.
    routine: Mapping[str, str]
    beats: Mapping[str, Beat] = field(default_factory=dict)  # by an event's subject

    # Odds, for the referee alone. Each is worked out in a request of its own, so it may take a while.
    forecast: Callable[[StateT], Any] | None = None  # of the fight that is on, for the game's `forecast.html`
    workshop: type[Workshop] | None = None

    def play(self, state: StateT, actor: Actor, move: Move, dice: Dice) -> tuple[StateT, list[Event]]:
        if move.referee_only and not actor.referee:
            raise Refusal("Only a referee can do that.")
        return self.run(state, actor, move.apply, dice)

    def run(
        self, state: StateT, actor: Actor, step: Callable[[Turn[StateT]], None], dice: Dice
    ) -> tuple[StateT, list[Event]]:
        """The new state and the events. The state that was passed in is left as it was."""
        turn = Turn(state.fork(), actor, dice)
        self.settle(turn)  # figures and settings also change between moves, outside the rules
        step(turn)
        self.settle(turn)
        return turn.state, turn.events

    def tell(self, event: Mapping[str, Any], referee: bool) -> Telling:
        read = self.read_event(event)
        told = read.tell(referee)
        told.rule = self._rules.get(read.subject, "")
        return told

    def beat_of(self, event: Event) -> Beat:
        return self.beats.get(event.subject) or event.beat()

    def read_event(self, event: Mapping[str, Any]) -> Event:
        return self._events.validate_python(event)

    @cached_property
    def _rules(self) -> dict[str, str]:
        return {subject: heading for heading, subjects in self.headings.items() for subject in subjects}

    @cached_property
    def _events(self) -> TypeAdapter[Event]:
        return TypeAdapter(self.event)


AnyRuleSet = RuleSet[Any]
