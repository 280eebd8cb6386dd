"""A whole round, or a long stretch, in one move. Nobody spends Ki, and whoever would be asked reacts."""

from pydantic import Field

from rules.events import counted
from rules.ninja.control import roll_control
from rules.ninja.fighters import contested, everyone
from rules.ninja.melee import resolve, strike, usual_target, will_react
from rules.ninja.results import ControlRoll, Exchange, Stretch, Toll
from rules.ninja.rounds import answering
from rules.ninja.state import Fight, NinjaTurn
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Count

MOST_ROLLS = 10_000  # One round can be endless too, with a Stamina in the thousands.
ROLLS_LOGGED = 60


def _step(turn: NinjaTurn, fight: Fight) -> ControlRoll | Exchange:
    fight.real_dice = False
    if not fight.attacker:
        return roll_control(turn, fight, {})
    fighters, blow = everyone(turn.state), fight.strike
    if blow is None:
        target = usual_target(turn.state, fighters[fight.attacker])
        assert target, "Both sides are standing."
        blow = strike(turn, fight, target)
    return resolve(turn, fight, blow, will_react(turn.state, fighters[blow.target.id]))


def _tolls(rolls: list[ControlRoll | Exchange]) -> list[Toll]:
    tolls: dict[str, Toll] = {}
    for roll in rolls:
        if isinstance(roll, Exchange) and (wound := roll.wound):
            target = roll.strike.target
            toll = tolls.setdefault(target.id, Toll(**dict(target), hits=0, before=wound.before, after=0, fall=""))
            toll.hits, toll.after, toll.fall = toll.hits + 1, wound.after, wound.fall or toll.fall
    return list(tolls.values())


def _play_out(turn: NinjaTurn, prompt: str, rounds: int, below: int) -> None:
    fight = answering(turn, prompt)
    if not contested(turn.state):
        raise Refusal("Playing out needs someone standing on each side.")
    first, limit = fight.round, ""
    rolls: list[ControlRoll | Exchange] = []
    while contested(turn.state) and not limit:
        rolls.append(roll := _step(turn, fight))
        if isinstance(roll, Exchange) and roll.wound and roll.wound.after < below:
            break
        if fight.round >= first + rounds:
            limit = f"the limit of {counted(rounds, 'round')}" if below and contested(turn.state) else ""
            break
        if len(rolls) >= MOST_ROLLS:
            limit = f"the limit of {MOST_ROLLS:,} rolls"
    logged = rolls[-ROLLS_LOGGED:]
    event = Stretch(
        first=first,
        last=rolls[-1].round,
        tolls=_tolls(rolls),
        rolls=logged,
        left_out=len(rolls) - len(logged),
        limit=limit,
    )
    turn.events.append(event)
    fight.last = event.model_copy(update={"rolls": []})


class PlayRound(Move):
    referee_only = True
    prompt: str

    def apply(self, turn: NinjaTurn) -> None:
        _play_out(turn, self.prompt, rounds=1, below=0)


class PlayOn(Move):
    """Until a blow leaves someone below this Health."""

    referee_only = True
    prompt: str
    below: Count = Field(title="The Health to stop below")

    def apply(self, turn: NinjaTurn) -> None:
        _play_out(turn, self.prompt, turn.state.settings.most_rounds, self.below)
