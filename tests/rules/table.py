"""A small table to play Shōjo & Shōnen at, as the apps do: typed moves in, a new state and events out."""

from hypothesis import HealthCheck, settings

from rules.schema import read
from rules.shojo import SHOJO
from rules.shojo.results import ClashResult
from rules.shojo.sheets import FoeSheet, Sheet
from rules.shojo.state import Condition, FoeCondition, figures
from rules.state import Figure
from tests.rules.bare_table import REFEREE, BareTable


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


def hero(id, attack=20, defence=2, form="henshin", wounds=0, **sheet):
    """Shōnen is the Attack score, and Shōjo the Defence."""
    scores = {"shonen": attack, "shojo": defence, "sensei": 18, "attack": attack, "defence": defence}
    return Figure(id, id.title(), Sheet(**scores | sheet), Condition(form=form, wounds=wounds))


def foe(id, score=15, visibility="open", ally=False, wounds=0, **sheet):
    return Figure(id, id.title(), FoeSheet(score=score, **sheet), FoeCondition(wounds=wounds), ally, visibility)


class Game(BareTable):
    rules = SHOJO

    def is_hero(self, figure):
        return isinstance(figure.sheet, Sheet)

    def __getitem__(self, id):
        return figures(self.state)[id]

    def start(self, **setup):
        self.run(read(SHOJO.setup, setup).apply)
        return self

    def play(self, move, by=REFEREE, **typed):
        return self.make(move, by, typed)

    def roll(self, heroes="", foes="", **typed):
        """The referee's main action, with real dice for clash 1. Returns the first clash that it settles."""
        self.play("roll", prompt=self.board().stage.prompt, heroes={"1": heroes}, foes={"1": foes}, **typed)
        return next((event for event in self.events if isinstance(event, ClashResult)), None)

    @property
    def stage(self):
        return self.board().stage

    def share(self, by=REFEREE, **split):
        self.play("share", by, prompt=self.prompts("share")[0].id, split=split)

    def sides(self):
        matchup = self.stage.matchups[0]
        return matchup.heroes.side, matchup.foes.side

    def stamina(self, *ids):
        cards = self.board().cards
        return [cards[id].gauge.now for id in ids]

    def form(self, id):
        return self.board().cards[id].detail.shape.now.key

    def said(self, referee=True):
        return [telling.text for telling in self.told(referee)]


def fight(*cast, gate="none", may_merge=False, **house_rules):
    return Game(*cast, **house_rules).start(gate=gate, may_merge=may_merge)


def totals(side):
    seen = side.seen(referee=True)
    return seen.attack.value, seen.defence.value
