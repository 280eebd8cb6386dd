"""Any game played as the apps play it: typed moves in, a new state and events out."""

from random import Random

from rules.dice import Dice
from rules.schema import read
from rules.state import Actor, State

REFEREE = Actor(referee=True)


def player(*heroes):
    return Actor(heroes=frozenset(heroes))


class BareTable:
    """A game's own table names its `rules`."""

    def __init__(self, *cast, seed=0, **settings):
        self.state = State(self.rules.settings(**settings), {}, {}, self.rules.table(), None)
        self.dice, self.events = Dice(Random(seed)), []
        self.add(*cast)

    def is_hero(self, figure):
        return figure.friendly

    def add(self, *cast):
        for figure in cast:
            (self.state.heroes if self.is_hero(figure) else self.state.foes)[figure.id] = figure

    def run(self, step):
        self.state.serial += 1
        self.state, self.events = self.rules.run(self.state, REFEREE, step, self.dice)
        return self

    def make(self, move, actor, typed):
        self.state.serial += 1
        self.state, self.events = self.rules.play(self.state, actor, read(self.rules.moves[move], typed), self.dice)
        return self.events

    def board(self, referee=True):
        return self.rules.board(self.state, referee)

    def prompts(self, kind, referee=True):
        return [prompt for prompt in self.board(referee).prompts if prompt.kind == kind]

    def told(self, referee=True):
        """The last move's events, as that audience reads them in the log."""
        shown = [event for event in self.events if referee or not event.secret]
        return [self.rules.tell(event.model_dump(mode="json"), referee) for event in shown]

    def said(self, referee=True):
        return " ".join(telling.text for telling in self.told(referee))
