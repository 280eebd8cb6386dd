"""A small table to play Ranger Episodes at: typed moves in, a new state and events out."""

from rules.ranger import RANGER
from rules.ranger.fighters import fighters
from rules.ranger.sheets import FoeSheet, Reel, Sheet, Special
from rules.ranger.state import Body, Condition
from rules.schema import read
from rules.state import Figure
from tests.rules.bare_table import REFEREE, BareTable


def ranger(id, *reels, morphed=True, wounds=0, **sheet):
    rows = {str(number): Reel(name=name) for number, name in enumerate(reels, 1)}
    return Figure(id, id.title(), Sheet(reels=rows, **sheet), Condition(morphed=morphed, wounds=wounds))


def foe(id, *specials, visibility="open", **sheet):
    rows = {str(number): Special(**special) for number, special in enumerate(specials, 1)}
    return Figure(id, id.title(), FoeSheet(specials=rows, **sheet), Body(), False, visibility)


class Show(BareTable):
    rules = RANGER

    def is_hero(self, figure):
        return isinstance(figure.sheet, Sheet)

    def __getitem__(self, id):
        return fighters(self.state)[id]

    def play(self, move, by=REFEREE, /, **typed):
        self.make(move, by, typed)

    def end_fight(self):
        self.run(RANGER.end_fight)
        self.state.fight, self.state.foes = None, {}

    @property
    def up(self):
        return [prompt.detail for prompt in self.prompts("turn")]

    def turn(self, id):
        return next((prompt.id for prompt in self.prompts("turn") if prompt.detail == id), "")

    def act(self, id, action, *targets, by=REFEREE, dice=""):
        """On their turn if it is theirs, and else out of turn."""
        self.play("act", by, fighter=id, action=action, targets=list(targets), prompt=self.turn(id), dice=dice)

    def hit(self, id, referee=True):
        return next(prompt for prompt in self.prompts("hit", referee) if prompt.detail.target == id)

    def accept(self, id):
        self.play("accept", prompt=self.hit(id).id)

    def contest(self, id, stat, dice, by=REFEREE):
        self.play("contest", by, prompt=self.hit(id).id, stat=stat, dice=dice)

    def pass_round(self):
        number = self.board().stage.round
        while self.board().stage.round == number:
            self.play("pass", prompt=self.prompts("turn")[0].id)

    def numbers(self, id):
        return self.board().cards[id].detail.numbers

    def hp(self, id):
        return self.numbers(id).hp.now

    def ap(self, id):
        return self.numbers(id).ap.now

    def stat(self, id, key):
        return next(stat.now for stat in self.numbers(id).stats if stat.key == key)

    def action(self, id, key):
        return next(action for action in self.numbers(id).actions if action.key == key)

    def defences(self, id):
        return {way.stat: way.total for way in self.hit(id).detail.defences}


def fight(*cast, order="heroes", zords=False, **settings):
    return Show(*cast, **settings).run(read(RANGER.setup, {"order": order, "zords": zords}).apply)
