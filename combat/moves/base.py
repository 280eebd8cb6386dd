from typing import ClassVar, Literal

from combat.play import Play
from rules.schema import Model


class TableMove(Model):
    """A move that is the same in every game."""

    referee_only: ClassVar[bool] = True
    # Whether undo takes it back, passes over it, or stops at it.
    undo: ClassVar[Literal["takes", "passes", "stops"]] = "takes"
    # Whether prompts are then answered for those who are away. Not after an undo, which would only be made again.
    invites_defaults: ClassVar[bool] = True

    def apply(self, play: Play) -> str | None:
        """Make the change or raise a Refusal, and return the page to go to, if any."""
        raise NotImplementedError
