"""A small table to play Robo-Team GO! at, as the apps do: typed moves in, a new state and events out."""

from random import Random

import pytest

from rules.dice import Dice
from rules.refusal import Refusal
from rules.roboteam import ROBOTEAM
from rules.roboteam.sheets import STATS, FoeSheet, Settings, Sheet
from rules.roboteam.state import Condition, FoeCondition, Table, current
from rules.schema import read
from rules.state import Figure, State
from tests.rules.table import REFEREE, player

MISS, HIT = "01", "99"


def hero(id, stats=None, **condition):
    """A Leader with 12 in every stat, the archetype included, unless `stats` says otherwise."""
    full = dict.fromkeys(STATS, 12) | (stats or {})
    placed = full | {"spirit": full["spirit"] - 1, "charm": full["charm"] + 1}
    return Figure(id, id.title(), Sheet(**placed), Condition(**condition))


def foe(id, kind, visibility="secret", **sheet):
    return Figure(id, id.title(), FoeSheet(kind=kind, **sheet), FoeCondition(), False, visibility)


class Game:
    """Ai, Bo and Cy are always there. A hero of the same name takes their place."""

    def __init__(self, *cast, seed=0, **settings):
        self.state = State(Settings(**settings), {}, {}, Table(), None)
        self.dice, self.events = Dice(Random(seed)), []
        for figure in (hero("ai"), hero("bo"), hero("cy"), *cast):
            (self.state.heroes if figure.friendly else self.state.foes)[figure.id] = figure
        if self.state.foes:
            self.run(ROBOTEAM.setup().apply)

    def __getitem__(self, id):
        return self.state.heroes[id].condition

    def stat(self, id, stat):
        return current(self.state.heroes[id], stat)

    def run(self, step):
        self.state.serial += 1
        self.state, self.events = ROBOTEAM.run(self.state, REFEREE, step, self.dice)

    def play(self, move, by=None, **typed):
        """By that hero's player, or else by the Mentor."""
        self.state.serial += 1
        actor = player(by) if by else REFEREE
        self.state, self.events = ROBOTEAM.play(self.state, actor, read(ROBOTEAM.moves[move], typed), self.dice)

    def refuses(self, reason, move, by=None, **typed):
        with pytest.raises(Refusal, match=reason):
            self.play(move, by, **typed)

    def board(self, referee=True):
        return ROBOTEAM.board(self.state, referee)

    def prompts(self, *kinds):
        return [prompt for prompt in self.board().prompts if prompt.kind in kinds]

    def answer(self, kind, move, by=None, **typed):
        self.play(move, by, prompt=self.prompts(kind)[0].id, **typed)

    @property
    def test(self):
        return self.prompts("test", "failed")[0]

    def call(self, stat="wits", rating="average", hero="ai"):
        self.play("call-test", heroes=[hero], stat=stat, rating=rating)
        return self

    def roll(self, dice, **helpers):
        """Real dice for the first test, and for each of those who roll beside its hero."""
        hero = self.test.detail.hero
        self.answer("test", "roll", hero, helpers=list(helpers), dice={hero: dice, **helpers})
        return self

    def aid(self, *helpers):
        for helper in helpers:
            self.answer("test", "aid", helper, hero=helper)
        return self

    def fail(self):
        self.roll(MISS).answer("failed", "fail")

    def said(self):
        return " ".join(ROBOTEAM.tell(event.model_dump(mode="json"), False).text for event in self.events)
