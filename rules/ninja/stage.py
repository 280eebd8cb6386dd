"""The fight as one audience may see it."""

from dataclasses import dataclass, field

from rules.ninja.control import contenders, control_bonuses, is_ready
from rules.ninja.fighters import contested, everyone, standing
from rules.ninja.prompts import Way, control_ways
from rules.ninja.results import ControlRoll, Exchange, Stretch, Strike, TestRoll
from rules.ninja.rolls import Shown, total_of
from rules.ninja.rounds import Step, step_of
from rules.ninja.state import Fight, NinjaState

ROLLS_SHOWN = 5  # Of a larger Control Roll the stage shows just the highest, and the log the rest.


@dataclass(frozen=True)
class Duel:
    """One roll against another, or against nothing yet."""

    left: Shown
    right: Shown | None
    rival_id: str
    rival: str
    labels: tuple[str, str]
    headline: str
    success: bool
    lines: list[str]


@dataclass(frozen=True)
class Latest:
    """The last thing rolled."""

    heading: str
    text: str
    duel: Duel | None = None
    rolls: list[Shown] = field(default_factory=list)  # for control
    leader: str = ""


@dataclass(frozen=True)
class Contender:
    id: str
    bonus: int | None
    ready: bool
    ways: list[Way]


@dataclass(frozen=True)
class Stage:
    prompt: str
    round: int
    step: Step
    attacker: str
    first_attack: bool
    contenders: list[Contender]
    latest: Latest | None
    contested: bool
    verdict: str


def _duel(strike: Strike, referee: bool, done: Exchange | None = None) -> Duel:
    headline, lines, reaction = "Incoming", [strike.words(referee)], None
    if done:
        damage, reaction = done.damage(referee), done.reaction.shown(referee) if done.reaction else None
        headline = done.outcome if not done.wound else "Hit" if damage is None else f"Hit ▸ {damage}"
        lines += done.sums(referee)
        lines += [f"{strike.target.name} {done.wound.fall}"] if done.wound and done.wound.fall else []
    labels = ("Action", "yields" if done and not reaction else "Reaction")
    target, hit = strike.target, bool(done and done.wound)
    return Duel(strike.action.shown(referee), reaction, target.id, target.name, labels, headline, hit, lines)


def _latest(event: ControlRoll | Exchange | Stretch | TestRoll, referee: bool) -> Latest:
    told = event.tell(referee)
    if isinstance(event, Exchange):
        return Latest(told.heading, told.text, _duel(event.strike, referee, event))
    if isinstance(event, ControlRoll):
        throw = event.throws[-1]
        highest = max(roll.total for roll in throw)
        rolls = [roll for roll in throw if len(throw) <= ROLLS_SHOWN or roll.total == highest]
        heading = told.heading + (", after a tie" if len(event.throws) > 1 else "")
        return Latest(heading, told.text, rolls=[roll.shown(referee) for roll in rolls], leader=event.figure)
    if isinstance(event, TestRoll) and event.throws:
        ours, *others = (roll.shown(referee) for roll in event.throws[-1])
        theirs = others[0] if others else None
        id, name = (theirs.id, theirs.name) if theirs else ("", f"Difficulty {event.difficulty}")
        duel = Duel(ours, theirs, id, name, ("", ""), event.outcome, event.outcome == "passed", [told.text])
        return Latest(told.heading, told.text, duel)
    return Latest(told.heading, told.text)


def _verdict(state: NinjaState) -> str:
    present = {fighter.friendly for fighter in everyone(state).values() if fighter.on_stage or fighter.gone}
    sides = {fighter.friendly for fighter in standing(state)}
    if len(sides) == 2 or not any(foe.on_stage for foe in state.foes.values()) or True not in present:
        return ""
    return "won" if True in sides else "lost" if sides else "both-fall"


def stage(state: NinjaState, fight: Fight, referee: bool) -> Stage:
    rolling = [] if fight.attacker else contenders(state, fight)
    line_up = [
        Contender(
            fighter.id,
            total_of(control_bonuses(fighter)) if referee or fighter.visibility == "open" else None,
            is_ready(fighter),
            control_ways(fight, rolling, fighter, referee),
        )
        for fighter in rolling
    ]
    latest = _latest(fight.last, referee) if fight.last else None
    return Stage(
        prompt=fight.prompt,
        round=fight.round,
        step=step_of(fight),
        attacker=fight.attacker,
        first_attack=fight.attacks == (1 if fight.strike else 0),
        contenders=line_up,
        latest=Latest(f"Round {fight.round}", "", _duel(fight.strike, referee)) if fight.strike else latest,
        contested=contested(state),
        verdict=_verdict(state),
    )
