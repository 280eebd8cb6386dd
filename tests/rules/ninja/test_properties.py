from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.ninja import NINJA
from rules.ninja.sheets import COSTUMES, WEAPONS
from rules.refusal import Refusal
from tests.rules.bare_table import REFEREE, player
from tests.rules.ninja.dojo import Dojo, fighter
from tests.rules.ninja.random_play import anything, offered


def someone(random, id):
    scores = {key: random.randint(0, 4) for key in ("strength", "stamina", "defense", "beauty", "armour")}
    gear = {"weapons": {"1": random.choice(list(WEAPONS.values()))}, "costumes": {"1": COSTUMES["Monk"]}}
    return fighter(id, health=random.choice([5, 14, 40, 110]), **scores, **gear)


def meddle(random, dojo):
    """What happens between moves, outside the rules."""
    hero, foe = (random.choice(list(side.values())) for side in (dojo.state.heroes, dojo.state.foes))
    match random.randrange(5):
        case 0:
            hero.benched = not hero.benched
        case 1:
            foe.visibility = random.choice(["hidden", "secret", "open"])
        case 2:
            foe.friendly = not foe.friendly
        case 3:
            hero.sheet = someone(random, hero.id).sheet.model_copy(update={"techniques": {}, "weapons": {}})
        case 4 if len(dojo.state.foes) > 1:
            del dojo.state.foes[foe.id]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.integers(1, 3), st.integers(1, 3))
def test_random_play_never_gets_stuck_and_all_that_is_offered_is_legal(seed, heroes, foes):
    random = Random(seed)
    ids = [f"h{n}" for n in range(heroes)] + [f"f{n}" for n in range(foes)]
    dojo = Dojo(*(someone(random, id) for id in ids), seed=seed, most_rounds=20)
    for _ in range(60):
        if random.random() < 0.08:
            meddle(random, dojo)
        board, seen = dojo.board(), dojo.board(referee=False)
        owed = [prompt for prompt in board.prompts if not prompt.optional]
        assert owed or not board.stage.contested
        assert all(prompt.title and (prompt.default or prompt.kind == "request") for prompt in owed)
        assert [prompt.id for prompt in seen.prompts] == [prompt.id for prompt in board.prompts if prompt.heroes]
        if board.prompts and random.random() < 0.75:
            prompt = random.choice(board.prompts)
            name, values = offered(random, prompt)
            dojo.do(name, player(*prompt.heroes) if prompt.heroes and name != "allow-test" else REFEREE, **values)
        else:
            with suppress(Refusal):
                name, values = anything(random, board)
                dojo.do(name, **values)
        for event in dojo.events:
            assert NINJA.tell(event.model_dump(mode="json"), False) == event.tell(False)


def test_defaults_alone_play_a_fight_to_its_end():
    dojo = Dojo(fighter("h1", health=20), fighter("h2", health=20), fighter("f", health=30))
    for _ in range(500):
        if dojo.board().stage.verdict:
            break
        name, values = dojo.board().prompts[0].default
        dojo.do(name, **values)
    assert dojo.board().stage.verdict in ("won", "lost")
