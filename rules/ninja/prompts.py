"""Who is being waited on, what they can choose, and its chance. What is illegal is not offered."""

from dataclasses import dataclass
from itertools import combinations

from rules.board import Prompt
from rules.events import percent
from rules.ninja import odds, testing
from rules.ninja.attributes import ATTRIBUTES
from rules.ninja.control import contenders, control_bonuses, is_ready
from rules.ninja.fighters import NO_TECHNIQUE, contested, everyone, ki, opponents, plight, usable
from rules.ninja.melee import can_react, damage_parts, usual_target, will_react
from rules.ninja.results import Strike
from rules.ninja.rolls import Shown, total_of
from rules.ninja.state import Fight, Fighter, NinjaState, Test
from rules.ninja.techniques import Moment, Technique

COMBINED = 4  # Up to this many techniques for one test are offered in every combination.


@dataclass(frozen=True)
class Way:
    """One way to make a roll: plainly, or with techniques."""

    id: str
    name: str
    cost: int
    effect: str
    chance: str  # empty where it would give a secret away
    aims: bool = False


@dataclass(frozen=True)
class Target:
    id: str
    name: str
    note: str
    chances: list[str]  # for each way


@dataclass(frozen=True)
class Choice:
    fighter: str
    prompt: str
    ways: list[Way]
    words: str = ""
    targets: tuple[Target, ...] = ()
    usual: str = ""  # the target to start with
    action: Shown | None = None  # the roll to beat
    opposed: bool = False


def _open(referee: bool, *fighters: Fighter) -> bool:
    return referee or all(fighter.visibility == "open" for fighter in fighters)


def _options(fighter: Fighter, moment: Moment) -> dict[str, Technique]:
    return {"": NO_TECHNIQUE, **usable(fighter, moment)}


def _way(id: str, technique: Technique, moment: Moment, chance: str) -> Way:
    return Way(id, technique.name, technique.ki, ", ".join(technique.effects(moment)), chance)


def _players(state: NinjaState, fighter: Fighter) -> list[str]:
    return [fighter.id] if fighter.id in state.heroes else []


def control_ways(fight: Fight, rolling: list[Fighter], fighter: Fighter, referee: bool) -> list[Way]:
    """The chances take the others as they stand."""
    own = total_of(control_bonuses(fighter))
    others = [total_of(control_bonuses(other)) for other in rolling if other is not fighter]
    open_to_choose = not (fight.tied or is_ready(fighter)) and _open(referee, fighter)
    ways = []
    for id, technique in (_options(fighter, "control") if open_to_choose else {"": NO_TECHNIQUE}).items():
        chance = odds.to_control(own + technique.control, others) if _open(referee, *rolling) else None
        ways.append(_way(id, technique, "control", "" if chance is None else percent(chance)))
    return ways


def _control(state: NinjaState, fight: Fight, referee: bool) -> list[Prompt]:
    rolling, answer = contenders(state, fight), {"prompt": fight.prompt}
    if not contested(state):
        return []
    title = "Tied: roll again" if fight.tied else "Roll for control"
    waiting = [
        Prompt(
            f"{fight.prompt}-{hero.id}",
            "ready",
            [hero.id],
            Choice(hero.id, fight.prompt, control_ways(fight, rolling, hero, referee)),
            title,
            ("ready", {**answer, "fighter": hero.id}),
            travels=True,
        )
        for hero in rolling
        if hero.id in state.heroes and not is_ready(hero) and not hero.condition.test
    ]
    return waiting or [Prompt(fight.prompt, "control", [], None, title, ("roll-control", answer), travels=True)]


def _attack(state: NinjaState, fight: Fight, referee: bool) -> Prompt:
    attacker = everyone(state)[fight.attacker]
    options, usual = _options(attacker, "attack"), usual_target(state, attacker)

    def target(other: Fighter) -> Target:
        if plight(other):
            return Target(other.id, other.name, f"{plight(other)}: double damage", [percent(1)] * len(options))
        if not _open(referee, other):
            return Target(other.id, other.name, "", [""] * len(options))
        reacts = will_react(state, other)
        chances = [percent(odds.to_hit(technique.action) if reacts else 1) for technique in options.values()]
        return Target(other.id, other.name, "" if reacts else "no Reaction", chances)

    ways = [
        Way(id, one.name, one.ki, f"{max(0, total_of(damage_parts(attacker, one)))} damage", "", one.aims)
        for id, one in options.items()
    ]
    targets = tuple(map(target, opponents(state, attacker)))
    choice = Choice(attacker.id, fight.prompt, ways, targets=targets, usual=usual.id if usual else targets[0].id)
    answer = {"prompt": fight.prompt}
    default = ("attack", {**answer, "target": usual.id}) if usual else ("hold", answer)  # Nobody dies by default.
    return Prompt(fight.prompt, "attack", _players(state, attacker), choice, "Attack", default, optional=not usual)


