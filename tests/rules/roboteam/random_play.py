"""Moves at random, most of them legal, chosen from what the Mentor's board shows."""

from rules.roboteam import ROBOTEAM
from rules.roboteam.ratings import RATINGS
from rules.roboteam.sheets import STATS

ANSWERS = {
    "test": "roll roll roll aid aid drop-test answer-for-all",
    "failed": "reroll boost boost fail fail",
    "request": "rate-test",
    "pep talk": "rule-on-pep-talk",
    "plea": "rule-on-redemption",
    "redemption": "call-deed call-deed call-deed end-redemption",
    "dying": "call-rescue",
    "solo": "decree",
    "rest": "rest",
}


def any_move(random, board):
    """A move with every field that any move has. Each takes its own."""
    pick = random.choice
    heroes = [id for id, card in board.cards.items() if card.detail]
    foes = [id for id in board.cards if id not in heroes]
    waiting = [prompt for prompt in board.prompts if prompt.kind in ANSWERS]
    prompt = pick(waiting) if waiting and random.random() < 0.6 else None
    answers = " ".join(ANSWERS.values()).split()
    move = pick(ANSWERS[prompt.kind].split() if prompt else [m for m in ROBOTEAM.moves if m not in answers] + ["rest"])
    typed = {
        "prompt": prompt.id if prompt else "",
        "prompts": [prompt.id for prompt in waiting],
        **{name: pick(heroes) for name in ("hero", "to", "leader", "target")},
        "heroes": random.sample(heroes, 2),
        "foe": pick(foes or [""]),
        "stat": pick([*STATS, "spirit", "spirit"]),
        "rating": pick([*RATINGS, "hard"]),
        "points": random.randint(1, 4),
        "dice": {id: pick(["", "01", "09", "15", "21"]) for id in heroes},
        "deed": pick(["noble", "noble", "foul", "neither"]),
        "fate": pick(["chip", "living-harbinger"]),
        "number": pick(["friendship", "oath", "spirit"]),
        "value": random.randint(0, 14),
        **{name: random.random() < 0.7 for name in ("valid", "allowed", "may_aid", "confirmed")},
    }
    if prompt and prompt.kind == "test":
        typed["helpers"] = pick(prompt.detail.ways).terms.helpers
    elif prompt and prompt.kind == "failed":
        roller = pick(prompt.detail.rollers)
        typed |= {"hero": roller.id, "points": roller.short}
    elif prompt and prompt.kind == "dying":
        typed["hero"] = prompt.detail[0]
    return move, typed
