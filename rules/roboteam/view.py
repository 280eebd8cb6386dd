"""Cards, sheets and the fight, with the secrets left out."""

from dataclasses import dataclass

from rules.board import Ability, Board, Card, Gauge, Prompt, Tone
from rules.roboteam.creation import flags
from rules.roboteam.foes import weak_stat
from rules.roboteam.pep_talks import no_pep_talk
from rules.roboteam.prompts import prompts
from rules.roboteam.ratings import RATINGS, Rating, aid_steps
from rules.roboteam.sheets import ARCHETYPES, FOE_KINDS, STATS, Archetype, FoeKind, Settings, Stat, describe_foe
from rules.roboteam.state import (
    Condition,
    Fight,
    Foe,
    Hero,
    Run,
    Table,
    TeamState,
    can_act,
    current,
    is_dying,
    no_redemption,
)
from rules.roboteam.team import NUMBERS
from rules.roboteam.waiting import still_waiting


@dataclass(frozen=True)
class StatView:
    key: Stat
    label: str
    now: int
    fatigue: int
    oath: int


@dataclass(frozen=True)
class HeroView:
    name: str
    epithet: str
    archetype: Archetype
    stats: list[StatView]
    weak: Stat
    points: Condition
    aid: str  # what Friendship does to an aided test
    able: bool
    dying: bool
    can_redeem: bool
    flags: list[str]


def view_sheet(hero: Hero, settings: Settings) -> HeroView:
    points, archetype, steps = hero.condition, ARCHETYPES[hero.sheet.archetype], aid_steps(hero.condition.friendship)
    return HeroView(
        name=hero.name,
        epithet=f"The {archetype.name}",
        archetype=archetype,
        stats=[
            StatView(stat, label, current(hero, stat), points.fatigue.get(stat, 0), points.oath * (stat == "spirit"))
            for stat, label in STATS.items()
        ],
        weak=weak_stat(hero),
        points=points,
        aid=f"{abs(steps)} step{'' if abs(steps) == 1 else 's'} {'harder' if steps > 0 else 'easier'}",
        able=can_act(hero),
        dying=is_dying(hero),
        can_redeem=not no_redemption(hero),
        flags=flags(hero),
    )


@dataclass(frozen=True)
class Progress:
    hero: str
    steps: list[tuple[str, str]]  # a stat, and "passed", "failed", "now" or "later"


@dataclass(frozen=True)
class Assault:
    foe: str
    kind: FoeKind
    rating: Rating | None  # None while it is secret
    target: str
    may_aid: bool
    progress: list[Progress]
    testing: list[str]


@dataclass(frozen=True)
class Stage:
    assaults: list[Assault]

    @property
    def verdict(self) -> str:
        """Only the outcome that is offered first: the Mentor says how a fight ends."""
        over = all(assault.progress and not assault.testing for assault in self.assaults)
        marks = [mark for assault in self.assaults for run in assault.progress for _, mark in run.steps]
        return "won" if over and marks.count("passed") > marks.count("failed") else ""


@dataclass(frozen=True)
class Words:
    """The lists that the game's screens choose from."""

    stats: dict[Stat, str]
    ratings: dict[Rating, str]
    numbers: dict[str, str]
    archetypes: dict[str, Archetype]


WORDS = Words(STATS, RATINGS, {str(k): v for k, v in NUMBERS.items()}, {str(k): v for k, v in ARCHETYPES.items()})


def _progress(run: Run, going: bool) -> Progress:
    marks = ["passed" if passed else "failed" for passed in run.passed] + ["now" if going else "later"]
    return Progress(
        run.hero, [(STATS[stat], marks[i] if i < len(marks) else "later") for i, stat in enumerate(run.stats)]
    )


def _assault(state: TeamState, fight: Fight, table: Table, foe: Foe, referee: bool) -> Assault:
    testing = [test.hero for test in table.tests if test.foe == foe.id]
    aim = fight.aims.get(foe.id)
    return Assault(
        foe=foe.id,
        kind=foe.sheet.kind,
        rating=foe.sheet.difficulty if referee or foe.visibility == "open" else None,
        target=aim.hero if aim and aim.hero in state.heroes else "",
        may_aid=foe.sheet.kind == "monster" or foe.id in fight.aid_against,
        progress=[_progress(r, r.hero in testing) for r in fight.runs if r.foe == foe.id and r.hero in state.heroes],
        testing=testing,
    )


def _stage(state: TeamState, fight: Fight, table: Table, referee: bool) -> Stage:
    foes = [foe for foe in state.foes.values() if foe.on_stage and not foe.friendly]
    return Stage([_assault(state, fight, table, foe, referee) for foe in foes])


def _status(hero: Hero, waiting: list[Prompt]) -> tuple[str, Tone]:
    if not hero.on_stage:
        return hero.absence, ""
    if is_dying(hero):
        return "dying", "bad"
    for prompt in waiting:
        if hero.id in prompt.heroes and not prompt.optional:
            return "to roll" if prompt.kind == "test" else "deciding", "waiting"
    return ("oathbreaker", "bad") if hero.condition.oath else ("ronin" if hero.condition.ronin else "", "")


@dataclass(frozen=True)
class HeroCard:
    view: HeroView
    could_encourage: list[str]


def board(state: TeamState, referee: bool) -> Board:
    table = still_waiting(state)
    waiting = prompts(state, table, referee)
    cards = {}
    for id, hero in state.heroes.items():
        view = view_sheet(hero, state.settings)
        others = [other.id for other in state.heroes.values() if view.able and not no_pep_talk(hero, other)]
        stats = [Ability(stat.key, stat.label, "", stat.now) for stat in view.stats]
        left = Gauge("All six stats", sum(stat.now for stat in view.stats), sum(map(hero.sheet.full, STATS)))
        cards[id] = Card(id, hero.name, "", *_status(hero, waiting), view.epithet, stats, left, HeroCard(view, others))
    for id, foe in state.foes.items():
        if referee or foe.on_stage:
            plain = referee or foe.visibility == "open"
            subtitle = describe_foe(foe.sheet) if plain else FOE_KINDS[foe.sheet.kind]
            cards[id] = Card(id, foe.name, "", "" if foe.on_stage else "hidden", "", subtitle)
    stage = _stage(state, state.fight, table, referee) if state.fight else None
    return Board(state.settings, cards, waiting, stage)
