"""Cards, the fight and the story, with the secrets left out."""

from dataclasses import dataclass

from rules.anime2030.by_hand import MARKS
from rules.anime2030.creation import ROLES
from rules.anime2030.measures import clock_face
from rules.anime2030.networks import SECURITY, describe, is_high
from rules.anime2030.order import Step, as_it_stands, by_speed, next_step, verdict, why_not_now
from rules.anime2030.prompts import prompts
from rules.anime2030.results import SuccessRoll
from rules.anime2030.sheet_view import marks_of, view_sheet
from rules.anime2030.sheets import LOOKS
from rules.anime2030.state import AnimeState, Fight, Fighter, Network, fighters, hp_of, is_dead
from rules.anime2030.teleporting import VIEWS, most_preparation
from rules.board import Board, Card, Gauge, Tone
from rules.events import Telling

WORDS = {"roles": ROLES, "looks": LOOKS, "marks": MARKS, "security": SECURITY, "views": VIEWS}
_DOING = {
    "turn": "to act",
    "defend": "to defend",
    "damage": "to roll",
    "hold-on": "to roll",
    "recover": "stunned",
    "knockback": "knockback",
}


@dataclass(frozen=True)
class Stage:
    round: int
    order: list[tuple[str, str]]  # each fighter, and "done", "now" or "later"
    recent: list[tuple[Telling, Tone]]
    prompt: str  # the step that the fight waits for
    verdict: str


@dataclass(frozen=True, kw_only=True)
class AnimeBoard(Board):
    clock: int
    clock_face: str
    networks: list[tuple[Network, str, bool]]  # each with its description, and whether it is hard
    waiting: dict[str, str]  # why each hero's player cannot act now, if they cannot
    preparation: dict[str, int | None]  # the most seconds that each teleporter can have had, if there is a limit


def _health(fighter: Fighter) -> str:
    """At 0 HP a fighter may still be up."""
    if fighter.condition.unconscious or is_dead(fighter):
        return "out"
    return Gauge("HP", hp_of(fighter), fighter.sheet.full_hp).word if hp_of(fighter) > 0 else "reeling"


def _status(fighter: Fighter, step: Step | None) -> tuple[str, Tone]:
    if not fighter.on_stage:
        return fighter.absence, ""
    if _health(fighter) == "out":
        return "dead" if is_dead(fighter) else "out", ""
    if step and step.fighter.id == fighter.id:
        return _DOING[step.kind], "waiting"
    if fighter.condition.called:
        return "to roll", "waiting"
    if marks := marks_of(fighter):
        return MARKS[marks[0]].split()[0], "bad"
    return "hacking" if fighter.condition.job else "", ""


def _card(state: AnimeState, fighter: Fighter, step: Step | None, referee: bool) -> Card:
    health, (status, tone) = _health(fighter), _status(fighter, step)
    marks = [MARKS[mark] for mark in marks_of(fighter)]
    if not referee and fighter.visibility != "open":
        return Card(fighter.id, fighter.name, health, status, tone, " · ".join([health, *marks]))
    view = view_sheet(fighter, state.settings)
    subtitle = " · ".join(marks) or fighter.sheet.look
    return Card(fighter.id, fighter.name, health, status, tone, subtitle, gauge=view.gauge, detail=view)


def _stage(state: AnimeState, fight: Fight, step: Step | None, referee: bool) -> Stage:
    order = [
        (one.id, "now" if step and one.id == fight.current else "done" if one.id in fight.acted else "later")
        for one in by_speed(state)
    ]
    recent: list[tuple[Telling, Tone]] = [
        (e.tell(referee), ("good" if e.passed else "bad") if isinstance(e, SuccessRoll) else "") for e in fight.recent
    ]
    return Stage(fight.round, order, recent, step.prompt if step else "", verdict(state))


def board(state: AnimeState, referee: bool) -> Board:
    fight = as_it_stands(state, state.fight) if state.fight else None
    step = next_step(state, fight) if fight else None
    seen = [fighter for fighter in fighters(state).values() if referee or fighter.visibility != "hidden"]
    known = [network for network in state.table.networks if referee or not network.secret]
    return AnimeBoard(
        settings=state.settings,
        cards={fighter.id: _card(state, fighter, step, referee) for fighter in seen},
        prompts=prompts(state, fight, referee),
        stage=_stage(state, fight, step, referee) if fight else None,
        clock=state.table.clock,
        clock_face=clock_face(state.table.clock),
        networks=[(one, describe(one, state.settings), is_high(one, state.settings)) for one in known],
        waiting={} if referee else {id: why_not_now(state, fight, hero) for id, hero in state.heroes.items()},
        preparation={
            one.id: most_preparation(state, fight, one)
            for one in seen
            if one.sheet.teleports and (referee or one.visibility == "open")
        },
    )
