"""Mooks and Monsters of the Day, stepping through their tests."""

from typing import Literal

from pydantic import Field

from rules.events import listed
from rules.protocol import Move, ReadyMade
from rules.refusal import Refusal
from rules.roboteam.ratings import RATINGS, Rating
from rules.roboteam.sheets import STATS, FoeSheet, Stat
from rules.roboteam.state import Aim, Fight, Foe, Hero, Run, TeamTurn, Test, able_hero, can_act, current
from rules.schema import Ids

BESTIARY = [
    ReadyMade(
        "Static Drones", "#c79bff", "They pour out of any screen left on. Shuffle their tests.", FoeSheet(kind="mooks")
    ),
    ReadyMade(
        "Paper Cranes",
        "#f0e6d2",
        "A thousand of them, all edges. Good for a first fight.",
        FoeSheet(kind="mooks", rating="kid"),
    ),
    ReadyMade(
        "Chrome Guard",
        "#9fb4c8",
        "The villain’s own escort. Consider allowing aid.",
        FoeSheet(kind="mooks", rating="average"),
    ),
    ReadyMade(
        "Report Card Wraith",
        "#8fe38f",
        "It knows every mark its Target ever got, and reads them out.",
        FoeSheet(kind="monster"),
    ),
    ReadyMade(
        "Vending Machine Ogre",
        "#ff9442",
        "It offers its Target the one thing that they want most.",
        FoeSheet(kind="monster", rating="average"),
    ),
    ReadyMade(
        "The Better You",
        "#ff5f8f",
        "Its Target, but with no doubts. A season’s finale.",
        FoeSheet(kind="monster", rating="ludicrous"),
    ),
]


def weak_stat(hero: Hero) -> Stat:
    return min((stat for stat in STATS if stat != "spirit"), key=lambda stat: current(hero, stat))


def _next_test(turn: TeamTurn, run: Run) -> None:
    step, foe = len(run.passed), turn.state.foes[run.foe]
    reason = f"{foe.name}, {step + 1} of {len(run.stats)}"
    test = Test(
        prompt=turn.new_prompt(), hero=run.hero, stat=run.stats[step], rating=run.rating, reason=reason, foe=foe.id
    )
    turn.state.table.tests.append(test)


def step_on(turn: TeamTurn, test: Test, passed: bool) -> None:
    """Note a foe's test as done, and set its next."""
    hero, runs = turn.state.heroes[test.hero], turn.state.fight.runs if turn.state.fight else []
    run = next(run for run in runs if (run.foe, run.hero) == (test.foe, test.hero))
    run.passed.append(passed)
    if len(run.passed) == len(run.stats):
        score = f"{sum(run.passed)} of {len(run.stats)} tests"
        turn.note("run", f"{hero.name} is through with {turn.state.foes[run.foe].name}, having passed {score}.", hero)
    elif can_act(hero):
        _next_test(turn, run)


def _fight_with(turn: TeamTurn, id: str) -> tuple[Fight, Foe]:
    foe = turn.state.foes.get(id)
    if turn.state.fight is None or foe is None:
        raise Refusal("That foe is not in a fight.")
    foe.require_on_stage()
    if foe.friendly:
        raise Refusal(f"{foe.name} is on the heroes’ side.")
    return turn.state.fight, foe


def _begin(turn: TeamTurn, fight: Fight, foe: Foe, heroes: list[Hero], stats: list[Stat], rating: Rating) -> None:
    for hero in heroes:
        if any((test.foe, test.hero) == (foe.id, hero.id) for test in turn.state.table.tests):
            raise Refusal(f"{foe.name} is testing {hero.name} already.")
        run = Run(foe=foe.id, hero=hero.id, stats=stats, rating=rating)
        fight.runs = [*(other for other in fight.runs if (other.foe, other.hero) != (foe.id, hero.id)), run]
        _next_test(turn, run)
    order = ", ".join(STATS[stat] for stat in stats)
    turn.note(
        "attack", f"{foe.name} against {listed([hero.name for hero in heroes])}! {RATINGS[rating]} tests: {order}.", foe
    )


class SendMooks(Move):
    """All six stats, one after another, in the order given or shuffled."""

    referee_only = True
    foe: str
    heroes: Ids = []
    order: Ids = []
    rating: Rating | None = None
    may_aid: bool = False

    def apply(self, turn: TeamTurn) -> None:
        fight, foe = _fight_with(turn, self.foe)
        if foe.sheet.kind != "mooks":
            raise Refusal(f"{foe.name} is a Monster of the Day. Aim it at a Target.")
        if not self.heroes:
            raise Refusal("Pick at least one hero to test.")
        # Those that the Mentor has picked come first, and the rest are shuffled.
        known = {label.lower(): stat for stat, label in STATS.items()}
        picked = [name.lower() for name in self.order if name]
        if len(set(picked)) < len(picked) or not set(picked) <= set(known):
            raise Refusal("Mooks test each of the six stats once, and never Friendship.")
        stats = [known[name] for name in picked] + turn.dice.shuffled([stat for stat in STATS if stat not in picked])
        if self.may_aid and foe.id not in fight.aid_against:
            fight.aid_against.append(foe.id)
        heroes = [able_hero(turn, id) for id in dict.fromkeys(self.heroes)]
        _begin(turn, fight, foe, heroes, stats, self.rating or foe.sheet.difficulty)


class AimMonster(Move):
    """Spirit, then the Target's weak stat. The Mentor may set anyone else the same two."""

    referee_only = True
    foe: str
    target: str = Field("", title="The Target")  # empty keeps the one that it has
    weak: Literal["", "muscle", "grace", "brains", "wits", "charm"] = ""
    others: Ids = []
    rating: Rating | None = None

    def apply(self, turn: TeamTurn) -> None:
        fight, foe = _fight_with(turn, self.foe)
        if foe.sheet.kind != "monster":
            raise Refusal(f"{foe.name} are Mooks, and have no Target.")
        heroes = [able_hero(turn, id) for id in dict.fromkeys([self.target, *self.others]) if id]
        if not heroes or not (self.target or foe.id in fight.aims):
            raise Refusal("Choose the Target.")
        if self.target:
            fight.aims[foe.id] = Aim(hero=self.target, weak=self.weak or weak_stat(heroes[0]))
            turn.note("attack", f"{foe.name} has come for {heroes[0].name}.", foe)
        _begin(turn, fight, foe, heroes, ["spirit", fight.aims[foe.id].weak], self.rating or foe.sheet.difficulty)


class AllowAid(Move):
    referee_only = True
    foe: str
    allowed: bool

    def apply(self, turn: TeamTurn) -> None:
        fight, foe = _fight_with(turn, self.foe)
        fight.aid_against = [id for id in fight.aid_against if id != foe.id] + ([foe.id] if self.allowed else [])
        turn.note("aid", f"The Mentor {'allows' if self.allowed else 'forbids'} aid against {foe.name}.", foe)
