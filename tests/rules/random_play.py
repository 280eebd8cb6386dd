"""An evening of random play: moves by anyone, mixed with the changes that the apps make between moves."""

from dataclasses import replace
from random import Random

from rules.shojo.checks import LABELS
from rules.shojo.sheets import DAMAGE_RULES, KINDS
from rules.shojo.state import GATES
from tests.rules.bare_table import REFEREE, player
from tests.rules.table import Game, foe, hero

HEROES = ["ai", "bo", "cy", "di"]
FOES = ["imp", "rex", "sphinx", "lurker"]
FORMS = ["everyday", "everyday", "henshin", "mecha", "mecha"]
# The lurker is never revealed, and the sphinx's numbers never are. No honest total comes near these.
SECRETS = ["lurker", "riddle", "77001", "77002", "77003", "77004"]


def _foe(random, id):
    if id in ("sphinx", "lurker"):
        numbers = {"score": 77001, "second": 77002, "defence": 77003, "stamina": 77004}
        names = dict.fromkeys(("score_name", "second_name", "defence_name"), "Riddle")
        return foe(id, visibility="secret" if id == "sphinx" else "hidden", **numbers, **names)
    return foe(
        id,
        random.randint(0, 60),
        random.choice(["secret", "open"]),
        kind=random.choice(list(KINDS)),
        stamina=random.randint(1, 12),
        second=random.choice([None, 30]),
        damage=random.choice(list(DAMAGE_RULES)),
        mega=random.random() < 0.3,
    )


def _hero(random, id):
    return hero(id, random.randint(0, 30), random.randint(0, 30), random.choice(FORMS))


def _meddle(random, game):
    state = game.state
    ours, theirs = random.choice(HEROES), random.choice(FOES)
    if ours not in state.heroes:
        game.add(_hero(random, ours))
    if theirs not in state.foes:
        game.add(_foe(random, theirs))
    match random.randrange(8):
        case 0:
            game[ours].benched = not game[ours].benched
        case 1:
            game[ours].sheet = game[ours].sheet.model_copy(update={"stamina": random.randint(1, 8)})
        case 2:
            game[theirs].sheet = _foe(random, theirs).sheet
        case 3:
            game[theirs].friendly = not game[theirs].friendly
        case 4 if theirs != "lurker":
            game[theirs].visibility = random.choice(["hidden", "secret", "secret" if theirs == "sphinx" else "open"])
        case 5:
            del state.foes[theirs]
        case 6:
            del state.heroes[ours]
        case 7:
            setting = random.choice(["henshin_heroes", "players_roll"])
            state.settings = state.settings.model_copy(update={setting: not getattr(state.settings, setting)})


def _move(random, game):
    """A move with every field that any move has. Each takes its own, and many are refused."""
    board, pick = game.board(), random.choice
    answers = {"share": "share", "roll": "roll-side", "sensei": "rule-on-sensei"}
    answers["check"] = pick(["answer-check"] * 3 + ["drop-check"])
    waiting = [(answers[p.kind], p.id, p.heroes) for p in board.prompts if p.kind in answers]
    others = "check call-check call-check transform transform-all set-gate choose place place"
    others += " gang-up allow-merge merge split heal set-stamina set-round set-countdown"
    roll = [("roll", board.stage.prompt, [])] * 6
    merged = [(name, "", merge.pilots) for merge in board.stage.merges for name in ("split", "set-countdown")]
    move, prompt, heroes = pick(roll + waiting * 4 + merged + [(name, "", HEROES) for name in others.split()])
    own = pick(heroes or HEROES)
    abilities = {"choose": ["shojo", "shonen", "score", "second"], "call-check": ["any", "any", "attack", "sensei"]}
    typed = {
        "prompt": prompt,
        "hero": own,
        "pilot": own,
        "fighter": pick([own, pick(FOES)]),
        "pilots": pick([board.stage.pilots, random.sample(HEROES, 2)]),
        "ability": pick(abilities.get(move, [*LABELS, "attack", "sensei"])),
        "form": pick(FORMS),
        "gate": pick(list(GATES)),
        "place": pick(["1", "1", "2", "2", "aside", "fled"]),
        "how": pick(["ask", "ask", "roll", "secret"]),
        "fit": pick(["fully", "partly", "not"]),
        "allowed": True,
        "round": board.stage.round,
        "rounds": random.randint(1, 3),
        "stamina": random.randint(0, 6),
        "dice": pick([""] * 6 + ["3 5", "7"]),
        "split": pick([{}, {}, {id: random.randint(0, 2) for id in HEROES + FOES}]),
        "heroes": random.sample(HEROES, 2) if move == "call-check" else pick([{}, {}, {"2": "2 2"}]),
        "foes": pick([{}, {}, {"1": "6 1"}]),
    }
    return move, pick([REFEREE, REFEREE if move == "roll" else player(own)]), typed


def evening(seed, players_roll, moves=40):
    """Yields the game, and the next move to try on it."""
    random = Random(seed)
    cast = [_hero(random, id) for id in HEROES] + [_foe(random, id) for id in FOES if id != "sphinx" or seed % 2]
    game = Game(*cast, seed=seed, players_roll=players_roll).start(gate=random.choice(list(GATES)))
    for _ in range(moves):
        if random.random() < 0.3:
            _meddle(random, game)
        yield game, *_move(random, game)


def without_the_lurker(state):
    return replace(state, foes={id: figure for id, figure in state.foes.items() if id != "lurker"})
