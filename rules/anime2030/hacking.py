"""A hacking job: enter, search or change data, exit. Each step takes time and a roll."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rules.anime2030.measures import MINUTE, duration, read_time
from rules.anime2030.networks import describe, find_network, is_high, penalty
from rules.anime2030.order import as_a_turn
from rules.anime2030.results import TimeRoll
from rules.anime2030.sheets import HACKING, Settings
from rules.anime2030.state import AnimeTurn, Fighter, Job, Network, able_fighter, roll
from rules.anime2030.success import Target
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Name, RequiredName
from rules.state import stale

StepKey = Literal["whole", "enter", "search", "trawl", "alter", "back-door", "exit", "quick-exit"]
# Each step's name, and what its success is.
STEPS: dict[StepKey, tuple[str, str]] = {
    "whole": ("Whole job", "is in and out, with the job done"),
    "enter": ("Get in", "is in"),
    "search": ("Easy data", "has the well-documented facts"),
    "trawl": ("Huge search", "gets through the whole search"),
    "alter": ("Hard data", "reaches the obscure data, or makes the subtle change"),
    "back-door": ("Back door", "plants a back door"),
    "exit": ("Exit", "is out"),
    "quick-exit": ("Quick exit", "is out"),
}
BLIND, WHOLE_JOB_SECONDS, _STEPS_SHOWN = -2, 10, 8


@dataclass(frozen=True)
class Pace:
    """How a d6 becomes a time."""

    formula: str
    adds: int
    seconds: int

    def of(self, face: int) -> int:
        return (face + self.adds) * self.seconds


_SECONDS, _MINUTES, _TENS = Pace("{} + 1 s", 1, 1), Pace("{} + 1 min", 1, MINUTE), Pace("{} × 10 min", 0, 10 * MINUTE)


@dataclass(frozen=True)
class Option:
    label: str
    target: Target
    pace: Pace | None  # None for a whole job in one roll
    extra_time: int

    @property
    def time(self) -> str:
        return self.timed("1d6")

    def timed(self, die: object) -> str:
        usual = self.pace.formula.format(die) if self.pace else duration(WHOLE_JOB_SECONDS)
        return f"{usual} + {duration(self.extra_time)}" if self.extra_time else usual


def options(hero: Fighter, job: Job, network: Network, settings: Settings) -> dict[StepKey, Option]:
    """The steps that can be tried now."""
    easy, hard = (_SECONDS, _MINUTES) if settings.pace == "cinematic" else (_MINUTES, _TENS)
    skill = hero.sheet.skill(HACKING)
    guarded, gate = skill.plus("security", -penalty(network)), hard if is_high(network, settings) else easy
    if not job.inside:
        key: StepKey = "whole" if job.one_roll else "enter"
        target = guarded.plus("blind", BLIND * job.blind)
        return {key: Option(STEPS[key][0], target, None if job.one_roll else gate, job.extra_time)}
    inside: dict[StepKey, tuple[Target, Pace]] = {
        "search": (skill, easy),
        "exit": (guarded, gate),
        "alter": (skill, hard),
        "trawl": (skill, hard),
        "back-door": (guarded, hard),
        "quick-exit": (guarded.plus("quick exit", -settings.quick_exit), easy),
    }
    if network.back_door:
        del inside["back-door"]
    return {key: Option(STEPS[key][0], target, pace, 0) for key, (target, pace) in inside.items()}


class StartJob(Move):
    fighter: str = Field(title="The hacker")
    network: RequiredName = Field(title="The network")
    # The referee's to say.
    blind: bool = False
    extra_time: Name = Field("", title="The extra time")
    one_roll: bool = False

    def apply(self, turn: AnimeTurn) -> None:
        hero, network = able_fighter(turn, self.fighter), find_network(turn, self.network)
        if hero.id not in turn.state.heroes:
            raise Refusal("Only a hero takes on a job. Give a foe a plain success roll.")
        if hero.condition.job:
            raise Refusal(f"{hero.name} is hacking {hero.condition.job.network} already.")
        if (self.blind or self.extra_time or self.one_roll) and not turn.actor.referee:
            raise Refusal("The referee says whether a job is blind, slow, or one roll.")
        if self.one_roll and is_high(network, turn.state.settings):
            raise Refusal(f"One roll is for a job that is all easy, and {network.name} has high security.")
        extra = read_time(self.extra_time) if self.extra_time else 0
        network.secret = False
        hero.condition.job = Job(
            prompt=turn.new_prompt(), network=network.name, blind=self.blind, extra_time=extra, one_roll=self.one_roll
        )
        how = f"{' blind' if self.blind else ''} ({describe(network, turn.state.settings)})"
        turn.note("hacking", f"{hero.name} sets out to hack {network.name}{how}.", hero)


def _job(turn: AnimeTurn, prompt: str) -> tuple[Fighter, Job, Network]:
    for hero in turn.state.heroes.values():
        if (job := hero.condition.job) and job.prompt == prompt:
            turn.require_control(hero.id)
            return hero, job, find_network(turn, job.network)
    raise stale()


def _close(turn: AnimeTurn, hero: Fighter, job: Job, how: str) -> None:
    hero.condition.job = None
    turn.note("hacking", f"{hero.name} {how}, after {duration(job.elapsed)} on {job.network}.", hero)


class Hack(Move):
    prompt: str
    step: StepKey
    dice: str = ""
    time_die: str = ""

    def apply(self, turn: AnimeTurn) -> None:
        hero, job, network = _job(turn, self.prompt)
        with as_a_turn(turn, able_fighter(turn, hero.id)):
            self._try(turn, hero, job, network)

    def _try(self, turn: AnimeTurn, hero: Fighter, job: Job, network: Network) -> None:
        offered = options(hero, job, network, turn.state.settings)
        if self.step not in offered:
            raise Refusal(f"That step is not open now. Choose from: {', '.join(o.label for o in offered.values())}.")
        option, leaving = offered[self.step], self.step in ("exit", "quick-exit")
        result = roll(turn, hero, f"{network.name} · {option.label}", option.target, self.dice)
        seconds = WHOLE_JOB_SECONDS + option.extra_time
        if option.pace:
            die = turn.dice.throw(1, 6, self.time_die, "The time")
            seconds = option.pace.of(die.faces[0]) + option.extra_time
            result.time = TimeRoll(throw=die, sum=f"{option.timed(die.faces[0])} = {duration(seconds)}")
        turn.state.table.clock += seconds
        job.prompt, job.elapsed = turn.new_prompt(), job.elapsed + seconds
        job.done = [*job.done, (option.label, result.passed)][-_STEPS_SHOWN:]
        what = STEPS[self.step][1] if result.passed else "fails, and leaves clues" if leaving else "fails"
        result.text = f"{hero.name} {what}. It takes {duration(seconds)}."
        if result.outcome == "critical failure":
            network.alarm = True
            result.text += " The alarm is raised!"
        if not result.passed:
            network.clues += leaving
        elif leaving or self.step == "whole":
            _close(turn, hero, job, "has finished")
        else:
            job.inside = True
            network.back_door |= self.step == "back-door"


class AbandonJob(Move):
    prompt: str

    def apply(self, turn: AnimeTurn) -> None:
        hero, job, network = _job(turn, self.prompt)
        network.clues += job.inside
        _close(turn, hero, job, "pulls the plug and leaves clues" if job.inside else "gives up")
