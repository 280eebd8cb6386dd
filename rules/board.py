"""A state as one audience may see it. Screens are drawn from this alone, so what it leaves out cannot leak."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Tone = Literal["good", "bad", "waiting", ""]


@dataclass(slots=True)
class Ability:
    key: str
    label: str  # the game's word for it
    name: str  # the player's
    score: int

    @property
    def title(self) -> str:
        return self.name or self.label


@dataclass(slots=True)
class Gauge:
    label: str
    now: int
    full: int
    at_stake: int = 0  # damage that is still being shared

    @property
    def word(self) -> str:
        """All that players learn of a foe with secret numbers."""
        if self.now == 0:
            return "out"
        return "unhurt" if self.now == self.full else "hurt" if self.now * 2 > self.full else "reeling"


@dataclass(slots=True)
class Card:
    id: str
    name: str
    health: str  # a word such as "hurt", or nothing in a game without damage
    status: str = ""
    tone: Tone = ""
    # The rest is left out where the numbers are secret.
    subtitle: str = ""
    abilities: Sequence[Ability] = ()
    gauge: Gauge | None = None
    detail: Any = None  # the rule set's own


@dataclass(slots=True)
class Prompt:
    """Something that the game waits for. The referee may answer any of them."""

    id: str
    kind: str
    heroes: Sequence[str]  # whose players may answer; none means the referee alone
    detail: Any
    title: str = ""  # for a list of what is waiting: "Share 3 damage"
    # The name and values of the move that answers it for someone absent. None leaves it to a person.
    default: tuple[str, Mapping[str, Any]] | None = None
    optional: bool = False  # an offer, which holds nobody up
    watched: bool = False  # shown on every screen, whoever answers it
    alike: bool = False  # shown in the same way to all who are asked
    travels: bool = False  # keeps no hero from changing group: it follows them, or is asked afresh without them


@dataclass(frozen=True)
class Board:
    settings: Any
    cards: dict[str, Card]
    prompts: Sequence[Prompt]
    stage: Any  # the rule set's own view of its fight, or None