def _react(state: NinjaState, fight: Fight, strike: Strike, referee: bool) -> Prompt:
    defender, known = everyone(state)[strike.target.id], referee or strike.action.open
    ways = [
        _way(id, one, "reaction", percent(odds.to_block(strike.action.total, one.reaction)) if known else "")
        for id, one in _options(defender, "reaction").items()
        if can_react(defender)
    ]
    choice = Choice(defender.id, fight.prompt, ways, strike.words(referee), action=strike.action.shown(referee))
    default = ("react", {"prompt": fight.prompt, "yields": not ways})
    return Prompt(fight.prompt, "react", _players(state, defender), choice, f"React to {strike.action.name}", default)


def _test_ways(state: NinjaState, fighter: Fighter, test: Test, referee: bool) -> list[Way]:
    helps = testing.helps(fighter, test) if test.paid is None else {}
    rival, score = testing.opposition(state, test)
    reckon = odds.to_exceed if test.against == "difficulty" else odds.to_win
    sizes = range(len(helps) + 1) if len(helps) <= COMBINED else (0, 1, len(helps))
    ways = []
    for ids in (ids for size in sizes for ids in combinations(helps, size)):
        used = [helps[id] for id in ids]
        cost, bonus = sum(one.ki for one in used), sum(one.test for one in used) + total_of(test.paid or [])
        doomed = any(one.costume for one in used) and not testing.looks_the_part(fighter, test)
        chance = percent(reckon(fighter.sheet.score(test.attribute) + bonus, score)) if referee or rival.open else ""
        effect = "fails: no fitting costume" if doomed else f"{bonus:+}" if bonus else ""
        if cost <= ki(fighter):
            ways.append(
                Way(",".join(ids), " + ".join(one.name for one in used), cost, effect, "" if doomed else chance)
            )
    return ways


def _test(state: NinjaState, fighter: Fighter, test: Test, referee: bool) -> Prompt:
    words, title = testing.attempt(state, test), testing.title(test)
    if not test.allowed:
        choice = Choice(fighter.id, test.prompt, [], words, usual=test.against)
        return Prompt(test.prompt, "request", [], choice, f"Set the terms: {title}")
    opposed = test.against != "difficulty"
    words += f": d6 + {fighter.sheet.score(test.attribute)} {ATTRIBUTES[test.attribute]}"
    words += "" if opposed else f", over {test.number}"
    choice = Choice(fighter.id, test.prompt, _test_ways(state, fighter, test, referee), words, opposed=opposed)
    title = title if test.paid is None else f"{title}: tied, roll again"
    return Prompt(test.prompt, "test", _players(state, fighter), choice, title, ("roll-test", {"prompt": test.prompt}))


def prompts(state: NinjaState, referee: bool) -> list[Prompt]:
    found, fight = [], state.fight
    for fighter in everyone(state).values():
        if test := fighter.condition.test:
            found.append(asked := _test(state, fighter, test, referee))
            if not test.allowed and fighter.id in state.heroes:
                found.append(
                    Prompt(f"{asked.id}-asked", "asked", [fighter.id], asked.detail, "Withdraw a test", optional=True)
                )
        if (id := fighter.condition.hours_prompt) and fighter.on_stage:
            choice, default = Choice(fighter.id, id, []), ("roll-hours", {"prompt": id})
            found.append(Prompt(id, "hours", _players(state, fighter), choice, "Knocked out", default, optional=True))
    if fight and fight.strike:
        found.append(_react(state, fight, fight.strike, referee))
    elif fight and not fight.attacker:
        found += _control(state, fight, referee)
    elif fight and not everyone(state)[fight.attacker].condition.test:
        found.append(_attack(state, fight, referee))
    return [prompt for prompt in found if referee or prompt.heroes]
