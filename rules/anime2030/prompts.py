"""Who is being waited on, and what they can choose. What is illegal is not offered."""

from dataclasses import dataclass, field
from typing import Any

from rules.anime2030 import hacking, knockback
from rules.anime2030.damage import hexes
from rules.anime2030.defences import defences, distraction_against, distraction_of
from rules.anime2030.measures import duration
from rules.anime2030.networks import describe
from rules.anime2030.order import Step, next_step, opponents, why_not_now
from rules.anime2030.sheets import ACROBATICS
from rules.anime2030.state import AnimeState, Blow, Fight, Fighter, Job, fighters, held, is_lame, usable, why_helpless
from rules.anime2030.success import Target
from rules.anime2030.turns import health
from rules.board import Prompt


@dataclass(frozen=True)
class Answer:
    label: str
    move: str
    values: dict[str, Any] = field(default_factory=dict)
    target: Target | None = None  # if it is a success roll
    time: str = ""


@dataclass(frozen=True)
class Question:
    """A prompt's detail. The first answer is the usual one."""

    fighter: str
    hint: str
    answers: list[Answer]
    extra: Any = None


@dataclass(frozen=True)
class Fazing:
    attacker: str
    bonus: int
    most: int


def _ask(state: AnimeState, id: str, kind: str, title: str, question: Question, optional: bool = False) -> Prompt:
    heroes = [question.fighter] if question.fighter in state.heroes and kind not in ("knockback", "shove") else []
    first = question.answers[0]
    default = None if optional else (first.move, {"prompt": id, **first.values})
    return Prompt(id, kind, heroes, question, title, default, optional, travels=kind == "turn")


def _turn(state: AnimeState, fighter: Fighter) -> Question:
    """Its extra is each opponent, and whether they hold a weapon."""
    condition, answers = fighter.condition, []
    victims = {other.id: bool(held(other)) for other in opponents(state, fighter)}
    if condition.prone and not is_lame(fighter):
        acrobatics = fighter.sheet.skill(ACROBATICS) if condition.thrown else None
        answers.append(Answer("Spring up" if acrobatics else "Get up", "get-up", target=acrobatics))
    if attacks := usable(fighter):
        answers.append(Answer("Attack", "attack", {"attack": min(attacks, key=int), "victim": next(iter(victims))}))
    if condition.dropped:
        answers.append(Answer("Pick up", "pick-up"))
    hint = "Spring up and still act, or take the turn to rise" if condition.thrown else ""
    if condition.prone and is_lame(fighter):
        hint = "Crippled, and fighting from the ground"
    return Question(fighter.id, hint, [*answers, Answer("Pass", "pass")], victims)


def _defence(state: AnimeState, fight: Fight, blow: Blow) -> Question:
    attacker, defender = fighters(state)[blow.attacker], fighters(state)[blow.victim]
    answers = [Answer(t.name, "defend", {"defence": key}, t) for key, t in defences(state, fight, blow).items()]
    fazing = Fazing(attacker.id, distraction_against(fight, defender, attacker), distraction_of(defender))
    hint = f"{attacker.name} aims at the {blow.location}"
    return Question(defender.id, hint, [*answers, Answer("Take it", "defend", {"defence": "none"})], fazing)


def _knockback(blow: Blow, due: bool) -> Question:
    down, up = (hexes(blow.damage, blow.attack.double_knockback, way) for way in (False, True))
    answers = [Answer(f"Back {knockback.in_hexes(down)}", "knock-back")] if down else []
    if up > down:
        answers.append(Answer(f"Round up to {knockback.in_hexes(up)}", "knock-back", {"rounding": "up"}))
    if due:
        answers.append(Answer("No knockback", "knock-back", {"rounding": "none"}))
    return Question(blow.victim, knockback.working(blow), answers)


def _step(state: AnimeState, fight: Fight, step: Step) -> Prompt:
    fighter, blow = step.fighter, fight.blow
    if blow and step.kind == "defend":
        title, question = "Defend", _defence(state, fight, blow)
    elif blow and step.kind == "damage":
        hint = f"{blow.attack.summary}, to {fighters(state)[blow.victim].name}’s {blow.location}"
        title, question = "Roll damage", Question(fighter.id, hint, [Answer(f"Roll {blow.attack.damage}", "damage")])
    elif blow:
        title, question = "Knockback", _knockback(blow, due=True)
    elif step.kind == "turn":
        title, question = "Take a turn", _turn(state, fighter)
    else:
        title, hint = (
            ("Stay conscious", "At 0 HP or less")
            if step.kind == "hold-on"
            else ("Recover", "Stunned, so this turn is lost. A success ends the stun")
        )
        question = Question(fighter.id, hint, [Answer("Roll HT", step.kind, target=health(fighter))])
    return _ask(state, step.prompt, step.kind, title, question)


def _job(state: AnimeState, fight: Fight | None, hero: Fighter, job: Job, referee: bool) -> list[Prompt]:
    """It holds nobody up. Its extra is the steps so far."""
    network = state.table.network(job.network)
    if network is None:
        return []
    barred = why_helpless(hero) or ("" if referee else why_not_now(state, fight, hero))
    steps = {} if barred else hacking.options(hero, job, network, state.settings)
    answers = [Answer(step.label, "hack", {"step": key}, step.target, step.time) for key, step in steps.items()]
    answers.append(Answer("Pull the plug" if job.inside else "Give up", "abandon-job"))
    hint = f"{describe(network, state.settings)} · {duration(job.elapsed)} so far. {barred}".strip()
    return [_ask(state, job.prompt, "job", f"Hack {network.name}", Question(hero.id, hint, answers, job.done), True)]


def prompts(state: AnimeState, fight: Fight | None, referee: bool) -> list[Prompt]:
    found = []
    if fight and (step := next_step(state, fight)):
        found.append(_step(state, fight, step))
    if fight and fight.glancing:
        offer = _knockback(fight.glancing, due=False)
        found.append(_ask(state, knockback.offer_id(fight), "shove", "Knock back anyway", offer, optional=True))
    for hero in (hero for hero in state.heroes.values() if hero.on_stage):
        for called in hero.condition.called:
            question = Question(hero.id, called.reason, [Answer("Roll", "answer-check", target=called.target)])
            found.append(_ask(state, called.prompt, "check", f"Roll {called.target.name}", question))
        if hero.condition.job:
            found += _job(state, fight, hero, hero.condition.job, referee)
    return [prompt for prompt in found if referee or prompt.heroes]
