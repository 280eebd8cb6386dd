"""What frames play: a fight's start and end, an episode's, the story clock, and what follows from any change."""

from pydantic import Field

from rules.anime2030.measures import clock_face, duration, read_time
from rules.anime2030.order import as_it_stands
from rules.anime2030.state import AnimeTurn, Condition, Fight, fighters
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Name


def settle(turn: AnimeTurn) -> None:
    state = turn.state
    if state.fight:
        state.fight = as_it_stands(state, state.fight)
    for fighter in fighters(state).values():
        condition = fighter.condition
        if condition.shaky_until <= state.table.clock:
            condition.shaky_until = 0
        if condition.burnt_out_until <= state.table.clock:
            condition.burnt_out_until = 0
        if condition.job and not state.table.network(condition.job.network):
            condition.job = None


class Setup(Move):
    referee_only = True

    def apply(self, turn: AnimeTurn) -> None:
        turn.state.fight = Fight(stamp=turn.new_prompt())


def _stand_down(condition: Condition) -> None:
    condition.stunned = condition.prone = condition.thrown = False
    condition.dropped, condition.wielding = [], ""


def mend(condition: Condition) -> None:
    _stand_down(condition)
    condition.injury, condition.crippled, condition.unconscious = 0, [], False


def end_fight(turn: AnimeTurn) -> None:
    if turn.state.fight:
        for hero in turn.state.heroes.values():
            _stand_down(hero.condition)


def start_episode(turn: AnimeTurn) -> None:
    for hero in turn.state.heroes.values():
        if not hero.gone:
            mend(hero.condition)


def continue_episode(turn: AnimeTurn) -> None:
    """Injuries, jobs and the clock all stay as they were."""


def end_episode(turn: AnimeTurn) -> None:
    for hero in turn.state.heroes.values():
        hero.condition.called = []


class MoveClock(Move):
    referee_only = True
    by: Name = Field(title="The time")
    back: bool = False

    def apply(self, turn: AnimeTurn) -> None:
        table, seconds = turn.state.table, read_time(self.by)
        if not seconds:
            raise Refusal("Move the clock by at least a second.")
        if self.back and seconds > table.clock:
            raise Refusal(f"The clock can go back by at most {duration(table.clock)}.")
        table.clock += -seconds if self.back else seconds
        way = "back" if self.back else "on"
        turn.note("clock", f"The story clock moves {way} {duration(seconds)}, to {clock_face(table.clock)}.")
