"""What holds whatever is played. Any exception but a refusal fails every one of these."""

from contextlib import suppress
from copy import copy, deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.refusal import Refusal
from rules.shojo import SHOJO
from rules.shojo.state import figures
from tests.rules.random_play import SECRETS, evening, without_the_lurker
from tests.rules.table import seeded

pytestmark = pytest.mark.parametrize("players_roll", [False, True], ids=["referee rolls", "players roll"])
seeds = st.integers(0, 2**32)
EVENINGS = 12


def attempt(game, move, by, typed):
    """The refusal, if there is one."""
    try:
        game.play(move, by, **typed)
    except Refusal as refusal:
        return str(refusal)
    return None


@seeded(EVENINGS)
@given(seed=seeds)
def test_stamina_stays_in_range_and_rolls_never_wound_past_it(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        before = figures(game.state)
        attempt(game, move, by, typed)
        for id, card in game.board().cards.items():
            assert 0 <= card.gauge.at_stake <= card.gauge.now <= card.gauge.full
            assert 0 <= game[id].condition.wounds <= max(card.gauge.full, before[id].condition.wounds)


@seeded(EVENINGS)
@given(seed=seeds)
def test_shares_add_up_to_the_damage_unless_the_gang_falls(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        before, shares = game.board().cards, {share.prompt: share for share in game.state.fight.shares}
        if not attempt(game, move, by, typed) and move == "share":
            share = shares[typed["prompt"]]
            members = [id for id in share.members if id in before and before[id].status != "hidden"]
            had = sum(before[id].gauge.now for id in members)
            assert sum(game.stamina(*members)) == max(0, had - share.damage)


@seeded(EVENINGS)
@given(seed=seeds)
def test_play_never_changes_the_state_passed_in(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        state, snapshot = game.state, deepcopy(game.state)
        attempt(game, move, by, typed)
        snapshot.serial += 1  # the table's doing
        assert state == snapshot


@seeded(EVENINGS)
@given(seed=seeds)
def test_states_and_events_survive_json(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        attempt(game, move, by, typed)
        state = game.state
        for model in (state.table, state.fight, *game.events, *(f.condition for f in figures(state).values())):
            assert type(model).model_validate_json(model.model_dump_json()) == model
        assert game.told() == [event.tell(referee=True) for event in game.events]


@seeded(EVENINGS)
@given(seed=seeds)
def test_an_answered_prompt_is_never_asked_again(seed, players_roll):
    answered = set()
    for game, move, by, typed in evening(seed, players_roll):
        board = game.board()
        asked = [board.stage.prompt, *(prompt.id for prompt in board.prompts)]
        assert len(set(asked) - answered) == len(asked)
        if not attempt(game, move, by, typed):
            answered.add(typed["prompt"])


@seeded(EVENINGS)
@given(seed=seeds)
def test_the_referees_main_action_always_moves_on(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        attempt(game, move, by, typed)
        trial, stage = copy(game), game.stage
        if stage.step == "gang-up":
            trial.play("gang-up")
            assert trial.stage.step in ("roll", "call", "roll-rest")
        elif stage.step in ("roll", "call", "roll-rest", "accept"):
            trial.roll()
            after = trial.stage
            assert after.round > stage.round or (stage.step, after.step) == ("call", "roll-rest") or stage.sharing
            assert after.prompt != stage.prompt
        trial.run(SHOJO.end_fight)
        assert trial.state.fight.shares == []


@seeded(EVENINGS)
@given(seed=seeds)
def test_planted_secrets_never_reach_a_player(seed, players_roll):
    for game, move, by, typed in evening(seed, players_roll):
        refusal = attempt(game, move, by, typed)
        board = game.board(referee=False)
        seen = repr((board, game.told(referee=False), None if by.referee else refusal)).lower()
        assert [secret for secret in SECRETS if secret in seen] == []
        assert board == SHOJO.board(without_the_lurker(game.state), False)


def test_random_play_makes_every_move(players_roll):
    made = set()
    for seed in range(40):
        for game, move, by, typed in evening(seed, players_roll):
            with suppress(Refusal):
                game.play(move, by, **typed)
                made.add(move)
    assert made >= set(SHOJO.moves) - (set() if players_roll else {"roll-side"})
