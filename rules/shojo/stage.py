"""The fight as an audience sees it: the last round, the next line-up, and what the referee does next."""

from dataclasses import dataclass
from typing import Literal
from zlib import crc32

from pydantic_core import to_json

from rules.shojo.clash import Gang, Side, can_hurt
from rules.shojo.fighters import Clash, clashes, gang_name, holds, is_secret, is_standing
from rules.shojo.merging import free_pilots
from rules.shojo.results import SeenSide
from rules.shojo.rounds import can_roll, sides
from rules.shojo.state import GATES, Fight, Gate, Merge, ShojoState, figures

Step = Literal["roll", "call", "roll-rest", "accept", "gang-up", "idle", "no-foes", "won", "lost", "both-fall"]


@dataclass(slots=True)
class Corner:
    name: str
    members: list[str]
    side: Side | None  # None where it has a secret in it, or no opponent


@dataclass(slots=True)
class Matchup:
    number: str
    heroes: Corner | None
    foes: Corner | None
    stalemate: bool


@dataclass(slots=True)
class Stage:
    round: int
    prompt: str
    step: Step
    sharing: bool
    last_round: int
    last: list[tuple[SeenSide, SeenSide]]
    matchups: list[Matchup]
    places: list[str]  # the clashes in use, and a new one
    gate: Gate
    gates: dict[Gate, str]
    may_merge: bool
    merges: list[Merge]
    pilots: list[str]  # who could merge now
    mark: str  # for the referee: it changes whenever the odds may have

    @property
    def verdict(self) -> str:
        return self.step if self.step in ("won", "lost", "both-fall") else ""


def _stalemate(state: ShojoState, fight: Fight, number: str, chosen: tuple[Side, Side]) -> bool:
    """Judged on this round's choices and on the usual ones, since a choice lasts only a round."""
    usual = clashes(state, fight.model_copy(update={"choices": {}})) if fight.choices else []
    line_ups = [chosen, *(sides(state, each) for each in usual if each.number == number)]
    return not any(can_hurt(heroes, foes) or can_hurt(foes, heroes) for heroes, foes in line_ups)


def _matchup(state: ShojoState, fight: Fight, clash: Clash, referee: bool) -> Matchup:
    def corner(gang: Gang, side: Side) -> Corner | None:
        visible = clash.joined and (referee or not is_secret(state, gang))
        return (
            Corner(gang_name(state, fight, gang)[0], [m.id for m in gang], side if visible else None) if gang else None
        )

    heroes, foes = sides(state, clash)
    stalemate = referee and clash.joined and _stalemate(state, fight, clash.number, (heroes, foes))
    return Matchup(clash.number, corner(clash.heroes, heroes), corner(clash.foes, foes), stalemate)


def _step(state: ShojoState, fight: Fight, lined_up: list[Clash]) -> Step:
    present = [figure for figure in figures(state).values() if figure.on_stage]
    standing = {figure.friendly for figure in present if is_standing(fight, figure)}
    if can_roll(state, fight, lined_up) and (len(standing) == 2 or fight.fought):
        return "roll-rest" if fight.called else "call" if state.settings.players_roll else "roll"
    if fight.shares:
        return "accept"
    if all(figure.friendly for figure in present):
        return "no-foes"
    if len(standing) < 2 and any(figure.friendly for figure in present):
        return "won" if True in standing else "lost" if standing else "both-fall"
    return "gang-up" if any(c.heroes for c in lined_up) and any(c.foes for c in lined_up) else "idle"


def _mark(state: ShojoState, fight: Fight) -> str:
    cast = [(f.id, f.name, f.absence, f.friendly, f.sheet, f.condition) for f in figures(state).values()]
    by_figure = [sorted(each.items()) for each in (fight.gates, fight.places, fight.choices)]
    rest = fight.model_dump_json(exclude={"last", "prompt", "called", "typed", "gates", "places", "choices"})
    parts = [state.settings, by_figure, rest, cast]
    return f"{crc32(to_json(parts)):x}"


def stage(state: ShojoState, fight: Fight, referee: bool) -> Stage:
    lined_up = clashes(state, fight)
    used = {clash.number for clash in lined_up}
    fresh = next(str(number) for number in range(1, len(used) + 2) if str(number) not in used)
    return Stage(
        round=fight.round,
        prompt=fight.prompt,
        step=_step(state, fight, lined_up),
        sharing=referee and bool(fight.shares),
        last_round=fight.last[0].round if fight.last else 0,
        last=[(result.heroes.seen(referee), result.foes.seen(referee)) for result in fight.last],
        matchups=[_matchup(state, fight, clash, referee) for clash in lined_up],
        places=sorted({*used, fresh}, key=int),
        gate=fight.gate,
        gates=GATES,
        may_merge=fight.may_merge,
        merges=[merge for merge in fight.merges if holds(state, merge)],
        pilots=free_pilots(state, fight),
        mark=_mark(state, fight) if referee else "",
    )
