"""What frames the tests: a fight's start and end, an episode's, and what follows from any change."""

from rules.protocol import Move
from rules.roboteam.honor import close_scene
from rules.roboteam.state import POINTS, Fight, TeamTurn, can_act, is_dying
from rules.roboteam.testing import take_failure
from rules.roboteam.waiting import still_waiting


class Setup(Move):
    referee_only = True

    def apply(self, turn: TeamTurn) -> None:
        turn.state.fight, turn.state.table.rest = Fight(), ""


def end_fight(turn: TeamTurn) -> None:
    """A rest is offered after every fight of this game, and after another game's if anyone is tired."""
    state = turn.state
    for test in still_waiting(state).tests:
        if test.foe and test.failure and can_act(state.heroes[test.hero]):  # Dice that are down still count.
            take_failure(turn, test)
    state.table.tests = [test for test in state.table.tests if not test.foe]
    if state.fight or any(hero.condition.fatigue for hero in state.heroes.values() if can_act(hero)):
        state.table.rest = turn.new_prompt()


def end_episode(turn: TeamTurn) -> None:
    table = turn.state.table
    for scene in [scene for scene in table.redemptions if scene.valid and scene.hero in turn.state.heroes]:
        close_scene(turn, scene)
    table.redemptions, table.pep_talks = [], []
    table.tests = [test for test in table.tests if test.foe or test in still_waiting(turn.state).tests]


def start_episode(turn: TeamTurn) -> None:
    """Leftover points do not carry over. Fatigue does."""
    end_episode(turn)
    heroes = [hero for hero in turn.state.heroes.values() if not hero.gone]
    for hero in heroes:
        hero.condition.fate = hero.condition.booster = POINTS
        hero.condition.redeemed = False
    if heroes:
        turn.note("points", f"Each hero is dealt {POINTS} Fate and {POINTS} Booster.")


def settle(turn: TeamTurn) -> None:
    table = turn.state.table = still_waiting(turn.state, on_hold=True)
    for hero in turn.state.heroes.values():
        if hero.on_stage and is_dying(hero) and hero.id not in table.dying:
            table.dying.append(hero.id)
            turn.note("dying", f"{hero.name} has no Spirit left, and is dying!", hero)
