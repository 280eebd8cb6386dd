"""Rolling a round: every clash at once by the referee, or each as its players roll."""

from pydantic import Field

from rules.dice import Throw, read_faces
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Line, Score
from rules.shojo.clash import Gang, Side, damage_dealt, line_up
from rules.shojo.fighters import Clash, changing_aside, clashes, gang_name, is_secret
from rules.shojo.forms import complete_change
from rules.shojo.merging import count_down
from rules.shojo.results import ClashResult, SideResult
from rules.shojo.sharing import settle_shares, take_damage
from rules.shojo.state import Fight, ShojoState, ShojoTurn, the_fight
from rules.state import stale


def unrolled(state: ShojoState, fight: Fight) -> list[Clash]:
    return [clash for clash in clashes(state, fight) if clash.joined]


def can_roll(state: ShojoState, fight: Fight, lined_up: list[Clash]) -> bool:
    return bool(any(clash.joined for clash in lined_up) or changing_aside(state, fight) or fight.fought)


def side_prompt(fight: Fight, clash: Clash) -> str:
    return f"{fight.prompt}-{clash.number}"


def sides(state: ShojoState, clash: Clash) -> tuple[Side, Side]:
    return line_up(clash.heroes, clash.foes, state.settings), line_up(clash.foes, clash.heroes, state.settings)


def _resolve(turn: ShojoTurn, fight: Fight, clash: Clash, heroes_typed: str, foes_typed: str) -> None:
    heroes, foes = sides(turn.state, clash)
    earlier = fight.typed.pop(clash.number, "")
    if not foes_typed and len(earlier.split()) == foes.dice:  # else the line-up has changed since they were typed
        foes_typed = earlier
    ours = turn.dice.throw(heroes.dice, 6, heroes_typed, f"The side of {clash.heroes[0].name}")
    theirs = turn.dice.throw(foes.dice, 6, foes_typed, f"The side of {clash.foes[0].name}")

    def result(gang: Gang, side: Side, throw: Throw, other: Side, other_throw: Throw) -> SideResult:
        name, plural = gang_name(turn.state, fight, gang)
        deals = damage_dealt(side, throw.faces, other, other_throw.faces)
        members, secret = [member.id for member in gang], is_secret(turn.state, gang)
        return SideResult(name=name, members=members, plural=plural, secret=secret, side=side, throw=throw, deals=deals)

    outcome = ClashResult(
        figure=clash.foes[0].id,
        round=fight.round,
        clash=int(clash.number),
        heroes=result(clash.heroes, heroes, ours, foes, theirs),
        foes=result(clash.foes, foes, theirs, heroes, ours),
    )
    turn.events.append(outcome)
    fight.last = sorted([*(fight.last if fight.fought else []), outcome], key=lambda result: result.clash)
    fight.fought += outcome.heroes.members + outcome.foes.members
    take_damage(turn, fight, clash.foes, outcome.heroes.deals)
    take_damage(turn, fight, clash.heroes, outcome.foes.deals)


def _finish(turn: ShojoTurn, fight: Fight) -> None:
    """End the round, whose last clash is rolled."""
    if not fight.fought:
        fight.last = []
        turn.note("round", f"Round {fight.round} passes without a clash.")
    for hero in changing_aside(turn.state, fight):
        complete_change(turn, hero)
    count_down(turn, fight)
    fight.round += 1
    fight.prompt = turn.new_prompt()
    fight.called, fight.fought, fight.choices, fight.typed = False, [], {}, {}


class Roll(Move):
    """The referee's main action: accept any shares as they stand, then roll the round or call for its dice."""

    referee_only = True
    prompt: str
    split: dict[str, Score] = Field({}, title="A share")
    # Real dice, by clash.
    heroes: dict[str, Line] = Field({}, title="The dice")
    foes: dict[str, Line] = Field({}, title="The dice")
    for_all: bool = False  # do not wait for the players

    def apply(self, turn: ShojoTurn) -> None:
        state, fight = turn.state, the_fight(turn)
        if self.prompt != fight.prompt:
            raise stale()
        accepted = bool(fight.shares)
        settle_shares(turn, fight, self.split)
        waiting = unrolled(state, fight)
        if not can_roll(state, fight, waiting):
            if accepted:
                fight.prompt = turn.new_prompt()
                return
            raise Refusal("Nobody has an opponent. Put both sides in a clash, or end the fight.")

        calling = state.settings.players_roll and not fight.called and not self.for_all
        for clash in waiting:
            heroes, foes = self.heroes.get(clash.number, ""), self.foes.get(clash.number, "")
            if heroes or not calling or not any(member.id in state.heroes for member in clash.heroes):
                _resolve(turn, fight, clash, heroes, foes)
            elif foes:
                faces = read_faces(foes, sides(state, clash)[1].dice, 6, f"The side of {clash.foes[0].name}")
                fight.typed[clash.number] = " ".join(map(str, faces))
        if unrolled(state, fight):
            fight.called, fight.prompt = True, turn.new_prompt()
            turn.note("round", f"The referee calls for the dice of round {fight.round}.")
        else:
            _finish(turn, fight)


class RollSide(Move):
    """Any member rolls for their side, and the clash is settled there and then."""

    prompt: str
    dice: Line = Field("", title="The dice")

    def apply(self, turn: ShojoTurn) -> None:
        fight = the_fight(turn)
        clash = next((c for c in unrolled(turn.state, fight) if side_prompt(fight, c) == self.prompt), None)
        if clash is None or not fight.called:
            raise stale()
        turn.require_control(*(member.id for member in clash.heroes))
        _resolve(turn, fight, clash, self.dice, "")
        if not unrolled(turn.state, fight):
            _finish(turn, fight)
