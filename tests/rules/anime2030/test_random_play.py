"""Whatever happens, the fight can go on, and the players learn no secret."""

from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rules.anime2030 import ANIME2030
from rules.anime2030.measures import read_distance, read_time
from rules.anime2030.sheets import Sheet
from rules.anime2030.state import Condition, Fight, fighters, is_up
from rules.refusal import Refusal
from rules.state import Figure
from tests.rules.anime2030.random_play import SECRETS, free_move, offered_move, secret_sheet
from tests.rules.anime2030.table import fight
from tests.rules.table import seeded


def cast(random, game):
    for id in ("ai", "bo"):
        game.add(Figure(id, id.title(), *ANIME2030.roll_hero(game.dice, "", None).build(None)))
    for id in ("rex", "imp"):
        sheet = random.choice(ANIME2030.bestiary).sheet
        game.add(Figure(id, id.title(), sheet, Condition(), False, random.choice(["open", "secret"])))
    return game


def meddle(random, game):
    """What the apps change between moves."""
    figure = game[random.choice(["ai", "bo", "rex", "imp"])]
    match random.randrange(4):
        case 0:
            figure.sheet = random.choice([*(foe.sheet for foe in ANIME2030.bestiary), Sheet(attacks={}, st=0)])
        case 1 if figure.id in game.state.heroes:
            figure.benched = not figure.benched
        case 2 if figure.id in game.state.foes:
            figure.visibility = random.choice(["hidden", "secret", "open"])
        case 3 if figure.id in game.state.foes:
            figure.friendly = not figure.friendly


@seeded(30)
@given(st.integers(0, 10**6))
def test_what_is_offered_is_accepted_and_a_fight_with_two_sides_always_offers_something(seed):
    random = Random(seed)
    game, answered = cast(random, fight(seed=seed)), set()
    for id, visibility in (("sphinx", "secret"), ("lurker", "hidden")):
        game.add(Figure(id, id.title(), Sheet(**secret_sheet()), Condition(), False, visibility))
    for _ in range(60):
        if random.random() < 0.15:
            meddle(random, game)
        board = game.board()
        if len({one.friendly for one in fighters(game.state).values() if is_up(one)}) == 2:
            assert board.stage.prompt in [prompt.id for prompt in board.prompts if prompt.title and prompt.default]
        assert answered.isdisjoint(prompt.id for prompt in board.prompts)
        if board.prompts and random.random() < 0.7:
            move, typed = offered_move(random, board)
            game.play(move, **typed)
            answered.add(typed["prompt"])
        else:
            move, typed = free_move(random, board)
            with suppress(Refusal):
                game.play(move, **typed)
        assert Fight.model_validate_json(game.state.fight.model_dump_json()) == game.state.fight
        seen = f"{game.board(referee=False)} {[event.tell(False) for event in game.events if not event.secret]}"
        assert [secret for secret in SECRETS if secret in seen.lower()] == []


@seeded(15)
@given(st.integers(0, 10**6))
def test_defaults_alone_play_a_fight_to_its_end(seed):
    game = cast(Random(seed), fight(seed=seed))
    for _ in range(2000):
        if game.board().stage.verdict:
            return
        move, typed = game.prompt().default
        game.play(move, **typed)
    raise AssertionError("The fight never ends.")


@seeded(300)
@given(st.text("0123456789.,: -kmsh٣²", max_size=12))
def test_any_typing_is_read_or_refused(typed):
    with suppress(Refusal):
        assert read_distance(typed)[0] >= 0
    with suppress(Refusal):
        assert read_time(typed) >= 0
