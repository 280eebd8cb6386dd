"""A small table to play Robo-Team GO! at, as the apps do: typed moves in, a new state and events out."""

import pytest

from rules.refusal import Refusal
from rules.roboteam import ROBOTEAM
from rules.roboteam.sheets import STATS, FoeSheet, Sheet
from rules.roboteam.state import Condition, FoeCondition, current
from rules.state import Figure
from tests.rules.bare_table import REFEREE, BareTable, player

MISS, HIT = "01", "99"


def hero(id, stats=None, **condition):
    """A Leader with 12 in every stat, the archetype included, unless `stats` says otherwise."""
    full = dict.fromkeys(STATS, 12) | (stats or {})
    placed = full | {"spirit": full["spirit"] - 1, "charm": full["charm"] + 1}
    return Figure(id, id.title(), Sheet(**placed), Condition(**condition))


def foe(id, kind, visibility="secret", **sheet):
    return Figure(id, id.title(), FoeSheet(kind=kind, **sheet), FoeCondition(), False, visibility)


class Game(BareTable):
    """Ai, Bo and Cy are always there. A hero of the same name takes their place."""

    rules = ROBOTEAM

    def __init__(self, *cast, seed=0, **settings):
        super().__init__(hero("ai"), hero("bo"), hero("cy"), *cast, seed=seed, **settings)
        if self.state.foes:
            self.run(ROBOTEAM.setup().apply)

    def __getitem__(self, id):
        return self.state.heroes[id].condition

    def stat(self, id, stat):
        return current(self.state.heroes[id], stat)

    def play(self, move, by=None, **typed):
        """By that hero's player, or else by the Mentor."""
        actor = player(by) if by else REFEREE
        self.make(move, actor, typed)

    def refuses(self, reason, move, by=None, **typed):
        with pytest.raises(Refusal, match=reason):
            self.play(move, by, **typed)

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
