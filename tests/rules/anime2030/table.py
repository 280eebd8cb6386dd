"""A small table to play Anime 2030 at, as the apps do: typed moves in, a new state and events out."""

from rules.anime2030 import ANIME2030
from rules.anime2030.creation import make_sheet
from rules.anime2030.sheets import KATANA, PISTOL, PUNCH, Attack
from rules.anime2030.state import Condition, fighters, hp_of
from rules.state import Figure
from tests.rules.bare_table import REFEREE, BareTable

SKILLS = {"Guns": 14, "Sword": 14, "Brawling": 12, "Acrobatics": 12, "Computer Hacking": 16}
# Real dice: a success from 7 up, a failure that is never critical from 7 up, and the two extremes.
GOOD, BAD, BEST, WORST = "1 2 4", "6 6 4", "1 1 1", "6 6 6"


def hero(id="ai", attacks=(PISTOL, KATANA, PUNCH), targeting=(), skills=SKILLS, **sheet):
    """Faster than a foe, with Dodge 9 and Parry 10."""
    return Figure(id, id.title(), make_sheet(skills, list(attacks), *targeting, **{"dx": 14} | sheet), Condition())


def foe(id="rex", visibility="open", **sheet):
    figure = hero(id, **{"dx": 10} | sheet)
    figure.friendly, figure.visibility = False, visibility
    return figure


def weapon(damage, type, double=False):
    return Attack(name="Test", skill="Guns", category="guns", damage=damage, type=type, double_knockback=double)


class Game(BareTable):
    rules = ANIME2030

    def __getitem__(self, id):
        return fighters(self.state)[id]

    def play(self, move, who=REFEREE, **typed):
        return self.make(move, who, typed)[0]

    def prompt(self, kind=None):
        return next((prompt for prompt in self.board().prompts if kind in (None, prompt.kind)), None)

    def answer(self, move, who=REFEREE, **typed):
        return self.play(move, who, prompt=self.prompt().id, **typed)

    @property
    def waiting(self):
        return self.prompt().kind, self.prompt().detail.fighter

    @property
    def offered(self):
        return {answer.label: answer.target and answer.target.value for answer in self.prompt().detail.answers}

    def attack(self, victim="rex", attack="1", dice=GOOD, **typed):
        return self.answer("attack", victim=victim, attack=attack, dice=dice, **typed)

    def hit(self, damage, **typed):
        """An attack that is not defended, with real dice for its damage."""
        self.attack(**typed)
        self.answer("defend", defence="none")
        return self.answer("damage", dice=damage)

    def hp(self, id):
        return hp_of(self[id])


def fight(*cast, **options):
    return Game(*cast, **options).run(ANIME2030.setup().apply)


def job(security=0, pace="cinematic", rating="usual", **options):
    game = Game(hero(), pace=pace)
    game.play("set-network", name="Police", security=security, rating=rating)
    game.play("start-job", fighter="ai", network="Police", **options)
    return game


def steps(game):
    """Each step on offer, with its skill and its time."""
    return {a.values["step"]: (a.target.value, a.time) for a in game.prompt("job").detail.answers if a.target}


def jumper(**sheet):
    return Game(hero(**{"iq": 12, "teleports": True} | sheet))


def jump(game, dice=GOOD, distance="10 yd", preparation="30 s", **typed):
    return game.play("teleport", fighter="ai", distance=distance, preparation=preparation, dice=dice, **typed)
