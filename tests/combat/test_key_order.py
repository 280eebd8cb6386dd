"""PostgreSQL sorts a document's keys, while a remembered state keeps them as they were written. Play must not care."""

from copy import deepcopy

import pytest

from rules.protocol import RuleSet
from rules.registry import RULE_SETS
from tests.archive.worlds import World


def _backwards(value):
    if isinstance(value, dict):
        return {key: _backwards(item) for key, item in reversed(value.items())}
    return [_backwards(item) for item in value] if isinstance(value, list) else value


def reordered(state):
    def stored(model):
        return model and model.model_validate(_backwards(model.model_dump(mode="json")))

    state = state.fork()
    state.table, state.fight = stored(state.table), stored(state.fight)
    for figure in (*state.heroes.values(), *state.foes.values()):
        figure.condition = stored(figure.condition)
    return state


@pytest.mark.parametrize("game", RULE_SETS)
def test_no_move_or_board_depends_on_the_order_of_stored_keys(db, monkeypatch, game):
    run, compared = RuleSet.run, []

    def both_ways(rules, state, actor, step, dice):
        same_dice = deepcopy(dice)
        after, events = run(rules, state, actor, step, dice)
        assert (after, events) == run(rules, reordered(state), actor, step, same_dice)
        assert rules.board(after, True) == rules.board(reordered(after), True)
        compared.append(step)
        return after, events

    monkeypatch.setattr(RuleSet, "run", both_ways)
    World(2, [game], moves=60)
    assert len(compared) > 20
