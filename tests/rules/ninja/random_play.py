"""Moves picked at random: mostly what a board offers, and now and then anything at all."""

from rules.ninja.attributes import ATTRIBUTES
from rules.ninja.by_hand import NUMBERS

UNASKED = "orders wield wear rest care mend pass-time set-number ask-test call-test roll-control play-round play-on"


def offered(random, prompt):
    """One of the answers that a prompt offers. None of them may be refused."""
    choice, pick = prompt.detail, random.choice
    if prompt.kind in ("request", "asked"):
        terms = {"against": choice.usual or pick(["stranger", "difficulty"]), "number": 3, "fits": True}
        return pick(["allow-test", "allow-test", "drop-test"]), {"prompt": choice.prompt, **terms}
    name, values = prompt.default
    if not (choice and choice.ways) or random.random() < 0.2:
        return name, dict(values)
    way = pick(choice.ways)
    values = {**values, "technique": way.id, "techniques": way.id, "die": pick(["", "", "3"])}
    if prompt.kind == "attack":
        aim = {"target": pick(choice.targets).id, "part": "knee" * way.aims}
        return pick(["attack"] * 8 + ["advance", "hold"]), values | aim
    return name, values | {"yields": random.random() < 0.2}


def anything(random, board):
    """A move that may well be refused."""
    pick, ids = random.choice, list(board.cards)
    name = pick(UNASKED.split())
    goal = pick(["", "join", "obey"])
    return name, {
        "prompt": board.stage.prompt if board.stage else "",
        "fighter": pick(ids),
        "against": pick([*ids, "stranger", "difficulty"]),
        "goal": goal,
        "attribute": "beauty" if goal else pick(list(ATTRIBUTES)),
        "orders": pick(["ask", "ask", "always", "never"]),
        "weapon": pick(["", "1"]),
        "costume": pick(["", "1"]),
        "hours": pick([3, 30]),
        "number": pick(list(NUMBERS)) if name == "set-number" else 3,
        "value": pick([0, 1, 10, 12, 25]),
        "below": pick([15, 1000]),
        "dice": dict.fromkeys(ids, "4") if random.random() < 0.5 else {},
    }
