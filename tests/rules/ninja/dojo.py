"""A table for Ninja vs. Samurai, with dice that can be loaded."""

from random import Random

import pytest

from rules.dice import Dice
from rules.ninja import NINJA, fighters
from rules.ninja.sheets import Settings, Sheet
from rules.ninja.state import Condition, Table
from rules.ninja.techniques import STARTERS
from rules.refusal import Refusal
from rules.schema import read
from rules.state import Figure, State
from tests.rules.bare_table import REFEREE


class Loaded(Random):
    """Gives the faces queued in `faces`, and then seeded ones."""

    faces = ()

    def randint(self, low, high):
        if not self.faces:
            return super().randint(low, high)
        face, *self.faces = self.faces
        assert low <= face <= high
        return face


def fighter(id, visibility="open", techniques=(), **sheet):
    """A hero if its id starts with h. It knows every starter technique, by name."""
    known = STARTERS | {technique.name: technique for technique in techniques}
    return Figure(id, id.upper(), Sheet(techniques=known, **sheet), Condition(), id[0] == "h", visibility)


class Dojo:
    def __init__(self, *figures, fight=True, seed=1, **settings):
        figures = figures or (fighter("h"), fighter("f"))
        heroes, foes = ({one.id: one for one in figures if (one.id[0] == "h") == side} for side in (True, False))
        self.state, self.source = State(Settings(**settings), heroes, foes, Table(), None), Loaded(seed)
        if fight:
            self.run(NINJA.setup().apply)

    def __getitem__(self, id):
        return fighters.everyone(self.state)[id]

    @property
    def fight(self):
        return self.state.fight

    def left(self, id, what):
        return getattr(fighters, what)(self[id])

    def run(self, step):
        self.state.serial += 1
        self.state, self.events = NINJA.run(self.state, REFEREE, step, Dice(self.source))

    def do(self, name, by=REFEREE, rolls=(), **values):
        """Make a move, which answers the fight's prompt unless it names another. Returns its last event."""
        self.source.faces = rolls
        self.state.serial += 1
        move = read(NINJA.moves[name], {"prompt": self.fight.prompt if self.fight else "", **values})
        self.state, self.events = NINJA.play(self.state, by, move, Dice(self.source))
        assert not self.source.faces
        return self.events[-1]

    def cannot(self, name, by=REFEREE, **values):
        with pytest.raises(Refusal) as refusal:
            self.do(name, by, **values)
        return str(refusal.value)

    def control(self, id):
        return self.do("roll-control", rolls=[12 if one.id == id else 1 for one in fighters.standing(self.state)])

    def blow(self, target, action=6, reaction=None, guard="", **values):
        """One exchange. Without a Reaction, the target yields."""
        event = self.do("attack", rolls=[action], target=target, **values)
        if self.fight.strike:
            event = self.do("react", rolls=[reaction] if reaction else [], yields=not reaction, technique=guard)
        return event

    def set(self, id, number, value, **values):
        return self.do("set-number", fighter=id, number=number, value=value, **values)

    def board(self, referee=True):
        return NINJA.board(self.state, referee)

    def asked(self, kind, referee=True):
        return next(prompt for prompt in self.board(referee).prompts if prompt.kind == kind)
