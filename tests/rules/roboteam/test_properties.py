"""What holds whatever is played. Any exception but a refusal fails every one of these."""

from copy import copy
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rules.refusal import Refusal
from rules.roboteam import ROBOTEAM
from rules.roboteam.sheets import STATS, Settings
from tests.rules.roboteam.random_play import any_move
from tests.rules.roboteam.table import Game, foe, hero
from tests.rules.table import seeded

seeds = st.integers(0, 2**32)


def meddle(random, game, bin):
    """The changes that the apps make between moves."""
    state = game.state
    figure, enemy = random.choice(list(state.heroes.values())), state.foes[random.choice(["drones", "wraith"])]
    match random.randrange(5):
        case 0:
            figure.benched = not figure.benched and random.random() < 0.5
        case 1:
            figure.sheet = figure.sheet.model_copy(update={"spirit": random.randint(0, 18)})
        case 2 if bin:
            state.heroes |= bin
            bin.clear()
        case 2:
            bin[figure.id] = state.heroes.pop(figure.id)
        case 3:
            enemy.visibility = random.choice(["hidden", "secret", "open"])
        case 4:
            dice, target = random.choice(["percentile", "product"]), random.choice(["printed", "strong"])
            state.settings = Settings(dice=dice, target=target)


def evening(seed):
    """Yields the game after each move that was allowed, with the state before it."""
    random, bin = Random(seed), {}
    foes = foe("drones", "mooks"), foe("wraith", "monster"), foe("lurker", "monster", "hidden")
    game = Game(hero("cy", oath=4), hero("di", ronin=True), *foes, seed=seed)
    for _ in range(80):
        if random.random() < 0.15:
            meddle(random, game, bin)
        before, (move, typed) = game.state, any_move(random, game.board())
        try:
            game.play(move, random.choice([None, None, None, typed["hero"]]), **typed)
        except Refusal:
            continue
        yield game, before, move, typed


def fate(state):
    centre = sum(scene.centre for scene in state.table.redemptions)
    return centre + sum(figure.condition.fate for figure in state.heroes.values())


def booster(state):
    return sum(figure.condition.booster for figure in state.heroes.values())


@seeded(25)
@given(seed=seeds)
def test_points_are_never_created_and_go_only_where_they_are_spent(seed):
    for game, before, move, typed in evening(seed):
        assert booster(before) - booster(game.state) == (typed["points"] if move == "boost" else 0)
        lost = fate(before) - fate(game.state)
        if len(game.state.table.redemptions) < len(before.table.redemptions):
            assert lost >= 0
        else:
            assert lost == (move == "reroll" or (move == "call-deed" and typed["deed"] == "foul"))


@seeded(25)
@given(seed=seeds)
def test_nothing_is_negative_and_fate_never_changes_hands(seed):
    for game, *_ in evening(seed):
        for id in game.state.heroes:
            centre = sum(scene.centre for scene in game.state.table.redemptions if scene.hero == id)
            assert min(game[id].booster, game[id].oath, centre, *game[id].fatigue.values()) >= 0
            assert 0 <= game[id].fate <= 5 - centre
            assert all(game.stat(id, stat) >= 0 for stat in STATS)


@seeded(10)
@given(seed=seeds)
def test_every_default_is_legal_and_fights_and_episodes_can_always_end(seed):
    for game, *_ in evening(seed):
        for move, typed in filter(None, (prompt.default for prompt in game.board().prompts)):
            copy(game).play(move, **typed)
        trial = copy(game)
        trial.run(ROBOTEAM.end_fight)
        trial.run(ROBOTEAM.end_episode)
        assert not trial.state.table.redemptions
        assert not any(test.foe for test in trial.state.table.tests)


@seeded(10)
@given(seed=seeds)
def test_a_hidden_foe_never_reaches_a_player(seed):
    for game, *_ in evening(seed):
        seen = repr((game.board(referee=False), game.said())).lower()
        assert [id for id, enemy in game.state.foes.items() if not enemy.on_stage and id in seen] == []


def test_random_play_makes_every_move():
    made = set()
    for seed in range(25):
        made |= {move for _, _, move, _ in evening(seed)}
    assert made == set(ROBOTEAM.moves)
