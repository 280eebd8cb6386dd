"""What still waits for an answer, when heroes and foes come and go between moves."""

from rules.roboteam.state import Redemption, Table, TeamState, TeamTurn, Test, answering, is_dying, no_redemption


def still_waiting(state: TeamState, on_hold: bool = False) -> Table:
    """The table, without what no longer applies because someone has left, fallen or been healed.

    A test, a redemption scene or a decree is put on hold while its hero is on the bench or in the bin, or its foe is
    hidden. `on_hold` includes those.
    """
    table, heroes = state.table, state.heroes
    present = {id for id, hero in heroes.items() if hero.on_stage}
    dying = {id for id in present if is_dying(heroes[id])}
    able = present - dying

    def held(id: str) -> bool:
        return on_hold and (id not in heroes or heroes[id].absence == "benched")

    def stands(test: Test) -> bool:
        if test.rescuing:
            return test.rescuing in dying and (test.hero in able or test.hero == test.rescuing)
        foe = state.foes.get(test.foe)
        if test.foe and (foe is None or foe.friendly or not (foe.on_stage or on_hold)):
            return False
        return test.hero in able or held(test.hero)

    def goes_on(scene: Redemption) -> bool:
        if scene.valid:
            return scene.hero in present or held(scene.hero)
        return scene.hero in able and not no_redemption(heroes[scene.hero])

    return Table(
        requests=[request for request in table.requests if request.hero in able],
        tests=list(filter(stands, table.tests)),
        pep_talks=[talk for talk in table.pep_talks if talk.hero in able and talk.to in present],
        redemptions=list(filter(goes_on, table.redemptions)),
        dying=[id for id in table.dying if id in dying],
        solo=[w for w in table.solo if (heroes[w.hero].gone == "lost" if w.hero in heroes else on_hold)],
        rest=table.rest,
    )


def open_test(turn: TeamTurn, prompt: str) -> Test:
    return answering(still_waiting(turn.state).tests, prompt)
