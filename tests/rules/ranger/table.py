"""A small table to play Ranger Episodes at: typed moves in, a new state and events out."""

from random import Random

from rules.dice import Dice
from rules.ranger import RANGER
from rules.ranger.fighters import fighters
from rules.ranger.sheets import FoeSheet, Reel, Settings, Sheet, Special
from rules.ranger.state import Body, Condition, Table
from rules.schema import read
from rules.state import Actor, Figure, State

REFEREE = Actor(referee=True)


def player(*heroes):
    return Actor(heroes=frozenset(heroes))


def ranger(id, *reels, morphed=True, wounds=0, **sheet):
    rows = {str(number): Reel(name=name) for number, name in enumerate(reels, 1)}
    return Figure(id, id.title(), Sheet(reels=rows, **sheet), Condition(morphed=morphed, wounds=wounds))


def foe(id, *specials, visibility="open", **sheet):
    rows = {str(number): Special(**special) for number, special in enumerate(specials, 1)}
    return Figure(id, id.title(), FoeSheet(specials=rows, **sheet), Body(), False, visibility)


class Show:
    def __init__(self, *cast, seed=0, **settings):
        self.state = State(Settings(**settings), {}, {}, Table(), None)
        self.dice, self.events = Dice(Random(seed)), []
        self.add(*cast)

    def add(self, *cast):
        for figure in cast:
            (self.state.heroes if isinstance(figure.sheet, Sheet) else self.state.foes)[figure.id] = figure

    def __getitem__(self, id):
        return fighters(self.state)[id]

    def run(self, step):
        self.state.serial += 1
        self.state, self.events = RANGER.run(self.state, REFEREE, step, self.dice)
        return self

    def play(self, move, by=REFEREE, /, **typed):
        self.state.serial += 1
        self.state, self.events = RANGER.play(self.state, by, read(RANGER.moves[move], typed), self.dice)

    def end_fight(self):
        self.run(RANGER.end_fight)
        self.state.fight, self.state.foes = None, {}

    def board(self, referee=True):
        return RANGER.board(self.state, referee)

    def prompts(self, kind, referee=True):
        return [prompt for prompt in self.board(referee).prompts if prompt.kind == kind]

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

    def said(self, referee=True):
        shown = [event for event in self.events if referee or not event.secret]
        return " ".join(RANGER.tell(event.model_dump(mode="json"), referee).text for event in shown)


def fight(*cast, order="heroes", zords=False, **settings):
    return Show(*cast, **settings).run(read(RANGER.setup, {"order": order, "zords": zords}).apply)
