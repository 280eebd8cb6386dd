"""What frames the tests: a fight's start and end, an episode's, and what follows from any change."""

from rules.protocol import Move
from rules.roboteam.honor import close_scene
from rules.roboteam.state import POINTS, Fight, Table, TeamState, TeamTurn, Test, Waiting, can_act, is_dying


class Setup(Move):
    referee_only = True

    def apply(self, turn: TeamTurn) -> None:
        turn.state.fight = Fight()


def end_fight(turn: TeamTurn) -> None:
    """A rest is offered after every fight of this game, and after another game's if anyone is tired."""
    state = turn.state
    state.table.tests = [test for test in state.table.tests if not test.foe]
    if state.fight or any(hero.condition.fatigue for hero in state.heroes.values() if can_act(hero)):
        state.table.rest = turn.new_prompt()


def end_episode(turn: TeamTurn) -> None:
    for scene in list(turn.state.table.redemptions):
        close_scene(turn, scene)
    turn.state.table.pep_talks = []


def start_episode(turn: TeamTurn) -> None:
    """Leftover points do not carry over. Fatigue does."""
    end_episode(turn)
    heroes = [hero for hero in turn.state.heroes.values() if not hero.gone]
    for hero in heroes:
        hero.condition.fate = hero.condition.booster = POINTS
        hero.condition.redeemed = False
    if heroes:
        turn.note("points", f"Each hero is dealt {POINTS} Fate and {POINTS} Booster.")


def still_waiting(state: TeamState) -> Table:
    """The table, without what no longer applies because someone has left, fallen or been healed."""
    table, heroes = state.table, state.heroes
    present = {id for id, hero in heroes.items() if hero.on_stage}
    able = {id for id in present if can_act(heroes[id])}

    def stands(test: Test) -> bool:
        if test.rescuing:
            return test.rescuing in present - able and (test.hero in able or test.hero == test.rescuing)
        return test.hero in able and (not test.foe or (test.foe in state.foes and state.foes[test.foe].on_stage))

    return Table(
        requests=[request for request in table.requests if request.hero in able],
        tests=[test for test in table.tests if stands(test)],
        pep_talks=[talk for talk in table.pep_talks if talk.hero in able and talk.to in present],
        redemptions=[scene for scene in table.redemptions if scene.hero in present],
        dying=[waiting for waiting in table.dying if waiting.hero in present - able],
        solo=[waiting for waiting in table.solo if waiting.hero in heroes and heroes[waiting.hero].gone == "lost"],
        rest=table.rest,
    )


def settle(turn: TeamTurn) -> None:
    table = turn.state.table = still_waiting(turn.state)
    for hero in turn.state.heroes.values():
        if hero.on_stage and is_dying(hero) and all(waiting.hero != hero.id for waiting in table.dying):
            table.dying.append(Waiting(prompt=turn.new_prompt(), hero=hero.id))
            turn.note("dying", f"{hero.name} has no Spirit left, and is dying!", hero)
